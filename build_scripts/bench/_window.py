"""The robot in a real window, with the real thinking process, timing each frame that does any work."""

import os
import sys
import tempfile
import time
from collections.abc import Callable, Hashable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import pygame
from pygame.event import Event

from build_scripts.desktop.screen import Screen, missing_programs
from build_scripts.robot import Robot
from tabinet.opponents.worker import Job, Worker
from tabinet.storage.store import Store
from tabinet.ui.app import App
from tabinet.ui.main import Loop
from tabinet.ui.table.tapping import DOUBLE_CLICK_SECONDS

SIZE = (1920, 1080)
_IDLE_WORK = 0.001  # Counting frames that draw nothing and do less than this would flatter the figures.


class Timing(NamedTuple):
    """Milliseconds."""

    work: float  # Input, update and drawing, in processor time of the drawing thread.
    elapsed: float  # The same by the clock, with handing the picture to the X server.
    scene: str
    moment: Hashable  # The same for the same frame of another run.


class _WatchedWorker(Worker):
    def __init__(self) -> None:
        super().__init__()
        self._jobs: list[Job[Any]] = []

    def begin(self, job: Job[Any]) -> None:
        self._jobs = [*self._unfinished(), job]
        super().begin(job)

    def _unfinished(self) -> list[Job[Any]]:
        return [job for job in self._jobs if not (job.is_done or job.is_cancelled)]

    def is_idle(self) -> bool:
        return not self._unfinished()


class WindowRobot(Robot):
    def open(self, store: Store, size: tuple[int, int]) -> App:
        store.change_settings(window_size=size, tabla_explained=True)
        self.loop = Loop(store)
        self.loop.app.worker = self._worker = _WatchedWorker()
        self.timings: list[Timing] = []
        self.keeps_time = False  # A processor that has slept between two frames is slower.
        self._input_seconds = 0.0
        self._stage: Hashable = None
        self._stages, self._frames_in_stage = 0, 0
        self.loop.app.sounds.prepare()
        return self.loop.app

    def send(self, event: Event) -> None:
        started = time.thread_time()
        super().send(event)
        self._input_seconds += time.thread_time() - started

    def click(self, point: tuple[float, float]) -> None:
        super().click(point)
        self.frame()  # Nobody clicks twice within a frame.

    def frame(self) -> None:
        started, clock = time.thread_time(), time.perf_counter()
        pygame.event.clear()
        self.app.update(self.frame_seconds)
        if draws := self.app.needs_drawing:
            self.app.draw()
        else:
            next(self.loop.unloaded, None)
        work = time.thread_time() - started + self._input_seconds
        if draws:
            self.loop.window.flip()
        elapsed = time.perf_counter() - clock + self._input_seconds
        moment = self._next_moment()
        if draws or work > _IDLE_WORK:
            self.timings.append(Timing(work * 1000, elapsed * 1000, type(self.app.scene).__name__, moment))
            if self.keeps_time:
                time.sleep(max(0.001, 1 / 60 - elapsed))
        else:
            time.sleep(0.001)  # The computer may be thinking.
        self._input_seconds = 0.0

    def _next_moment(self) -> Hashable:
        """Frames are counted from the last move or change of scene, since thinking times vary."""
        scene = self.app.scene
        stage = type(scene).__name__, scene.sitting.game.moves if hasattr(scene, "sitting") else ()
        if stage != self._stage:
            self._stage, self._stages, self._frames_in_stage = stage, self._stages + 1, 0
        self._frames_in_stage += 1
        return stage, self._stages, self._frames_in_stage

    def wait(self, seconds: float = DOUBLE_CLICK_SECONDS + 0.05) -> None:
        """The tours count on jobs and long work being done after any pause, and taking none of their time."""
        frame_seconds = self.frame_seconds
        if not self.keeps_time:
            self.frame_seconds = 0
        self.wait_until(lambda: self._worker.is_idle() and not self.app.jobs.of(self.app.scene))
        self.frame_seconds = frame_seconds
        super().wait(seconds)

    def wait_until(self, condition: Callable[[], object], seconds: float = 120) -> None:
        """Patience goes by the real clock, as the thinking process does; the robot's own runs far ahead."""
        deadline = time.monotonic() + seconds
        while not condition():
            if time.monotonic() > deadline:
                raise TimeoutError(f"still waiting in {self.app.scene}")
            self.frame()


def can_run() -> bool:
    if sys.platform != "linux" or missing_programs():
        print("Skipped: this benchmark needs Linux with Xvfb and xdotool.")
        return False
    return True


@contextmanager
def robot_on(screen: Screen) -> Iterator[WindowRobot]:
    os.environ.update(DISPLAY=screen.name, SDL_AUDIODRIVER="dummy")
    with tempfile.TemporaryDirectory() as home, closing(WindowRobot(Path(home), SIZE)) as robot:
        try:
            yield robot
        finally:
            robot.loop.window.destroy()
            pygame.display.quit()


def verdict(figure: float, most: float) -> str:
    return f"target: at most {most:g}, {'met' if figure <= most else 'MISSED'}"
