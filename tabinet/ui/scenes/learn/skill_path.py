"""The ten skills as stones on a path, each with its stars."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from tabinet.learning.skills import Skill
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import columns, rows
from tabinet.ui.scenes.learn.pictures import draw_card_row
from tabinet.ui.widgets.controls import Button


def stones(box: FRect) -> dict[Skill, FRect]:
    """Left to right, and back again in the second row."""
    upper, lower = (columns(row, 7, 10) for row in rows(box, 2, 34))
    return dict(zip(Skill, [*upper, *reversed(lower)], strict=False))


def skill_buttons(
    places: dict[Skill, FRect],
    choose: Callable[[Skill], object],
    foot: Callable[[Skill, Canvas, FRect], object],
) -> Iterator[Button]:
    """`foot` draws the lowest part of each stone."""

    def paint(skill: Skill, canvas: Canvas, face: FRect) -> None:
        picture, title, below = face.inflate(-14, 0), face.inflate(-12, 0), face.inflate(-12, 0)
        picture.y, picture.h = face.y + face.h * 0.1, face.h * 0.36
        title.y, title.h = picture.bottom + 4, face.h * 0.25
        below.y, below.h = title.bottom, face.bottom - title.bottom - 8
        draw_card_row(canvas, picture, skill.picture)
        canvas.text(skill.title, title, 20, bold=True)
        foot(skill, canvas, below)

    for skill, place in places.items():
        action, name = partial(choose, skill), f"skill:{skill.value}"
        default = skill is Skill.MATCHES
        yield Button(
            place, look="paper", paint=partial(paint, skill), action=action, name=name, default=default
        )
