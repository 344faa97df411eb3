"""What the animals say at the table and in the village, each in the voice of its own tale."""

from enum import Enum, Flag, auto

from tabinet.opponents.characters import CHARACTERS
from tabinet.resources.lines import Line, clip_name
from tabinet.resources.texts import N_, _


class Occasion(Enum):
    """What has just happened, as the animal that speaks sees it."""

    GREETING = auto()
    TOOK_COW = auto()
    LOST_COW = auto()
    MADE_TABLA = auto()
    SUFFERED_TABLA = auto()
    WON = auto()
    LOST = auto()


class Ending(Flag):
    """What is true of a finished game, as far as a last word may claim it."""

    CLOSE = auto()
    CLEAR = auto()
    EARNED = auto()  # The winner's own cards won it, without a head start or help.
    BY_ADDING = auto()


_LINES = {
    "beginner": {
        Occasion.GREETING: (
            N_("Meh-eh! Shall we play?"),
            N_("I'm only just learning!"),
            N_("Mum said I could play!"),
        ),
        Occasion.TOOK_COW: (
            N_("A little cow! Hooray!"),
            N_("Come and play, little cow!"),
            N_("Look what I found!"),
        ),
        Occasion.LOST_COW: (
            N_("Bye-bye, little cow!"),
            N_("Oh, was that a cow?"),
            N_("Take good care of her!"),
        ),
        Occasion.MADE_TABLA: (N_("Did I do that?"), N_("Hop! All gone!"), N_("Wait till Mum hears!")),
        Occasion.SUFFERED_TABLA: (
            N_("Where did they all go?"),
            N_("Wow! Teach me that!"),
            N_("Meh-eh! Not one left!"),
        ),
        Occasion.WON: (N_("I won? Meh-eh!"), N_("That was fun! Again?"), N_("I'm jumping for joy!")),
        Occasion.LOST: (N_("You add so well!"), N_("Well done! Once more?"), N_("I want to play like you!")),
    },
    "easy": {
        Occasion.GREETING: (
            N_("Grrr… let's take it slowly."),
            N_("One game, then a nap."),
            N_("Did you bring any honey?"),
        ),
        Occasion.TOOK_COW: (
            N_("Milk for my honey!"),
            N_("Come to the bear, little cow."),
            N_("Sweet as raspberries!"),
        ),
        Occasion.LOST_COW: (
            N_("I must have dozed off."),
            N_("There goes my milk."),
            N_("Too quick for my paws."),
        ),
        Occasion.MADE_TABLA: (
            N_("All with one paw!"),
            N_("I licked the pot clean!"),
            N_("Not a crumb left."),
        ),
        Occasion.SUFFERED_TABLA: (
            N_("Not a crumb for me?"),
            N_("That woke me up!"),
            N_("First my tail, now this!"),
        ),
        Occasion.WON: (N_("Slow and steady!"), N_("I've earned my nap."), N_("Honey for everyone!")),
        Occasion.LOST: (
            N_("The honey is yours."),
            N_("I take my hat off to you!"),
            N_("Well played, my friend."),
        ),
    },
    "medium": {
        Occasion.GREETING: (
            N_("I'm hungry for points!"),
            N_("Knock, knock! Shall we play?"),
            N_("I smell a good game…"),
        ),
        Occasion.TOOK_COW: (N_("Got you, little cow!"), N_("Snap! She's mine."), N_("Just what I fancied.")),
        Occasion.LOST_COW: (
            N_("From under my nose!"),
            N_("I had my eye on her!"),
            N_("Awoo, my little cow!"),
        ),
        Occasion.MADE_TABLA: (N_("All in one gulp!"), N_("Awoo! A clean plate!"), N_("Is there any more?")),
        Occasion.SUFFERED_TABLA: (
            N_("And what do I eat?"),
            N_("I left the gate open!"),
            N_("Hungrier than a wolf!"),
        ),
        Occasion.WON: (N_("Full at last!"), N_("Awoo! What a feast!"), N_("Come back for a rematch!")),
        Occasion.LOST: (
            N_("Off to bed hungry."),
            N_("You're not afraid of wolves!"),
            N_("I'll catch you next time."),
        ),
    },
    "hard": {
        Occasion.GREETING: (
            N_("Cock-a-doodle-doo! Let's play!"),
            N_("I count every card."),
            N_("Up since dawn, and ready!"),
        ),
        Occasion.TOOK_COW: (
            N_("Into my little purse!"),
            N_("She's coming to my yard."),
            N_("I was waiting for her."),
        ),
        Occasion.LOST_COW: (
            N_("Give back my little purse!"),
            N_("That ruffles my feathers."),
            N_("That cow I will not forget."),
        ),
        Occasion.MADE_TABLA: (
            N_("Cock-a-doodle-doo! Tablă!"),
            N_("Pecked to the last grain!"),
            N_("Just as I counted."),
        ),
        Occasion.SUFFERED_TABLA: (N_("Did I miscount?"), N_("Oh, my comb!"), N_("Not a grain left!")),
        Occasion.WON: (N_("The whole village will hear!"), N_("My purse is full!"), N_("Counting pays off.")),
        Occasion.LOST: (
            N_("Today you do the crowing."),
            N_("The little purse is yours."),
            N_("You counted better."),
        ),
    },
    "master": {
        Occasion.GREETING: (
            N_("Just a friendly game…"),
            N_("Me? I hardly know the rules."),
            N_("Do sit down, my dear."),
        ),
        Occasion.TOOK_COW: (N_("She followed me home."), N_("Oh, was she yours?"), N_("How kind of you!")),
        Occasion.LOST_COW: (N_("Sour milk, anyway."), N_("Hm. Nicely done."), N_("I only lent her to you.")),
        Occasion.MADE_TABLA: (
            N_("One swish of my tail!"),
            N_("What luck… or was it?"),
            N_("The whole cart of fish!"),
        ),
        Occasion.SUFFERED_TABLA: (
            N_("Who is the fox here?"),
            N_("I didn't see that coming."),
            N_("Sly. I like it."),
        ),
        Occasion.WON: (
            N_("Pure luck, of course."),
            N_("Do come again, my dear."),
            N_("You made me work for it."),
        ),
        Occasion.LOST: (
            N_("You outfoxed the fox!"),
            N_("Those grapes were sour."),
            N_("Don't tell the bear."),
        ),
    },
}

