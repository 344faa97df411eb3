"""Pieces that the screens of games and players share."""

from collections.abc import Iterator

from pygame import FRect

from tabinet.resources.texts import _
from tabinet.rules.house import FULL_PACK
from tabinet.ui.art.pictures import LARGE_HEIGHT
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import box_at
from tabinet.ui.render.theme import SOFT_INK
from tabinet.ui.widgets.controls import Action, Button, Drawing, Label, Widget


def pack_name(highest: int) -> str:
    return {5: _("Up to 5"), 10: _("Up to 10"), FULL_PACK: _("The whole pack")}[highest]


def empty_state(box: FRect, picture: str, title: str, line: str) -> Iterator[Widget]:
    """A picture and two lines, in place of a list that has nothing in it yet."""
    x, y = box.center
    yield Drawing(box, lambda canvas, _box: canvas.picture(picture, (x, y - 72), LARGE_HEIGHT))
    yield Label(box_at((x, y + 66), box.w - 80, 46), title, 30, bold=True)
    yield Label(box_at((x, y + 126), min(box.w - 80, 720), 64), line, 21, SOFT_INK, top=True)


def explained_button(box: FRect, title: str, line: str, icon: str, action: Action, name: str) -> Button:
    """A wide button that says in a second line what it does."""

    def paint(canvas: Canvas, face: FRect) -> None:
        canvas.icon(icon, (face.x + 44, face.centery), 40)
        words = FRect(face.x + 86, face.centery - 32, face.w - 100, 32)
        canvas.text(title, words, 24, align="left", bold=True, may_cut=True)
        below = FRect(words.x, words.bottom + 2, words.w, min(48, face.bottom - words.bottom - 4))
        canvas.text(line, below, 18, SOFT_INK, align="left", top=True, may_cut=True)

    return Button(box, paint=paint, action=action, name=name)


def corner_button(stage: FRect, label: str, icon: str, action: Action, name: str) -> Button:
    """Opposite the back button: the way to what a child does not need."""
    box = FRect(stage.right - 160, stage.y, 160, 56)
    return Button(box, label, icon, look="dark", size=18, action=action, name=name)
