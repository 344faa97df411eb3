"""Stands where the hand will be, between two people who share the screen."""

from pygame import FRect

from tabinet.resources.texts import _
from tabinet.ui.parts import Action, At, Button, Column, Drawing, Name, Panel, Row, SideFaces, Stack, Text
from tabinet.ui.render.theme import GOLD, RED, WHITE
from tabinet.ui.table.options import Sitter


def curtain(hand: FRect, sitter: Sitter, side: int, lift: Action) -> At:
    words = Column(
        Name(_("{name}, it is your turn").format(name=sitter.name), "heading", WHITE),
        Text(_("Everyone else, look away!"), "small", WHITE),
        Button(_("Show my cards"), "eye", lift, look="gold", width=340, name="lift", default=True),
        gap="tight",
        grow=1,
    )
    cloth = Panel(Row(SideFaces([sitter.picture], side, 116, width=150), words), colour=RED, pad="normal")
    hem = Drawing(lambda canvas, box: canvas.ring(box.inflate(-12, -12), GOLD, 12, 2), "")
    return At(hand, Row(Stack(cloth, hem, width=min(hand.w - 16, 680))))
