"""Spares a frame the describing of drawings that are as they were in the last one."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec

from pygame import FRect

from tabinet.ui.render.canvas import Canvas

Given = ParamSpec("Given")
Draw = Callable[Concatenate[Canvas, Given], None]


def remembered(draw: Draw[Given]) -> Draw[Given]:
    """For a function whose drawing depends only on its arguments, which must be boxes or hashable."""

    @wraps(draw)
    def draw_or_repeat(canvas: Canvas, /, *given: Given.args, **named: Given.kwargs) -> None:
        def add_shapes() -> bool:
            before = canvas.stand_ins
            draw(canvas, *given, **named)
            return canvas.stand_ins == before

        values = [tuple(value) if type(value) is FRect else value for value in given]
        canvas.painter.add_group((draw, canvas.cards.style, *values, *named.items()), add_shapes)

    return draw_or_repeat
