"""The dialog that shows how far long work on the data folder is, and can stop it."""

from collections.abc import Callable, Generator
from contextlib import closing
from functools import partial
from typing import TypeVar

from tabinet.resources.texts import _
from tabinet.storage.errors import RecordError
from tabinet.ui.app import App
from tabinet.ui.parts import Button, Part, ProgressBar, overlay
from tabinet.ui.scene import Scene

Result = TypeVar("Result")


def in_one_step(work: Callable[[], Result]) -> Generator[float, None, Result]:
    yield 0.5
    return work()


class WorkScene(Scene):
    """Covers all other scenes, so that none changes the store meanwhile. `then` gets the result."""

    def __init__(
        self,
        app: App,
        title: str,
        steps: Generator[float, None, Result],
        then: Callable[[Result], object],
        stopped: Callable[[], object] = lambda: None,
    ) -> None:
        super().__init__(app)
        self.title = title
        self._is_stopping = False

        def work() -> Generator[float, None, Callable[[], object]]:
            """Returns what to do next. A step that is under way at Stop may still finish the work."""
            with closing(steps):
                while not self._is_stopping:
                    try:
                        yield next(steps)
                    except StopIteration as end:
                        return partial(then, end.value)
            return stopped

        self._job = self.watch(app.thread_worker.run(work()), self._end, on_failure=self._fail)

    def build(self) -> Part:
        stop = Button(_("Stop"), "cancel", self.back, width=240, name="stop")
        return overlay(self.title, ProgressBar(self._job.share_done, self.title), stop, width=720)

    def back(self) -> None:
        self._is_stopping = True

    def close(self) -> None:
        self._job.wait()

    def _end(self, then: Callable[[], object]) -> None:
        self.app.pop()
        then()

    def _fail(self, error: Exception) -> None:
        if not isinstance(error, RecordError):
            raise error
        self.app.pop()
        self.app.tell(str(error), "warning")
