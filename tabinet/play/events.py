"""What happens in a deal. An event holds only what everyone at the table saw, so any listener may have it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from tabinet.learning.evidence import Effort
from tabinet.rules import Card, Game, Tabla


@dataclass(frozen=True, slots=True)
class Shuffled:
    """A new deal begins, with every card in the stock."""


@dataclass(frozen=True, slots=True)
class Dealt:
    is_last: bool  # The stock is empty now.


@dataclass(frozen=True, slots=True)
class Answered:
    """The offer was kept or refused."""

    seat: int
    keeps: bool


@dataclass(frozen=True, slots=True)
class Played:
    """A card left a hand. It is laid down if it takes nothing."""

    seat: int
    card: Card
    takes: tuple[Card, ...]
    effort: Effort | None = None  # How a person found the move. None for a computer, and for a redone move.


@dataclass(frozen=True, slots=True)
class Taken:
    seat: int
    cards: tuple[Card, ...]  # The played card is the last.


@dataclass(frozen=True, slots=True)
class TablaMade:
    seat: int
    tabla: Tabla | None  # None where the house rule gives no point to a tablă that lifts another.


@dataclass(frozen=True, slots=True)
class Lifted:
    seat: int
    tabla: Tabla


@dataclass(frozen=True, slots=True)
class Leftovers:
    side: int
    cards: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Over:
    pass


@dataclass(frozen=True, slots=True)
class Jumped:
    """The position was replaced, by an undo or by opening a saved deal."""


@dataclass(frozen=True, slots=True)
class Revealed:
    """The curtain was lifted for this seat."""

    seat: int


@dataclass(frozen=True, slots=True)
class Helped:
    """This seat was given a hint or a warning."""

    seat: int


Event = (
    Shuffled | Dealt | Answered | Played | Taken | TablaMade | Lifted | Leftovers | Over
    | Jumped | Revealed | Helped
)  # fmt: skip
Listener = Callable[[Sequence[Event]], object]  # It is told all the events of one change together.

OPENING: tuple[Event, ...] = (Shuffled(), Dealt(is_last=False))


def move_events(before: Game, after: Game, effort: Effort | None = None) -> list[Event]:
    turn = after.history[-1]
    seat, card, taken = turn.seat, turn.move.card, turn.move.taken
    events: list[Event] = [Played(seat, card, taken, effort) if card else Answered(seat, turn.move.keeps)]
    if card and taken:
        events.append(Taken(seat, (*taken, card)))
    if turn.is_tabla:
        events.append(
            TablaMade(seat, next((new for new in after.face_up if new not in before.face_up), None))
        )
    if turn.lifted:
        events.append(Lifted(seat, turn.lifted))
    if turn.leftovers and after.last_capturer is not None:
        events.append(Leftovers(after.last_capturer, turn.leftovers))
    if len(after.stock) < len(before.stock):
        events.append(Dealt(is_last=not after.stock))
    if after.is_over:
        events.append(Over())
    return events
