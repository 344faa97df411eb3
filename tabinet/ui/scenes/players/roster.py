"""Players as pictures to choose from, and the buttons that turn to another player or class."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial
from typing import TypeVar, Unpack

from tabinet.people.profile import Profile
from tabinet.reports.labels import written_class, written_name
from tabinet.resources.texts import _
from tabinet.ui.parts import (
    Action,
    Button,
    Column,
    Content,
    Face,
    Name,
    PagedGrid,
    Part,
    Picture,
    Row,
    marked,
    tag,
)
from tabinet.ui.parts.buttons import Pressing, Ticked
from tabinet.ui.render.theme import GOLD, TextStyle
from tabinet.ui.scene import Scene

Item = TypeVar("Item")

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
    content = Column(Face(profile.portrait), name, gap="none", pad="none" if style == "caption" else "tight")
    pressing.setdefault("look", "paper")
    pressing["name"] = f"player:{profile.id}"
    mark = tag(badge, GOLD, pad="none") if badge else None
    return Ticked(marked(content, mark), written_name(profile), action, **pressing)


def _grown_up_tile(action: Action, style: TextStyle, **pressing: Unpack[Pressing]) -> Part:
    """The guest, in the picture and words by which he answered the first question."""
    label = _("A grown-up")
    name = Name(label, style, height=36 if style == "caption" else 54)
    content = Column(
        Picture("people/grown-ups"), name, gap="none", pad="none" if style == "caption" else "tight"
    )
    pressing["look"], pressing["name"] = "paper", "guest"
    return Ticked(content, label, action, **pressing)


def player_grid(
    scene: Scene,
    profiles: Sequence[Profile],
    choose: Callable[[Profile], object],
    chosen: Collection[str | None] = (),
    badges: Mapping[str, str] | None = None,
    choose_guest: Action | None = None,
    tick_means: str = "",
) -> Part:
    """A class of forty fits on one page, except in large text. `chosen` and `badges` go by id."""
    people: list[Profile | Action] = [*profiles, *filter(None, [choose_guest])]
    count = len(people)

    def tile(profile: Profile | Action, style: TextStyle, width: float = 0) -> Part:
        if not isinstance(profile, Profile):
            return _grown_up_tile(profile, style, chosen=None in chosen, default=None in chosen, width=width)
        is_chosen = profile.id in chosen
        is_default = is_chosen and len(chosen) == 1
        badge = (badges or {}).get(profile.id, "")
        part = player_tile(
            profile, partial(choose, profile), style, badge, chosen=is_chosen, default=is_default, width=width
        )
        if tick_means or chosen == ():  # It is no choice, then.
            part.role, part.detail = "button", tick_means if is_chosen else ""
        return part

    if count <= _FAMILY:
        tiles = [tile(profile, "heading", 244) for profile in people]
        in_first = count if count <= _FAMILY // 2 else (count + 1) // 2
        return Column((Row(row, height=260) for row in (tiles[:in_first], tiles[in_first:]) if row), grow=1)
    grids = _GRIDS[:1] if scene.app.settings.large_cards else _GRIDS
    across, down = next((grid for grid in grids if grid[0] * grid[1] >= count), grids[-1])
    cell = partial(tile, style="strong" if (across, down) == _GRIDS[0] else "caption")
    return PagedGrid(scene.bookmark, people, cell, across=across, down=down, gap="tight")


def class_tabs(names: Sequence[str], current: str, choose: Callable[[str], object], most: int) -> Part:
    """A button for each class. Of more than `most`, those around the current one, between two arrows."""

    def tab(name: str) -> Part:
        button, turn = partial(Button, may_cut=True, look="dark"), partial(choose, name)
        return button(written_class(name), "people", turn, chosen=name == current, name=f"class={name}")

    if len(names) <= most:
        return Row(map(tab, names), gap="tight", grow=1)
    shown = most - 1
    first = names.index(current) // shown * shown if current in names else 0
    tabs = map(tab, names[first : first + shown])
    labels = _("Previous class"), _("Next class")
    return Row(between_arrows("class", tabs, labels, names, current, choose), gap="tight", grow=1)


def between_arrows(
    name: str,
    shown: Content,
    labels: tuple[str, str],
    items: Sequence[Item],
    current: Item,
    choose: Callable[[Item], object],
) -> Content:
    """The buttons "name:back" and "name:next" choose the current item's neighbours, and go round."""
    place = items.index(current) if current in items else 0

    def arrow(label: str, icon: str, step: int) -> Part:
        turn = partial(choose, items[(place + step) % len(items)])
        return Button(label, icon, turn, hidden=True, look="dark", name=f"{name}:{icon}")

    return arrow(labels[0], "back", -1), shown, arrow(labels[1], "next", 1)
