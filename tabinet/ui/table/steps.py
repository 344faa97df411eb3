"""Events as a queue of things to show. Each step is a whole position, to which the cards travel."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import partial

from tabinet.play import events as happened
from tabinet.play.events import Event
from tabinet.play.selection import Selection
from tabinet.play.sight import Hand, Sight
from tabinet.rules import Card, Move, Turn
from tabinet.rules.adding import capture_sums

_MOST_SUMS_ONE_BY_ONE = 3


class StepKind(Enum):
    REST = auto()
    SHUFFLED = auto()
    DEALT = auto()
    ANSWERED = auto()
    LAID = auto()
    PLAYED = auto()
    GATHERED = auto()
    TAKEN = auto()
    TABLA = auto()
    LIFTED = auto()
    LEFTOVERS = auto()


@dataclass(frozen=True, slots=True)
class TableStep:
    kind: StepKind
    sight: Sight  # In the middle of a move this is no legal position.
    event: Event | None = None  # Set in the step that begins to show it.
    seat: int | None = None  # Who is acting.
    selection: Selection | None = None  # The capture on show: the played card and what it takes.
    cards: tuple[Card, ...] = ()  # Those that this step is about.
    is_built_here: bool = False  # The player picked these cards here, and has seen their sums.


def steps(
    shown: Sight, events: Sequence[Event], after: Sight, built: Selection, *, sum_by_sum: bool
) -> Iterator[TableStep]:
    """From the position `shown` to `after`. `built` is the player's selection, whose order is kept."""
    if isinstance(events[0], happened.Shuffled):
        shown = after
    # A hand that the curtain covers afterwards is covered at once.
    hands = [
        hand if seat in after.open_seats else (None,) * len(hand) for seat, hand in enumerate(shown.hands)
    ]
    shown = replace(shown, hands=tuple(hands), open_seats=after.open_seats)
    for index, event in enumerate(events):
        goal = _as_dealt(shown, after, events[index:]) if isinstance(event, happened.Dealt) else after
        for step in _steps_of(event, shown, goal, built, sum_by_sum):
            shown = step.sight
            yield step
    yield TableStep(StepKind.REST, after)


def _as_dealt(shown: Sight, after: Sight, rest: Sequence[Event]) -> Sight:
    """A redo can go on past the dealing. The cards that it plays afterwards are still in their hands."""
    played = [event for event in rest if isinstance(event, happened.Played)]
    if not played:
        return after

    def hand(seat: int) -> Hand:
        cards = [event.card for event in played if event.seat == seat]
        if seat in after.open_seats:
            return tuple(sorted((*after.hand(seat), *cards)))
        return after.hands[seat] + (None,) * len(cards)

    hands = tuple(map(hand, range(after.players)))
    return replace(shown, hands=hands, stock_size=shown.stock_size - sum(map(len, hands)))


def _steps_of(
    event: Event, shown: Sight, after: Sight, built: Selection, sum_by_sum: bool
) -> Iterator[TableStep]:
    match event:
        case happened.Shuffled():
            pack = after.stock_size + len(after.table) + sum(map(len, after.hands))
            empty = replace(after, hands=((),) * after.players, table=(), stock_size=pack)
            yield TableStep(StepKind.SHUFFLED, empty, event)
        case happened.Dealt():
            yield TableStep(StepKind.DEALT, after, event)
        case happened.Refilled(cards):
            new = tuple(
                card for card in cards if card not in shown.table
            )  # They may have come with the hands.
            filled = replace(shown, table=shown.table + new, stock_size=shown.stock_size - len(new))
            yield TableStep(StepKind.DEALT, filled, event)
        case happened.Answered(seat, keeps):
            if not keeps:
                shown = replace(shown, table=after.table, hands=((),) * shown.players)
            yield TableStep(StepKind.ANSWERED, replace(shown, offer_is_open=False), event, seat)
        case happened.Played():
            yield from _played(event, shown, built, sum_by_sum)
        case happened.Taken(seat, cards):
            piled = _piled(shown, shown.side_of(seat), cards)
            yield TableStep(StepKind.TAKEN, piled, event, seat, cards=cards)
        case happened.TablaMade(seat, tabla):
            earned = (tabla,) if tabla else ()
            flipped = replace(shown, face_up=shown.face_up + earned)
            yield TableStep(StepKind.TABLA, flipped, event, seat, cards=tuple(tabla.card for tabla in earned))
        case happened.Lifted(seat, lifted):
            turned = replace(shown, face_up=tuple(tabla for tabla in shown.face_up if tabla != lifted))
            yield TableStep(StepKind.LIFTED, turned, event, seat, cards=(lifted.card,))
        case happened.Leftovers(side, cards):
            piled = replace(_piled(shown, side, cards), stock_size=after.stock_size)
            yield TableStep(StepKind.LEFTOVERS, piled, event, cards=cards)
        case _:
            yield TableStep(StepKind.REST, after, event)


def _played(event: happened.Played, shown: Sight, built: Selection, sum_by_sum: bool) -> Iterator[TableStep]:
    seat, card, move = event.seat, event.card, Move(event.card, event.takes)
    is_built_here = built.card == card
    step = partial(TableStep, seat=seat, is_built_here=is_built_here)
    hands = tuple(_without(hand, card) if other == seat else hand for other, hand in enumerate(shown.hands))
    shown, history = replace(shown, hands=hands), (*shown.history, Turn(seat, move, shown.table))
    if not move.taken:
        laid = replace(shown, table=(*shown.table, card), history=history)
        yield step(StepKind.LAID, laid, event, cards=(card,))
        return
    if is_built_here and set(built.picks) >= set(move.taken):
        stages = [tuple(pick for pick in built.picks if pick in move.taken)]
    else:
        sums = capture_sums(move, shown.rules)
        counts = range(1, len(sums) + 1) if sum_by_sum and len(sums) <= _MOST_SUMS_ONE_BY_ONE else [len(sums)]
        stages = [tuple(card for made in sums[:count] for card in made.cards) for count in counts]
    for index, picks in enumerate(stages):
        selection = Selection(shown.rules, card, picks)
        yield step(StepKind.PLAYED, shown, None if index else event, selection=selection)
    yield step(StepKind.GATHERED, replace(shown, history=history), selection=selection)


def _without(hand: Hand, card: Card) -> Hand:
    return tuple(held for held in hand if held != card) if card in hand else hand[:-1]


def _piled(shown: Sight, side: int, cards: tuple[Card, ...]) -> Sight:
    piles = tuple(pile + cards if index == side else pile for index, pile in enumerate(shown.piles))
    table = tuple(card for card in shown.table if card not in cards)
    return replace(shown, piles=piles, table=table, last_capturer=side)
