"""Parts that tell something: a speech bubble, how far a thing has got, and that a list is empty."""

from typing import Literal, Unpack

from pygame import FRect

from tabinet.ui.art.pictures import LARGE_HEIGHT
from tabinet.ui.parts.boxes import Column, Row
from tabinet.ui.parts.part import Common, Content, Part, Touch
from tabinet.ui.parts.pictures import Picture
from tabinet.ui.parts.text import Text
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import clamp
from tabinet.ui.render.theme import CREAM, GREEN, ON_LIGHT, SAND, Colour, Inks


class _Balloon(Column):
    def __init__(self, content: Content, tail: Literal["left", "below", ""], grow: float) -> None:
        super().__init__(
            Row(Part(width=2), Column(content, gap="none", grow=1), Part(width=2), gap="tight"),
            pad="tight",
            grow=grow,
        )
        self._tail = tail

    def _inks_inside(self, outside: Inks) -> Inks:
        return ON_LIGHT

    def draw(self, canvas: Canvas, touch: Touch) -> None:
        box = self.box
        if self._tail:
            canvas.icon(
                "diamond", (box.x + 2, box.centery) if self._tail == "left" else box.midbottom, 30, CREAM
            )
        canvas.panel(box, CREAM, 20)


class Bubble(Row):
    """What someone says, usually a `Text` or two. The speaker stands to its left, or is drawn `below` it.

    It fills its box, unless it is to be `snug` around its words.
    """

    def __init__(
        self,
        *content: Content,
        speaker: Part | None = None,
        below: bool = False,
        snug: bool = False,
        **common: Unpack[Common],
    ) -> None:
        balloon = _Balloon(content, "left" if speaker else "below" if below else "", float(not snug))
        super().__init__(speaker, balloon, **common)


class ProgressBar(Part):
    def __init__(self, share: float, label: str, colour: Colour = GREEN, **common: Unpack[Common]) -> None:
        common.setdefault("height", 20)
        super().__init__(**common)
        self.role, self.label, self.share, self.colour = "progress", label, clamp(share), colour

    def draw(self, canvas: Canvas, touch: Touch) -> None:
        box = self.box
        canvas.panel(box, SAND, box.h)
        if self.share:
            canvas.panel(FRect(box.topleft, (max(box.h, box.w * self.share), box.h)), self.colour, box.h)


def nothing_yet(picture: str, title: str, line: str, *more: Content) -> Part:
    """In place of a list that has nothing in it."""
    return Column(Picture(picture, LARGE_HEIGHT), Text(title, "heading"), Text(line, width=720), more, grow=1)
