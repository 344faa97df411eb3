"""Files dropped on the window that are about players: class files, players' files and a teacher's list."""

from collections.abc import Sequence
from pathlib import Path

from tabinet.class_list.reading import SUFFIXES
from tabinet.ui.app import App
from tabinet.ui.scenes.players import finding
from tabinet.ui.scenes.players.enrolling import open_list
from tabinet.ui.scenes.players.school_class import ClassScene
from tabinet.ui.scenes.players.transfer import take_in
from tabinet.ui.scenes.players.who import WhoScene

# The game cannot read these, but a teacher who drops one should hear what to do with her list.
_OTHER_LISTS = (".xls", ".ods", ".doc", ".docx", ".odt", ".pdf")


def take_dropped(app: App, paths: Sequence[Path]) -> bool:
    """Says whether any of them was about players. A folder stands for the players' files in it."""
    inside = [file.path for file in finding.players_files(finding.files_in(*paths))]
    files = [path for path in paths if not path.is_dir()]
    if inside or any(map(finding.holds_players, files)):
        take_in(app, [*files, *inside])
        return True
    lists = [
        path for path in files if path.suffix.lower() in (*SUFFIXES, *_OTHER_LISTS) and not _is_json(path)
    ]
    for path in reversed(lists):
        _open_list(app, path)
    return bool(lists)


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
