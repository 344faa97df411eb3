"""The five levels behind one function. Each is loaded when it is first asked, to keep the start quick."""

import time
from collections.abc import Callable

from tabinet.rules import Move, View
from tabinet.rules.arguments import require
from tabinet.rules.family_rules import FamilyRules

LEVELS = ("beginner", "easy", "medium", "hard", "master")

_DEFAULT_SECONDS = 1.0
_SHARE_FOR_THINKING = 0.9  # The rest is for noticing the deadline and clearing up.


def check_question(view: View, level: str) -> None:
    """Raise ValueError unless this level exists and the view's seat has a move to make."""
    require(view, View, "a seat's view, such as game.view(game.turn)")
    if level not in LEVELS:
        raise ValueError(f"there is no level {level!r}: choose from {', '.join(LEVELS)}")
    if not any(view.hand_sizes):
        raise ValueError("the game is over")
    if view.turn != view.seat:
        raise ValueError(f"this is the view of seat {view.seat}, but seat {view.turn} is to move")
    if not view.hand:
        raise ValueError(f"seat {view.seat} has no card to play")


def choose_move(view: View, level: str, seed: int | None = None, seconds: float | None = None) -> Move:
    """The move of a computer player at this level, decided from the view alone.

    The same view and seed give the same move, unless `seconds` (1 by default) runs out first.
    """
    return decide(view, level, seed, seconds, time.perf_counter)[0]


def decide(
    view: View, level: str, seed: int | None, seconds: float | None, clock: Callable[[], float]
) -> tuple[Move, bool]:
    """The move, with `seconds` measured on this clock, and whether the move is proven best."""
    from numbers import Real
    from random import Random

    from tabinet.opponents.budget import Budget

    check_question(view, level)
    require(seconds or 0, Real, "a number of seconds")
    if seconds is not None and not seconds >= 0:
        raise ValueError(f"seconds must be 0 or more, not {seconds!r}")
    budget = Budget(_SHARE_FOR_THINKING * (_DEFAULT_SECONDS if seconds is None else seconds), clock)
    # One seed may serve a whole deal, and must not make the same slip at every turn.
    random = Random(None if seed is None else f"{seed} {len(view.history)}")
    if isinstance(view.rules, FamilyRules):
        from tabinet.opponents.family_players import choose

        return choose(view, view.rules, level, random, budget), False
    if level in ("hard", "master"):
        from tabinet.opponents.strong import hard, master

        return master(view, random, budget) if level == "master" else (hard(view, random, budget), False)
    from tabinet.opponents.simple import beginner, easy, medium

    return {"beginner": beginner, "easy": easy, "medium": medium}[level](view, random), False
