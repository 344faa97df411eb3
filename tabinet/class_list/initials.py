"""A father's initial in a column of its own. It shows only where it tells namesakes apart."""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from tabinet.class_list.cells import Row
from tabinet.class_list.rows import mostly
from tabinet.people.names import plain_words

_LETTER = r"[^\W\d_]"
_INITIALS = re.compile(rf"({_LETTER}{{1,3}}\.[ -]?)+{_LETTER}?|{_LETTER}([ -]{_LETTER})?|G[Hh]")
_HEADING = re.compile(r"\b(init\w*|it|i t|mi)\b")


class ListedPupil(NamedTuple):
    name: str
    full_name: str  # With her father's initial, if the list has it.
    remark: str = ""  # For the teacher to see before she adds the pupil. It is never stored.


def column_of_initials(header: Row, rows: Sequence[Row], name_columns: Sequence[int]) -> int | None:
    """It says so in its heading, or it stands between the surname and the first name."""
    headed = [column for column, cell in enumerate(header) if _HEADING.search(" ".join(plain_words(cell)))]
    headed.sort(key=lambda column: abs(column - name_columns[0]))
    for column in (*headed, *range(min(name_columns) + 1, max(name_columns))):
        if mostly(bool(_INITIALS.fullmatch(row[column])) for row in rows if row[column]):
            return column
    return None


def as_an_initial(cell: str) -> str:
    return cell.title().rstrip(".") + "." if _INITIALS.fullmatch(cell) else ""


def told_apart(pupils: Sequence[ListedPupil]) -> tuple[str, ...]:
    """Their names, with an initial only for those who would have one name without it."""
    forms: defaultdict[tuple[str, ...], set[str]] = defaultdict(set)
    for pupil in pupils:
        forms[tuple(plain_words(pupil.name))].add(pupil.full_name)
    return tuple(
        pupil.full_name if len(forms[tuple(plain_words(pupil.name))]) > 1 else pupil.name for pupil in pupils
    )
