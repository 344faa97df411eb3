"""Parts that tell something: a speech bubble, how far a thing has got, and that a list is empty."""

from typing import Literal, Unpack

from pygame import FRect

from tabinet.ui.art.pictures import LARGE_HEIGHT
from tabinet.ui.parts.boxes import Column, Row
from tabinet.ui.parts.part import Common, Content, Part, Touch
from tabinet.ui.parts.pictures import Picture
from tabinet.ui.parts.text import Text
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import Point, box_at, clamp
from tabinet.ui.render.theme import CREAM, GOLD, GREEN, ON_LIGHT, SAND, WHITE, Colour, Inks

_Tail = Literal["left", "below", ""]


class _Balloon(Column):
    def __init__(self, content: Content, tail: _Tail, colour: Colour, grow: float) -> None:
        words = Row(Part(width=2), Column(content, gap="none", grow=1), Part(width=2), gap="tight")
        super().__init__(words, pad="tight", grow=grow)
        self._tail, self._colour = tail, colour

    def _inks_inside(self, outside: Inks) -> Inks:
        return ON_LIGHT

    def draw(self, canvas: Canvas, touch: Touch) -> None:
        tips = {"left": (self.box.x + 2, self.box.centery), "below": self.box.midbottom}
        draw_balloon(canvas, self.box, tips.get(self._tail), self._colour)


def draw_balloon(canvas: Canvas, box: FRect, tail: Point | None, colour: Colour = CREAM) -> None:
    if tail:
        canvas.icon("diamond", tail, 30, colour)
    canvas.panel(box, colour, 20)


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
        colour: Colour = CREAM,
        **common: Unpack[Common],
    ) -> None:
        balloon = _Balloon(content, "left" if speaker else "below" if below else "", colour, float(not snug))
        super().__init__(speaker, balloon, **common)


class ProgressBar(Part):
    """With `steps`, it is a dot for each step: ticked, the current one in gold, or empty."""

    def __init__(
        self, share: float, label: str, colour: Colour = GREEN, *, steps: int = 0, **common: Unpack[Common]
    ) -> None:
        common.setdefault("height", 20)
        super().__init__(**common)
        self.role, self.label, self.share, self.colour = "progress", label, clamp(share), colour
        self.steps = steps

    def draw(self, canvas: Canvas, touch: Touch) -> None:
        if self.steps:
            self._draw_dots(canvas, self.box)
        else:
            draw_bar(canvas, self.box, self.share, self.colour)

    def _draw_dots(self, canvas: Canvas, box: FRect) -> None:
        done, pitch = round(self.share * self.steps), min(30, box.w / self.steps)
        size = min(22, pitch - 6) // 1
        for index in range(self.steps):
            centre = box.centerx + (index - (self.steps - 1) / 2) * pitch, box.centery
            if index < done:
                draw_tick(canvas, centre, size - 2)
            elif index == done:
                canvas.disc(centre, size, GOLD)
            else:
                canvas.ring(box_at(centre, size - 2, size - 2), self.inks.soft, size, 2)


def draw_bar(canvas: Canvas, box: FRect, share: float, colour: Colour, ground: Colour = SAND) -> None:
    canvas.panel(box, ground, box.h)
    if share:
        canvas.panel(FRect(box.topleft, (max(box.h, box.w * clamp(share)), box.h)), colour, box.h)


def draw_tick(canvas: Canvas, centre: Point, size: float) -> None:
    canvas.disc(centre, size + 6, WHITE)
    canvas.disc(centre, size, GREEN)
    canvas.icon("check", centre, size * 0.66, WHITE)


def nothing_yet(picture: str, title: str, line: str, *more: Content) -> Part:
    """In place of a list that has nothing in it."""
    return Column(Picture(picture, LARGE_HEIGHT), Text(title, "heading"), Text(line, width=720), more, grow=1)
