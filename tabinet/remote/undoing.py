"""With phones at the table, a move is taken back only if the other people agree."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from tabinet.play.deal import Deal
from tabinet.play.events import Event, Over, Played
from tabinet.resources.texts import _


@dataclass
class UndoQuestion:
    number: int
    asker: int  # A seat, like those that have yet to answer.
    back_to: int  # How many moves stay.
    unanswered: set[int]


def question_text(question: UndoQuestion, names: Sequence[str], *, is_ours: bool) -> str:
    """`names` are by seat."""
    if not is_ours:
        return _("{name} wants to take a move back. Do you agree?").format(name=names[question.asker])
    asked = ", ".join(names[seat] for seat in sorted(question.unanswered))
    return _("To take the move back, we are asking: {names}").format(names=asked)


class Undoing:
    """The people at the computer ask and answer as one."""

    def __init__(self, deal: Deal) -> None:
        self.question: UndoQuestion | None = None
        self.refused: int | None = None  # Who has just been told no.
        self._deal = deal
        self._asked = 0
        deal.listeners.append(self._follow)

    def _together(self, seat: int) -> Collection[int]:
        return self._deal.here if seat in self._deal.here else (seat,)

    def _last_decision(self, seat: int) -> int | None:
        return self._deal.sitting.last_decision(self._together(seat))

    def can_ask(self, seat: int) -> bool:
        return not (self.question or self._deal.is_over) and self._last_decision(seat) is not None

    def ask(self, seat: int, excused: Collection[int]) -> None:
        """A seat that a computer plays for is `excused`."""
        if self.can_ask(seat) and (back_to := self._last_decision(seat)) is not None:
            self._asked += 1
            self.question = UndoQuestion(self._asked, seat, back_to, set(self._deal.sitting.people))
            self.refused = None
            self.excuse({*self._together(seat), *excused})

    def answer(self, seat: int, *, agrees: bool) -> None:
        """The asker's own no withdraws the question."""
        if not (question := self.question):
            return
        if agrees:
            self.excuse(self._together(seat))
        elif seat == question.asker:
            self.question = self.refused = None
        elif seat in question.unanswered:
            self.question, self.refused = None, question.asker

    def excuse(self, seats: Collection[int]) -> None:
        if question := self.question:
            question.unanswered.difference_update(seats)
            if not question.unanswered:
                self.question = None
                while self._deal.sitting.cursor > question.back_to:
                    self._deal.undo()

    def _follow(self, events: Sequence[Event]) -> None:
        """An asker who plays on has changed their mind."""
        self.refused = None
        if question := self.question:
            askers = self._together(question.asker)
            if any(isinstance(e, Over) or (isinstance(e, Played) and e.seat in askers) for e in events):
                self.question = None
