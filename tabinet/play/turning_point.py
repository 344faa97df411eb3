"""A moment of a finished deal, set up again for the seat that played it. Nothing here is stored."""

from collections.abc import Callable
from typing import NamedTuple

from tabinet.learning.coaching.remarks import Remark
from tabinet.learning.coaching.words import move_label
from tabinet.learning.hints import Hint
from tabinet.play.adviser import refusal
from tabinet.play.coach import Coach
from tabinet.play.events import Listener, move_events
from tabinet.play.selection import Selection
from tabinet.play.sight import Sight
from tabinet.play.sitting import Sitting
from tabinet.play.two_lines import TwoLines, lines_of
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
        """`remark` is on the mistake that was made in the deal. `on_answer` hears of her first try alone."""
        self._on_answer = on_answer
        self._sitting, self._move, self._coach = sitting, remark.verdict.move, coach
        self._game = sitting.games[self._move]
        self.seat, self._rules = self._game.turn, self._game.rules
        self._view = self._game.view(self.seat)
        self._mistake = remark
        self._is_weighing = False
        self.solution: Move | None = None
        played = _("In the game: {move}.").format(move=move_label(remark.verdict.played, self._rules))
        self.comment = Comment(_("Can you find a better move?"), f"{played} {remark.headline}.")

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
            if remark.is_right:
                self.comment = Comment(_praise(remark), remark.reason(self._rules), remark)
                before, self._game, self.solution = self._game, self._game.apply(move), move
                on_right(move_events(before, self._game))
            else:
                self.comment = Comment(remark.headline, remark.clue(self._rules), remark)
                on_wrong()

        if line := refusal(self._view, move):
            self.comment = Comment(line.text)
            on_wrong()
        else:
            self._is_weighing = True
            self._coach.weigh(self._view, move, judge)

    def ask_for_hint(self, choice: Selection, show: Callable[[Hint], object]) -> None:
        def give(remark: Remark) -> None:
            self.give_away()
            self.comment = Comment(remark.suggestion(self._rules), remark.grounds(self._rules))
            show(remark.as_hint(self._rules))

        self._coach.suggest(self._view, choice, give)

    @property
    def lines(self) -> TwoLines | None:
        """Of her last try if that was wrong, or else of the mistake in the game."""
        tried = self.comment.about
        if tried and not tried.is_right:
            return lines_of(tried, _("Your try"))
        return lines_of(self._mistake, _("In the game"))

    def give_away(self) -> None:
        """She is shown the answer."""
        self._answer(is_right=False)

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


def _praise(remark: Remark) -> str:
    if remark.verdict.loss:
        return _("Yes! That is about as good as the best.")
    return _("Yes, that is the best move!")
