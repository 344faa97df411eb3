"""Made-up positions, for lessons, puzzles and tests."""

from collections.abc import Sequence

from tabinet.rules.cards import Card
from tabinet.rules.game import Game
from tabinet.rules.house import Rules


def parse_cards(text: str) -> tuple[Card, ...]:
    return tuple(map(Card.parse, text.split()))


def position(*hands: str, table: str = "", stock: str = "", rules: Rules | None = None) -> Game:
    """A game with these hands, seat 0 to move, and empty piles."""
    rules = rules or Rules()
    return Game(
        rules=rules,
        hands=tuple(map(parse_cards, hands)),
        piles=((),) * rules.sides(len(hands)),
        table=parse_cards(table),
        stock=parse_cards(stock),
    )


def one_move_position(hand: Sequence[Card], table: Sequence[Card], rules: Rules) -> Game:
    """Seat 0 to move. Seat 1 holds a spare card, or the move would end the deal and sweep the table."""
    spare = tuple(card for card in rules.pack if card not in hand and card not in table)[:1]
    return Game(rules=rules, hands=(tuple(hand), spare), piles=((), ()), table=tuple(table))
