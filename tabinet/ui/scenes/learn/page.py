"""A page for a child who cannot read: the owl speaks, and the hand taps what comes next."""

from pygame import FRect

from tabinet.resources.lines import Line
from tabinet.resources.texts import _
from tabinet.ui.app import App
from tabinet.ui.parts import Content, Part, RoundButton, Row
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import Point, box_at
from tabinet.ui.scene import Scene
from tabinet.ui.scenes.learn.pictures import owl_words
from tabinet.ui.table.guide import Guide, tap_on


class OwlPage(Scene):
    speaks = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.guide = Guide()
        self.line = Line()

    def suggestion(self) -> tuple[str, float]:
        """The name of the part that the hand taps, and after how many seconds without input."""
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

    def top_row(self, *more_buttons: Content) -> Part:
        """The owl's words, Say it again and Back."""
        repeat = RoundButton(_("Say it again"), "sound", lambda: self.tell(self.line), name="repeat")
        return Row(
            owl_words(self.line.text),
            more_buttons,
            repeat if self.speaks and self.app.voice.is_on else None,
            RoundButton(_("Back"), "cancel", self.back, name="back"),
            gap="tight",
        )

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
