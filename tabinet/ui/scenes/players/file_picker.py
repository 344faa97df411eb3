"""Choosing a file without the system's dialog: from the usual places, or a folder inside them."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

from pygame import FRect

from tabinet.resources.texts import _
from tabinet.ui.app import App
from tabinet.ui.render.geometry import rows
from tabinet.ui.render.theme import SOFT_INK
from tabinet.ui.scenes.history.listing import written_time
from tabinet.ui.scenes.players import finding
from tabinet.ui.scenes.players.finding import Found, Search
from tabinet.ui.widgets.controls import Action, Button, Label, Look, Widget
from tabinet.ui.widgets.page_parts import explained_button
from tabinet.ui.widgets.paging import Pager

_ROWS = 5
_MOST_PLACES = 6


class FilePicker:
    """A part of a scene."""

    def __init__(self, app: App, search: Search, choose: Callable[[Path], object], nothing: str) -> None:
        self._app, self._search, self._choose, self._nothing = app, search, choose, nothing
        self._places: dict[str, Path] = {}
        self._pager = Pager(_ROWS)
        self._folder: Path | None = None  # None shows all the places together.
        self._entries: Sequence[Found | Path] = ()
        self.files: list[Found] = []

    def look(self, folder: Path | None = None) -> None:
        store = self._app.store
        sticks = {stick.name or str(stick): stick for stick in finding.sticks()}
        self._places = dict([*(finding.usual_folders() | sticks).items()][:_MOST_PLACES])
        # Release 1.0 kept its exports in the data folder.
        everywhere = (*self._places.values(), store.exports.folder, store.home / "exports")
        self.files = self._search(finding.files_in(*([folder] if folder else everywhere)))
        self._entries = [*self.files, *(finding.folders_in(folder) if folder else ())]
        self._folder, self._pager.number = folder, 0

    def look_again(self) -> None:
        self.look(self._folder)

    def widgets(self, box: FRect) -> Iterator[Widget]:
        page = FRect(box.x + 236, box.y, box.w - 236, box.h - 58)
        shown = self._pager.shown(self._entries)
        if not shown:
            yield Label(page.inflate(-80, 0), self._nothing, 24, SOFT_INK)
        for index, (place, entry) in enumerate(zip(rows(page, _ROWS, 6), shown, strict=False)):
            if isinstance(entry, Found):
                where = f"{self._name_of(entry.path.parent)} · {written_time(entry.changed)}"
                action: Action = partial(self._choose, entry.path)
                yield explained_button(place, entry.path.name, where, "table", action, f"file:{index}")
            else:
                action = partial(self.look, entry)
                yield explained_button(place, entry.name, _("Folder"), "folder", action, f"folder:{index}")
        yield from self._place_buttons(FRect(box.topleft, (220, 52)))
        foot = FRect(page.x, box.bottom - 50, page.w, 50)
        if (folder := self._folder) and folder not in self._places.values():
            up = partial(self.look, folder.parent)
            yield Button(
                FRect(foot.topleft, (320, foot.h)), folder.name, "up", may_cut=True, action=up, name="up"
            )
        yield from self._pager.buttons(FRect(foot.right - 340, foot.y, 340, foot.h), self._entries)

    def _place_buttons(self, first: FRect) -> Iterator[Widget]:
        entries: list[tuple[str, str, str, Action, bool]] = [
            (_("Search again"), "replay", "search", self.look, self._folder is None)
        ]
        for index, (name, path) in enumerate(self._places.items()):
            is_open = self._folder is not None and self._folder.is_relative_to(path)
            entries.append((name, "folder", f"place:{index}", partial(self.look, path), is_open))
        for index, (label, icon, name, action, is_open) in enumerate(entries):
            look: Look = "chosen" if is_open else "plain"
            box = first.move(0, index * (first.h + 6))
            yield Button(box, label, icon, look=look, size=20, may_cut=True, action=action, name=name)

    def _name_of(self, folder: Path) -> str:
        return next((name for name, path in self._places.items() if path == folder), folder.name)
