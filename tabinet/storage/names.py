"""Users' text as a name and as a file name."""

import unicodedata
from pathlib import Path

LONGEST_NAME = 60
_LONGEST_FILE_NAME = 120  # In bytes; leaves room for a date and an extension within every system's 255.
_JOINER = "\u200d"  # Holds an emoji together.


def _printable(text: str) -> str:
    text = unicodedata.normalize("NFC", text)
    letters = (letter if letter.isprintable() or letter == _JOINER else " " for letter in text)
    return " ".join("".join(letters).split())


def clean_name(text: str) -> str:
    """A player's name on one line. Markup and formulas stay as they were typed."""
    return _printable(text)[:LONGEST_NAME].rstrip()


def safe_file_name(text: str) -> str:
    """A file name without extension that Windows, macOS and Linux all accept. Diacritics stay."""
    from pathvalidate import sanitize_filename

    # A leading dot would hide the file, and a leading dash reads as an option.
    shown = _printable(text).lstrip(".-~ ")
    return (
        sanitize_filename(shown, replacement_text="_", max_len=_LONGEST_FILE_NAME, fs_encoding="utf-8") or "_"
    )


def unused_path(folder: Path, stem: str, suffix: str) -> Path:
    path, copy = folder / f"{stem}{suffix}", 1
    while path.exists():
        copy += 1
        path = folder / f"{stem} ({copy}){suffix}"
    return path
