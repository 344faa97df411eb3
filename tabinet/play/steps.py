"""A move as a queue of things to show. Each step is a whole position, to which the cards travel."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from tabinet.play.selection import Selection
from tabinet.rules import Card, Game, Turn


class Kind(Enum):
    REST = auto()
    SHUFFLED = auto()
    DEALT = auto()
    ANSWERED = auto()
    PLAYED = auto()
    LAID = auto()
    SUMS = auto()
    GATHERED = auto()
    TAKEN = auto()
    TABLA = auto()
    LIFTED = auto()
    LEFTOVERS = auto()


@dataclass(frozen=True, slots=True)
class Step:
    kind: Kind
    game: Game  # Where the cards are. Between two moves it need not be a position that the rules know.
    turn: Turn | None = None  # The move that is being shown.
    selection: Selection | None = None  # Its card is held out, and its picks are lit.
    cards: tuple[Card, ...] = ()  # Those that this step is about.


def opening_steps(game: Game) -> list[Step]:
    """The whole pack, and then the first cards dealt from it."""
    dealt = (*(card for hand in game.hands for card in hand), *game.table)
    pack = replace(game, hands=((),) * game.players, table=(), stock=dealt + game.stock, offer_is_open=False)
    return [Step(Kind.SHUFFLED, pack), Step(Kind.DEALT, game, cards=dealt), Step(Kind.REST, game)]


def move_steps(before: Game, after: Game, picked: tuple[Card, ...] = ()) -> list[Step]:
    """`picked` is the order in which a person picked the cards, so that their sums stay as written."""
    turn = after.history[-1]
    card = turn.move.card
    if card is None:
        shown = replace(before, offer_is_open=False)
        if not turn.move.keeps:
            shown = replace(shown, table=before.hands[0], hands=((),) * before.players)
        steps = [Step(Kind.ANSWERED, shown, turn)]
    else:
        hands = tuple(tuple(held for held in hand if held != card) for hand in before.hands)
        shown = replace(before, hands=hands, history=after.history)
        if turn.move.taken:
            order = picked if set(picked) >= set(turn.move.taken) else sorted(turn.move.taken, reverse=True)
            selection = Selection(before.rules, card, tuple(c for c in order if c in turn.move.taken))
            steps = [Step(Kind.PLAYED, before, turn, Selection(before.rules, card))]
            steps += _capture_steps(before, shown, after, selection)
        else:
            steps = [Step(Kind.LAID, replace(shown, table=(*before.table, card)), turn, cards=(card,))]
    if turn.leftovers:
        steps.append(Step(Kind.LEFTOVERS, after, turn, cards=turn.leftovers))
    if dealt := before.stock[: len(before.stock) - len(after.stock)]:
        steps.append(Step(Kind.DEALT, after, turn, cards=dealt))
    return [*steps, Step(Kind.REST, after)]


def _capture_steps(before: Game, shown: Game, after: Game, selection: Selection) -> list[Step]:
    turn = after.history[-1]
    side = before.side_of(turn.seat)
    pile = after.piles[side][: len(after.piles[side]) - len(turn.leftovers)]
    won = pile[len(before.piles[side]) :]
    piles = tuple(pile if index == side else other for index, other in enumerate(before.piles))
    taken = replace(shown, table=tuple(card for card in before.table if card not in won), piles=piles)
    steps = [
        Step(Kind.SUMS, before, turn, selection),
        Step(Kind.GATHERED, before, turn, selection),
        Step(Kind.TAKEN, taken, turn, cards=won),
    ]
    if turn.is_tabla:
        earned = tuple(tabla for tabla in after.face_up if tabla not in before.face_up)
        flipped = replace(taken, face_up=before.face_up + earned)
        steps.append(Step(Kind.TABLA, flipped, turn, cards=tuple(tabla.card for tabla in earned)))
    if turn.lifted:
        steps.append(
            Step(Kind.LIFTED, replace(taken, face_up=after.face_up), turn, cards=(turn.lifted.card,))
        )
    return steps
