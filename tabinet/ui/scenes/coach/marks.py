"""The round marks that say how good a move was."""

from tabinet.learning.coaching.remarks import Remark
from tabinet.ui.parts import Drawing, Part
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import Point, box_at
from tabinet.ui.render.theme import BLUE, GREEN, ORANGE, RED, WHITE, Colour


def colour_of(remark: Remark) -> Colour:
    if remark.is_right:
        return GREEN if remark.is_find else BLUE
    return RED if remark.is_costly else ORANGE


def mark(remark: Remark, number: int = 0, width: float = 38) -> Part:
    """It has no label, since it always stands beside the words that it sums up."""
    return Drawing(lambda canvas, box: draw_mark(canvas, remark, box.center, 34, number), "", width=width)


def draw_mark(canvas: Canvas, remark: Remark, centre: Point, size: float, number: int = 0) -> None:
    """A numbered mark, or else a sign for the kind of move, so that colour is not all that tells."""
    canvas.disc(centre, size + 4, WHITE)
    canvas.disc(centre, size, colour_of(remark))
    if remark.is_right and not number:
        canvas.icon("star" if remark.is_find else "check", centre, size * 0.66, WHITE)
    else:
        sign = str(number) if number else "!" if remark.is_costly else "?"
        canvas.text(sign, box_at(centre, size, size * 1.2), size * 0.7, WHITE, bold=True)
