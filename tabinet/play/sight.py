"""What a screen may show of a deal: all that lies in the open, and the hands that its viewers may see."""

from collections.abc import Collection
from dataclasses import dataclass

from tabinet.play.sitting import SeatSide
from tabinet.rules import Card, Game, Rules, Tabla, Turn
from tabinet.rules.scoring import count_sides

Hand = tuple[Card | None, ...]  # None is the back of a card.


@dataclass(frozen=True, slots=True)
class Sight:
    """Like a `View`, but with any number of open hands: none behind a curtain, all in a replay."""

    rules: Rules
    turn: int
    offer_is_open: bool
    hands: tuple[Hand, ...]
    open_seats: frozenset[int]
    table: tuple[Card, ...]
    stock_size: int
    piles: tuple[tuple[Card, ...], ...]
    face_up: tuple[Tabla, ...]
    last_capturer: int | None
    history: tuple[Turn, ...]

    @classmethod
    def of(cls, game: Game, open_seats: Collection[int] = (0,)) -> "Sight":
        hands = tuple(
            tuple(sorted(hand)) if seat in open_seats else (None,) * len(hand)
            for seat, hand in enumerate(game.hands)
        )
        return cls(
            game.rules,
            game.turn,
            game.offer_is_open,
            hands,
            frozenset(open_seats),
            game.table,
            len(game.stock),
            game.piles,
            game.face_up,
            game.last_capturer,
            game.history,
        )

    @property
    def players(self) -> int:
        return len(self.hands)

    @property
    def is_over(self) -> bool:
        return not any(self.hands) and self.stock_size < self.players

    @property
    def scores(self) -> tuple[int, ...]:
        """By side, without the points for most cards, which only the count gives."""
        return tuple(count.total for count in count_sides(self.piles, self.face_up, self.rules, final=False))

    @property
    def seen(self) -> set[Card]:
        return set(self.table).union(*self.piles, *map(self.hand, self.open_seats))

    def side_of(self, seat: int) -> SeatSide:
        return SeatSide(seat % len(self.piles))

    def hand(self, seat: int) -> tuple[Card, ...]:
        """Empty for a hidden hand."""
        return tuple(card for card in self.hands[seat] if card)
