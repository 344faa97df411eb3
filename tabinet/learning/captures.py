"""The captures that a player can make now, and those that the unseen cards could still make."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tabinet.rules import Card, Move, Rules, View
from tabinet.rules.sums import best_capture, can_capture, split, totals_with


class Takers(NamedTuple):
    """Unseen cards."""

    clearing: tuple[Card, ...]  # Would make a tablă.
    taking: tuple[Card, ...]


def worth(view: View, move: Move) -> int:
    """The points of a capture's cards, and 1 if it empties the table. A lay-down is worth nothing."""
    if move.card is None or not move.taken:
        return 0
    return view.rules.total((move.card, *move.taken)) + (len(move.taken) == len(view.table))


def best_captures(cards: Iterable[Card], table: Sequence[Card], rules: Rules) -> list[Move]:
    """One for each value that can capture, made with the last card of that value."""
    by_value = {card.value: card for card in cards}
    able = (card for card in by_value.values() if can_capture(card, table, rules))
    return [Move(card, best_capture(card, table, rules)) for card in able]


def richest_capture(view: View) -> Move | None:
    """The capture of the highest worth, then of the most cards, from the whole hand."""
    # Cards of one value take the same, so the one with the most points stands for them all.
    captures = best_captures(sorted(view.hand, key=view.rules.points), view.table, view.rules)
    return max(captures, key=lambda move: (worth(view, move), len(move.taken)), default=None)


def takers(view: View, card: Card) -> Takers:
    """The unseen cards that could clear the table once this card lies on it, and those that could take it."""
    target, unseen = view.rules.target, view.unseen
    totals = totals_with(card, view.table, view.rules)
    taking = tuple(other for other in unseen if target(other) in totals)
    clears = {total for total in set(map(target, taking)) if split((*view.table, card), total)}
    return Takers(tuple(other for other in taking if target(other) in clears), taking)
