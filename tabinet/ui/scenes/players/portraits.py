"""Choosing a picture and a colour that no classmate has."""

from collections.abc import Callable, Collection, Iterator
from functools import partial

from pygame import FRect

from tabinet.people.portraits import COLOURS, PICTURES, Portrait, in_a_free_colour, is_free
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import cells
from tabinet.ui.render.theme import GOLD
from tabinet.ui.widgets.controls import Button, Look, Widget


def picture_buttons(
    box: FRect, current: Portrait | None, taken: Collection[Portrait], choose: Callable[[Portrait], object]
) -> Iterator[Widget]:
    """Each picture in the current colour, or else in one that is still free."""
    for place, picture in zip(cells(box, 6, 2, 10), PICTURES, strict=True):
        is_current = current and current[0] == picture
        portrait = (
            current if current and is_current else in_a_free_colour(picture, current and current[1], taken)
        )
        yield _button(place, portrait, current, taken, choose, f"picture:{picture}")


def colour_buttons(
    box: FRect, current: Portrait, taken: Collection[Portrait], choose: Callable[[Portrait], object]
) -> Iterator[Widget]:
    for place, colour in zip(cells(box, 2, 2, 10), COLOURS, strict=True):
        yield _button(place, (current[0], colour), current, taken, choose, f"colour:{colour}")


def _button(
    box: FRect,
    portrait: Portrait,
    current: Portrait | None,
    taken: Collection[Portrait],
    choose: Callable[[Portrait], object],
    name: str,
) -> Button:
    may_choose = portrait == current or is_free(portrait, taken)

    def paint(canvas: Canvas, face: FRect) -> None:
        canvas.portrait(":".join(portrait), face.center, min(face.size) - 18 if may_choose else 44)
        if portrait == current:
            canvas.icon("check", (face.right - 16, face.y + 16), 20, GOLD)

    look: Look = "chosen" if portrait == current else "plain"
    return Button(
        box, look=look, paint=paint, action=partial(choose, portrait) if may_choose else None, name=name
    )