# A line that is not listed here fits any win or loss.
_ONLY_IF = {
    "You add so well!": Ending.EARNED | Ending.BY_ADDING,
    "I want to play like you!": Ending.EARNED,
    "I take my hat off to you!": Ending.EARNED,
    "Awoo! What a feast!": Ending.CLEAR | Ending.EARNED,
    "My purse is full!": Ending.CLEAR | Ending.EARNED,
    "Counting pays off.": Ending.EARNED,
    "You counted better.": Ending.EARNED,
    "Pure luck, of course.": Ending.CLOSE,
    "You made me work for it.": Ending.CLOSE,
    "You outfoxed the fox!": Ending.EARNED,
}

_AFTER_A_DRAW = {
    "beginner": "Well done! Once more?",
    "easy": "Well played, my friend.",
    "medium": "I'll catch you next time.",
    "hard": "Did I miscount?",
    "master": "Hm. Nicely done.",
}

# How each asks a child for help with an errand.
_ERRANDS = {
    "beginner": N_("I am counting cabbages for Mum. Will you help me?"),
    "easy": N_("I am counting my pots of honey. Will you help me?"),
    "medium": N_("I have lost count of the sheep. Will you help me?"),
    "hard": N_("I am counting the coins in my purse. Will you help me?"),
    "master": N_("I am counting the fish from the cart. Will you help me?"),
}


def remark(level: str, occasion: Occasion, variant: int) -> Line:
    """Any number picks a line, and the next number picks another."""
    lines = remarks(level, occasion)
    return lines[variant % len(lines)]


def closing_remark(level: str, occasion: Occasion, ending: Ending, variant: int) -> Line:
    """One of its lines for having won or lost that is true of this ending."""
    lines = zip(_LINES[level][occasion], remarks(level, occasion), strict=True)
    fitting = [line for text, line in lines if _ONLY_IF.get(text, ending) in ending]
    return fitting[variant % len(fitting)]


def remark_on_a_draw(level: str) -> Line:
    """It is one of its other lines, and so has their clip."""
    return animal_line(level, _(_AFTER_A_DRAW[level]))


def remarks(level: str, occasion: Occasion) -> list[Line]:
    texts = map(_, _LINES[level][occasion])
    if occasion is Occasion.WON:  # Only the learner's table is heard, and no animal crows over a child.
        return [Line(text) for text in texts]
    return [animal_line(level, text) for text in texts]


def errand_line(level: str) -> Line:
    return animal_line(level, _(_ERRANDS[level]))


def animal_line(level: str, text: str) -> Line:
    """One clip in the animal's voice. It bears the animal's name, since the owl may have the same words."""
    return Line(text, (clip_name(f"{_(CHARACTERS[level].name)} {text}"),))
