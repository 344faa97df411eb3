"""What a column's heading says that it holds."""

import re
from enum import Enum, auto

from tabinet.class_list.cells import Row
from tabinet.class_list.words import FILLING, FIRST_NAME, NAME, PUPIL, SURNAME
from tabinet.people.names import plain_words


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
