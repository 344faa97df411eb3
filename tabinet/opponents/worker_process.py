"""The second process: what it does, and the game's handle on it.

The two exchange pickles through the process's standard input and output. `multiprocessing` would do the same,
but it starts a third process of 13 MB to watch over resources that the game does not use.
"""

import os
import pickle
import subprocess
import sys
import traceback
from collections.abc import Callable, Generator
from contextlib import suppress
from threading import Timer
from typing import Any, NamedTuple

FLAG = "--worker-process"  # `tabinet/__main__.py` looks for it.
PATIENCE = 10.0  # Seconds for one step of a job, after which the process counts as hung.

Call = tuple[Callable[..., Any], tuple[Any, ...]]


class JobStep(NamedTuple):
    """What a job yielded or, in its last step, returned or raised."""

    value: Any = None
    is_last: bool = True
    error: Exception | None = None


class Runner:
    """Runs jobs where it is, a step at a time. A plain function has one step."""

    def __init__(self) -> None:
        self._generators: dict[int, Generator[Any, None, Any]] = {}

    def step(self, job: int, call: Call | None) -> JobStep:
        """The call begins a job; None goes on with it."""
        try:
            if call:
                function, arguments = call
                if not isinstance(value := function(*arguments), Generator):
                    return JobStep(value)
                self._generators[job] = value
            return JobStep(next(self._generators[job]), is_last=False)
        except StopIteration as end:
            self.drop(job)
            return JobStep(end.value)
        except Exception as error:
            self.drop(job)
            error.add_note(traceback.format_exc())  # A pickle does not carry the traceback.
            return JobStep(error=error)

    def drop(self, job: int) -> None:
        if generator := self._generators.pop(job, None):
            generator.close()


def serve() -> None:
    """Answer until the game's end of the pipe closes, which it does however the game ends."""
    if sys.platform != "win32":
        with suppress(OSError):
            os.nice(5)
    runner = Runner()
    sys.stdout = sys.stderr  # Whatever a job prints must not get among the answers.
    # By number, since an executable without a console may have no sys.stdin or sys.stdout.
    with suppress(EOFError, OSError), open(0, "rb") as requests, open(1, "wb", closefd=False) as answers:
        while True:
            method, arguments = pickle.load(requests)
            answers.write(pickle.dumps(getattr(runner, method)(*arguments)))
            answers.flush()


class ProcessRunner:
    """A `Runner` in a process of its own. Its methods block, and raise OSError once the process is gone."""

    def __init__(self) -> None:
        # The process must find the modules that this one finds, and none from the current folder.
        module = [] if getattr(sys, "frozen", False) else ["-P", "-m", "tabinet"]
        environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
        options: dict[str, Any]
        if sys.platform == "win32":
            options = {"creationflags": subprocess.CREATE_NO_WINDOW | subprocess.BELOW_NORMAL_PRIORITY_CLASS}
        else:
            options = {"process_group": 0}  # Ctrl+C in a terminal is for the game alone.
        self._process = subprocess.Popen(
            [sys.executable, *module, FLAG],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=None if sys.stderr else subprocess.DEVNULL,
            env=environment,
            **options,
        )

    @property
    def is_alive(self) -> bool:
        return self._process.poll() is None

    def step(self, job: int, call: Call | None, patience: float | None = None) -> JobStep:
        step: JobStep = self._ask(patience or PATIENCE, "step", job, call)
        return step

    def drop(self, job: int) -> None:
        self._ask(PATIENCE, "drop", job)

    def kill(self) -> None:
        """Any thread may call this. A step that is under way then raises OSError."""
        self._process.kill()

    def close(self) -> None:
        self.kill()
        with suppress(OSError), self._process:  # Closes the pipes, and waits.
            pass

    def _ask(self, patience: float, method: str, *arguments: object) -> Any:
        request, process = pickle.dumps((method, arguments)), self._process
        if not (self.is_alive and process.stdin and process.stdout):
            raise ChildProcessError("the worker process has ended")
        watchdog = Timer(patience, self.kill)
        watchdog.daemon = True
        watchdog.start()
        try:
            process.stdin.write(request)
            process.stdin.flush()
            return pickle.load(process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError) as error:
            self.close()
            raise ChildProcessError("the worker process has ended") from error
        finally:
            watchdog.cancel()
