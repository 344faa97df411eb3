"""Words on a screen, which ask for the room that they need."""

from typing import Unpack

from tabinet.ui.parts.boxes import Arrangement, Column, Panel, Row
from tabinet.ui.parts.part import Common, Content, Part, Touch
from tabinet.ui.render.canvas import Align, Canvas
from tabinet.ui.render.theme import TEXT_STYLES, Colour, TextStyle


class Text(Part):
    """Without a colour it takes the ink of what it lies on. It keeps room for `lines` lines at least.

    Only a user's words, such as a name or a path, `may_cut`. Those get no more than `lines`, if it is given.
    """

    def __init__(
        self,
        text: str,
        style: TextStyle = "body",
        colour: Colour | None = None,
        *,
        align: Align = "centre",
        top: bool = False,
        lines: int = 0,
        may_cut: bool = False,
        **common: Unpack[Common],
    ) -> None:
        super().__init__(**common)
        self.role, self.label, self.style, self.colour = "text", text, style, colour
        self.align, self.top, self.lines, self.may_cut = align, top, lines, may_cut
        self.size, self.is_bold = TEXT_STYLES[style]

    def natural_width(self, canvas: Canvas) -> float:
        return max(canvas.text_width(line, self.size, bold=self.is_bold) for line in self.label.split("\n"))

    def natural_height(self, canvas: Canvas, width: float) -> float:
        lines = self.lines
        if self.label and not (self.may_cut and lines):
            lines = max(lines, canvas.text_lines(self.label, width, self.size, bold=self.is_bold))
        return canvas.text_height(lines, self.size)

    def draw(self, canvas: Canvas, touch: Touch) -> None:
        ink = self.colour or (self.inks.soft if self.style == "small" else self.inks.main)
        canvas.write(
            self.label, self.box, self.style, ink, align=self.align, top=self.top, may_cut=self.may_cut
        )


class Name(Text):
    """A user's words in one line, cut where they do not fit."""

    def __init__(
        self,
        text: str,
        style: TextStyle = "strong",
        colour: Colour | None = None,
        *,
        align: Align = "centre",
        **common: Unpack[Common],
    ) -> None:
        super().__init__(text, style, colour, align=align, lines=1, may_cut=True, **common)


class Labelled(Row):
    """A picture, and one or two texts that start at its side. They take the room that the `end` leaves."""

    def __init__(
        self, picture: Part, *texts: Text | None, end: Content = None, **arrangement: Unpack[Arrangement]
    ) -> None:
        for text in filter(None, texts):
            text.align = "left"
        super().__init__(picture, Column(texts, gap="none", grow=1), end, **arrangement)


def tag(text: str, colour: Colour, ink: Colour | None = None, **arrangement: Unpack[Arrangement]) -> Part:
    """A word or two on a small ground of their own."""
    arrangement.setdefault("pad", "tight")
    return Panel(Text(text, "caption", ink), colour=colour, **arrangement)
