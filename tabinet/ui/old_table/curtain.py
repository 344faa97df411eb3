"""Hides the hand between two people who share the screen."""

from collections.abc import Iterator

from pygame import FRect

from tabinet.resources.texts import _
from tabinet.ui.old_table.furniture import Sitter, draw_face
from tabinet.ui.old_table.layout import Layout
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import box_at
from tabinet.ui.render.theme import CREAM, GOLD, RED, WHITE
from tabinet.ui.widgets.controls import Action, Button, Drawing, Widget


def curtain(layout: Layout, sitter: Sitter, lift: Action | None) -> Iterator[Widget]:
    box = FRect(layout.hand.x, layout.played.y, layout.hand.w, layout.hand.bottom - layout.played.y)

    def paint(canvas: Canvas, box: FRect) -> None:
        canvas.panel(box, RED, 22)
        canvas.ring(box.inflate(-16, -16), GOLD, 16, 2)
        for x in (box.left + 70, box.right - 70):
            for y in (box.top + 80, box.bottom - 80):
                canvas.picture("rosette", (x, y), 84)
        draw_face(canvas, sitter, (box.centerx, box.y + 66), 84)
        words = box_at((box.centerx, box.y + 136), box.w - 250, 44)
        canvas.text(
            _("{name}, it is your turn").format(name=sitter.name), words, 30, WHITE, bold=True, may_cut=True
        )
        canvas.text(_("Everyone else, look away!"), words.move(0, 38), 20, CREAM)

    yield Drawing(box, paint)
    button = box_at((box.centerx, box.bottom - 62), 320, 64)
    yield Button(
        button, _("Show my cards"), "eye", look="gold", size=24, action=lift, name="lift", default=True
    )
