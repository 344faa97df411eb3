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


def changes(fork: Fork) -> tuple[int, int]:
    """How the final scores of a solved move differ from the better one's: her own, and the other side's."""
    own, played, better = fork.played.games[0].turn, fork.played.scores, fork.better.scores
    return played[own] - better[own], played[1 - own] - better[1 - own]


def cost_of(verdict: Verdict, fork: Fork | None, sides: int) -> int:
    """What a mistake costs, in whole points. A solved one is ranked by the greater of its two `changes`."""
    if fork and fork.exact:
        own, other = changes(fork)
        return max(-own, other)
    return max(1, floor(own_points(verdict.loss, sides) + 0.5))
