"""With phones at the table, a move is taken back only if the other people agree. Meanwhile nobody moves."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass

from tabinet.play.deal import Deal
from tabinet.play.events import Event, Played
from tabinet.play.seats import Computer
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
    return _("To take the move back, we are asking: {names}").format(names=_awaited(question, names))


def _awaited(question: UndoQuestion, names: Sequence[str]) -> str:
    return ", ".join(names[seat] for seat in sorted(question.unanswered))


class Undoing:
    """The people at the computer ask and answer as one."""

    def __init__(self, deal: Deal, on_change: Callable[[], object]) -> None:
        self.question: UndoQuestion | None = None
        self._deal, self._on_change = deal, on_change
        self.asked = 0  # How many questions there have been.
        self._outcome: tuple[int, bool] | None = None  # The asker, and whether all agreed.
        deal.listeners.append(self._follow)

    def news(self, names: Sequence[str]) -> str:
        """For everyone at the table: why the game waits, or what came of it. `names` are by seat."""
        if self.question:
            return _("We are waiting for an answer from: {names}").format(
                names=_awaited(self.question, names)
            )
        if self._outcome is None:
            return ""
        asker, was_agreed = self._outcome
        text = _("{name} took a move back.") if was_agreed else _("The move stays as it is.")
        return text.format(name=names[asker])

    def _together(self, seat: int) -> Collection[int]:
        return self._deal.here if seat in self._deal.here else (seat,)

    def _last_decision(self, seat: int) -> int | None:
        return self._deal.sitting.last_decision(self._together(seat))

    def can_ask(self, seat: int) -> bool:
        return not (self.question or self._deal.is_over) and self._last_decision(seat) is not None

    def ask(self, seat: int) -> None:
        if self.can_ask(seat) and (back_to := self._last_decision(seat)) is not None:
            self.asked += 1
            others = set(self._deal.sitting.people).difference(self._together(seat))
            self.question, self._deal.is_held = UndoQuestion(self.asked, seat, back_to, others), True
            self.excuse_computers()

    def answer(self, seat: int, *, agrees: bool) -> None:
        """The asker's own no withdraws the question."""
        if not (question := self.question):
            return
        if agrees:
            self._excuse(question, self._together(seat))
        elif seat == question.asker or seat in question.unanswered:
            self._end(question, was_agreed=False)

    def excuse_computers(self) -> None:
        """A seat that a computer plays for is not asked, and no longer asks."""
        computers = [seat for seat, each in enumerate(self._deal.seats) if isinstance(each, Computer)]
        if (question := self.question) and question.asker in computers:
            self._end(question, was_agreed=False)
        elif question:
            self._excuse(question, computers)

    def _excuse(self, question: UndoQuestion, seats: Collection[int]) -> None:
        question.unanswered.difference_update(seats)
        if not question.unanswered:
            self._end(question, was_agreed=True)
        self._on_change()

    def _end(self, question: UndoQuestion, *, was_agreed: bool) -> None:
        self.question, self._deal.is_held = None, False
        self._outcome = question.asker, was_agreed
        while was_agreed and self._deal.sitting.cursor > question.back_to:
            self._deal.undo()
        self._on_change()

    def _follow(self, events: Sequence[Event]) -> None:
        if any(isinstance(event, Played) for event in events):
            self._outcome = None
