"""Runs slow work without holding up the drawing. Either kind of worker returns a `Job`.

A search would starve the window in a thread, so `Worker` runs it in a second process. Starting that process
and waiting for it can block, so a thread does both. `ThreadWorker` is for work that needs the game's memory.
"""

from collections.abc import Callable, Generator
from contextlib import suppress
from queue import SimpleQueue
from threading import Event, Thread
from typing import Any, Generic, TypeVar, TypeVarTuple, overload

from tabinet.opponents.worker_process import Call, JobStep, ProcessRunner, Runner

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")


class Job(Generic[Result]):
    def __init__(self, call: Call) -> None:
        self.progress: list[Any] = []  # What a generator has yielded so far.
        self.is_cancelled = False
        self._call = call
        self._runner: Runner | ProcessRunner | None = None
        self._steps = 0
        self._last: JobStep | None = None
        self._has_ended = Event()

    @property
    def is_done(self) -> bool:
        """Never true of a cancelled job."""
        return self._last is not None and not self.is_cancelled

    @property
    def share_done(self) -> float:
        """For a generator that yields the share of its work that is done."""
        return self.progress[-1] if self.progress else 0.0

    @property
    def error(self) -> Exception | None:
        return self._last.error if self._last else None

    @property
    def result(self) -> Result:
        """What the function returned. What it raised is raised here."""
        if self._last is None:
            raise RuntimeError("the job is not done")
        if self._last.error:
            raise self._last.error
        value: Result = self._last.value
        return value

    def cancel(self) -> None:
        """A generator stops at its next yield. A plain function that has begun runs to its end, unheeded."""
        self.is_cancelled = True

    def wait(self) -> None:
        """Block until the job is done or, if it was cancelled, until its last step has ended."""
        self._has_ended.wait()

    def advance(self, runner: Callable[[], Runner | ProcessRunner]) -> bool:
        """For the worker: take one step, and say whether another is due. `runner` is where a job begins."""
        try:
            if self.is_cancelled:
                if self._runner:
                    self._runner.drop(id(self))
                self._has_ended.set()
                return False
            self._runner = self._runner or runner()
            step = self._runner.step(id(self), None if self._steps else self._call)
        except OSError:  # The process died, hung or cannot start. Slow drawing is better than no answer.
            self._runner, self._steps = Runner(), 0
            return True
        except Exception as error:  # It must reach the window, which would otherwise wait for ever.
            step = JobStep(error=error)
        self._steps += 1
        if step.is_last:
            self._last = step
            self._has_ended.set()
        elif self._steps > len(self.progress):  # A job that began again repeats its first steps.
            self.progress.append(step.value)
        return not step.is_last


class Worker:
    """Call it from one thread. Jobs take turns at each yield, so a long one does not hold up the others."""

    def __init__(self) -> None:
        self._thread: _WaitingThread | None = None

    @overload
    def run(
        self, function: Callable[[*Arguments], Generator[Any, None, Result]], *arguments: *Arguments
    ) -> Job[Result]: ...

    @overload
    def run(self, function: Callable[[*Arguments], Result], *arguments: *Arguments) -> Job[Result]: ...

    def run(self, function: Callable[..., Any], *arguments: *Arguments) -> Job[Any]:
        """The function must be importable, and all that it takes and gives must be picklable.

        Work of more than a second or so belongs in a generator that yields as it goes.
        """
        job: Job[Any] = Job((function, arguments))
        self.begin(job)
        return job

    def begin(self, job: Job[Any]) -> None:
        self._running_thread().jobs.put(job)

    def warm_up(self) -> None:
        """Start the process now, so that the first job does not wait for it."""
        self._running_thread()

    def close(self) -> None:
        """End the process and give up every job. A later job starts a new process."""
        if self._thread:
            self._thread.stop()
            self._thread = None

    def _running_thread(self) -> "_WaitingThread":
        if not self._thread:
            self._thread = _WaitingThread()
            self._thread.start()
        return self._thread


class ThreadWorker:
    """Runs generators on one thread of this process. The store allows only one beside the window's."""

    def __init__(self) -> None:
        self._jobs: SimpleQueue[Job[Any] | None] = SimpleQueue()
        Thread(target=self._take_turns, name="long work", daemon=True).start()

    def run(self, steps: Generator[Any, None, Result]) -> Job[Result]:
        job: Job[Result] = Job((lambda: steps, ()))
        self._jobs.put(job)
        return job

    def close(self) -> None:
        self._jobs.put(None)

    def _take_turns(self) -> None:
        while job := self._jobs.get():
            if job.advance(Runner):
                self._jobs.put(job)


class _WaitingThread(Thread):
    def __init__(self) -> None:
        super().__init__(name="worker", daemon=True)
        self.jobs: SimpleQueue[Job[Any] | None] = SimpleQueue()
        self._process: ProcessRunner | None = None
        self._is_stopping = False

    def run(self) -> None:
        with suppress(OSError):
            self._living_process()
        while (job := self.jobs.get()) and not self._is_stopping:
            if job.advance(self._living_process):
                self.jobs.put(job)
        if self._process:
            self._process.close()

    def stop(self) -> None:
        self._is_stopping = True
        self.jobs.put(None)
        if self._process:
            self._process.kill()
        self.join(timeout=1)

    def _living_process(self) -> ProcessRunner:
        if self._process and not self._process.is_alive:
            self._process.close()
            self._process = None
        self._process = self._process or ProcessRunner()
        return self._process
