"""Who answers for a seat. The deal asks every kind in the same way, and never waits."""

import zlib
from typing import TYPE_CHECKING, NamedTuple

from tabinet.learning.attempts import Effort
from tabinet.opponents.levels import check_question, choose_move
from tabinet.rules import KEEP, Move, View
from tabinet.rules.legality import must_keep

if TYPE_CHECKING:
    from tabinet.opponents.worker import Job, Worker


class SeatAnswer(NamedTuple):
    move: Move
    effort: Effort | None = None  # A person's.


class Thinker:
    """Gets the computers' moves from the worker, one question at a time. Call it from one thread."""

    def __init__(self, worker: "Worker") -> None:
        self._worker = worker
        self._job: Job[Move] | None = None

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


class Computer:
    def __init__(self, thinker: Thinker, level: str, deal_id: str) -> None:
        self._thinker, self._level, self._deal_id = thinker, level, deal_id

    def ask(self, view: View) -> None:
        # The same position gets the same reply, so undo cannot fish for a weaker one.
        self._thinker.ask(view, self._level, zlib.crc32(f"{self._deal_id} {len(view.history)}".encode()))

    def poll(self) -> SeatAnswer | None:
        move = self._thinker.poll()
        return SeatAnswer(move) if move else None

    def cancel(self) -> None:
        self._thinker.cancel()


class Person:
    """Answers with what `give` is handed. An offer that must be kept needs no answer."""

    def __init__(self) -> None:
        self._answer: SeatAnswer | None = None

    def ask(self, view: View) -> None:
        self._answer = SeatAnswer(KEEP) if must_keep(view) else None

    def give(self, move: Move, effort: Effort) -> None:
        self._answer = SeatAnswer(move, effort)

    def poll(self) -> SeatAnswer | None:
        return self._answer

    def cancel(self) -> None:
        self._answer = None


# A seat is asked on its turn, polled until it has a legal move, and cancelled when the question lapses.
Seat = Computer | Person
