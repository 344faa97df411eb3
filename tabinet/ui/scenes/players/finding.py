"""Finds files where they usually arrive: in Downloads, on the Desktop, among the documents or on a stick."""

import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import platformdirs

from tabinet.class_list.reading import SUFFIXES
from tabinet.resources.texts import _
from tabinet.storage.class_files import is_class_file, is_zip, whole_classes
from tabinet.storage.player_files import is_player_file

_MOST_STRANGERS = 30  # Files without the game's name in theirs. Only the newest are looked into.
_REMOVABLE_DRIVE = 2
_NOT_HERE_ON_WINDOWS = 0x400000 | 0x40000 | 0x1000  # RECALL_ON_DATA_ACCESS, RECALL_ON_OPEN and OFFLINE.
_NOT_HERE_ON_A_MAC = 0x40000000  # SF_DATALESS.


class Found(NamedTuple):
    changed: float
    path: Path
    is_in_the_cloud: bool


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
    """Newest first. None is opened."""
    found = set()
    for path in (path for folder in folders for path in _visible(folder)):
        with suppress(OSError):
            if path.is_file():
                status = path.stat()
                found.add(Found(status.st_mtime, path, _is_in_the_cloud(status)))
    return sorted(found, reverse=True)


def class_lists(files: list[Found]) -> list[Found]:
    return [file for file in files if file.path.suffix.lower() in SUFFIXES]


def players_files(files: list[Found]) -> list[Found]:
    """Those of a class, and those of one player. One that the game has named is not opened to make sure."""
    files = [file for file in files if file.path.suffix.lower() in (".json", ".zip")]
    apart = set(whole_classes([file.path for file in files]))
    named = [file for file in files if ".tabinet" in file.path.name.lower()]
    strangers = [file for file in files if file not in named and not file.is_in_the_cloud]
    renamed = (file for file in strangers[:_MOST_STRANGERS] if holds_players(file.path))
    return sorted([*(file for file in named if file.path in apart), *renamed], reverse=True)


def holds_players(path: Path) -> bool:
    return is_class_file(path) or (not is_zip(path) and is_player_file(path))


def _is_in_the_cloud(status: object) -> bool:
    """OneDrive and iCloud download such a file when it is opened."""
    attributes, flags = getattr(status, "st_file_attributes", 0), getattr(status, "st_flags", 0)
    return bool(attributes & _NOT_HERE_ON_WINDOWS or flags & _NOT_HERE_ON_A_MAC)


def _visible(folder: Path) -> Iterator[Path]:
    """Without hidden files, and those by which Excel marks an open workbook."""
    with suppress(OSError):
        yield from (path for path in folder.iterdir() if not path.name.startswith((".", "~$", "$")))


def _is_folder(path: Path) -> bool:
    with suppress(OSError):
        return path.is_dir()
    return False
