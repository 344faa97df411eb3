"""The jobs that the window waits for. Only this module polls them."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from tabinet.ui.parts.layer import Layer

if TYPE_CHECKING:
    from tabinet.opponents.worker import Job


@dataclass(eq=False)
class Watch:
    job: "Job[Any]"
    scene: Layer | None  # None for a job that outlives the scene that started it.
    on_done: Callable[[Any], object] | None = None
    on_progress: Callable[[list[Any]], object] | None = None
    on_failure: Callable[[Exception], object] | None = None
    steps_reported: int = 0

    @property
    def has_news(self) -> bool:
        return self.job.is_done or len(self.job.progress) > self.steps_reported

    def report_progress(self) -> None:
        progress = self.job.progress[:]
        self.steps_reported = len(progress)
        if self.on_progress:
            self.on_progress(progress)

    def report_end(self) -> None:
        if self.job.error and self.on_failure:
            self.on_failure(self.job.error)
        else:
            result = self.job.result
            if self.on_done:
                self.on_done(result)


class Jobs:
    def __init__(self) -> None:
        self._watches: list[Watch] = []

    def add(self, watch: Watch) -> None:
        self._watches.append(watch)

    def of(self, scene: Layer | None) -> list["Job[Any]"]:
        return [watch.job for watch in self._watches if watch.scene is scene]

    def report(self, top: Layer) -> bool:
        """Pass on the news of one job, and say whether there was any. A covered scene hears it later."""
        self._watches = [watch for watch in self._watches if not watch.job.is_cancelled]
        for watch in self._watches:
            if watch.scene in (top, None) and watch.has_news:
                if watch.job.is_done:
                    self._watches.remove(watch)
                    watch.report_end()
                else:
                    watch.report_progress()
                return True  # Only one, since a listener may have changed the scene.
        return False
