"""How pupils' names are written, compared and sorted."""

import re
import unicodedata
from functools import lru_cache

from tabinet.storage.names import clean_name

# In the Romanian alphabet these are letters of their own, each after its plain one.
_AFTER_PLAIN = str.maketrans({"ă": "a{", "â": "a|", "î": "i{", "ș": "s{", "ş": "s{", "ț": "t{", "ţ": "t{"})


def _without_marks(text: str) -> str:
    return "".join(
        letter for letter in unicodedata.normalize("NFD", text) if not unicodedata.combining(letter)
    )


def plain_words(text: str) -> list[str]:
    """Its words and numbers in lower case, without diacritics."""
    return re.findall(r"[^\W\d_]+|\d+", _without_marks(text.casefold()))


def as_a_name(text: str) -> str:
    """BĂLAN ANA-MARIA is written Bălan Ana-Maria. McDonald stays, and so does the van in van Dijk."""
    words = re.sub(r",|(?<=\w{4})\.$", " ", text).split()  # A full stop stays after an initial.
    return clean_name(" ".join(word.title() if word.isupper() or text.islower() else word for word in words))


def name_key(name: str) -> tuple[str, ...]:
    """The same for one name in any order or case, with or without diacritics and a middle initial."""
    words = plain_words(name)
    kept = (
        word
        for place, word in enumerate(words, 1)
        if place in (1, len(words)) or len(word) > 1 or word.isdigit()
    )
    return tuple(sorted(kept)) or (name,)


@lru_cache(maxsize=1024)  # A class's pages sort it again after every click.
def alphabetical(text: str) -> str:
    """A key that sorts as a Romanian register does, with 2 before 10."""
    padded = re.sub(r"\d+", lambda number: number[0].zfill(6), text.casefold().replace("-", " "))
    return _without_marks(padded.translate(_AFTER_PLAIN))
