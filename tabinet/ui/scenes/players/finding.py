"""Finds players' files in the folders where they usually arrive."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import platformdirs

from tabinet.resources.texts import N_
from tabinet.storage.player_files import is_player_file

_MOST_STRANGERS = 30  # Files without the game's name in theirs. Only the newest are looked into.


class Found(NamedTuple):
    changed: float
    path: Path
    place: str  # To be translated.


def usual_folders() -> dict[str, Path]:
    return {
        N_("Downloads"): platformdirs.user_downloads_path(),
        N_("Desktop"): platformdirs.user_desktop_path(),
    }


def player_files(exports: Path) -> list[Found]:
    """Newest first."""
    places = {folder: place for place, folder in (usual_folders() | {N_("Exports"): exports}).items()}
    files = sorted(
        (file for folder, place in places.items() for file in _json_in(folder, place)), reverse=True
    )
    named = [file for file in files if ".tabinet" in file.path.name.lower()]
    strangers = [file for file in files if ".tabinet" not in file.path.name.lower()][:_MOST_STRANGERS]
    return sorted((file for file in named + strangers if is_player_file(file.path)), reverse=True)


def _json_in(folder: Path, place: str) -> Iterator[Found]:
    with suppress(OSError):
        for path in folder.iterdir():
            with suppress(OSError):
                if path.suffix.lower() == ".json" and path.is_file():
                    yield Found(path.stat().st_mtime, path, place)
