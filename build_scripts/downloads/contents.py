"""Decides which files go into an executable. tabinet.spec asks here."""

import re
import subprocess
import sys
from collections.abc import Iterable
from fnmatch import fnmatchcase
from importlib.metadata import packages_distributions
from pathlib import Path, PurePath

from tabinet.resources import asset
from tabinet.resources.licences import bundled

ROOT = Path(__file__).resolve().parents[2]
PACKED_ASSETS = PurePath("tabinet", "resources", "assets")

# PyInstaller's own form: the name inside the executable, the file it comes from, and its kind.
Entry = tuple[str, str, str]

_LEFT_OUT_ON_WINDOWS = (
    # Windows 10 has its own C runtime.
    *("api-ms-win-*", "ucrtbase.dll"),
    # SDL loads these only for formats that the game does not use.
    *("libjpeg*", "libtiff*", "libwebp*", "libwavpack*", "libxmp*"),
    *("freetype.dll", "portmidi.dll"),
    # pygame's hook puts a second copy of each at the top.
    "pygame/*.dll",
)
_NOT_PACKED = (".po", ".ico", ".icns", ".py", ".pyc", ".typed")


def _matches(name: str, patterns: Iterable[str]) -> bool:
    path = PurePath(name.lower())
    return any(fnmatchcase(form, pattern) for pattern in patterns for form in (path.as_posix(), path.name))


def game_files() -> list[tuple[str, str]]:
    """Each asset, and each file of the package that is not code, with its folder inside the executable."""
    places = {asset(): PACKED_ASSETS, ROOT / "tabinet": PurePath("tabinet")}
    return [
        (str(path), str(packed / path.parent.relative_to(folder)))
        for folder, packed in places.items()
        for path in sorted(folder.rglob("*"))
        if path.is_file() and path.suffix not in _NOT_PACKED
    ]


def needed_data(entries: list[Entry]) -> list[Entry]:
    """The game never draws with pygame's fallback font, which has a licence of its own."""
    return [entry for entry in entries if not _matches(entry[0], ["freesansbold.ttf"])]


def _is_from_linux(entry: Entry) -> bool:
    """zlib, libstdc++ and the like. An old copy would break the user's graphics driver or browser."""
    name, source, kind = entry
    return kind == "BINARY" and source.startswith(("/lib", "/usr/lib")) and "python" not in name


def _stripped(entry: Entry, folder: Path) -> Entry:
    """Python's debug symbols would double the download. Libraries of wheels may not survive `strip`."""
    name, source, kind = entry
    if "site-packages" in source or kind == "SYMLINK":
        return entry
    copy = folder / "stripped" / name
    copy.parent.mkdir(parents=True, exist_ok=True)
    subprocess.run(["strip", "--preserve-dates", "-o", copy, source], check=True)
    return name, str(copy), kind


def needed_binaries(entries: list[Entry], work_folder: Path) -> list[Entry]:
    if sys.platform == "win32":
        entries = [entry for entry in entries if not _matches(entry[0], _LEFT_OUT_ON_WINDOWS)]
    elif sys.platform == "linux":
        entries = [_stripped(entry, work_folder) for entry in entries if not _is_from_linux(entry)]
    _refuse(unlicensed(name for name, _source, _kind in entries))
    return entries


def check_modules(entries: list[Entry]) -> None:
    owners = packages_distributions()
    installed = {name.partition(".")[0] for name, source, _kind in entries if "site-packages" in source}
    _refuse(unlicensed_packages(package for top in installed for package in owners.get(top, [top])))


def _refuse(unknown: list[str]) -> None:
    if unknown:
        raise SystemExit(f"Add to assets/licences/index.toml, or leave out: {', '.join(unknown)}")


def unlicensed_packages(packages: Iterable[str]) -> list[str]:
    def plain(name: str) -> str:
        return re.sub(r"[-_.]", "", name.lower())

    named = {plain(name) for work in bundled() for name in work.name.split(", ")}
    named |= {"pyinstaller", plain("_pyi_rth_utils")}  # Its start-up code, listed with its bootloader.
    return sorted({package for package in packages if plain(package) not in named})


def unlicensed(binaries: Iterable[str]) -> list[str]:
    patterns = [pattern for work in bundled() for pattern in work.binaries]
    return [name for name in binaries if not _matches(name, patterns)]
