"""Made-up positions, for lessons, puzzles and tests."""

from collections.abc import Sequence

from tabinet.rules.cards import Card, NumberCard
from tabinet.rules.game import Game
from tabinet.rules.house import Rules


def parse_cards(text: str, kind: type[Card] = Card) -> tuple[Card, ...]:
    return tuple(map(kind.parse, text.split()))


def position(*hands: str, table: str = "", stock: str = "", rules: Rules | None = None) -> Game:
    """A game with these hands, seat 0 to move, and empty piles."""
    rules = rules or Rules()
    return Game(
        rules=rules,
        hands=tuple(parse_cards(hand, rules.card_kind) for hand in hands),
        piles=((),) * rules.sides(len(hands)),
        table=parse_cards(table, rules.card_kind),
        stock=parse_cards(stock, rules.card_kind),
    )


def one_move_position(hand: Sequence[Card], table: Sequence[Card], rules: Rules) -> Game:
    """Seat 0 to move. Seat 1 holds a spare card, or the move would end the deal and sweep the table."""
    pack = rules.pack or (NumberCard(value, "a") for value in range(1, rules.highest + 1))
    spare = tuple(card for card in pack if card not in hand and card not in table)[:1]
    return Game(rules=rules, hands=(tuple(hand), spare), piles=((), ()), table=tuple(table))
