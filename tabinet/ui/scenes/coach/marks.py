"""How the coach shows what she thinks of a move: its round mark, and her words at the table."""

from pygame import FRect

from tabinet.learning.coaching.remarks import Remark
from tabinet.resources.texts import _
from tabinet.ui.parts import Action, At, Bubble, Button, Column, Drawing, Face, Part, ReadAs, Row, Text
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import Point, box_at
from tabinet.ui.render.theme import BLUE, GREEN, INK, ORANGE, RED, WHITE, Colour

COACH = "master"  # Whose face the coach has.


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


def speech(
    box: FRect,
    title: str,
    text: str,
    about: Remark | None = None,
    face: str = COACH,
    show: Action | None = None,
    *,
    by_ear: str | None = None,
) -> Part:
    """Beside a face, or the mark of the move that it is `about`. With `show`, a button leads to its lines."""
    colour = colour_of(about) if about else INK
    bubble = Bubble(
        Text(title, "caption" if text else "strong", colour, align="left"),
        Text(text, "small", INK, align="left") if text else None,
        speaker=mark(about, width=52) if about else Face(face, 52, "alert"),
        height=box.h,
        grow=1,
        name="speech",
    )
    button = Button(
        _("Show me"), "eye", show, size="small", stacked=True, look="paper", name="lines", width=108
    )
    said = bubble if by_ear is None else ReadAs(by_ear, bubble)
    return growing_upward(box, Row(said, button if show else None, gap="tight", align="end"))


def growing_upward(box: FRect, part: Part) -> Part:
    """In this box, and above it if that is too low."""
    return At(box.union(box.move(0, -box.h)), Column(part, justify="end"))
