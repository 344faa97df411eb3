"""Files dropped on the window that are about players: class files, players' files and a teacher's list."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from tabinet.class_list.reading import SUFFIXES
from tabinet.resources.texts import _
from tabinet.storage.class_files import is_class_file, is_zip
from tabinet.ui.app import App
from tabinet.ui.scenes.players import finding
from tabinet.ui.scenes.players.enrolling import open_list
from tabinet.ui.scenes.players.gate import GateScene
from tabinet.ui.scenes.players.grown_up import GrownUpScene
from tabinet.ui.scenes.players.list_preview import PreviewScene
from tabinet.ui.scenes.players.school_class import ClassScene
from tabinet.ui.scenes.players.transfer import take_in
from tabinet.ui.scenes.players.who import WhoScene
from tabinet.ui.scenes.players.working import WorkScene, in_one_step

# The game cannot read these, but a teacher who drops one should hear what to do with her list.
_OTHER_LISTS = (".doc", ".docx", ".odt", ".pdf")


def take_dropped(app: App, paths: Sequence[Path]) -> bool:
    """Says whether any of them was about players. A folder stands for the players' files in it."""
    folders, files = [path for path in paths if path.is_dir()], [path for path in paths if not path.is_dir()]
    if folders:
        looking = in_one_step(partial(_players_files_in, folders))
        app.push(WorkScene(app, _("Looking for files…"), looking, partial(_take_found, app, files)))
        return True
    if any(is_zip(path) or finding.holds_players(path) for path in files):
        take_in(app, files, needs_gate=_needs_gate(app))
        return True
    lists = [
        path for path in files if path.suffix.lower() in (*SUFFIXES, *_OTHER_LISTS) and not _is_json(path)
    ]

    def open_lists() -> None:
        for path in reversed(lists):
            _open_list(app, path)

    if lists and _needs_gate(app):
        app.push(GateScene(app, open_lists, _("Only a grown-up can bring in a class list.")))
    else:
        open_lists()
    return bool(lists)


def _needs_gate(app: App) -> bool:
    return not any(isinstance(scene, ClassScene | GrownUpScene | PreviewScene) for scene in app.scenes)


def _players_files_in(folders: Sequence[Path]) -> list[Path]:
    """With any class file that was unpacked there, which may have got a folder of its own."""
    unpacked = filter(is_class_file, (inner for folder in folders for inner in finding.folders_in(folder)))
    return [*(file.path for file in finding.players_files(finding.files_in(*folders))), *unpacked]


def _take_found(app: App, files: Sequence[Path], found: Sequence[Path]) -> None:
    if found:
        take_in(app, [*files, *found], needs_gate=_needs_gate(app))
    elif files:
        app.go.open_files(files)
    else:
        app.tell(_("No file of a class or a player was found here."), "warning")


def _is_json(path: Path) -> bool:
    """Notepad saves a game's record as .txt."""
    try:
        with path.open("rb") as file:
            return file.read(256).lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"{")
    except OSError:
        return False


def _open_list(app: App, path: Path) -> None:
    def added(class_name: str) -> None:
        if isinstance(app.scene, ClassScene | WhoScene):
            app.scene.show(class_name)
        elif len(app.scenes) == 1:
            app.push(WhoScene(app, class_name))

    shown = (scene.class_name for scene in app.scenes if isinstance(scene, ClassScene))
    open_list(app, path, added, next(shown, ""))
