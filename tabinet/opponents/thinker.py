"""Gets the computer's moves without holding up the drawing.

A search in a thread would starve the window, so it runs in a process. Starting that process and waiting
for it can block, so a courier thread does both, and the window only ever touches a queue and a question.
"""

import time
from contextlib import suppress
from dataclasses import dataclass
from queue import SimpleQueue
from threading import Thread
from typing import TYPE_CHECKING

from tabinet.opponents.levels import check_question, choose_move
from tabinet.rules import Move, View

if TYPE_CHECKING:
    from tabinet.opponents.worker import Worker

PATIENCE = 5.0  # Seconds without an answer, after which the worker counts as hung.
_GLANCE = 0.02  # How soon a cancel is noticed.
_STAND_IN_SECONDS = 0.1  # Thinking in the game's own process slows the drawing, so it is kept short.


@dataclass(slots=True)
class _Question:
    view: View
    level: str
    seed: int | None
    cancelled: bool = False
    answer: Move | Exception | None = None


class _Courier(Thread):
    def __init__(self) -> None:
        super().__init__(name="courier", daemon=True)
        self.questions: SimpleQueue[_Question | None] = SimpleQueue()  # None ends the thread.
        self._worker: Worker | None = None

    def run(self) -> None:
        with suppress(OSError):
            self._hire()
        while question := self.questions.get():
            try:
                question.answer = self._answer(question)
            except Exception as error:  # A fault must reach the window, which would otherwise wait for ever.
                question.answer = error
        self._dismiss()

    def _hire(self) -> "Worker":
        from tabinet.opponents.worker import Worker  # multiprocessing is slow to load.

        self._worker = self._worker or Worker()
        return self._worker

    def _dismiss(self) -> None:
        if self._worker:
            self._worker.stop()
            self._worker = None

    def _answer(self, question: _Question) -> Move | None:
        for _attempt in range(2):  # A worker that has died is replaced once.
            try:
                move = None if question.cancelled else self._consult(question)
            except (OSError, EOFError):
                self._dismiss()
                continue
            if move or question.cancelled:
                return move
            break
        return choose_move(question.view, question.level, question.seed, _STAND_IN_SECONDS)

    def _consult(self, question: _Question) -> Move | None:
        worker = self._hire()
        worker.send(question.view, question.level, question.seed)
        deadline = time.monotonic() + PATIENCE
        while not question.cancelled and time.monotonic() < deadline:
            if move := worker.receive(_GLANCE):
                return move
        self._dismiss()
        return None


class Thinker:
    """Holds one question at a time. Call it from one thread."""

    def __init__(self) -> None:
        self._courier: _Courier | None = None
        self._question: _Question | None = None

    def warm_up(self) -> None:
        """Start the process now, so that the first answer does not wait for it."""
        self._running_courier()

    def ask(self, view: View, level: str, seed: int | None = None) -> None:
        """Start thinking about this view, in place of any earlier one."""
        check_question(view, level)
        self.cancel()
        self._question = _Question(view, level, seed)
        self._running_courier().questions.put(self._question)

    def poll(self) -> Move | None:
        """The move once it is ready. It is handed over only once."""
        answer = self._question.answer if self._question else None
        if answer is not None:
            self._question = None
        if isinstance(answer, Exception):
            raise answer
        return answer

    def cancel(self) -> None:
        """Stop thinking. The answer will never be handed over."""
        if self._question:
            self._question.cancelled = True
            self._question = None

    def close(self) -> None:
        """End the process. A later question starts a new one."""
        self.cancel()
        if self._courier:
            self._courier.questions.put(None)
            self._courier.join(timeout=1)
            self._courier = None

    def _running_courier(self) -> _Courier:
        if not self._courier:
            self._courier = _Courier()
            self._courier.start()
        return self._courier
