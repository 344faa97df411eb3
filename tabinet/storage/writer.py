"""Does the writing on a thread of its own, so that a slow disk never holds up a frame."""

import threading
from collections.abc import Callable, Hashable
from contextlib import AbstractContextManager

Write = Callable[[], None]

_PATIENCE_SECONDS = 15
_RETRY_SECONDS = 3


class Writer:
    """Jobs run in order, each inside `turn`. Those that the disk refuses are tried until it takes them."""

    def __init__(
        self,
        turn: Callable[[], AbstractContextManager[None]],
        on_failure: Callable[[Exception], None],
        on_all_written: Callable[[], None],
    ) -> None:
        self._turn = turn
        self._on_all_written = on_all_written
        self._on_failure = on_failure
        self._guard = threading.Condition()
        self._jobs: dict[Hashable, Write] = {}
        self._minor: set[Hashable] = set()
        self._has_work = False
        self._is_busy = False
        self._thread: threading.Thread | None = None

    def submit(self, key: Hashable, job: Write, *, is_minor: bool = False) -> None:
        """Queue a job in place of any waiting one with the same key. It must be safe to run twice.

        A minor one holds nobody's work: a setting, say, or what can be worked out again.
        """
        with self._guard:
            self._jobs.pop(key, None)
            self._jobs[key] = job
            if is_minor:
                self._minor.add(key)
            self._wake()

    def submit_once(self, key: Hashable, job: Write) -> None:
        """For repairs, which jobs ask for too: on a full disk they must not wake the writer without end."""
        if key not in self._jobs:
            self.submit(key, job, is_minor=True)

    def flush(self) -> bool:
        """Wait for as long as the disk makes progress, and say whether everything is on it."""
        with self._guard:
            if self._jobs:
                self._wake()
            while self._is_busy:
                waiting = len(self._jobs)
                self._guard.wait_for(lambda: not self._is_busy, _PATIENCE_SECONDS)
                if len(self._jobs) >= waiting:
                    break
            return not self._jobs

    def save_work(self) -> bool:
        """Like `flush`, for the jobs that are waiting now and are not minor."""
        with self._guard:
            work = self._jobs.keys() - self._minor
            return not work or self.flush() or work.isdisjoint(self._jobs)

    @property
    def is_idle(self) -> bool:
        return not self._jobs

    def close(self) -> None:
        self.flush()
        with self._guard:
            if not self._is_busy:
                self._thread = None
                self._guard.notify_all()

    def _wake(self) -> None:
        self._has_work = self._is_busy = True
        self._guard.notify_all()
        if self._thread is None:  # It is kept, since starting a thread would hold up every save.
            self._thread = threading.Thread(target=self._work, name="writer", daemon=True)
            self._thread.start()

    def _next_batch(self) -> list[tuple[Hashable, Write]] | None:
        """Waits for work. None once the writer has been closed."""
        with self._guard:
            while self._thread is threading.current_thread():
                if self._has_work:
                    self._has_work = False
                    return list(self._jobs.items())
                self._is_busy = False
                self._guard.notify_all()
                if not self._guard.wait(_RETRY_SECONDS if self._jobs else None):
                    self._has_work = self._is_busy = True
        return None

    def _work(self) -> None:
        while (batch := self._next_batch()) is not None:
            try:
                for key, job in batch:
                    with self._turn():
                        self._run(key, job)
            except OSError as error:
                self._on_failure(error)
            if not self._jobs:
                self._on_all_written()

    def _run(self, key: Hashable, job: Write) -> None:
        try:
            job()
        except Exception as error:
            self._on_failure(error)
            if isinstance(error, OSError):
                return
        with self._guard:
            if self._jobs.get(key) is job:
                del self._jobs[key]
                self._minor.discard(key)
