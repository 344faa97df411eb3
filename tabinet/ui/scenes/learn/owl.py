"""Scenes for a child who cannot read: the owl speaks, and the hand taps what comes next."""

from pygame import FRect

from tabinet.resources.lines import Line
from tabinet.resources.texts import _
from tabinet.ui.guided_scene import GuidedScene
from tabinet.ui.parts import At, Bubble, Column, Content, Face, Part, ReadAs, RoundButton, Row, Text
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import Point, box_at
from tabinet.ui.render.theme import GREEN, INK, RED, TextStyle

_LETTERS_IN_A_LINE = 32  # Of a sum in the narrowest bubble. Longer ones are smaller, so that two lines fit.


class OwlScene(GuidedScene):
    """The owl's voice and her bubble, on a page or at a table."""

    speaks = True
    speaker = "owl"  # Whose face the bubble has.
    line = Line()  # What she has told last.

    def say(self, line: Line) -> None:
        if self.speaks:
            self.app.voice.say(line)

    def tell(self, line: Line) -> None:
        """Aloud, and in her bubble."""
        self.line = line
        self.say(line)

    def repeat(self) -> None:
        self.tell(self.line)

    def repeat_button(self) -> Part | None:
        button = RoundButton(_("Say it again"), "sound", self.repeat, name="repeat")
        return button if self.speaks and self.app.voice.is_on else None

    def bubble(self, figures: str = "", *, is_right: bool = False) -> Part:
        """`figures` stand large at its end."""
        text = self.line.text
        style: TextStyle = "heading"
        if is_right and "=" in text:
            style = "sum" if len(text) <= _LETTERS_IN_A_LINE else "title"
        words = ReadAs(self.line.words, Text(text, style, GREEN if is_right else INK, grow=1))
        question = Text(figures.replace(" ", "\xa0"), "sum", RED) if figures else None
        return Bubble(Row(words, question, gap="wide"), speaker=Face(self.speaker, 84), grow=1)


class OwlPage(OwlScene):
    @property
    def area(self) -> FRect:
        window = self.app.canvas.box
        return box_at(window.center, min(window.w - 60, 1240), 700)

    def under_the_owl(self, *content: Content, button: Part | None = None) -> Part:
        """A column below her words. The `button` stands beside Say it again and Back."""
        back = RoundButton(_("Back"), "cancel", self.back, name="back")
        top = Row(self.bubble(), button, self.repeat_button(), back, gap="tight")
        return At(self.area, Column(top, content))

    def press(self, point: Point) -> None:
        self.guide.aim(None)
        super().press(point)

    def update(self, seconds: float) -> bool:
        return self.guide.advance(seconds)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.app.scene is self:
            self.guide.draw(canvas)
