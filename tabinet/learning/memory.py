"""What has been seen so far, and what the unseen cards could still do."""

from collections import Counter
from typing import NamedTuple

from tabinet.rules import Card, View
from tabinet.rules.sums import split, totals_with


class Seen(NamedTuple):
    rank: str
    value: int
    cards: int  # Of four.


class Takers(NamedTuple):
    """Unseen cards."""

    clearing: tuple[Card, ...]  # Would make a tablă.
    taking: tuple[Card, ...]


def seen_by_rank(view: View) -> tuple[Seen, ...]:
    """For each rank of the pack, how many are in the seat's hand, on the table or in a pile."""
    unseen = Counter(card.value for card in view.unseen)
    ranks = {card.value: card.rank for card in view.rules.pack}
    return tuple(Seen(rank, value, 4 - unseen[value]) for value, rank in ranks.items())


def takers(view: View, card: Card) -> Takers:
    """The unseen cards that could clear the table once this card lies on it, and those that could take it."""
    target, unseen = view.rules.target, view.unseen
    totals = totals_with(card, view.table, view.rules)
    taking = tuple(other for other in unseen if target(other) in totals)
    clears = {total for total in set(map(target, taking)) if split((*view.table, card), total)}
    return Takers(tuple(other for other in taking if target(other) in clears), taking)
