"""Puts questions to the coach, who thinks in the worker."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

from tabinet.play.selection import Selection
from tabinet.resources.texts import in_language, language
from tabinet.rules import Move, View

if TYPE_CHECKING:  # The engine is loaded only when it is first asked.
    from tabinet.learning.coaching.remarks import Remark
    from tabinet.opponents.worker import Job, Worker

Answer = TypeVar("Answer")
OnRemark = Callable[["Remark"], object]


class Coach:
    """She answers one question at a time. `watch` has to call back with a job's result once it is done."""

    def __init__(
        self, worker: "Worker", watch: Callable[["Job[Any]", Callable[[Any], object]], object]
    ) -> None:
        self._worker, self._watch = worker, watch
        self._job: Job[Any] | None = None

    def suggest(self, view: View, choice: Selection, then: OnRemark) -> None:
        """A best move, from her `choice` if there is one. It is not asked for while she is still thinking."""
        from tabinet.learning.coaching.remarks import advise

        if self._job is None:
            self._await(self._worker.run(advise, view, choice.card, choice.picks), then)

    def weigh(self, view: View, move: Move, then: OnRemark) -> None:
        from tabinet.learning.coaching.remarks import remark_on

        self.cancel()
        self._await(self._worker.run(remark_on, view, move), then)

    def answer(self, view: View, move: Move, then: OnRemark) -> None:
        """As `weigh`, but even a right move gets its line."""
        from tabinet.learning.coaching.remarks import try_move

        self.cancel()
        self._await(self._worker.run(try_move, view, move), then)

    def list_best(self, view: View, then: Callable[[list["Remark"]], object]) -> None:
        from tabinet.learning.coaching.remarks import best_moves

        self.cancel()
        self._await(self._worker.run(best_moves, view), then)

    @property
    def is_thinking(self) -> bool:
        return self._job is not None

    def cancel(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = None

    def _await(self, job: "Job[Answer]", then: Callable[[Answer], object]) -> None:
        asked_in = language()  # A guest on a phone has a language of her own.

        def pass_on(answer: Answer) -> None:
            self._job = None
            with in_language(asked_in):
                then(answer)

        self._job = job
        self._watch(job, pass_on)
