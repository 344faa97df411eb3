"""May this move be made, what is wrong with it, and what is the hint? On any screen."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from tabinet.learning.attempts import Effort
from tabinet.learning.feedback import correction
from tabinet.learning.hints import Hint, hints, misses_capture
from tabinet.play.coach import Coach
from tabinet.play.deal import Deal
from tabinet.play.events import Event, Helped
from tabinet.play.needs import Needs, NeedsAt
from tabinet.play.selection import Selection
from tabinet.resources.lines import Line, spoken
from tabinet.resources.texts import _
from tabinet.rules import Card, Move, View
from tabinet.rules.legality import objection
from tabinet.rules.moves import Reason

if TYPE_CHECKING:
    from tabinet.learning.coaching.remarks import Remark


def refusal(view: View, move: Move, picks: tuple[Card, ...] = ()) -> Line | None:
    """Why the rules forbid the move, if they do. A wrong sum is read in the order of her `picks`."""
    reason = objection(view, move)
    if reason in (Reason.WRONG_SUM, Reason.NO_FAMILY):
        return correction(Selection(view.rules, move.card, picks or move.taken, view.table).unfinished)
    return (_nudge(view, move) or Line()).shown_as(_(reason.value)) if reason else None


def next_step(deal: Deal, steps: Sequence[Hint]) -> Hint:
    """Each call tells more, until the whole move is given."""
    shown = min(deal.sitting.hints_taken, len(steps) - 1)
    deal.note_help(shown + 1)
    return steps[shown]


def _nudge(view: View, move: Move) -> Line | None:
    return spoken("You can take something. Look again!") if misses_capture(view, move) else None


class Adviser:
    """Stands between one screen and the deal, and helps the person to move by her own needs.

    A learner gets hints in steps and, as a warning, a nudge when she overlooks a capture. Anyone else gets
    the coach's move, and the tutor's "Sure?" before a costly one. All of these mark the deal as helped.
    In a game that has no coach, everyone is helped as a learner is.
    """

    def __init__(
        self,
        deal: Deal,
        coach: Coach,
        needs_at: NeedsAt,
        show: Callable[[Hint], object],
        *,
        has_tutor: bool = True,
    ) -> None:
        """`show` gets each hint and question, the coach's a moment later."""
        self.is_asking = False  # "Sure?" awaits its answer.
        self.repeat: Callable[[], Line] = Line  # The last hint or objection, in the language of the moment.
        self._deal, self._coach, self._needs_at, self._show = deal, coach, needs_at, show
        self._has_tutor = has_tutor
        self._held: tuple[Move, Effort] | None = None
        self._warned_of: set[Move] = set()  # In this turn, like the next.
        self._wrong_sums = 0
        deal.listeners.append(self._hear)

    @property
    def _needs(self) -> Needs:
        return self._needs_at(self._deal.sitting.game.turn)

    @property
    def _is_coached(self) -> bool:
        return self._deal.sitting.game.rules.has_coach and not self._needs.is_learner

    @property
    def holds_a_move(self) -> bool:
        """The tutor is weighing it, or asking about it."""
        return self._held is not None

    @property
    def free_advice(self) -> Move | None:
        """What an idle learner is shown unasked. It is never a capture, which would give a sum away."""
        return hints(self._deal.view)[0].move if self._needs.is_learner else None

    def ask_for_hint(self, choice: Selection) -> None:
        """The hint goes on from her `choice`, if that can become a best move."""
        view = self._deal.view
        if self._is_coached:
            self._coach.suggest(view, choice, self._give_suggestion)
        else:
            steps = hints(view, choice.card, choice.picks)
            step = steps.index(next_step(self._deal, steps))
            self.repeat = lambda: hints(view, choice.card, choice.picks)[step].line
            self._show(steps[step])

    def offer(self, move: Move, effort: Effort, picks: tuple[Card, ...] = ()) -> Line | None:
        """Returns what is wrong with the move. Otherwise it goes to the deal, or first to the tutor."""
        # A warning is help, and help that she did not ask for must not cost her a rated deal.
        view, warns = self._deal.view, self._needs.wants_warnings and not self._deal.sitting.rated
        self.repeat = lambda: refusal(view, move, picks) or _nudge(view, move) or Line()
        if line := refusal(view, move, picks):
            self._wrong_sums += bool(move.taken)
            return line
        if warns and not self._is_coached and not self._warned_of and (line := _nudge(view, move)):
            self._warn_of(move)
            return line
        self._held = move, replace(effort, overshoots=effort.overshoots + self._wrong_sums)
        if warns and self._is_coached and self._has_tutor and move not in self._warned_of:
            self._deal.sitting.note_help()  # A tutor who stays silent has told the player something too.
            self._coach.weigh(view, move, self._question_if_costly)
        else:
            self._hand_over()
        return None

    def insist(self) -> None:
        """The held move is played."""
        self._hand_over()
        self._deal.poll()

    def withdraw(self) -> None:
        """No move is held, and no answer will come."""
        self._coach.cancel()
        self._held, self.is_asking = None, False

    def _hand_over(self) -> None:
        if self._held:
            self._deal.propose(*self._held)
        self.withdraw()

    def _warn_of(self, move: Move) -> None:
        self._warned_of.add(move)
        self._deal.note_help(1)

    def _give_suggestion(self, remark: "Remark") -> None:
        self._deal.note_help(1)
        rules = self._deal.view.rules
        self.repeat = lambda: remark.as_hint(rules).line
        self._show(remark.as_hint(rules))

    def _question_if_costly(self, remark: "Remark") -> None:
        if remark.is_costly and self._held:
            self.is_asking = True
            self._warn_of(self._held[0])
            self._show(Hint(Line(remark.warning(self._deal.view.rules))))
        else:
            self.insist()

    def _hear(self, events: Sequence[Event]) -> None:
        if not isinstance(events[0], Helped):
            self.withdraw()
            self._warned_of, self._wrong_sums = set(), 0
