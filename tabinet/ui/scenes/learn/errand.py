"""An animal asks for help, and the errand's sums follow."""

from collections.abc import Iterator

from pygame import FRect

from tabinet.learning.journey import ERRAND
from tabinet.learning.village import errand_giver
from tabinet.opponents.remarks import errand_line
from tabinet.play.courses import PuzzleCourse
from tabinet.play.keeping import Logbook
from tabinet.resources.texts import _
from tabinet.ui.app import App
from tabinet.ui.parts import At, Button, Content, Drawing, Row, Space
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.scenes.learn.exercise import ExerciseScene
from tabinet.ui.scenes.learn.landscape import draw_animal, draw_land
from tabinet.ui.scenes.learn.owl import OwlPage
from tabinet.ui.table.guide import Gesture


class ErrandScene(OwlPage):
    def __init__(self, app: App, logbook: Logbook) -> None:
        super().__init__(app)
        self._logbook, self.speaker = logbook, errand_giver(logbook.progress)

    def enter(self) -> None:
        self.tell(errand_line(self.speaker))

    def pointing(self) -> tuple[Gesture | None, float]:
        return self.tap("next"), 3

    def build(self) -> Iterator[Content]:
        agree = Button(
            _("I'll help!"),
            "check",
            self._begin,
            size="huge",
            look="gold",
            width=340,
            name="next",
            default=True,
        )
        yield At(self.area, Drawing(self._draw_animal, ERRAND.title))
        yield self.under_the_owl(Space(), Row(Space(), agree, Space(), align="centre", height=160))

    def _begin(self) -> None:
        self.app.replace(ErrandSumsScene(self.app, self._logbook, self.speaker))

    def _draw_animal(self, canvas: Canvas, area: FRect) -> None:
        draw_land(canvas, self.speaker, area.y + 330)
        draw_animal(canvas, self.speaker, (area.centerx, area.y + 520), 400, "alert")


class ErrandSumsScene(ExerciseScene):
    """The animal waits beside her hand, and is glad of each sum."""

    def __init__(self, app: App, logbook: Logbook, animal: str) -> None:
        super().__init__(app, PuzzleCourse(ERRAND, logbook))
        self._animal = animal

    def controls(self) -> Iterator[Content]:
        area = self.table.layout.area
        yield At(FRect(area.x, area.bottom - 160, 200, 160), Drawing(self._draw_animal, ""))
        yield from super().controls()

    def _draw_animal(self, canvas: Canvas, box: FRect) -> None:
        mood = "happy" if self.exercise.is_solved else "alert"
        draw_animal(canvas, self._animal, box.midbottom, box.h, mood)
