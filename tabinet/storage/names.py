"""Names for the files that leave the game: made of users' text, and never one that is taken."""

from pathlib import Path

from tabinet.people.names import printable
from tabinet.storage.disk import write_atomically

_LONGEST_FILE_NAME = 120  # In bytes; leaves room for a date and an extension within every system's 255.


def safe_file_name(text: str) -> str:
    """A file name without extension that Windows, macOS and Linux all accept. Diacritics stay."""
    from pathvalidate import sanitize_filename

    # A leading dot would hide the file, and a leading dash reads as an option.
    shown = printable(text).lstrip(".-~ ")
    return (
        sanitize_filename(shown, replacement_text="_", max_len=_LONGEST_FILE_NAME, fs_encoding="utf-8") or "_"
    )


def write_new(folder: Path, stem: str, suffix: str, data: bytes) -> Path:
    path, copy = folder / f"{stem}{suffix}", 1
    while path.exists():
        copy += 1
        path = folder / f"{stem} ({copy}){suffix}"
    write_atomically(path, data)
    return path
