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
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.scenes.learn.child import logbook_of
from tabinet.ui.scenes.learn.exercise import ExerciseScene
from tabinet.ui.table.options import Options
from tabinet.ui.widgets.controls import Button, Drawing, Widget
from tabinet.ui.widgets.faces import draw_face, picture_of


class ReviewScene(ExerciseScene):
    waits_for_next = True

    def __init__(self, app: App, sitting: Sitting, retries: Sequence[Retry]) -> None:
        self.sitting, self.course = sitting, ReviewCourse(retries, logbook_of(app).progress)
        super().__init__(app, self.course)
        self.speaks = app.store.uses_learner_table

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

    def controls(self) -> Iterator[Widget]:
        yield from super().controls()
        area = self.table.layout.area
        yield Drawing(FRect(area.x, area.y + 130, 180, 170), self._draw_mover)
        if not self.exercise.is_solved:
            box = FRect(area.right - 172, area.bottom - 60, 172, 56)
            yield Button(box, _("Skip"), "skip", look="dark", action=self._skip, name="skip")

    def _skip(self) -> None:
        self.course.skip()
        self.go_on()

    def _draw_mover(self, canvas: Canvas, box: FRect) -> None:
        """Whose move this was."""
        player = self.sitting.player_at(self.course.retry.missed.seat)
        draw_face(canvas, picture_of(player, self.app.store.profiles), (box.centerx, box.y + 54), 104)
        name = FRect(box.x, box.y + 112, box.w, 56)
        canvas.text(self._name, name, 24, canvas.on_cloth, bold=True, top=True, may_cut=True)
