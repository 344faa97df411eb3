"""The one meaning of "points" on screen: points in a player's own pile, as at the count.

The engine thinks in margins, in which a king that goes to the other side counts twice. A player says that it
cost her one point. No margin reaches a screen but through here.
"""

from math import floor

from tabinet.opponents.continuations import Fork
from tabinet.opponents.values import Verdict


def own_points(margin: float, sides: int) -> float:
    """How far above an even share a side with this margin is."""
    return margin * (sides - 1) / sides


def cost_of(verdict: Verdict, fork: Fork | None, sides: int) -> int:
    """What a mistake costs, in whole points.

    An exact one can be read off the two final scores: what she loses, or what the other side gains if that is
    more. The two differ only by tablas, which add a point to one side without taking it from the other.
    """
    if fork and fork.exact:
        played, better, own = fork.played.scores, fork.better.scores, verdict.seat
        return max(better[own] - played[own], played[1 - own] - better[1 - own])
    return max(1, floor(own_points(verdict.loss, sides) + 0.5))
