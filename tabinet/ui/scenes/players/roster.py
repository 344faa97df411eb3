"""Players as pictures to choose from."""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial
from typing import Unpack

from pygame import FRect

from tabinet.people.profile import Profile
from tabinet.reports.labels import written_class, written_name
from tabinet.resources.texts import _
from tabinet.ui.parts import Action, Bookmark, Button, Column, Face, Name, PagedGrid, Part, Row
from tabinet.ui.parts.buttons import Pressing, Ticked
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import box_at
from tabinet.ui.render.theme import GOLD, INK, WHITE, TextStyle
from tabinet.ui.widgets import controls
from tabinet.ui.widgets.paging import Pager

_FAMILY = 8  # So few stand in the middle of the page, in one row or two.
_GRIDS = ((5, 3), (6, 4), (7, 4), (7, 5), (8, 5))  # Across and down. Fewer players get larger pictures.


def player_tile(
    profile: Profile, action: Action | None, style: TextStyle = "strong", **pressing: Unpack[Pressing]
) -> Part:
    """A long name gets smaller letters in two lines, so that the picture keeps its size."""
    name = Name(profile.name, style, height=36 if style == "caption" else 54) if profile.name else None
    content = Column(Face(profile.portrait), name, gap="none", pad="none" if style == "caption" else "tight")
    pressing.setdefault("look", "paper")
    pressing["name"] = f"player:{profile.id}"
    return Ticked(content, written_name(profile), action, **pressing)


def player_grid(
    bookmark: Bookmark,
    profiles: Sequence[Profile],
    choose: Callable[[Profile], object],
    chosen: Collection[str | None] = (),
    *,
    large_text: bool = False,
) -> Part:
    """A class of forty fits on one page, except in large text. `chosen` holds ids."""
    count = len(profiles)

    def tile(profile: Profile, style: TextStyle, width: float = 0) -> Part:
        is_chosen = profile.id in chosen
        is_default = is_chosen and len(chosen) == 1
        return player_tile(
            profile, partial(choose, profile), style, chosen=is_chosen, default=is_default, width=width
        )

    if count <= _FAMILY:
        tiles = [tile(profile, "heading", 244) for profile in profiles]
        in_first = count if count <= _FAMILY // 2 else (count + 1) // 2
        return Column((Row(row, height=260) for row in (tiles[:in_first], tiles[in_first:]) if row), grow=1)
    grids = _GRIDS[:1] if large_text else _GRIDS
    across, down = next((grid for grid in grids if grid[0] * grid[1] >= count), grids[-1])
    cell = partial(tile, style="strong" if (across, down) == _GRIDS[0] else "caption")
    return PagedGrid(bookmark, profiles, cell, across=across, down=down, gap="tight")


def class_tabs(names: Sequence[str], current: str, choose: Callable[[str], object], most: int = 6) -> Part:
    """A button for each class. Of more than `most`, those around the current one, between two arrows."""
    place = names.index(current) if current in names else 0

    def arrow(label: str, icon: str, step: int) -> Part | None:
        turn = partial(choose, names[(place + step) % len(names)])
        return (
            Button(label, icon, turn, hidden=True, look="dark", name=f"class:{icon}")
            if len(names) > most
            else None
        )

    def tab(name: str) -> Part:
        label, action = written_class(name), partial(choose, name)
        return Button(
            label, "people", action, may_cut=True, look="dark", chosen=name == current, name=f"class={name}"
        )

    shown = most - (len(names) > most)
    tabs = map(tab, names[place - place % shown :][:shown])
    return Row(
        arrow(_("Previous class"), "back", -1), tabs, arrow(_("Next class"), "next", 1), gap="tight", grow=1
    )


# What follows goes when the class's pages use `player_grid`.

CLASS_SIZE = 40
FOOT = 60
# Across and down; fewer players get larger pictures.
_OLD_GRIDS = ((4, 1), (4, 2), (5, 3), (6, 4), (7, 4), (7, 5), (8, 5))
_GAP = 8
_OLD_TALLEST = 270


def above_foot(body: FRect) -> tuple[FRect, FRect]:
    """The room for a page's content, and for the row of buttons below it."""
    return FRect(body.topleft, (body.w, body.h - FOOT - 12)), FRect(body.x, body.bottom - FOOT, body.w, FOOT)


def tile(
    box: FRect, profile: Profile, action: Action | None, look: controls.Look = "paper"
) -> controls.Button:
    is_marked = look == "chosen"

    def paint(canvas: Canvas, face: FRect) -> None:
        words = max(36, min(60, face.h * 0.3))
        size = min(face.w - 24, face.h - words - max(6, face.h * 0.07))
        y = face.y + (face.h - words) / 2 + 2 if profile.name else face.centery
        canvas.portrait(profile.portrait, (face.centerx, y), size)
        name = FRect(face.x + 3, face.bottom - words - 2, face.w - 6, words)
        ink = WHITE if is_marked else INK
        canvas.text(profile.name, name, min(28, words * 0.47), ink, bold=True, may_cut=True)
        if is_marked:
            canvas.icon("check", (face.right - 18, face.y + 18), 22, GOLD)

    return controls.Button(box, look=look, paint=paint, action=action, name=f"player:{profile.id}")


def tile_places(box: FRect, profiles: Sequence[Profile], pager: Pager) -> Iterator[tuple[FRect, Profile]]:
    """The page that the pager is at. The last of several pages is laid out like the others."""
    count = min(CLASS_SIZE, len(profiles))
    across, down = next(grid for grid in _OLD_GRIDS if grid[0] * grid[1] >= count)
    width, height = (box.w + _GAP) / across, min(_OLD_TALLEST, (box.h + _GAP) / down)
    used = box_at(box.center, min(across, count) * width - _GAP, -(-count // across) * height - _GAP)
    for index, profile in enumerate(pager.shown(profiles)):
        row, column = divmod(index, across)
        yield FRect(used.x + column * width, used.y + row * height, width - _GAP, height - _GAP), profile


def paged(
    box: FRect, profiles: Sequence[Profile], pager: Pager, canvas: Canvas
) -> tuple[FRect, list[controls.Widget]]:
    """The room that is left for the tiles, and the page buttons if there is more than a class."""
    if len(profiles) <= CLASS_SIZE:
        return box, []
    row = FRect(box.right - 340, box.bottom - 46, 340, 46)
    return FRect(box.topleft, (box.w, box.h - 52)), list(pager.buttons(row, profiles, canvas.on_cloth))


def tiles(
    canvas: Canvas,
    box: FRect,
    profiles: Sequence[Profile],
    pager: Pager,
    choose: Callable[[Profile], object],
    marked: Sequence[str | None] = (),
) -> Iterator[controls.Widget]:
    room, page_buttons = paged(box, profiles, pager, canvas)
    for place, profile in tile_places(room, profiles, pager):
        button = tile(place, profile, partial(choose, profile), "chosen" if profile.id in marked else "paper")
        button.default = list(marked) == [profile.id]
        yield button
    yield from page_buttons
