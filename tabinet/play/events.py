"""What happens in a deal. An event holds only what everyone at the table saw, so any listener may have it."""

from collections.abc import Callable, Sequence

import msgspec

from tabinet.learning.attempts import Effort
from tabinet.rules import Card, Game, Tabla


class Event(msgspec.Struct, frozen=True):
    pass


class Shuffled(Event, frozen=True):
    """A new deal begins, with every card in the stock."""


class Dealt(Event, frozen=True):
    is_last: bool  # The stock has too few cards for another hand.


class Refilled(Event, frozen=True):
    """These cards went from the stock to the table, as they do in number families."""

    cards: tuple[Card, ...]


class Answered(Event, frozen=True):
    """The offer was kept or refused."""

    seat: int
    keeps: bool


class Played(Event, frozen=True):
    """A card left a hand. It is laid down if it takes nothing."""

    seat: int
    card: Card
    takes: tuple[Card, ...]
    effort: Effort | None = None  # How a person found the move. None for a computer, and for a redone move.


class Taken(Event, frozen=True):
    seat: int
    cards: tuple[Card, ...]  # The played card is the last.


class TablaMade(Event, frozen=True):
    seat: int
    tabla: Tabla | None  # None where the house rule gives no point to a tablă that lifts another.


class Lifted(Event, frozen=True):
    seat: int
    tabla: Tabla


class Leftovers(Event, frozen=True):
    side: int
    cards: tuple[Card, ...]


class Over(Event, frozen=True):
    pass


class Jumped(Event, frozen=True):
    """The position was replaced, by an undo or by opening a saved deal."""


class Revealed(Event, frozen=True):
    """The curtain was lifted for this seat."""

    seat: int


class Helped(Event, frozen=True):
    """This seat was given a hint or a warning."""

    seat: int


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
    if card is None or sum(map(len, after.hands)) >= sum(map(len, before.hands)):
        events.append(Dealt(is_last=len(after.stock) < after.players))
    if card and (turned_up := tuple(new for new in after.table if new in before.stock)):
        events.append(Refilled(turned_up))
    if after.is_over:
        events.append(Over())
    return events
