"""A moment of a finished deal, set up again for the seat that played it. Nothing here is stored."""

from collections.abc import Callable
from typing import NamedTuple

from tabinet.learning.coaching.remarks import Remark
from tabinet.learning.coaching.words import move_label, points
from tabinet.learning.hints import Hint
from tabinet.play.adviser import refusal
from tabinet.play.coach import Coach
from tabinet.play.events import Listener, move_events
from tabinet.play.selection import Selection
from tabinet.play.sight import Sight
from tabinet.play.sitting import Sitting
from tabinet.resources.texts import _
from tabinet.rules import Move

OnAnswer = Callable[[bool], object]  # It is told whether she was right, with no help.


class Comment(NamedTuple):
    """What the coach is saying."""

    title: str
    text: str = ""
    about: Remark | None = None  # The try that she has weighed.


class TurningPoint:
    def __init__(
        self, sitting: Sitting, remark: Remark, coach: Coach, on_answer: OnAnswer | None = None
    ) -> None:
        """`remark` is on the move that was played in the deal. `on_answer` hears of her first try alone."""
        self._on_answer = on_answer
        self._sitting, self._move, self._coach = sitting, remark.verdict.move, coach
        self._game = sitting.games[self._move]
        self.seat, self._rules = self._game.turn, self._game.rules
        self._view = self._game.view(self.seat)
        self._is_weighing = False
        self.solution: Move | None = None
        self.comment = self._challenge(remark)

    @property
    def sight(self) -> Sight:
        return Sight.of(self._game, [self.seat])

    @property
    def awaits_move(self) -> bool:
        return not (self.solution or self._is_weighing)

    def offer(self, move: Move, on_right: Listener, on_wrong: Callable[[], object]) -> None:
        """Any move that is about as good as the best is right, and is played."""

        def judge(remark: Remark) -> None:
            self._is_weighing = False
            self._answer(is_right=remark.is_right)
            title = _praise(remark) if remark.is_right else remark.headline
            self.comment = Comment(title, remark.reason(self._rules), remark)
            if remark.is_right:
                before, self._game, self.solution = self._game, self._game.apply(move), move
                on_right(move_events(before, self._game))
            else:
                on_wrong()

        if line := refusal(self._view, move):
            self.comment = Comment(line.text)
            on_wrong()
        else:
            self._is_weighing = True
            self._coach.weigh(self._view, move, judge)

    def ask_for_hint(self, choice: Selection, show: Callable[[Hint], object]) -> None:
        def give(remark: Remark) -> None:
            self._answer(is_right=False)
            self.comment = Comment(remark.suggestion(self._rules), remark.reason(self._rules))
            show(remark.as_hint(self._rules))

        self._coach.suggest(self._view, choice, give)

    @property
    def can_play_on(self) -> bool:
        return self.solution is not None and not self._game.is_over

    def played_on(self) -> Sitting:
        """A new game that goes on from the solution."""
        assert self.solution
        sitting = self._sitting.played_on_from(self._move)
        sitting.play(self.solution)
        return sitting

    def _answer(self, *, is_right: bool) -> None:
        listener, self._on_answer = self._on_answer, None
        if listener:
            listener(is_right)

    def _challenge(self, remark: Remark) -> Comment:
        if remark.is_right:
            return Comment(_("Can you find it again?"))
        text = _("In the game: {move}. Another move was {points} better.").format(
            move=move_label(remark.verdict.played, self._rules), points=points(remark.verdict.loss)
        )
        return Comment(_("Can you find a better move?"), text)


def _praise(remark: Remark) -> str:
    if remark.verdict.loss:
        return _("Yes! That is about as good as the best.")
    return _("Yes, that is the best move!")
