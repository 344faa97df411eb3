"""What a hidden hand may hold, and the chance that it holds none of some cards.

A holding gives each kind a weight: its unseen cards, each counted as less than a whole card if it is less
likely to be in that hand. The hand is then treated as a fair draw from that pool.
"""

from functools import cache
from math import ceil, prod

from tabinet.opponents.tally import Tally, counts_of

Holding = list[int]

WHOLE = 64  # The weight of a card that nothing speaks against.


@cache
def draws(size: int) -> list[float]:
    """By a pool's weight, the ways to draw so many cards from it. Their ratios are chances."""
    weights = range(53 * WHOLE)
    return [prod(max(weight / WHOLE - drawn, 0.0) for drawn in range(size)) for weight in weights]


def open_holding(unseen: Tally) -> Holding:
    """A hand of which nothing is known."""
    return [WHOLE * count for count in counts_of(unseen)]


def filled(holding: Holding, size: int, unseen: Tally) -> Holding:
    """The holding, scaled up if it has too little weight to fill the hand."""
    weight = sum(holding)
    if weight >= size * WHOLE:
        return holding
    if not weight:
        return open_holding(unseen)
    return [ceil(part * size * WHOLE / weight) for part in holding]
