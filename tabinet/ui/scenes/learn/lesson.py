"""A lesson at the table. The hand shows each new thing, and a wrong card simply comes back."""

from dataclasses import replace

from tabinet.learning.counting import PileCount
from tabinet.learning.journey import Stop
from tabinet.play.adding_up import AddingUp
from tabinet.play.courses import LessonCourse, OwnTallies
from tabinet.play.selection import Selection
from tabinet.rules import Move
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
        has_opponent = any(step.answered_by or step.counts for step in self.course.lesson.steps)
        return replace(
            super().options(),
            seating=seated_with(self.app, "beginner") if has_opponent else None,
            shows_score=not self.course.step.counts,
        )

    def on_select(self, selection: Selection) -> None:
        has_strayed = not set(selection.picks) <= set(self.course.step.answer.taken)
        self.exercise.is_shown |= has_strayed
        super().on_select(selection)

    def on_mistake(self, move: Move) -> None:
        self.exercise.is_shown = True
        super().on_mistake(move)

    def pointing(self) -> tuple[Gesture | None, float]:
        """Nothing is rated here, so an idle child is simply shown the move."""
        if self.exercise.is_shown or self.exercise.is_solved:
            return super().pointing()
        return self.table.gesture_toward(self.course.step.answer), IDLE

    def finish(self) -> None:
        app, prize = self.app, self.course.prize
        if self.course.step.counts:
            pile = AddingUp(PileCount.of(self.exercise.game, 0), is_shown=True)
            app.replace(AddingUpScene(app, OwnTallies([pile], None), lambda: cheer(app, prize)))
        else:
            cheer(app, prize)
