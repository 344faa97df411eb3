"""Players as pictures to choose from."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial
from typing import Unpack

from tabinet.people.profile import Profile
from tabinet.reports.labels import written_class, written_name
from tabinet.resources.texts import _
from tabinet.ui.parts import (
    Action,
    Bookmark,
    Button,
    Column,
    Face,
    Name,
    PagedGrid,
    Panel,
    Part,
    Pin,
    Row,
    Stack,
    Text,
)
from tabinet.ui.parts.buttons import Pressing, Ticked
from tabinet.ui.render.theme import GOLD, TextStyle

_FAMILY = 8  # So few stand in the middle of the page, in one row or two.
_GRIDS = ((5, 3), (6, 4), (7, 4), (7, 5), (8, 5))  # Across and down. Fewer players get larger pictures.


def player_tile(
    profile: Profile,
    action: Action | None,
    style: TextStyle = "strong",
    badge: str = "",
    **pressing: Unpack[Pressing],
) -> Part:
    """A long name gets smaller letters in two lines, so that the picture keeps its size."""
    name = Name(profile.name, style, height=36 if style == "caption" else 54) if profile.name else None
    content: Part = Column(
        Face(profile.portrait), name, gap="none", pad="none" if style == "caption" else "tight"
    )
    pressing.setdefault("look", "paper")
    pressing["name"] = f"player:{profile.id}"
    if badge:
        content = Stack(content, Pin(Panel(Text(badge, "caption"), colour=GOLD, pad="none"), "end", "start"))
    return Ticked(content, written_name(profile), action, **pressing)


def player_grid(
    bookmark: Bookmark,
    profiles: Sequence[Profile],
    choose: Callable[[Profile], object],
    chosen: Collection[str | None] = (),
    *,
    badges: Mapping[str, str] | None = None,
    large_text: bool = False,
) -> Part:
    """A class of forty fits on one page, except in large text. `chosen` and `badges` go by id."""
    count = len(profiles)

    def tile(profile: Profile, style: TextStyle, width: float = 0) -> Part:
        is_chosen = profile.id in chosen
        is_default = is_chosen and len(chosen) == 1
        badge = (badges or {}).get(profile.id, "")
        return player_tile(
            profile, partial(choose, profile), style, badge, chosen=is_chosen, default=is_default, width=width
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
