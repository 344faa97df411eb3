"""The deal of the day: everyone gets the same cards against the same opponent, and so does the Fox."""

from collections.abc import Generator
from datetime import MAXYEAR, MINYEAR, date
from functools import lru_cache
from math import inf

from tabinet.opponents import choose_move
from tabinet.play.sitting import Player, Sitting
from tabinet.resources.texts import _, ngettext
from tabinet.rules import Game, Move, Rules, View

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


def foxs_game(day: date) -> Generator[None, None, list[Game]]:
    """The Fox plays from the person's seat. It yields after each move, so that it can be cancelled."""
    sitting = daily_deal(day, Player(level="master"))
    while not (game := sitting.game).is_over:
        sitting.play(_chosen_move(game.view(game.turn), sitting.mover.level or "", sitting.number))
        yield
    return sitting.games


@lru_cache(maxsize=64)  # One deal, so that showing it need not wait for what its margin took.
def _chosen_move(view: View, level: str, seed: int | None) -> Move:
    return choose_move(view, level, seed, inf)


def foxs_margin(day: date) -> Generator[None, None, float]:
    own, other = (yield from foxs_game(day))[-1].scores
    return own - other


def comparison(own: int, foxs: int) -> str:
    """Of two margins. It gives no difference between them, which would count each card twice."""
    if own == foxs:
        return _("You did just as well as the Fox!")
    who = _("You did better than the Fox!") if own > foxs else _("The Fox did better.")
    if foxs > 0:
        result = ngettext("She won by {count} point.", "She won by {count} points.", foxs)
    elif foxs < 0:
        result = ngettext("She lost by {count} point.", "She lost by {count} points.", -foxs)
    else:
        result = _("Her game was a draw.")
    return f"{who} {result.format(count=abs(foxs))}"
