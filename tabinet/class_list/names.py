"""The name in one cell, without its row number or a remark."""

import re

from tabinet.people.names import clean_name

# A telephone, a date or an e-mail address; a remark in brackets or after a dash; a tick or a star.
_AFTER_A_NAME = re.compile(
    r"(?<![\s(,–-])[\s(,–-]*+(\+?\d[\d ./-]{5}|(?<![^\s(,–-])[^\s@]++@\S).*"
    r"| \(.*\)$| [–-] [\da-zăâîșț].*|[ *✓✔✅\ufe0f]+$"
)
ROW_NUMBER = re.compile(r"(\d{1,3}(\.0)?\s?[.)-]?|[-•*–])(\s+|$|(?<=[.)])(?=[^\W\d]))")


def unnumbered(cell: str) -> str:
    number = ROW_NUMBER.match(cell)
    return cell[number.end() :] if number else cell


def name_in(cell: str) -> str:
    return _AFTER_A_NAME.sub("", unnumbered(cell).lstrip("*"))  # A chat marks bold with stars.


def remark_in(cell: str) -> str:
    """Words after the name, such as "moved away". A telephone, a date or an address is none."""
    after = _AFTER_A_NAME.search(unnumbered(cell).lstrip("*"))
    remark = after[0].strip(" (),–-*") if after else ""
    return remark if re.search(r"[^\W\d_]", remark) and "@" not in remark else ""


def looks_like_a_name(cell: str) -> bool:
    """Letters, even lost ones, and more than an initial."""
    has_letters = re.search(r"(?<![^\W\d_])[^\W\d_]{2,}+(?!\.)|[?\ufffd]{2}", cell)
    return bool(has_letters) and not re.search(r"\d\d\d|[@:/{}<>]", cell)


def as_a_name(text: str) -> str:
    """BĂLAN ANA-MARIA is written Bălan Ana-Maria. McDonald stays, and so does the van in van Dijk."""
    words = re.sub(r",|(?<=\w{4})\.$", " ", text).split()  # A full stop stays after an initial.
    return clean_name(" ".join(word.title() if word.isupper() or text.islower() else word for word in words))
