"""The captures that a game left on the table, to try again. Nothing here is rated."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from pygame import FRect

from tabinet.learning.review import Retry
from tabinet.play.courses import ReviewCourse
from tabinet.play.naming import player_name
from tabinet.play.sitting import Sitting
from tabinet.resources.lines import Line
from tabinet.resources.texts import _
from tabinet.ui.app import App
from tabinet.ui.parts import At, Button, Column, Content, Face, Pin, Text
from tabinet.ui.parts.faces import picture_of
from tabinet.ui.scenes.learn.child import logbook_of
from tabinet.ui.scenes.learn.exercise import ExerciseScene
from tabinet.ui.table.options import Options


class ReviewScene(ExerciseScene):
    waits_for_next = True

    def __init__(self, app: App, sitting: Sitting, retries: Sequence[Retry]) -> None:
        self.sitting, self.course = sitting, ReviewCourse(retries, logbook_of(app).progress)
        super().__init__(app, self.course)
        self.speaks = app.is_learner

    @property
    def _name(self) -> str:
        return player_name(self.sitting.players, self.sitting.chair_of(self.course.retry.missed.seat))

    def options(self) -> Options:
        return replace(super().options(), confirms=True, may_lay_down=False)

    def asking(self) -> Line:
        line = super().asking()
        return line.shown_as(f"{self._name}: {line.text}") if self.sitting.people[1:] else line

    def finish(self) -> None:
        self.app.pop()

    def controls(self) -> Iterator[Content]:
        yield super().controls()
        layout, mover = self.table.layout, self.sitting.player_at(self.course.retry.missed.seat)
        face = Face(picture_of(mover, self.app.store.profiles), 104)
        name = Text(self._name, "strong", top=True, lines=2, may_cut=True)
        yield At(FRect(layout.area.x, layout.table.y, 180, 190), Column(face, name, gap="tight"))
        if not self.exercise.is_solved:
            skip = Button(_("Skip"), "skip", self._skip, look="dark", name="skip")
            yield At(layout.area, Pin(skip, "end", "end"))

    def _skip(self) -> None:
        self.course.skip()
        self.go_on()
