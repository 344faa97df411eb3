"""Knows a name that was spoilt on its way here, by being saved or opened in the wrong alphabet."""

import re

LOST = "\ufffd"
_MISREAD = re.compile(
    # One letter of UTF-8 shown as two, as in BÄƒlan and RĂ©ka.
    r"[ÃÄÅÈĹČÐĐÑ][\x80-\x9f¡-¬®-¿‚ƒ„…†‡ˆ‰‹˜™›€˘˛ˇ˝˙]|Ă[®©¶˘ˇ‚]|[ÅĹ][Ÿžźľ](?=[a-z])"
    # Ș and ț of Windows-1250 shown in a western alphabet, as in ªtefan and Ioniþã.
    r"|[ªº](?=[^\W\d_])|(?<=[^\W\d_]{3})[ªº]|[Þþ](?![óÓ])"
    # Bytes taken in pairs for UTF-16: signs of no alphabet, or a longer run of ideographs than any name has.
    r"|[\ue000-\uf8ff]{2,}|[\u3400-\ufffc]{8,}"
)
# Cyrillic or Greek shown in a Latin alphabet: whole words of accented letters, as in Ŕíŕ.
_ACCENTED_WORD = re.compile(r"(?<![^\s-])[¡-ɏˇ-˝]{3,}(?![^\s-])")
_ROMANIAN_LETTERS = frozenset("ăâîșț")


def with_misread_marked(cell: str) -> str:
    """Before a cell is tidied, which would make ªtefan a likely-looking atefan."""
    return _MISREAD.sub(LOST, cell)


def has_lost_letters(name: str) -> bool:
    """Excel's plain CSV writes a question mark for each letter that its alphabet lacks, such as ș and ț."""
    is_misread = any(set(word) - _ROMANIAN_LETTERS for word in _ACCENTED_WORD.findall(name.lower()))
    return is_misread or "?" in name or LOST in name
