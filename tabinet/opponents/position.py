"""A hand in progress as one seat imagines it, and what each play does to that seat's margin."""

from math import ceil
from typing import NamedTuple

from tabinet.opponents.captures import captures_for
from tabinet.opponents.holdings import Holding, filled
from tabinet.opponents.tally import ONE, Tally, tally_of
from tabinet.rules import Rules, View

FaceUp = tuple[int, ...]  # The sides of the face-up tablas, oldest first.

# Half of a card's worth counts for its holder from the deal on, and is given back when it is played. That
# changes no choice, but lines cut off at different depths then compare without a guess at the hidden points.
HELD_SHARE = 0.5


class Position(NamedTuple):
    table: Tally
    hand: Tally
    unseen: Tally
    holdings: tuple[Holding, ...]
    sizes: tuple[int, ...]
    turn: int
    face_up: FaceUp
    last_capturer: int | None


def margin_of(scores: tuple[int, ...] | tuple[float, ...], side: int) -> float:
    """A side's score less the average of the others."""
    return scores[side] - (sum(scores) - scores[side]) / (len(scores) - 1)


def score_tabla(face_up: FaceUp, side: int, rules: Rules) -> tuple[FaceUp, bool, int | None]:
    """After a tablă: those that can still be lifted, whether it scores, and the side that loses one."""
    if rules.tabla == "keep":
        return (), True, None
    for index in reversed(range(len(face_up))):
        if face_up[index] != side:
            rest = face_up[:index] + face_up[index + 1 :]
            scores = rules.tabla == "lift"
            return (*rest, side) if scores else rest, scores, face_up[index]
    return (*face_up, side), True, None


class Setting:
    """What stays the same through one hand."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.rules = view.rules
        self.captures = captures_for(view.rules)
        self.seat = view.seat
        self.side = view.side
        self.players = view.players
        self.sides = len(view.piles)
        self.is_last_hand = not view.stock_size
        # The margin is the own side's score less the average of the others. Seats index this as sides do.
        self.stakes = [
            1.0 if seat % self.sides == self.side else -1 / (self.sides - 1) for seat in range(self.players)
        ]

    def start(self, holdings: tuple[Holding, ...]) -> Position:
        view = self.view
        return Position(
            tally_of(view.table),
            tally_of(view.hand),
            tally_of(view.unseen),
            holdings,
            view.hand_sizes,
            view.turn,
            tuple(tabla.side for tabla in view.face_up),
            view.last_capturer,
        )

    def play(
        self, position: Position, kind: int, taken: Tally, worth: float, holding: Holding | None = None
    ) -> tuple[float, Position]:
        """The change in the margin, and the next position. A hidden hand's play brings its new `holding`."""
        table, hand, unseen, holdings, sizes, seat, face_up, last_capturer = position
        sizes = (*sizes[:seat], sizes[seat] - 1, *sizes[seat + 1 :])
        if holding is None:
            hand -= ONE[kind]
        else:
            count = unseen >> 4 * kind & 15
            unseen -= ONE[kind]
            revised = list(holdings)
            revised[seat] = holding
            for other, size in enumerate(sizes):
                if size and other != self.seat:
                    weights = revised[other].copy()
                    weights[kind] = ceil(weights[kind] * (count - 1) / count)
                    revised[other] = filled(weights, size, unseen)
            holdings = tuple(revised)
        gain = self.stakes[seat] * (worth - HELD_SHARE * self.captures.worths[kind])
        if not taken:
            table += ONE[kind]
        else:
            table -= taken
            last_capturer = seat % self.sides
            if not table and (self.rules.last_move_tabla or not self.is_last_hand or any(sizes)):
                face_up, scores, loser = score_tabla(face_up, last_capturer, self.rules)
                gain += scores * self.stakes[seat] - (0 if loser is None else self.stakes[loser])
        turn = (seat + 1) % self.players
        return gain, Position(table, hand, unseen, holdings, sizes, turn, face_up, last_capturer)
