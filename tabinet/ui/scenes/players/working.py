"""Long work on the data folder. It runs on a thread, so that the window can show how far it is."""

from collections.abc import Callable, Generator, Iterator
from threading import Event, Lock, Thread
from typing import Any, Generic, TypeVar

from pygame import FRect

from tabinet.resources.texts import _
from tabinet.storage.errors import RecordError
from tabinet.ui.app import App
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import box_at
from tabinet.ui.render.theme import GREEN, SAND
from tabinet.ui.scene import Scene
from tabinet.ui.widgets.controls import Button, Drawing, Label, Panel, Widget

Result = TypeVar("Result")

THREAD_NAME = "long work"
_one_step_at_a_time = Lock()  # The store allows one thread beside the window's.


class Work(Generic[Result]):
    """Runs a generator that yields the share that is done. It can be stopped at each yield."""

    def __init__(self, steps: Generator[float, None, Result]) -> None:
        self.share = 0.0
        self._steps = steps
        self._stop = Event()
        self._result: list[Result] = []
        self._failure: Exception | None = None
        self._thread = Thread(target=self._run, name=THREAD_NAME, daemon=True)
        self._thread.start()

    @property
    def has_ended(self) -> bool:
        return not self._thread.is_alive()

    def result(self) -> list[Result]:
        """What the generator returned, or nothing if it was stopped. Raises what it raised."""
        if self._failure:
            raise self._failure
        return self._result

    def stop(self) -> None:
        self._stop.set()

    def wait(self) -> None:
        self._thread.join()

    def _run(self) -> None:
        try:
            while not self._stop.is_set():
                with _one_step_at_a_time:
                    self.share = next(self._steps)
            with _one_step_at_a_time:
                self._steps.close()
        except StopIteration as end:
            self._result.append(end.value)
        except Exception as error:
            self._failure = error


def draw_progress(work: Work[Any], canvas: Canvas, box: FRect) -> None:
    canvas.panel(box, SAND, box.h)
    canvas.panel(FRect(box.topleft, (max(box.h, box.w * work.share), box.h)), GREEN, box.h)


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
        self._work: Work[Any] = Work(steps)
        self._then: Callable[[Any], object] = then
        self._stopped = stopped
        self._shown = 0.0

    def build(self) -> Iterator[Widget]:
        box = box_at(self.app.canvas.box.center, 720, 280)
        yield Panel(box)
        yield Label(FRect(box.x + 32, box.y + 32, box.w - 64, 56), self.title, 30, bold=True)
        bar = FRect(box.x + 56, box.y + 116, box.w - 112, 28)
        yield Drawing(bar, lambda canvas, place: draw_progress(self._work, canvas, place))
        stop = box_at((box.centerx, box.bottom - 60), 240, 58)
        yield Button(stop, _("Stop"), "cancel", action=self.back, name="stop")

    def back(self) -> None:
        self._work.stop()

    def close(self) -> None:
        self._work.stop()
        self._work.wait()

    def update(self, seconds: float) -> bool:
        if self._work.has_ended:
            self.app.pop()
            try:
                results = self._work.result()
            except RecordError as error:
                self.app.tell(str(error), "warning")
            else:
                self._then(results[0]) if results else self._stopped()
        shown, self._shown = self._shown, self._work.share
        return shown != self._shown
