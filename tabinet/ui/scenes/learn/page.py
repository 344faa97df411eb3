"""A page for a child who cannot read: the owl speaks, and the hand taps what comes next."""

from collections.abc import Iterator

from pygame import FRect

from tabinet.resources.lines import Line
from tabinet.resources.texts import _
from tabinet.ui.app import App
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import Point, box_at
from tabinet.ui.scene import Scene
from tabinet.ui.scenes.learn.pictures import draw_owl_words
from tabinet.ui.table.controls import RoundButton
from tabinet.ui.table.guide import Guide, tap_on
from tabinet.ui.widgets.controls import Action, Drawing, Widget

_BUTTON = 58


class OwlPage(Scene):
    speaks = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.guide = Guide()
        self.line = Line()

    def suggestion(self) -> tuple[str, float]:
        """The name of the widget that the hand taps, and after how many seconds without input."""
        return "", 0

    def tell(self, line: Line) -> None:
        self.line = line
        self.say(line)

    def say(self, line: Line) -> None:
        if self.speaks:
            self.app.voice.say(line)

    @property
    def area(self) -> FRect:
        window = self.app.canvas.box
        return box_at(window.center, min(window.w - 60, 1240), 700)

    def round_button(self, index: int, name: str, label: str, action: Action, icon: str) -> Widget:
        """In the upper right corner, counted from the right."""
        area = self.area
        box = FRect(area.right - _BUTTON - index * (_BUTTON + 8), area.y + 12, _BUTTON, _BUTTON)
        return RoundButton(box, icon, label, action=action, name=name)

    def top_row(self, buttons: int = 2) -> Iterator[Widget]:
        """The owl's words, with room for so many buttons. The first two are Back and Say it again."""
        area = self.area
        box = FRect(area.x, area.y, area.w - buttons * (_BUTTON + 8) - 8, 84)
        yield Drawing(box, lambda canvas, box: draw_owl_words(canvas, box, self.line.text))
        yield self.round_button(0, "back", _("Back"), self.back, "cancel")
        if self.speaks and self.app.voice.is_on:
            yield self.round_button(1, "repeat", _("Say it again"), lambda: self.tell(self.line), "sound")

    def refresh(self) -> None:
        super().refresh()
        name, wait = self.suggestion()
        self.guide.is_still = self.app.settings.reduced_motion
        self.guide.aim(
            next((tap_on(each) for each in self.targets if name and each.name == name), None), wait
        )

    def press(self, point: Point) -> None:
        self.guide.aim(None)
        super().press(point)

    def update(self, seconds: float) -> bool:
        return self.guide.advance(seconds)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.app.scene is self:
            self.guide.draw(canvas)
