"""Players as pictures to choose from."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pygame import FRect

from tabinet.people.profile import Profile
from tabinet.reports.labels import written_class
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import box_at, columns
from tabinet.ui.render.theme import GOLD, INK, WHITE
from tabinet.ui.widgets.controls import Action, Button, Look, Widget
from tabinet.ui.widgets.paging import Pager

CLASS_SIZE = 40
FOOT = 60
# Across and down; fewer players get larger pictures.
_GRIDS = ((4, 1), (4, 2), (5, 3), (6, 4), (7, 4), (7, 5), (8, 5))
_GAP = 8
_TALLEST = 270
_LEAST_TAB = 130


def above_foot(body: FRect) -> tuple[FRect, FRect]:
    """The room for a page's content, and for the row of buttons below it."""
    return FRect(body.topleft, (body.w, body.h - FOOT - 12)), FRect(body.x, body.bottom - FOOT, body.w, FOOT)


def tile(box: FRect, profile: Profile, action: Action | None, look: Look = "paper") -> Button:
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

    return Button(box, look=look, paint=paint, action=action, name=f"player:{profile.id}")


def tile_places(box: FRect, profiles: Sequence[Profile], pager: Pager) -> Iterator[tuple[FRect, Profile]]:
    """The page that the pager is at. The last of several pages is laid out like the others."""
    count = min(CLASS_SIZE, len(profiles))
    across, down = next(grid for grid in _GRIDS if grid[0] * grid[1] >= count)
    width, height = (box.w + _GAP) / across, min(_TALLEST, (box.h + _GAP) / down)
    used = box_at(box.center, min(across, count) * width - _GAP, -(-count // across) * height - _GAP)
    for index, profile in enumerate(pager.shown(profiles)):
        row, column = divmod(index, across)
        yield FRect(used.x + column * width, used.y + row * height, width - _GAP, height - _GAP), profile


def paged(
    box: FRect, profiles: Sequence[Profile], pager: Pager, canvas: Canvas
) -> tuple[FRect, list[Widget]]:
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
) -> Iterator[Widget]:
    room, page_buttons = paged(box, profiles, pager, canvas)
    for place, profile in tile_places(room, profiles, pager):
        button = tile(place, profile, partial(choose, profile), "chosen" if profile.id in marked else "paper")
        button.default = list(marked) == [profile.id]
        yield button
    yield from page_buttons


def class_tabs(
    box: FRect, names: Sequence[str], current: str, choose: Callable[[str], object]
) -> Iterator[Widget]:
    """A button for each class. Of many, those around the current one, between two arrows."""
    place = names.index(current) if current in names else 0
    if len(names) > box.w // _LEAST_TAB:
        for x, icon, step in ((box.x, "back", -1), (box.right - 56, "next", 1)):
            turn = partial(choose, names[(place + step) % len(names)])
            yield Button(FRect(x, box.y, 56, box.h), "", icon, look="dark", action=turn, name=f"class:{icon}")
        box = box.inflate(-128, 0)
        fitting = int(box.w // _LEAST_TAB)
        names = names[place - place % fitting :][:fitting]
    row = box_at(box.center, min(box.w, 260 * len(names)), box.h)
    for tab, name in zip(columns(row, len(names), 8), names, strict=True):
        look: Look = "chosen" if name == current else "dark"
        action = partial(choose, name)
        label = written_class(name)
        yield Button(
            tab, label, "people", look=look, size=20, may_cut=True, action=action, name=f"class={name}"
        )
