"""A round of puzzles at the table."""

from dataclasses import replace

from tabinet.learning.journey import Stop
from tabinet.play.courses import PuzzleCourse
from tabinet.resources.lines import Line, spoken
from tabinet.ui.app import App
from tabinet.ui.scenes.learn.cheer import cheer
from tabinet.ui.scenes.learn.child import logbook_of
from tabinet.ui.scenes.learn.exercise import ExerciseScene
from tabinet.ui.table.options import Options


class PuzzleScene(ExerciseScene):
    def __init__(self, app: App, stop: Stop) -> None:
        self._logbook = logbook_of(app)
        self.course = PuzzleCourse(stop, self._logbook)
        super().__init__(app, self.course)

    def options(self) -> Options:
        """A capture always waits for Take, or waiting would hint that there is more to find."""
        return replace(super().options(), confirms=True, may_lay_down=False)

    def asking(self) -> Line:
        """In lessons a capture played itself, so the first puzzle tells of the button."""
        is_first = not self._logbook.progress.puzzles
        return super().asking() + (spoken("Then press the yellow button.") if is_first else Line())

    def written(self) -> str:
        return self.course.puzzle.written

    def finish(self) -> None:
        cheer(self.app, self.course.prize)
