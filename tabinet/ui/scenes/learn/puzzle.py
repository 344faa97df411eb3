"""A round of puzzles at the table."""

from dataclasses import replace

from tabinet.learning.journey import Stop
from tabinet.play.courses import PuzzleCourse
from tabinet.ui.app import App
from tabinet.ui.scenes.learn.cheer import cheer
from tabinet.ui.scenes.learn.child import logbook_of
from tabinet.ui.scenes.learn.exercise import ExerciseScene
from tabinet.ui.table.options import Options


class PuzzleScene(ExerciseScene):
    def __init__(self, app: App, stop: Stop) -> None:
        self.course = PuzzleCourse(stop, logbook_of(app))
        super().__init__(app, self.course)

    def options(self) -> Options:
        """A capture always waits for Take, or waiting would hint that there is more to find."""
        return replace(super().options(), confirms=True, may_lay_down=False)

    def written(self) -> str:
        return self.course.puzzle.written

    def finish(self) -> None:
        cheer(self.app, self.course.prize)
