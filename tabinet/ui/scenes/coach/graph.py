"""The margin that a seat could expect, as a column for each move of the deal."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil

from pygame import FRect

from tabinet.learning.coaching.debrief import Prospect
from tabinet.learning.coaching.remarks import Remark
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import Point
from tabinet.ui.render.theme import BLUE, GREEN, ORANGE, RED, WHITE, Colour

_STEP = 5  # The scale ends at a multiple of this.


class Graph:
    """Column N shows the prospect once N moves have been made."""

    def __init__(self, box: FRect, prospects: Sequence[Prospect]) -> None:
        self.box = box
        self.margins = [prospects[0].margin]
        for before, after in pairwise(prospects):  # The prospect is known at the seat's own turns only.
            span, rise = after.moves - before.moves, after.margin - before.margin
            self.margins += [before.margin + rise * step / span for step in range(1, span + 1)]
        self.high = _STEP * max(1, ceil(max(self.margins) / _STEP))
        self.low = -_STEP * max(1, ceil(-min(self.margins) / _STEP))
        self._width = box.w / len(self.margins)

    def x(self, moves: int) -> float:
        return self.box.x + (moves + 0.5) * self._width

    def y(self, margin: float) -> float:
        return self.box.y + self.box.h * (self.high - margin) / (self.high - self.low)

    def draw(self, canvas: Canvas, ahead: Colour, behind: Colour, axis: Colour) -> None:
        level = self.y(0)
        for moves, margin in enumerate(self.margins):
            top, bottom = sorted((level, self.y(margin)))
            column = FRect(self.x(moves) - self._width * 0.42, top, self._width * 0.84, bottom - top)
            canvas.block(column, ahead if margin > 0 else behind)
        canvas.block(FRect(self.box.x, level - 1, self.box.w, 2), axis)


def colour_of(remark: Remark) -> Colour:
    if remark.is_right:
        return GREEN if remark.is_find else BLUE
    return RED if remark.is_costly else ORANGE


def draw_mark(canvas: Canvas, remark: Remark, centre: Point, size: float, number: int = 0) -> None:
    """A numbered mark, or else a sign for the kind of move, so that colour is not all that tells."""
    canvas.disc(centre, size + 4, WHITE)
    canvas.disc(centre, size, colour_of(remark))
    if remark.is_right and not number:
        canvas.icon("star" if remark.is_find else "check", centre, size * 0.66, WHITE)
    else:
        sign = str(number) if number else "!" if remark.is_costly else "?"
        box = FRect(centre[0] - size / 2, centre[1] - size * 0.6, size, size * 1.2)
        canvas.text(sign, box, size * 0.7, WHITE, bold=True)
