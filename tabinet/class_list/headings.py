"""The Romanian and English words by which headings, titles and totals are known, and what a heading says."""

import re
from enum import Enum, auto

from tabinet.class_list.cells import Row
from tabinet.people.names import plain_words


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


PUPIL = _words("elev eleva elevul elevului elevi elevii elevilor copil copilul copilului copii cursant")
PUPIL |= _words("elevei prescolar prescolarul prescolarului prescolari copiii copiilor")
PUPIL |= _words("pupil pupils student students child children learner")
NAME = _words("nume numele name names fullname")
SURNAME = _words("familie surname lastname last family")
FIRST_NAME = _words("prenume prenumele first firstname forename given middle")
FILLING = _words("si de a al ale and of the s full complet intreg toate initiala tatalui")
TITLE = _words("lista list clasa clasei class grade grupa catalog tabel scoala school liceul colegiul")
TITLE |= _words("gradinita anul scolar year register roster nr crt pregatitoare ministerul") | PUPIL
TOTAL = _words("total totals totalul subtotal")
SIGNER = _words("invatator invatatoare invatatoarea inv prof profesor profesoara diriginte diriginta")
SIGNER |= _words("director educatoare intocmit semnatura secretar teacher signature")
FOOT = _words("baieti fete numar efectiv media data boys girls average date") | SIGNER | TOTAL


def first_word(cell: str) -> str:
    return next(iter(plain_words(cell)), "")


class Heading(Enum):
    NAME = auto()  # The whole name, or the part that its neighbour lacks.
    WHOLE = auto()
    SURNAME = auto()
    FIRST_NAME = auto()


def heading_in(cell: str) -> Heading | None:
    words = {word for word in plain_words(re.sub(r"(?<=[a-z])(?=[A-Z])|\(.*\)", " ", cell)) if word.isalpha()}
    words -= FILLING
    if not words or not words <= PUPIL | NAME | SURNAME | FIRST_NAME:
        return None
    if words & FIRST_NAME:
        has_both = words & SURNAME or words & {"nume", "numele"}
        return Heading.WHOLE if has_both else Heading.FIRST_NAME
    if words & SURNAME:
        return Heading.WHOLE if " and " in cell.lower() else Heading.SURNAME
    return Heading.NAME if words & NAME else Heading.WHOLE


def columns_by_heading(header: Row) -> list[tuple[int, ...]]:
    """The surname comes first, as in a register, whichever column does."""
    kinds = list(map(heading_in, header))
    plain, whole, surnames, first_names = (
        [n for n, each in enumerate(kinds) if each is kind] for kind in Heading
    )
    if first_names and not surnames:
        surnames, plain = plain, []
    elif surnames and not first_names:
        first_names, plain = plain, []
    groups: list[tuple[int, ...]] = [(column,) for column in sorted(plain + whole)]
    if len(surnames) == 1 and first_names:
        return [(*surnames, *first_names), *groups]
    if surnames and first_names:
        return [*zip(surnames, first_names, strict=False), *groups]
    return groups or [(column,) for column in surnames + first_names]
