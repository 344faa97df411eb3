"""The plain table's hint, and the tutor who asks "Sure?". Both mark the deal as helped."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from tabinet.learning.evidence import Effort
from tabinet.learning.hints import Hint
from tabinet.play.deal import Deal
from tabinet.play.events import Event, Helped
from tabinet.resources.lines import Line
from tabinet.resources.texts import _
from tabinet.rules import Move
from tabinet.rules.legality import objection

if TYPE_CHECKING:
    from tabinet.learning.coaching.remarks import Remark
    from tabinet.opponents.worker import Job, Worker


class Coach:
    """It thinks in the worker, and loads the engine only when it is first asked."""

    def __init__(self, deal: Deal, worker: "Worker") -> None:
        self.is_tutor = False
        self.is_asking = False  # "Sure?" awaits its answer.
        self._deal, self._worker = deal, worker
        self._job: Job[Remark] | None = None
        self._held: tuple[Move, Effort] | None = None
        self._questioned: set[Move] = set()  # In this turn.
        deal.listeners.append(self._on_events)

    @property
    def holds_a_move(self) -> bool:
        return self._held is not None

    def ask_for_hint(self) -> None:
        from tabinet.learning.coaching.remarks import advise

        self._job = self._job or self._worker.run(advise, self._deal.view)

    def holds_back(self, move: Move, effort: Effort) -> bool:
        """Whether the tutor takes this move to check it. If so, `answer` plays it or asks about it."""
        view = self._deal.view
        if not self.is_tutor or move in self._questioned or objection(view, move):
            return False
        from tabinet.learning.coaching.remarks import remark_on

        self.withdraw()
        self._deal.sitting.helped = True  # A tutor who stays silent has told the player something too.
        self._held, self._job = (move, effort), self._worker.run(remark_on, view, move)
        return True

    @property
    def has_answer(self) -> bool:
        return self._job is not None and self._job.is_done

    def answer(self) -> Hint | None:
        """The hint, or the tutor's question. A move that needs no question is played instead."""
        assert self._job
        remark, self._job, rules = self._job.result, None, self._deal.view.rules
        if self._held and not remark.is_costly:
            self.insist()
            return None
        self._deal.note_help(1)
        if not self._held:
            return remark.as_hint(rules)
        self.is_asking = True
        self._questioned.add(self._held[0])
        return Hint(Line(_("Sure?") + " " + remark.in_full(rules)))

    def insist(self) -> None:
        """The held move is played."""
        if held := self._held:
            self.withdraw()
            self._deal.propose(*held)
            self._deal.poll()

    def withdraw(self) -> None:
        """No move is held, and no answer will come."""
        if self._job:
            self._job.cancel()
        self._job, self._held, self.is_asking = None, None, False

    def _on_events(self, events: Sequence[Event]) -> None:
        if not isinstance(events[0], Helped):
            self.withdraw()
            self._questioned.clear()
