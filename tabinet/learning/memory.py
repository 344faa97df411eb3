"""What the unseen cards could still do."""

from typing import NamedTuple

from tabinet.rules import Card, View
from tabinet.rules.sums import split, totals_with


class Takers(NamedTuple):
    """Unseen cards."""

    clearing: tuple[Card, ...]  # Would make a tablă.
    taking: tuple[Card, ...]


def takers(view: View, card: Card) -> Takers:
    """The unseen cards that could clear the table once this card lies on it, and those that could take it."""
    target, unseen = view.rules.target, view.unseen
    totals = totals_with(card, view.table, view.rules)
    taking = tuple(other for other in unseen if target(other) in totals)
    clears = {total for total in set(map(target, taking)) if split((*view.table, card), total)}
    return Takers(tuple(other for other in taking if target(other) in clears), taking)
