"""Choosing a file without the system's dialog: from the usual places, or a folder inside them."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from tabinet.opponents.worker import Job
from tabinet.reports.page import written_time
from tabinet.resources.texts import _
from tabinet.ui.app import App
from tabinet.ui.parts import Action, Button, Column, Icon, PagedGrid, Part, Row, Text, Tile
from tabinet.ui.render.theme import SOFT_INK
from tabinet.ui.scene import Scene
from tabinet.ui.scenes.players import finding
from tabinet.ui.scenes.players.finding import Found
from tabinet.ui.scenes.players.working import in_one_step

_ROWS = 6
_MOST_PLACES = 6


def listed_tile(title: str, icon: str, action: Action, line: str, name: str) -> Part:
    return Tile(title, Icon(icon, 36), action, line, wide=True, may_cut=True, name=name)


class _Listing(NamedTuple):
    places: dict[str, Path]
    files: list[Found]
    folders: list[Path]


class FilePicker(Scene):
    """Lists the files that pass its `search`. A subclass puts `listing` on its page."""

    def __init__(
        self, app: App, search: Callable[[list[Found]], list[Found]], choose: Callable[[Path], object]
    ) -> None:
        super().__init__(app)
        self._search, self._choose = search, choose
        self._places: dict[str, Path] = {}
        self._folder: Path | None = None  # None shows all the places together.
        self._entries: Sequence[Found | Path] = ()
        self.files: list[Found] = []
        self._looking: Job[_Listing] | None = None

    def look(self, folder: Path | None = None) -> None:
        """On a thread, since a folder may be on a network, and a file has to be opened to be told."""
        if self._looking:
            self._looking.cancel()
        if folder != self._folder:
            self._folder, self.files, self._entries = folder, [], ()
        store = self.app.store
        own = (store.exports.folder, store.home / "exports")  # The second is the first release's.
        steps = in_one_step(partial(self._find, folder, own))
        self._looking = self.watch(self.app.thread_worker.run(steps), self._show)

    def _find(self, folder: Path | None, own: Sequence[Path]) -> _Listing:
        sticks = {stick.name or str(stick): stick for stick in finding.sticks()}
        places = dict([*(finding.usual_folders() | sticks).items()][:_MOST_PLACES])
        files = self._search(finding.files_in(*([folder] if folder else [*places.values(), *own])))
        return _Listing(places, files, finding.folders_in(folder) if folder else [])

    def _show(self, found: _Listing) -> None:
        self._places, self.files, self._entries = found.places, found.files, [*found.files, *found.folders]
        self._looking, self.bookmark.index = None, 0

    def enter(self) -> None:
        self.look(self._folder)

    def listing(self, nothing: str) -> Part:
        files: Part = Text(_("Looking for files…") if self._looking else nothing, colour=SOFT_INK, grow=1)
        if self._entries:
            files = PagedGrid(self.bookmark, range(len(self._entries)), self._entry, down=_ROWS, gap="tight")
        places = Column(self._place_buttons(), gap="tight", justify="start", width=230)
        return Row(places, Column(self._way_up(), files, gap="tight", grow=1), grow=1)

    def _entry(self, index: int) -> Part:
        entry = self._entries[index]
        if isinstance(entry, Path):
            look = partial(self.look, entry)
            return listed_tile(entry.name, "folder", look, _("Folder"), f"folder:{index}")
        where = f"{self._name_of(entry.path.parent)} · {written_time(entry.changed)}"
        choose = partial(self._choose, entry.path)
        return listed_tile(entry.path.name, "table", choose, where, f"file:{index}")

    def _way_up(self) -> Part | None:
        folder = self._folder
        if folder is None or folder in self._places.values():
            return None
        return Button(folder.name, "up", partial(self.look, folder.parent), size="small", may_cut=True)

    def _place_buttons(self) -> Iterator[Part]:
        button = partial(Button, size="small", may_cut=True)
        yield button(_("Search again"), "replay", self.look, name="search")
        for index, (name, path) in enumerate(self._places.items()):
            is_open = self._folder is not None and self._folder.is_relative_to(path)
            yield button(name, "folder", partial(self.look, path), chosen=is_open, name=f"place:{index}")

    def _name_of(self, folder: Path) -> str:
        return next((name for name, path in self._places.items() if path == folder), folder.name)
