"""What the coach says at the table, in the tall lane above the hand."""

from pygame import FRect

from tabinet.learning.coaching.remarks import Remark
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.theme import CREAM, INK
from tabinet.ui.scenes.coach.graph import colour_of, draw_mark
from tabinet.ui.widgets.controls import Drawing, Widget
from tabinet.ui.widgets.faces import draw_face

COACH = "master"  # Whose face the coach has.


def speech(box: FRect, title: str, text: str, about: Remark | None = None) -> Widget:
    """Beside the Fox's face, or beside the mark of the move that it is `about`."""

    def paint(canvas: Canvas, _box: FRect) -> None:
        canvas.panel(box, CREAM, 16)
        if about:
            draw_mark(canvas, about, (box.x + 32, box.centery), 36)
        else:
            draw_face(canvas, COACH, (box.x + 32, box.centery), 52, "alert")
        words = FRect(box.x + 64, box.y + 3, box.w - 74, box.h - 6)
        head = FRect(words.topleft, (words.w, words.h * 0.36 if text else words.h))
        colour = colour_of(about) if about else INK
        canvas.text(title, head, 19 if text else 22, colour, align="left", bold=True, may_cut=True)
        canvas.text(text, FRect(head.bottomleft, (words.w, words.h - head.h)), 18, align="left")

    return Drawing(box, paint, name="speech")
