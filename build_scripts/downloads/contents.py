"""Decides what goes into an executable. tabinet.spec asks here."""

import subprocess
import sys
from collections.abc import Iterable
from fnmatch import fnmatchcase
from pathlib import Path, PurePath

from tabinet.resources import asset, font_file
from tabinet.resources.licences import bundled

ROOT = Path(__file__).resolve().parents[2]
PACKED_ASSETS = PurePath("tabinet", "resources", "assets")

# PyInstaller's own form: the name inside the executable, the file it comes from, and its kind.
Entry = tuple[str, str, str]

# Optional imports of the standard library and pygame. A test imports the whole game without them.
LEFT_OUT_MODULES = """
    _bz2 _codecs_cn _codecs_hk _codecs_iso2022 _codecs_jp _codecs_kr _codecs_tw _hashlib _lzma
    _multibytecodec _ssl _uuid _zstd asyncio bz2 curses doctest email fontpkg fontpkg_fira_sans ftplib http
    importlib.metadata lzma numpy pdb pkg_resources pydoc readline setuptools sqlite3 ssl tarfile
    tkinter typing_extensions unittest urllib.request xmlrpc yaml
    pygame._camera pygame._debug pygame._freetype pygame._sdl2 pygame.camera pygame.freetype pygame.ftfont
    pygame.midi pygame.pypm pygame.sndarray pygame.surfarray
""".split()  # noqa: SIM905

_LEFT_OUT_ON_WINDOWS = (
    # Windows 10 has its own C runtime.
    *("api-ms-win-*", "ucrtbase.dll"),
    # SDL loads these only for formats that the game does not use.
    *("libjpeg*", "libtiff*", "libwebp*", "libwavpack*", "libxmp*"),
    *("freetype.dll", "portmidi.dll"),
    # pygame's hook puts a second copy of each at the top.
    "pygame/*.dll",
)
_SOURCES_OF_ASSETS = (".po", ".ico", ".icns")


def _matches(name: str, patterns: Iterable[str]) -> bool:
    path = PurePath(name.lower())
    return any(fnmatchcase(form, pattern) for pattern in patterns for form in (path.as_posix(), path.name))


def game_modules() -> list[str]:
    """All of them, so that it does not matter how or when the game imports one."""
    files = (path.relative_to(ROOT).with_suffix("") for path in (ROOT / "tabinet").rglob("*.py"))
    return sorted(".".join(file.parts).removesuffix(".__init__") for file in files if file.name != "__main__")


def game_files() -> list[tuple[str, str]]:
    """Each asset and font, with its folder inside the executable."""
    assets = [path for path in sorted(asset().rglob("*")) if path.is_file()]
    return [
        (str(path), str(PACKED_ASSETS / path.parent.relative_to(asset())))
        for path in assets
        if path.suffix not in _SOURCES_OF_ASSETS
    ] + [(str(font_file(bold=bold)), str(PACKED_ASSETS / "fonts")) for bold in (False, True)]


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
    if unknown := unlicensed(name for name, _source, _kind in entries):
        raise SystemExit(f"Add to assets/licences/index.toml, or leave out: {', '.join(unknown)}")
    return entries


def unlicensed(binaries: Iterable[str]) -> list[str]:
    patterns = [pattern for work in bundled() for pattern in work.binaries]
    return [name for name in binaries if not _matches(name, patterns)]
