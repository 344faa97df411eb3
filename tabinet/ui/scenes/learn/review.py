"""The captures that a game left on the table, to try again. Nothing here is rated."""

from collections.abc import Iterator, Sequence

from pygame import FRect

from tabinet.learning.review import Retry
from tabinet.play.courses import ReviewCourse
from tabinet.play.keeping import Logbook
from tabinet.play.sitting import Sitting
from tabinet.resources.texts import _
from tabinet.ui.app import App
from tabinet.ui.parts import At, Button, Column, Content, Face, Pin, Text
from tabinet.ui.scenes.learn.exercise import ExerciseScene


class ReviewScene(ExerciseScene):
    course: ReviewCourse
    waits_for_next = True

    def __init__(self, app: App, sitting: Sitting, retries: Sequence[Retry]) -> None:
        super().__init__(app, ReviewCourse(sitting, retries, Logbook(app.store)))
        self.speaks = app.is_learner

    def controls(self) -> Iterator[Content]:
        yield super().controls()
        layout = self.table.layout
        face = Face(self.app.picture_of(self.course.mover), 104)
        name = Text(self.course.movers_name, "strong", top=True, lines=2, may_cut=True)
        yield At(FRect(layout.area.x, layout.table.y, 180, 190), Column(face, name, gap="tight"))
        if not self.exercise.is_solved:
            skip = Button(_("Skip"), "skip", self._skip, look="dark")
            yield At(layout.area, Pin(skip, "end", "end"))

    def _skip(self) -> None:
        self.course.skip()
        self.go_on()
