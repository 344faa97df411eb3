"""A product or a division as equal rows of dots, with the total so far at the end of each row."""

import math
from dataclasses import dataclass

from pygame import FRect

from tabinet.rules.equations import FIRST, RESULT, SECOND, Equation
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.theme import CREAM, INK, SAND, Colour, mix

_FIVE = 5  # Dots come in fives, so that they can be seen without counting.
_MOST_ROWS, _MOST_ACROSS = 10, 30
_LARGEST_DOT = 34
_GAP_AFTER_FIVE, _TOTAL = 0.3, 2.4  # In dots.
_BAND = mix(SAND, CREAM, 0.5)


@dataclass(frozen=True, slots=True)
class DotRows:
    """2 × 3 and 6 ÷ 2 are both three rows of two, whichever number is asked for."""

    equation: Equation
    colours: tuple[Colour, Colour]  # Of its first and its second number.
    is_turned: bool = False  # Two rows of three instead.

    @property
    def length(self) -> int:
        length, rows = self.equation.parts[:: -1 if self.is_turned else 1]
        return rows if rows > _MOST_ROWS and self.equation.unknown is None else length

    @property
    def rows(self) -> int:
        return self.equation.whole // self.length

    @property
    def fits(self) -> bool:
        return self.rows <= _MOST_ROWS and self._blocks * self.length <= _MOST_ACROSS

    @property
    def steps(self) -> int:
        """How many things there are to count, one after another. A question has none."""
        return self.rows if self.equation.unknown is None else 0

    def width_at(self, height: float) -> float:
        return self._pitch_at(height) * self._blocks * self._block_width

    @property
    def _blocks(self) -> int:
        """Of more than five rows, the second half lies beside the first."""
        return 1 + (self.rows > _FIVE)

    @property
    def _block_rows(self) -> int:
        return math.ceil(self.rows / self._blocks)

    @property
    def _block_width(self) -> float:
        return _offset(self.length - 1) + 1 + _TOTAL

    def _pitch_at(self, height: float) -> float:
        return min(_LARGEST_DOT, height / self._block_rows)

    def _total_after(self, rows: int) -> str:
        """The number that is asked for is never written."""
        equation, total = self.equation, str(rows * self.length)
        if rows < self.rows:
            return "" if equation.is_inverse and equation.unknown == SECOND else total
        return "?" if equation.unknown == (FIRST if equation.is_inverse else RESULT) else total

    def draw(self, canvas: Canvas, box: FRect, counted: int) -> None:
        """`counted` runs from 0 to `steps`."""
        high = self._pitch_at(box.h)
        pitch = min(high, box.w / self._blocks / self._block_width)
        left = box.centerx - pitch * self._blocks * self._block_width / 2
        top = box.centery - high * self._block_rows / 2
        colour = self.colours[self.length != self.equation.first]
        for row in range(self.rows):
            block, line = divmod(row, self._block_rows)
            x, y = left + block * self._block_width * pitch, top + (line + 0.5) * high
            ink = colour if row < counted or not self.steps else mix(colour, CREAM, 0.65)
            band = FRect(x - 2, y - high / 2 + 0.5, (self._block_width - 0.3) * pitch, high - 1)
            canvas.panel(band, _BAND if row % 2 else SAND, high)
            for dot in range(self.length):
                canvas.disc((x + (_offset(dot) + 0.5) * pitch, y), round(pitch * 0.8), ink)
            place = FRect(x + (self._block_width - _TOTAL + 0.2) * pitch, y - high, _TOTAL * pitch, 2 * high)
            if total := self._total_after(row + 1):
                canvas.text(total, place, pitch * 0.95 / canvas.text_zoom, INK, align="left", bold=True)


def _offset(dot: int) -> float:
    return dot + dot // _FIVE * _GAP_AFTER_FIVE
