"""How the players react to what is shown: a face for a moment, and now and then a line."""

from typing import NamedTuple

from tabinet.opponents.remarks import Occasion, remark
from tabinet.resources.lines import Line
from tabinet.rules import COWS
from tabinet.ui.table.options import Seating
from tabinet.ui.table.steps import StepKind, TableStep

_MOOD_SECONDS, _LINE_SECONDS = 2.2, 2.8
_MOVES_BETWEEN_LINES = 8


class Speech(NamedTuple):
    seat: int
    line: Line


class _Reaction(NamedTuple):
    of_the_mover: Occasion
    of_the_others: Occasion
    others_mood: str


class OpponentReactions:
    """Moods and lines fade after a few seconds. The game never waits for them."""

    def __init__(self) -> None:
        self.moods: dict[int, str] = {}
        self.speech: Speech | None = None
        self._mood_left = self._line_left = 0.0
        self._spoke_at: int | None = None

    def react(self, step: TableStep, seating: Seating, *, may_speak: bool) -> None:
        sight, seats = step.sight, range(len(seating.sitters))
        if step.kind is StepKind.SHUFFLED and seating.deal == 1:
            occasions = dict.fromkeys(seats, Occasion.GREETING)
        elif step.seat is not None and (reaction := _reaction_to(step)):
            is_ally = {seat: sight.side_of(seat) == sight.side_of(step.seat) for seat in seats}
            self.moods = {seat: "happy" if is_ally[seat] else reaction.others_mood for seat in seats}
            self._mood_left = _MOOD_SECONDS
            occasions = {step.seat: reaction.of_the_mover}
            occasions |= {seat: reaction.of_the_others for seat in seats if not is_ally[seat]}
        else:
            return
        moves = len(sight.history)
        if may_speak and (self._spoke_at is None or abs(moves - self._spoke_at) >= _MOVES_BETWEEN_LINES):
            for seat, occasion in occasions.items():
                if level := seating.sitters[seat].level:
                    variant = moves + sum(card.value for card in sight.table) + seating.variant
                    self.speech = Speech(seat, remark(level, occasion, variant))
                    self._line_left, self._spoke_at = _LINE_SECONDS, moves
                    break

    def prolong_speech(self) -> None:
        self._line_left = _LINE_SECONDS

    def advance(self, seconds: float) -> bool:
        """Says whether the picture changed."""
        before = self.moods, self.speech
        self._mood_left -= seconds
        self._line_left -= seconds
        self.moods = self.moods if self._mood_left > 0 else {}
        self.speech = self.speech if self._line_left > 0 else None
        return (self.moods, self.speech) != before


def _reaction_to(step: TableStep) -> _Reaction | None:
    if step.kind is StepKind.TABLA:
        return _Reaction(Occasion.MADE_TABLA, Occasion.SUFFERED_TABLA, "sad")
    if step.kind is StepKind.TAKEN and set(COWS) & set(step.cards):
        return _Reaction(Occasion.TOOK_COW, Occasion.LOST_COW, "surprised")
    return None
