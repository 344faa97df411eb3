"""A lesson at the table. The hand shows each new thing, and a wrong card simply comes back."""

from dataclasses import replace

from tabinet.play.courses import LessonCourse
from tabinet.resources.texts import _
from tabinet.ui.scenes.learn.adding_up import AddingUpScene
from tabinet.ui.scenes.learn.exercise import IDLE, ExerciseScene
from tabinet.ui.table.guide import Gesture
from tabinet.ui.table.options import Options

_IDLE_BY_EAR = 25  # It takes a while to hear the cards.


class LessonScene(ExerciseScene):
    course: LessonCourse
    _has_told_keys = False

    def enter(self) -> None:
        """A screen reader is told the task, the equation in the strip, and the keys."""
        is_new, announcer = self._posed is not self.exercise, self.table.announcer
        super().enter()
        if is_new and self.course.step.example:
            announcer.tell(self.table.strip.words)
        if not self._has_told_keys:
            self._has_told_keys = True
            announcer.tell(_("To choose a card, type its number."))

    def options(self) -> Options:
        return replace(
            super().options(),
            seating=self.seated_with("beginner") if self.course.has_opponent else None,
            confirms=self.app.settings.always_confirm,
            may_lay_down=True,
            demonstrates=True,
            example=self.course.step.example,
            shows_score=not self.course.step.counts,
        )

    def pointing(self) -> tuple[Gesture | None, float]:
        """Nothing is rated here, so an idle child is simply shown the move."""
        if self.exercise.is_shown or self.exercise.is_solved:
            return super().pointing()
        wait = _IDLE_BY_EAR if self.table.announcer.speaks else IDLE
        return self.table.gesture_toward(self.course.step.answer), wait

    def finish(self) -> None:
        if self.course.step.counts:
            self.app.replace(AddingUpScene(self.app, self.course.counting()))
        else:
            super().finish()
