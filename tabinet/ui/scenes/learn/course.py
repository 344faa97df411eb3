"""What exercises share, at the table or on the keypad: one follows another, and the prize the last."""

from typing import Generic

from tabinet.play.courses import Course, Work
from tabinet.resources.texts import _
from tabinet.ui.parts import Part, ProgressBar
from tabinet.ui.scenes.learn.cheer import prize_scene
from tabinet.ui.scenes.learn.owl import OwlScene


class CourseScene(OwlScene, Generic[Work]):
    """A subclass poses the course's current exercise in `enter`."""

    course: Course[Work]
    afterglow: float  # Seconds for which a solved exercise stays.
    rested = 0.0

    def close(self) -> None:
        self.course.leave()

    def rest(self, seconds: float) -> None:
        """After a right answer. The owl may finish her words."""
        self.rested += seconds * self.app.pace
        if self.rested >= self.afterglow and not self.app.voice.is_speaking:
            self.go_on()

    def go_on(self) -> None:
        self.rested = 0.0
        if self.course.is_over:
            self.finish()
        else:
            self.course.advance()
            self.enter()
            self.refresh()

    def finish(self) -> None:
        app, prize = self.app, self.course.prize
        app.replace(prize_scene(app, prize)) if prize else app.pop()

    def progress_dots(self) -> Part:
        done, length = self.course.done, self.course.length
        label = _("{done} of {count} done").format(done=done, count=length)
        return ProgressBar(done / length, label, steps=length, grow=1)
