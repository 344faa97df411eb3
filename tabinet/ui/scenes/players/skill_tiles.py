"""The skills as tiles, for a task, a worksheet and the projector."""

from collections.abc import Callable, Iterable
from functools import partial

from pygame import FRect

from tabinet.learning.skills import Skill
from tabinet.ui.parts import Bookmark, Drawing, PagedGrid, Part, Tile
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.theme import INK, WHITE
from tabinet.ui.scenes.learn.pictures import draw_card_row

small_tile = partial(Tile, style="caption", look="paper")


def skill_tiles(
    bookmark: Bookmark,
    skills: Iterable[Skill],
    current: Skill | None,
    choose: Callable[[Skill], object],
    *others: Part,
) -> Part:
    """As many pages as it takes. The `others` come first, so that they are on the first page."""

    def tile(skill: Skill) -> Part:
        def paint(canvas: Canvas, box: FRect) -> None:
            draw_card_row(canvas, box, skill.picture, WHITE if skill is current else INK)

        picture, action = Drawing(paint, "", height=44, grow=1), partial(choose, skill)
        is_chosen, name = skill is current, f"skill:{skill.key}"
        return small_tile(skill.title, picture, action, lines=2, chosen=is_chosen, name=name)

    tiles = [*others, *map(tile, skills)]
    return PagedGrid(bookmark, tiles, lambda part: part, across=5, down=3, gap="tight")
