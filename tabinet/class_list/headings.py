"""The words by which headings, titles and totals are known, and what a heading says.

They are Romanian and English, and the commonest of Hungarian and German, in which classes are taught too.
"""

import re
from enum import Enum, auto
from functools import lru_cache

from tabinet.class_list.cells import Row
from tabinet.people.names import plain_words


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


PUPIL = _words("elev eleva elevul elevului elevi elevii elevilor copil copilul copilului copii cursant")
PUPIL |= _words("elevei prescolar prescolarul prescolarului prescolari copiii copiilor")
PUPIL |= _words("pupil pupils student students child children learner tanulo tanulok diak diakok gyermek")
NAME = _words("nume numele name names fullname nev nevek")
SURNAME = _words("familie surname lastname last family vezeteknev csaladnev nachname familienname")
FIRST_NAME = _words("prenume prenumele first firstname forename given middle keresztnev utonev vorname")
FILLING = _words("si de a al ale and of the s full complet intreg toate initiala tatalui")
FILLING |= _words("es neve teljes und des schulers")
CLASS = _words("clasa clasei cls class classroom homeroom formatiune formatiunea studiu osztaly klasse")
SECTION = _words("litera section")
GROUP = _words("grupa grupei")
# Of other columns. By these a header is known in any language.
_OTHER_HEADING = _words("email mail telefon tel phone cnp id")
TITLE = _words("lista list clasa clasei class grade grupa catalog tabel scoala school liceul colegiul")
TITLE |= _words("gradinita anul scolar year register roster nr crt pregatitoare ministerul") | PUPIL
TITLE |= _words("nevsor osztalynevsor osztaly iskola tanev klasse klassenliste schule schuljahr")
TOTAL = _words("total totals totalul subtotal osszesen gesamt")
SIGNER = _words("invatator invatatoare invatatoarea inv prof profesor profesoara diriginte diriginta")
SIGNER |= _words(
    "director educatoare intocmit semnatura secretar teacher signature tanito tanitono osztalyfonok"
)
FOOT = _words("baieti fete numar efectiv media data boys girls average date") | SIGNER | TOTAL


def is_other_heading(cell: str) -> bool:
    return "".join(plain_words(cell)) in _OTHER_HEADING


def first_word(cell: str) -> str:
    return next(iter(plain_words(cell)), "")


class Heading(Enum):
    NAME = auto()  # The whole name, or the part that its neighbour lacks.
    WHOLE = auto()
    SURNAME = auto()
    FIRST_NAME = auto()


@lru_cache(maxsize=4096)  # Several steps ask this of each cell.
def heading_in(cell: str) -> Heading | None:
    cell = re.sub(r" [?\ufffd]i ", " ", cell, flags=re.IGNORECASE)  # "Nume și prenume" may have lost its ș.
    words = {word for word in plain_words(re.sub(r"(?<=[a-z])(?=[A-Z])|\(.*\)", " ", cell)) if word.isalpha()}
    words -= FILLING
    if cell.casefold() == "nev":  # A first name. The Hungarian heading is Név.
        return None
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
