"""A child's village, and what the owl says about its things and on the way there."""

from typing import NamedTuple

from tabinet.learning import journey
from tabinet.learning.errands import has_errand
from tabinet.learning.journey import ERRAND, FEAST, STOPS, STRETCHES, Contest, Stop, stretch_of
from tabinet.learning.progress import Progress
from tabinet.resources.lines import S_, Line, spoken
from tabinet.resources.texts import _

CARD_BACKS = ("", *(stop.card_back for stop in STOPS if stop.card_back))  # The first is everyone's.
_GIFTS_COMING = 5

GIFTS = {
    "house": S_("Here is your little house!"),
    "cat": S_("The cat is purring."),
    "goat": S_("The little goat has a bell."),
    "apple-tree": S_("The tree is full of apples."),
    "hens": S_("The hen has a chick!"),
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
    "tent": S_("The fair has begun!"),
    "gingerbread": S_("Gingerbread hearts for you!"),
    "balloons": S_("So many balloons!"),
    "fiddle": S_("The fiddler plays a song."),
    "egg-tray": S_("Each row has five eggs."),
    "cherries": S_("Cherries grow in pairs."),
    "vines": S_("Each vine has five bunches."),
    "onions": S_("Each string has three onions."),
    "plum-jars": S_("Each shelf has four jars."),
    "barrel": S_("The barrel is full of grapes."),
    "scarecrow": S_("The scarecrow guards the grapes."),
    "sheepfold": S_("The sheep are safe in their pen."),
    "cheeses": S_("The shepherd has made cheese."),
    "firs": S_("A squirrel lives in the forest."),
    "alphorn": S_("The shepherd blows his long horn."),
    "campfire": S_("The fire keeps us warm."),
}

# What each later stage adds. It may be the first that she hears of the gift.
# A gift that grows and is not here has words that hold at every stage.
GROWTH = {
    "house": (S_("Your house has a porch."), S_("Your house has an upstairs!")),
    "apple-tree": (S_("The basket is full of apples."), S_("You have a whole orchard!")),
    "hens": (S_("The hen has four chicks."), S_("The hens have a red coop!")),
    "well": (S_("Birds come to drink at the well."), S_("A willow has grown by the well!")),
    "dog": (S_("The dog has a kennel."), S_("The dog has two puppies!")),
    "haystacks": (S_("There are three haystacks."), S_("You have a barn for the hay!")),
    "ducks": (S_("Lilies are growing on the pond."), S_("A swan has come to the pond!")),
    "blue-house": (S_("The blue house has a porch."), S_("The blue house has an upstairs!")),
    "watermill": (S_("The mill has made three sacks of flour."), S_("The miller has built a tower!")),
    "pumpkins": (S_("Four pumpkins have grown."), S_("This pumpkin has won a prize!")),
    "cart": (S_("A horse pulls the cart."), S_("The cart has a roof against the rain!")),
    "stork": (S_("The stork has chicks in her nest."), S_("Another stork has come!")),
    "windmill": (S_("Wheat is growing by the windmill."), S_("Three windmills are turning!")),
    "pig": (S_("The piglet has a little brother."), S_("The three little pigs have a house!")),
}

KEEPSAKES = {
    "flower": S_("A flower for your village!"),
    "lantern": S_("A lantern for your village!"),
    "egg": S_("A painted egg for your village!"),
    "bird": S_("A little bird has come to your village!"),
    "butterfly": S_("A butterfly has come to your village!"),
}
KEEPSAKE_COLOURS = ("red", "gold", "blue", "violet")  # One fewer than the kinds, so each comes in all.

# By land. An animal is introduced in its own, which is named as its level.
INTRODUCTIONS = {
    "beginner": S_("This is Little Goat. He is learning too, just like you!"),
    "easy": S_("This is the Bear. He likes honey and big sums."),
    "medium": S_("This is the Wolf. He wants all the cards on the table!"),
    "hard": S_("This is the Rooster. He will show you the king, the queen and the jack."),
    "master": S_("This is the Fox. She is clever, and she counts everything!"),
    "fair": S_("Welcome to the fair!"),
    "vineyard": S_("Welcome to the vineyard!"),
    "sheepfold": S_("Welcome to the mountains!"),
}


class Keepsake(NamedTuple):
    kind: str
    colour: str

    @classmethod
    def numbered(cls, number: int) -> "Keepsake":
        """Her first is number 0."""
        return cls([*KEEPSAKES][number % len(KEEPSAKES)], KEEPSAKE_COLOURS[number % len(KEEPSAKE_COLOURS)])

    @property
    def line(self) -> Line:
        return spoken(KEEPSAKES[self.kind])


class Village(NamedTuple):
    stages: dict[str, int]  # Of each gift that she has.
    coming: list[str]  # The next few gifts.
    card_backs: set[str]
    keepsakes: int
    errand_giver: str  # Nobody, until there are sums to ask.

    @classmethod
    def of(cls, progress: Progress) -> "Village":
        won, growth = journey.gifts_won(progress), journey.growth(progress)
        return cls(
            {gift: growth.get(gift, 0) for gift in won},
            [stop.gift for stop in STOPS if stop.gift not in won][:_GIFTS_COMING],
            {"", *(stop.card_back for stop in STOPS if stop.gift in won)},
            journey.keepsakes(progress),
            errand_giver(progress) if has_errand(progress) else "",
        )

    @property
    def has_feasted(self) -> bool:
        return FEAST.gift in self.stages


def words_about(gift: str, stage: int) -> Line:
    return spoken(GROWTH[gift][stage - 1] if stage and gift in GROWTH else GIFTS[gift])


def errand_giver(progress: Progress, errands_ago: int = 0) -> str:
    """The animals that she has met take turns."""
    finished = set(journey.finished_stops(progress))
    hosts = (stretch.host for stretch in STRETCHES if finished & set(stretch.stops))
    met = [*dict.fromkeys(hosts)] or [STRETCHES[0].host]
    return met[(progress.stops_done[ERRAND.key] - errands_ago) % len(met)]


def feast_line(gift: str, *, has_card_back: bool) -> Line:
    line = spoken("All your friends have come to your feast!") + spoken(GIFTS[gift])
    return line + (spoken("And your cards get a new picture!") if has_card_back else Line())


def greeting(step: Stop, progress: Progress) -> Line:
    """What the owl says on the path, where `step` is golden. She never says that the child stays."""
    finished = journey.finished_stops(progress)
    go_on = spoken("Touch the golden stone!").by_ear(_("On to the next stop!"))
    stretch = STRETCHES[stretch_of(step)]
    if step.task:
        return spoken("Your teacher has left you some sums.") + go_on
    if step is ERRAND:
        return spoken("A friend needs your help.") + go_on
    if not finished:
        return spoken("Hello! Let's build a village together.") + go_on
    if isinstance(step.activity, Contest):
        return spoken("Look who wants to play with you!") + go_on
    if not set(stretch.stops) & set(finished):
        return spoken(INTRODUCTIONS[stretch.land]) + go_on
    if step in finished and journey.growth(progress).get(step.gift, journey.GROWN) < journey.GROWN:
        return spoken("Let's make your village grow!") + go_on
    return go_on
