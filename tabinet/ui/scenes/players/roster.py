"""Players as pictures to choose from."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pygame import FRect

from tabinet.resources.texts import _
from tabinet.storage.profiles import PICTURES, Profile
from tabinet.storage.store import Store
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import box_at, cells
from tabinet.ui.render.theme import GOLD, INK, WHITE
from tabinet.ui.widgets.controls import Action, Button, Look, Widget

CLASS_SIZE = 35
_GRIDS = ((4, 1), (4, 2), (5, 3), (6, 4), (7, 5))  # Across and down; fewer players get larger pictures.
_GAP = 10
_TALLEST = 270


def written_name(store: Store, profile: Profile | None) -> str:
    """For a sentence or a page, where the picture cannot stand in for a missing name."""
    if profile is None:
        return _("Guest")
    present = [other.id for other in store.profiles.all()]
    number = present.index(profile.id) + 1 if profile.id in present else len(present) + 1
    return profile.name or _("Player {number}").format(number=number)


def picture_buttons(box: FRect, current: str, choose: Callable[[str], object]) -> Iterator[Widget]:
    """The pictures that a player can have."""

    def paint(picture: str, canvas: Canvas, face: FRect) -> None:
        canvas.portrait(picture, face.center, min(face.size) - 26)
        if picture == current:
            canvas.icon("check", (face.right - 19, face.y + 19), 22, GOLD)

    for place, picture in zip(cells(box, 6, 2), PICTURES, strict=True):
        look: Look = "chosen" if picture == current else "plain"
        action = partial(choose, picture)
        yield Button(
            place, look=look, paint=partial(paint, picture), action=action, name=f"picture:{picture}"
        )


def tile(box: FRect, profile: Profile, action: Action, look: Look = "paper") -> Button:
    is_marked = look == "chosen"

    def paint(canvas: Canvas, face: FRect) -> None:
        words = min(48, face.h * 0.28)
        size = min(face.w - 24, face.h - words - min(28, face.h * 0.08))
        y = face.y + (face.h - words) / 2 + 2 if profile.name else face.centery
        canvas.portrait(profile.portrait, (face.centerx, y), size)
        name = FRect(face.x + 6, face.bottom - words - 3, face.w - 12, words)
        canvas.text(
            profile.name, name, min(28, words * 0.72), WHITE if is_marked else INK, bold=True, may_cut=True
        )
        if is_marked:
            canvas.icon("check", (face.right - 20, face.y + 20), 24, GOLD)

    return Button(box, look=look, paint=paint, action=action, name=f"player:{profile.id}", default=is_marked)


def tiles(
    box: FRect,
    profiles: Sequence[Profile],
    choose: Callable[[Profile], object],
    marked: str | None = None,
    *,
    total: int = 0,
) -> Iterator[Widget]:
    """One page of players. With the `total` of several pages, the last is laid out like the others."""
    count = min(CLASS_SIZE, max(total, len(profiles)))
    across, down = next(grid for grid in _GRIDS if grid[0] * grid[1] >= count)
    width, height = (box.w + _GAP) / across, min(_TALLEST, (box.h + _GAP) / down)
    used = box_at(box.center, min(across, count) * width - _GAP, -(-count // across) * height - _GAP)
    for index, profile in enumerate(profiles):
        row, column = divmod(index, across)
        place = FRect(used.x + column * width, used.y + row * height, width - _GAP, height - _GAP)
        yield tile(place, profile, partial(choose, profile), "chosen" if profile.id == marked else "paper")
