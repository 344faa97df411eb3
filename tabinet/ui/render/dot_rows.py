"""A product or a division as equal rows of dots, with the total so far at the end of each row."""

from dataclasses import dataclass

from pygame import FRect

from tabinet.rules.equations import FIRST, RESULT, SECOND, Equation
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.theme import CREAM, INK, SAND, Colour, mix

_FIVE = 5  # Dots and rows both come in fives, so that they can be seen without counting.
_MOST_ROWS, _MOST_ACROSS = 10, 20
_LARGEST_DOT = 30
_GAP_AFTER_FIVE, _TOTAL = 0.3, 2.9  # In dots.
_BAND = mix(SAND, CREAM, 0.5)


@dataclass(frozen=True, slots=True)
class DotRows:
    """A row is as long as a number that she knows, so that the rows can be counted for the other."""

    equation: Equation
    colours: tuple[Colour, Colour]  # Of its first and its second number.

    @property
    def length(self) -> int:
        equation = self.equation
        length, rows = equation.parts
        is_asked = equation.is_inverse and equation.unknown == SECOND
        return rows if is_asked or (rows > _MOST_ROWS and equation.unknown is None) else length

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
        """The rows after the fifth lie beside the first five."""
        return 1 + (self.rows > _FIVE)

    @property
    def _block_width(self) -> float:
        return _offset(self.length - 1) + 1 + _TOTAL

    def _pitch_at(self, height: float) -> float:
        return min(_LARGEST_DOT, height / min(self.rows, _FIVE))

    def draw(self, canvas: Canvas, box: FRect, counted: int) -> None:
        """`counted` runs from 0 to `steps`."""
        equation, length = self.equation, self.length
        high = self._pitch_at(box.h)
        pitch = min(high, box.w / self._blocks / self._block_width)
        left = box.centerx - pitch * self._blocks * self._block_width / 2
        top = box.centery - high * min(self.rows, _FIVE) / 2
        colour = self.colours[equation.is_inverse]
        for row in range(self.rows):
            x, y = left + row // _FIVE * self._block_width * pitch, top + (row % _FIVE + 0.5) * high
            ink = colour if row < counted or not self.steps else mix(colour, CREAM, 0.65)
            band = FRect(x - 2, y - high / 2 + 0.5, (self._block_width - 0.4) * pitch, high - 1)
            canvas.panel(band, _BAND if row % 2 else SAND, high)
            for dot in range(length):
                canvas.disc((x + (_offset(dot) + 0.5) * pitch, y), round(pitch * 0.72), ink)
            is_asked = equation.unknown == (FIRST if equation.is_inverse else RESULT) and row == self.rows - 1
            place = FRect(x + (self._block_width - _TOTAL + 0.2) * pitch, y - high, _TOTAL * pitch, 2 * high)
            total = "?" if is_asked else str((row + 1) * length)
            canvas.text(
                total, place, min(high * 1.1, pitch * 1.2) / canvas.text_zoom, INK, align="left", bold=True
            )


def _offset(dot: int) -> float:
    return dot + dot // _FIVE * _GAP_AFTER_FIVE
