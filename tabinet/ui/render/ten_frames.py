"""A sum or a difference as counters in frames of ten."""

import math
from dataclasses import dataclass

from pygame import FRect

from tabinet.rules.equations import FIRST, RESULT, Equation
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import Point, box_at
from tabinet.ui.render.theme import CREAM, INK, SAND, WHITE, Colour, mix

_TEN, _ROW = 10, 5
_USUAL_FRAMES, _MOST_FRAMES = 2, 4  # A wrong pair can make more than twenty.
_GAP = 0.4  # Between the frames, in counters.


@dataclass(frozen=True, slots=True)
class TenFrames:
    """What is added is counted on, and what is taken away is crossed out. No unknown number is written."""

    equation: Equation
    colours: tuple[Colour, Colour]  # Of its first and its second number.

    @property
    def fits(self) -> bool:
        return self._frames <= _MOST_FRAMES

    @property
    def _frames(self) -> int:
        return max(_USUAL_FRAMES, math.ceil(self.equation.whole / _TEN))

    @property
    def _across(self) -> float:
        return self._frames * (_ROW + _GAP) - _GAP

    @property
    def steps(self) -> int:
        """How many things there are to count, one after another. A question has none."""
        return self.equation.second if self.equation.unknown is None else 0

    def width_at(self, height: float) -> float:
        return height / 2 * self._across

    def draw(self, canvas: Canvas, box: FRect, counted: int) -> None:
        """`counted` runs from 0 to `steps`."""
        pitch = min(box.h / 2, box.w / self._across) // 1
        left, top = box.centerx - pitch * self._across / 2, box.centery - pitch
        for frame in range(self._frames):
            x = left + frame * (_ROW + _GAP) * pitch
            canvas.panel(FRect(x, top, _ROW * pitch, 2 * pitch).inflate(4, 4), SAND, 10)
            for cell in range(_TEN):
                row, column = divmod(cell, _ROW)
                centre = x + (column + 0.5) * pitch, top + (row + 0.5) * pitch
                self._draw_cell(canvas, centre, pitch - 3, frame * _TEN + cell + 1, counted)

    def _draw_cell(self, canvas: Canvas, centre: Point, size: float, number: int, counted: int) -> None:
        equation, (first_colour, second_colour) = self.equation, self.colours
        kept = equation.whole - equation.second
        if number > equation.whole:
            canvas.disc(centre, size - 4, CREAM)
        elif number <= kept:
            is_written = number == kept and not (equation.is_inverse and equation.unknown == RESULT)
            _draw_counter(canvas, centre, size, first_colour, number if is_written else None)
        elif not equation.is_inverse and number <= kept + counted:
            _draw_counter(canvas, centre, size, second_colour, number)
        elif not equation.is_inverse:
            canvas.disc(centre, size, INK)
            canvas.disc(centre, size - 5, WHITE)
        elif equation.unknown in (FIRST, RESULT) or number > equation.whole - counted:
            canvas.badge("cancel", centre, size, mix(second_colour, CREAM, 0.6), INK)
        else:  # It is still there, and has to go.
            canvas.disc(centre, size, first_colour)
            canvas.disc(centre, size - 8, mix(first_colour, CREAM, 0.7))


def _draw_counter(canvas: Canvas, centre: Point, size: float, colour: Colour, number: int | None) -> None:
    canvas.disc(centre, size, colour)
    if number:
        canvas.text(str(number), box_at(centre, size, size), size * 0.58, WHITE, bold=True)
