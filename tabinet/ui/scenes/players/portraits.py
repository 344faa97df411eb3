"""Choosing a picture and a colour that no classmate has."""

from collections.abc import Callable, Collection, Iterator
from functools import partial

from pygame import FRect

from tabinet.storage.portraits import COLOURS, PICTURES, PORTRAITS
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import cells
from tabinet.ui.render.theme import GOLD
from tabinet.ui.widgets.controls import Button, Look, Widget

Portrait = tuple[str, str]  # A picture and a colour.


def picture_buttons(
    box: FRect, current: Portrait | None, taken: Collection[Portrait], choose: Callable[[Portrait], object]
) -> Iterator[Widget]:
    """Each picture in the current colour, or else in one that is still free."""
    for place, picture in zip(cells(box, 6, 2, 10), PICTURES, strict=True):
        wanted = [(picture, current[1])] if current else []
        choices = [*wanted, *(pair for pair in PORTRAITS if pair[0] == picture)]
        portrait = next((pair for pair in choices if pair == current or pair not in taken), choices[0])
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
    is_free = portrait == current or portrait not in taken or len(taken) >= len(PORTRAITS)

    def paint(canvas: Canvas, face: FRect) -> None:
        canvas.portrait(":".join(portrait), face.center, min(face.size) - 18 if is_free else 44)
        if portrait == current:
            canvas.icon("check", (face.right - 16, face.y + 16), 20, GOLD)

    look: Look = "chosen" if portrait == current else "plain"
    return Button(
        box, look=look, paint=paint, action=partial(choose, portrait) if is_free else None, name=name
    )
