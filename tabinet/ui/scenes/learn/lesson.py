"""A lesson at the table. The hand shows each new thing, and a wrong card simply comes back."""

from dataclasses import replace

from tabinet.learning.journey import Stop
from tabinet.play.courses import LessonCourse
from tabinet.ui.app import App
from tabinet.ui.scenes.learn.adding_up import AddingUpScene
from tabinet.ui.scenes.learn.cheer import cheer
from tabinet.ui.scenes.learn.child import logbook_of, seated_with
from tabinet.ui.scenes.learn.exercise import IDLE, ExerciseScene
from tabinet.ui.table.guide import Gesture
from tabinet.ui.table.options import Options


class LessonScene(ExerciseScene):
    def __init__(self, app: App, stop: Stop) -> None:
        self.course = LessonCourse(stop, logbook_of(app))
        super().__init__(app, self.course)

    def options(self) -> Options:
        return replace(
            super().options(),
            seating=seated_with(self.app, "beginner") if self.course.has_opponent else None,
            shows_score=not self.course.step.counts,
        )

    def pointing(self) -> tuple[Gesture | None, float]:
        """Nothing is rated here, so an idle child is simply shown the move."""
        if self.exercise.is_shown or self.exercise.is_solved:
            return super().pointing()
        return self.table.gesture_toward(self.course.step.answer), IDLE

    def finish(self) -> None:
        app, prize = self.app, self.course.prize
        if counting := self.course.counting():
            app.replace(AddingUpScene(app, counting, lambda: cheer(app, prize)))
        else:
            cheer(app, prize)
