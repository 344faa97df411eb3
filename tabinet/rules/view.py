"""What happened in the open, and what one seat knows."""

from dataclasses import dataclass
from typing import NamedTuple

from tabinet.rules.cards import Card
from tabinet.rules.house import Rules
from tabinet.rules.moves import Move


class Tabla(NamedTuple):
    """A tablă that lies face up under a side's pile."""

    side: int
    card: Card


@dataclass(frozen=True, slots=True)
class Turn:
    """One move as everyone at the table saw it."""

    seat: int
    move: Move
    table: tuple[Card, ...]  # Before the move.
    is_tabla: bool = False
    lifted: Tabla | None = None
    leftovers: tuple[Card, ...] = ()


@dataclass(frozen=True, slots=True)
class View:
    """Everything that one seat has seen, and nothing else."""

    seat: int
    rules: Rules
    turn: int
    offer_is_open: bool
    hand: tuple[Card, ...]
    table: tuple[Card, ...]
    hand_sizes: tuple[int, ...]
    stock_size: int
    piles: tuple[tuple[Card, ...], ...]  # By side. Each of their cards was face up before it was taken.
    face_up: tuple[Tabla, ...]  # Oldest first.
    last_capturer: int | None  # A side.
    history: tuple[Turn, ...]

    @property
    def players(self) -> int:
        return len(self.hand_sizes)

    @property
    def side(self) -> int:
        return self.seat % len(self.piles)

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(turn.move for turn in self.history)

    @property
    def unseen(self) -> tuple[Card, ...]:
        """The cards in the other hands and the stock, in pack order. None are known in number families."""
        seen = set(self.hand).union(self.table, *self.piles)
        return tuple(card for card in self.rules.pack if card not in seen)
