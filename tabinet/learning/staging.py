"""Positions that are set up for a single move."""

from collections.abc import Sequence

from tabinet.rules import Card, Game, Rules


def one_move_position(hand: Sequence[Card], table: Sequence[Card], rules: Rules) -> Game:
    """Seat 0 to move. Seat 1 holds a spare card, or the move would end the deal and sweep the table."""
    spare = tuple(card for card in rules.pack if card not in hand and card not in table)[:1]
    return Game(rules=rules, hands=(tuple(hand), spare), piles=((), ()), table=tuple(table))
