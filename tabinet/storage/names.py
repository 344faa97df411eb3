"""Users' text as a name and as a file name."""

import unicodedata
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from tabinet.play.sitting import Player
from tabinet.storage.portraits import is_portrait

LONGEST_NAME = 60
_LONGEST_FILE_NAME = 120  # In bytes; leaves room for a date and an extension within every system's 255.
_JOINER = "\u200d"  # Holds an emoji together.
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"  # Hangul's fillers and the empty Braille cell.


def _printable(text: str) -> str:
    text = unicodedata.normalize("NFC", text)
    letters = (letter if letter.isprintable() or letter == _JOINER else " " for letter in text)
    return " ".join("".join(letters).split())


def _is_visible(letter: str) -> bool:
    """Accents, joiners and variation selectors only change the letter before them."""
    return unicodedata.category(letter)[0] not in "MCZ" and letter not in _BLANK_LETTERS


@lru_cache(maxsize=256)  # The same few names stand in thousands of stored games.
def clean_name(text: str) -> str:
    """A name on one line, or empty if nothing of it would show. Markup and formulas stay as typed."""
    name = _printable(text)[:LONGEST_NAME].rstrip()
    return name if any(map(_is_visible, name)) else ""


def clean_chairs(chairs: tuple[Player, ...]) -> tuple[Player, ...]:
    """The players with names and pictures that can be drawn."""
    return tuple(map(_clean_player, chairs))


def _clean_player(player: Player) -> Player:
    name = clean_name(player.name)
    picture = player.picture if player.picture and is_portrait(player.picture) else ""
    return (
        player
        if (name, picture) == (player.name, player.picture)
        else replace(player, name=name, picture=picture)
    )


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
