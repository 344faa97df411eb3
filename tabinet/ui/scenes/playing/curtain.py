"""Stands where the hand will be, between two people who share the screen."""

from collections.abc import Iterator

from pygame import FRect

from tabinet.resources.texts import _
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import box_at
from tabinet.ui.render.theme import CREAM, GOLD, RED, WHITE
from tabinet.ui.table.options import Sitter
from tabinet.ui.widgets.controls import Action, Button, Drawing, Widget
from tabinet.ui.widgets.faces import draw_face


def curtain(hand: FRect, sitter: Sitter, lift: Action) -> Iterator[Widget]:
    box = box_at(hand.center, min(hand.w - 16, 680), hand.h)
    words = FRect(box.x + 170, box.y + 18, box.w - 200, 42)

    def paint(canvas: Canvas, box: FRect) -> None:
        canvas.panel(box, RED, 22)
        canvas.ring(box.inflate(-16, -16), GOLD, 16, 2)
        draw_face(canvas, sitter.picture, (box.x + 92, box.centery), 120)
        text = _("{name}, it is your turn").format(name=sitter.name)
        canvas.text(text, words, 29, WHITE, bold=True, may_cut=True)
        canvas.text(_("Everyone else, look away!"), words.move(0, 36), 20, CREAM)

    yield Drawing(box, paint)
    button = box_at((words.centerx, box.bottom - 50), 320, 60)
    yield Button(
        button, _("Show my cards"), "eye", look="gold", size=24, action=lift, name="lift", default=True
    )
