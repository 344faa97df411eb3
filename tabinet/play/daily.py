"""The deal of the day: everyone gets the same cards against the same opponent, and so does the Fox."""

from collections.abc import Generator
from datetime import MAXYEAR, MINYEAR, date
from math import inf

from tabinet.opponents import choose_move
from tabinet.play.sitting import Player, Sitting
from tabinet.resources.texts import _, ngettext
from tabinet.rules import Rules

# The Rooster uses neither chance nor the clock, so it answers the same move alike on every computer.
OPPONENT = "hard"
_OCCASION = "daily:"


def daily_deal(day: date, person: Player) -> Sitting:
    """Its number is the date, 20270131 for the last of January. House rules do not apply."""
    number = day.year * 10_000 + day.month * 100 + day.day
    players = (person, Player(level=OPPONENT))
    return Sitting.start(players, Rules(), number=number, occasion=f"{_OCCASION}{day.isoformat()}")


def day_of(occasion: str) -> date | None:
    """The day whose deal this is, if it is one."""
    try:
        day = date.fromisoformat(occasion.removeprefix(_OCCASION))
    except ValueError:
        return None
    # A record can hold any date, and the calendar needs the months on both sides of it.
    return day if occasion.startswith(_OCCASION) and MINYEAR < day.year < MAXYEAR else None


def foxs_margin(day: date) -> Generator[None, None, float]:
    """What the Fox makes from the person's seat. It yields after each move, so that it can be cancelled."""
    sitting = daily_deal(day, Player(level="master"))
    while not (game := sitting.game).is_over:
        sitting.play(choose_move(game.view(game.turn), sitting.mover.level or "", sitting.number, inf))
        yield
    own, other = sitting.scores
    return own - other


def comparison(own: int, foxs: int) -> str:
    """Of two margins, in a sentence."""
    if own == foxs:
        return _("You did just as well as the Fox!")
    gap = abs(own - foxs)
    if own > foxs:
        text = ngettext(
            "You did {count} point better than the Fox!", "You did {count} points better than the Fox!", gap
        )
    else:
        text = ngettext(
            "With your cards, the Fox did {count} point better.",
            "With your cards, the Fox did {count} points better.",
            gap,
        )
    return text.format(count=gap)
