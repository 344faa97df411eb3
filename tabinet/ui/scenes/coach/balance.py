"""How much of a deal's result was play, and how much was luck."""

from functools import partial

from pygame import FRect

from tabinet.learning.coaching.debrief import Debrief
from tabinet.learning.coaching.words import decimal
from tabinet.resources.texts import _
from tabinet.ui.parts import Column, Drawing, Face, Grid, Part, Row, Text
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.theme import INK, SOFT_INK
from tabinet.ui.scenes.coach.graph import bar_colour
from tabinet.ui.scenes.coach.speech import COACH


def balance(debrief: Debrief) -> Part:
    result = debrief.balance
    play = round(result.play, 1)  # Luck is what is left, so that the figures add up as shown.
    lines = {_("The play"): play, _("Luck"): round(result.margin, 1) - play, _("The result"): result.margin}
    longest = max(5, *map(abs, lines.values()))
    cells = (
        (
            Text(name, "small", INK, align="left"),
            Drawing(partial(_draw_bar, value / longest), ""),
            Text(decimal(value, signed=True), "caption", align="right", width=70),
        )
        for name, value in lines.items()
    )
    detail = _("Points given away by weaker moves: {own} by your side, {others} by the other.").format(
        own=decimal(result.own_loss), others=decimal(round(result.own_loss, 1) + play)
    )
    return Column(
        Row(Face(COACH, 48, "alert"), Text(debrief.summary, "caption", align="left", grow=1)),
        Grid(cells, across=(0, 1, 0), gap="none"),
        Text(detail, "small", align="left"),
        gap="none",
        grow=0.8,
    )


def _draw_bar(share: float, canvas: Canvas, box: FRect) -> None:
    """From the middle, to the left for a negative share."""
    length = abs(share) * (box.w / 2 - 12)
    canvas.block(FRect(box.centerx - length * (share < 0), box.y + 4, length, box.h - 8), bar_colour(share))
    canvas.block(FRect(box.centerx - 1, box.y, 2, box.h), SOFT_INK)
