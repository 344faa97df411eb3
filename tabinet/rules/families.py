"""Number families, such as 9, 4, 13 or 6, 7, 42, and the pairs that make one with a played card."""

from collections import Counter
from collections.abc import Iterable, Sequence
from enum import Enum
from typing import NamedTuple

from tabinet.rules.cards import Card

Pair = tuple[Card, Card]


class Family(NamedTuple):
    small: int
    large: int
    whole: int  # What the other two make.


class Operation(Enum):
    """What ties a family together. Each value is its name in a record."""

    SUMS = "sums"
    PRODUCTS = "products"

    def whole(self, part: int, other: int) -> int:
        return part + other if self is Operation.SUMS else part * other

    def other_part(self, whole: int, part: int) -> int:
        """0 if there is none."""
        if self is Operation.SUMS:
            return max(0, whole - part)
        return 0 if whole % part else whole // part

    def family(self, part: int, other: int) -> Family:
        return Family(min(part, other), max(part, other), self.whole(part, other))

    def thirds(self, one: int, other: int) -> set[int]:
        """The numbers that make a family with these two: their whole, and often a part of the larger."""
        return {self.whole(one, other), self.other_part(max(one, other), min(one, other))} - {0}


def pair_up(cards: Sequence[Card], played: int, operation: Operation) -> list[Pair]:
    """As many pairs as there can be, each with its larger card first.

    The largest card has only one possible partner, so pairing from the top never spoils another pair.
    """
    left, pairs = sorted(cards, key=lambda card: card.value), []
    counts = Counter(card.value for card in cards)
    while left:
        card = left.pop()
        counts[card.value] -= 1
        wanted = operation.other_part(max(card.value, played), min(card.value, played))
        if counts[wanted]:
            counts[wanted] -= 1
            partner = next(other for other in left if other.value == wanted)
            left.remove(partner)
            pairs.append((card, partner))
    return pairs


def is_all_pairs(cards: Sequence[Card], played: int, operation: Operation) -> bool:
    return 2 * len(pair_up(cards, played, operation)) == len(cards)


def earliest_pairs(cards: Iterable[Card], played: int, operation: Operation) -> list[Pair]:
    """As many pairs as there can be, of the earlier cards rather than the later, in the order of `cards`."""
    place = {card: index for index, card in enumerate(cards)}
    paired: list[Card] = []
    single: list[Card] = []
    for card in place:
        if 2 * len(pair_up([*paired, *single, card], played, operation)) > len(paired):
            # The new card may break a pair up, so long as both of its cards find partners again.
            mate = next(other for other in single if is_all_pairs([*paired, other, card], played, operation))
            single.remove(mate)
            paired += (mate, card)
        else:
            single.append(card)
    pairs = pair_up(sorted(paired, key=place.__getitem__), played, operation)
    in_order = ((one, other) if place[one] < place[other] else (other, one) for one, other in pairs)
    return sorted(in_order, key=lambda pair: place[pair[1]])
