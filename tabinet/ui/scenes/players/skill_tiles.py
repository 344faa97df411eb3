"""The skills as buttons, for a task, a worksheet and the projector."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pygame import FRect

from tabinet.learning.skills import Skill
from tabinet.learning.syllabus import SKILLS
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import cells
from tabinet.ui.render.theme import INK, WHITE
from tabinet.ui.scenes.learn.pictures import draw_card_row
from tabinet.ui.widgets.controls import Button, Widget


def skill_places(box: FRect) -> tuple[Sequence[FRect], FRect]:
    """A place for each skill, and a wide one that is left over at the end."""
    places = cells(box, 5, len(SKILLS) // 5 + 1, 8)
    return places[: len(SKILLS)], places[len(SKILLS)].union(places[-1])


def skill_tiles(box: FRect, current: Skill | None, choose: Callable[[Skill], object]) -> Iterator[Widget]:
    def paint(skill: Skill, canvas: Canvas, face: FRect) -> None:
        ink = WHITE if skill is current else INK
        cards = FRect(face.x + 10, face.y + 10, face.w - 20, min(face.h - 60, 70))
        draw_card_row(canvas, cards, skill.picture, ink)
        words = FRect(face.x + 5, cards.bottom + 2, face.w - 10, face.bottom - cards.bottom - 4)
        canvas.text(skill.title, words, 18, ink, bold=True)

    for place, skill in zip(skill_places(box)[0], SKILLS.values(), strict=True):
        yield Button(
            place,
            look="chosen" if skill is current else "paper",
            paint=partial(paint, skill),
            action=partial(choose, skill),
            name=f"skill:{skill.key}",
        )
