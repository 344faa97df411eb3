"""What the coach says at the table, in the tall lane above the hand."""

from pygame import FRect

from tabinet.learning.coaching.remarks import Remark
from tabinet.ui.parts import At, Bubble, Column, Face, Part, Text
from tabinet.ui.render.theme import INK
from tabinet.ui.scenes.coach.marks import colour_of, mark

COACH = "master"  # Whose face the coach has.


def speech(box: FRect, title: str, text: str, about: Remark | None = None) -> Part:
    """Beside the Fox's face, or the mark of the move that it is `about`. A long one grows upward."""
    colour = colour_of(about) if about else INK
    bubble = Bubble(
        Text(title, "caption" if text else "strong", colour, align="left", lines=1, may_cut=True),
        Text(text, "small", INK, align="left") if text else None,
        speaker=mark(about, width=52) if about else Face(COACH, 52, "alert"),
        height=box.h,
        name="speech",
    )
    return At(box.union(box.move(0, -box.h)), Column(bubble, justify="end"))
