"""Gets the computer's moves from the worker."""

from tabinet.opponents.levels import check_question, choose_move
from tabinet.opponents.worker import Job, Worker
from tabinet.rules import Move, View


class Thinker:
    """Holds one question at a time. Call it from one thread."""

    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self._job: Job[Move] | None = None

    def warm_up(self) -> None:
        """Start the process now, so that the first answer does not wait for it."""
        self._worker.warm_up()

    def ask(self, view: View, level: str, seed: int | None = None) -> None:
        """Start thinking about this view, in place of any earlier one."""
        check_question(view, level)
        self.cancel()
        self._job = self._worker.run(choose_move, view, level, seed)

    def poll(self) -> Move | None:
        """The move once it is ready. It is handed over only once."""
        if not (self._job and self._job.is_done):
            return None
        job, self._job = self._job, None
        return job.result

    def cancel(self) -> None:
        """The answer will never be handed over."""
        if self._job:
            self._job.cancel()
            self._job = None
