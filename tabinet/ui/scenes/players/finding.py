"""Finds files where they usually arrive: in Downloads, on the Desktop, among the documents or on a stick."""

import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import platformdirs

from tabinet.class_list.reading import SUFFIXES
from tabinet.resources.texts import _
from tabinet.storage.class_files import is_class_file
from tabinet.storage.player_files import is_player_file

_MOST_STRANGERS = 30  # Files without the game's name in theirs. Only the newest are looked into.
_REMOVABLE_DRIVE = 2


class Found(NamedTuple):
    changed: float
    path: Path


def usual_folders() -> dict[str, Path]:
    return {
        _("Downloads"): platformdirs.user_downloads_path(),
        _("Desktop"): platformdirs.user_desktop_path(),
        _("Documents"): platformdirs.user_documents_path(),
    }


def sticks() -> list[Path]:
    if sys.platform == "win32":
        from ctypes import windll

        drives = (f"{letter}:\\" for letter in "DEFGHIJKLMNOPQRSTUVWXYZ")
        found = [Path(drive) for drive in drives if windll.kernel32.GetDriveTypeW(drive) == _REMOVABLE_DRIVE]
    else:
        user = Path.home().name
        mounts = (Path("/Volumes"), Path("/media", user), Path("/run/media", user))
        # On a Mac the system's own disk is listed too, as a link.
        found = [folder for mount in mounts for folder in folders_in(mount) if not folder.is_symlink()]
    return [folder for folder in found if _is_folder(folder)]


def folders_in(folder: Path) -> list[Path]:
    return sorted(filter(_is_folder, _visible(folder)), key=lambda path: path.name.lower())


def files_in(*folders: Path) -> list[Found]:
    """Newest first."""
    found = set()
    for path in (path for folder in folders for path in _visible(folder)):
        with suppress(OSError):
            if path.is_file():
                found.add(Found(path.stat().st_mtime, path))
    return sorted(found, reverse=True)


def class_lists(files: list[Found]) -> list[Found]:
    return [file for file in files if file.path.suffix.lower() in SUFFIXES]


def players_files(files: list[Found]) -> list[Found]:
    """Those of a class, and those of one player."""
    files = [file for file in files if file.path.suffix.lower() in (".json", ".zip")]
    strangers = [file for file in files if ".tabinet" not in file.path.name.lower()]
    skipped = set(strangers[_MOST_STRANGERS:])
    return [file for file in files if file not in skipped and holds_players(file.path)]


def holds_players(path: Path) -> bool:
    return is_class_file(path) or (path.suffix.lower() != ".zip" and is_player_file(path))


def _visible(folder: Path) -> Iterator[Path]:
    """Without hidden files, and those by which Excel marks an open workbook."""
    with suppress(OSError):
        yield from (path for path in folder.iterdir() if not path.name.startswith((".", "~$", "$")))


def _is_folder(path: Path) -> bool:
    with suppress(OSError):
        return path.is_dir()
    return False
