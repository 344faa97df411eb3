"""How names are cleaned, compared and sorted."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

LONGEST_NAME = 60
_LONGEST_INITIAL = 3  # Ghe.
_JOINER = "\u200d"  # Holds an emoji together.
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"  # Hangul's fillers and the empty Braille cell.
# In the Romanian alphabet these are letters of their own, each after its plain one.
_AFTER_PLAIN = str.maketrans({"ă": "a{", "â": "a|", "î": "i{", "ș": "s{", "ş": "s{", "ț": "t{", "ţ": "t{"})


def printable(text: str) -> str:
    text = unicodedata.normalize("NFC", text)
    letters = (letter if letter.isprintable() or letter == _JOINER else " " for letter in text)
    return " ".join("".join(letters).split())


def _is_visible(letter: str) -> bool:
    """Accents, joiners and variation selectors only change the letter before them."""
    return unicodedata.category(letter)[0] not in "MCZ" and letter not in _BLANK_LETTERS


@lru_cache(maxsize=256)  # The same few names stand in thousands of stored games.
def clean_name(text: str) -> str:
    """A name on one line, or empty if nothing of it would show. Markup and formulas stay as typed."""
    name = printable(text)[:LONGEST_NAME].rstrip()
    return name if any(map(_is_visible, name)) else ""


def _without_marks(text: str) -> str:
    return "".join(
        letter for letter in unicodedata.normalize("NFD", text) if not unicodedata.combining(letter)
    )


def plain_words(text: str) -> list[str]:
    """Its words and numbers in lower case, without diacritics."""
    return re.findall(r"[^\W\d_]+|\d+", _without_marks(text.casefold()))


class NameParts(NamedTuple):
    """In lower case and without diacritics."""

    words: tuple[str, ...]
    initials: tuple[str, ...]  # The father's, between surname and first name: I., Gh. or M.D.


@lru_cache(maxsize=4096)  # Two classes are compared name by name.
def name_parts(name: str) -> NameParts:
    found = re.findall(r"([^\W\d_]+|\d+)(\.?)", _without_marks(name.casefold()))
    words: list[str] = []
    initials: list[str] = []
    for place, (word, stop) in enumerate(found, 1):
        is_short = word.isalpha() and len(word) <= (_LONGEST_INITIAL if stop else 1)
        (initials if is_short and 1 < place < len(found) else words).append(word)
    return NameParts(tuple(words) or (name,), tuple(initials))


@lru_cache(maxsize=4096)
def name_key(name: str) -> tuple[str, ...]:
    """The same for one name in any order or case, with or without diacritics and a father's initial."""
    return tuple(sorted(name_parts(name).words))


def is_same_name(one: str, other: str) -> bool:
    return name_key(one) == name_key(other)


@lru_cache(maxsize=1024)  # A class's pages sort it again after every click.
def alphabetical(text: str) -> str:
    """A key that sorts as a Romanian register does, with 2 before 10."""
    padded = re.sub(r"\d+", lambda number: number[0].zfill(6), text.casefold().replace("-", " "))
    return _without_marks(padded.translate(_AFTER_PLAIN))
