"""Users' text as a name and as a file name."""

import unicodedata
from pathlib import Path

LONGEST_NAME = 40
_LONGEST_FILE_NAME = 120  # In bytes; leaves room for a date and an extension within every system's 255.
_JOINER = "\u200d"  # Holds an emoji together.
_FORBIDDEN = '<>:"/\\|?*'
_DEVICES = {"CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$"}


def _printable(text: str) -> str:
    text = unicodedata.normalize("NFC", text)
    letters = (letter if letter.isprintable() or letter == _JOINER else " " for letter in text)
    return " ".join("".join(letters).split())


def clean_name(text: str) -> str:
    """A player's name on one line. Markup and formulas stay as they were typed."""
    return _printable(text)[:LONGEST_NAME].rstrip()


def safe_file_name(text: str) -> str:
    """A file name without extension that Windows, macOS and Linux all accept. Diacritics stay."""
    name = "".join("_" if letter in _FORBIDDEN else letter for letter in _printable(text))
    name = name.encode()[:_LONGEST_FILE_NAME].decode(errors="ignore").strip(". ")
    stem = name.partition(".")[0].rstrip().upper()
    is_device = stem in _DEVICES or (stem[:3] in ("COM", "LPT") and stem[3:].isdigit())
    return f"_{name}" if is_device or name.startswith(("-", "~")) else name or "_"


def unused_path(folder: Path, stem: str, suffix: str) -> Path:
    path, copy = folder / f"{stem}{suffix}", 1
    while path.exists():
        copy += 1
        path = folder / f"{stem} ({copy}){suffix}"
    return path
