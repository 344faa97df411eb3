"""A child's village, and what the owl says about its things and on the way there."""

from collections.abc import Collection
from typing import NamedTuple

from tabinet.learning.journey import STOPS, STRETCHES, Contest, Stop, finished_stops, gifts_won, stretch_of
from tabinet.learning.progress import Progress
from tabinet.resources.lines import S_, Line, spoken

CARD_BACKS = ("", *(stop.card_back for stop in STOPS if stop.card_back))  # The first is everyone's.
_GIFTS_COMING = 5

GIFTS = {
    "house": S_("Here is your little house!"),
    "cat": S_("The cat is purring."),
    "goat": S_("The little goat has a bell."),
    "apple-tree": S_("The tree is full of apples."),
    "hens": S_("The hens have a chick!"),
    "well": S_("The well has cold water."),
    "sunflowers": S_("The sunflowers are smiling."),
    "dog": S_("The dog wags his tail."),
    "haystacks": S_("Who is hiding in the hay?"),
    "ducks": S_("The ducks are swimming on the pond."),
    "gate": S_("The gate is open for guests."),
    "blue-house": S_("Your neighbours have a blue house."),
    "beehives": S_("The bees are making honey."),
    "bridge": S_("There is a fish under the bridge!"),
    "watermill": S_("The water turns the mill wheel."),
    "pumpkins": S_("What a big pumpkin!"),
    "swing": S_("Up goes the swing!"),
    "cart": S_("The cart is off to market."),
    "sheep": S_("The sheep have come down from the mountain."),
    "church": S_("The church bell is ringing."),
    "stork": S_("The stork has built a nest."),
    "pots": S_("The pots are drying in the sun."),
    "windmill": S_("The wind turns the windmill."),
    "cow": S_("The cow gives us milk."),
    "rooster": S_("The rooster wakes the whole village."),
    "oven": S_("The bread is ready!"),
    "pig": S_("The piglet loves mud."),
    "kite": S_("The kite flies high."),
    "school": S_("The village has a school now."),
    "rainbow": S_("Look, a rainbow!"),
    "hora": S_("The whole village is dancing!"),
}

# By the level that the animal plays.
INTRODUCTIONS = {
    "beginner": S_("This is Little Goat. He is learning too, just like you!"),
    "easy": S_("This is the Bear. He likes honey and big sums."),
    "medium": S_("This is the Wolf. He wants all the cards on the table!"),
    "hard": S_("This is the Rooster. He will show you the king, the queen and the jack."),
    "master": S_("This is the Fox. She is clever, and she counts everything!"),
}


class Village(NamedTuple):
    built: set[str]
    coming: list[str]  # The next few gifts.
    card_backs: set[str]

    @classmethod
    def of(cls, progress: Progress) -> "Village":
        finished = finished_stops(progress)
        return cls(
            set(gifts_won(progress)),
            [stop.gift for stop in STOPS if stop not in finished][:_GIFTS_COMING],
            {"", *(stop.card_back for stop in finished)},
        )


def greeting(next_stop: Stop, finished: Collection[Stop]) -> Line:
    """What the owl says on the path."""
    stretch, go_on = STRETCHES[stretch_of(next_stop)], spoken("Touch the golden stone!")
    if next_stop.task:
        return spoken("Your teacher has left you some sums.") + go_on
    if not finished:
        return spoken("Hello! Let's build a village together.") + go_on
    if isinstance(next_stop.activity, Contest):
        return spoken("Who wants to play cards with you?") + go_on
    if not set(stretch.stops) & set(finished):
        return spoken(INTRODUCTIONS[stretch.host]) + go_on
    return go_on
