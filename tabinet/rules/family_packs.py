"""Packs of whole number families."""

from collections import Counter
from collections.abc import Callable, Iterable
from math import inf
from typing import TYPE_CHECKING

from tabinet.rules.cards import LETTERS, Card, NumberCard
from tabinet.rules.families import Family

if TYPE_CHECKING:
    from random import Random

FAMILIES_IN_A_PACK = 12
MOST_COPIES = 3  # Of one family.

Weight = Callable[[Family], float]


def choose_families(offered: Iterable[Family], weight: Weight, random: "Random") -> list[Family]:
    """Twelve, each about as often as its share of the weight. One of weight 0 only fills a gap.

    Of families that weigh the same, none comes twice before all have come once.
    """
    due = []
    for family in offered:
        first, rate = random.random(), weight(family)
        due += [
            ((first + copy) / rate if rate > 0 else inf, first + copy, family) for copy in range(MOST_COPIES)
        ]
    if len(due) < FAMILIES_IN_A_PACK:
        raise ValueError(f"a pack needs at least {FAMILIES_IN_A_PACK // MOST_COPIES} different families")
    return [family for _when, _tie, family in sorted(due)[:FAMILIES_IN_A_PACK]]


def make_pack(offered: Iterable[Family], weight: Weight, random: "Random") -> tuple[Card, ...]:
    """The cards of twelve families, shuffled. Letters go by chance, so they tell nothing of other cards."""

    def by_chance(_item: object) -> float:
        return random.random()  # The one method that gives the same in every Python.

    counts = Counter(number for family in choose_families(offered, weight, random) for number in family)
    cards = [
        NumberCard(number, letter)
        for number, count in counts.items()
        for letter in sorted(LETTERS, key=by_chance)[:count]
    ]
    return tuple(sorted(cards, key=by_chance))
