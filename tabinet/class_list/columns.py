"""Finds the columns of one sheet that could hold the names."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from tabinet.class_list.cells import Row
from tabinet.class_list.headings import (
    FOOT,
    PUPIL,
    TITLE,
    columns_by_heading,
    first_word,
    heading_in,
    is_other_heading,
)
from tabinet.class_list.initials import ListedPupil, as_an_initial, column_of_initials
from tabinet.class_list.names import as_a_name, looks_like_a_name, name_in, remark_in, unnumbered
from tabinet.class_list.rows import below_titles, header_row, mostly, pupils_rows
from tabinet.people.names import clean_name

# Nobody would choose among more columns, and reading each of a long table would take seconds.
_MOST_WAYS, _MOST_NAMES_IN_ALL_WAYS = 20, 3000


class NameColumn(NamedTuple):
    """One way to read a list."""

    place: str  # The columns, as the teacher sees them.
    pupils: tuple[ListedPupil, ...]


def name_columns(rows: list[Row]) -> list[NameColumn]:
    header = header_row(rows)
    if header is None:
        rows = pupils_rows(below_titles(rows))
        if len(rows) == 1 and sum(" " in cell and looks_like_a_name(cell) for cell in rows[0]) > 1:
            rows = [[cell] for cell in rows[0] if cell]  # The names were typed on one line.
        headings, groups = [""] * len(rows[0]) if rows else [], _columns_by_content(rows)
    else:
        headings, rows = rows[header], pupils_rows(rows[header + 1 :])
        groups = [_with_first_names(group, headings, rows) for group in columns_by_heading(headings)]

    def place(column: int) -> str:
        letters = ("", *"ABC")[column // 26] + chr(ord("A") + column % 26)
        return f"{letters} ({headings[column][:30]})" if headings[column] else letters

    ways = min(_MOST_WAYS, max(2, _MOST_NAMES_IN_ALL_WAYS // (len(rows) + 1)))
    choices = [
        NameColumn(" + ".join(map(place, group)), _pupils_in(headings, rows, group))
        for group in groups[:ways]
    ]
    if _is_one_list_in_halves(rows, groups):
        left, right = choices
        return [NameColumn(f"{left.place}, {right.place}", left.pupils + right.pupils)]
    return choices


def _columns_by_content(rows: Sequence[Row]) -> list[tuple[int, ...]]:
    columns = [[unnumbered(cell) for cell in column] for column in zip(*rows, strict=True)]
    if len(filled := [index for index, cells in enumerate(columns) if any(cells)]) == 1:
        return [(filled[0],)] if any(looks_like_a_name(name_in(cell)) for cell in columns[filled[0]]) else []
    found = [index for index, cells in enumerate(columns) if mostly(map(looks_like_a_name, cells))]
    if len(rows) > 2:  # A column that says the same of everyone holds no names.
        found = [index for index in found if len(set(columns[index])) > 1] or found
    found = [index for index in found if not mostly(map(str.islower, columns[index]))] or found
    is_one_word = [mostly(" " not in cell for cell in cells) for cells in columns]
    pairs: list[tuple[int, ...]] = [pair for pair in pairwise(found) if is_one_word[pair[0]]]
    return pairs if pairs and len(found) == 2 else [*pairs, *((index,) for index in found)]


def _with_first_names(group: tuple[int, ...], header: Row, rows: Sequence[Row]) -> tuple[int, ...]:
    """One heading can stand over two columns: as a merged cell, or above rows such as "Pop, Ana"."""
    column = group[0]
    if len(group) > 1 or column + 1 == len(header) or header[column + 1]:
        return group
    is_split = mostly(" " not in unnumbered(row[column]) and row[column + 1][:1].isupper() for row in rows)
    has_first_names = is_split and mostly(looks_like_a_name(row[column + 1]) for row in rows)
    return (column, column + 1) if has_first_names else group


def _is_one_list_in_halves(rows: Sequence[Row], groups: Sequence[tuple[int, ...]]) -> bool:
    """To fit on a page, pupils 15 to 28 stand beside pupils 1 to 14."""
    if len(groups) != 2 or not rows:
        return False
    left, right = ([row[min(group) - 1].rstrip(".)") for row in rows] for group in groups)
    numbers = [cell for cell in left + right if cell]
    return len(numbers) > len(rows) and numbers == [str(n) for n in range(1, len(numbers) + 1)]


def _pupils_in(header: Row, rows: Sequence[Row], columns: Sequence[int]) -> tuple[ListedPupil, ...]:
    initials = column_of_initials(header, rows, columns)
    pupils = []
    for row in rows:
        parts = [as_a_name(name_in(row[column])) for column in columns]
        if _is_a_pupil(name := " ".join(parts)):
            surname, *rest = parts if len(parts) > 1 else name.split(" ", 1)
            initial = "" if initials is None else as_an_initial(row[initials])
            full_name = " ".join([surname, initial, *rest])
            remark = " ".join(remark_in(row[column]) for column in columns)
            pupils.append(ListedPupil(*map(clean_name, (name, full_name, remark))))
    return tuple(pupils)


def _is_a_pupil(name: str) -> bool:
    """Not a repeated heading, a figure, or a note such as "Boys: 12"."""
    if not re.search(r"[^\W\d_]|^=|[?\ufffd]{2}", name) or ":" in name or name.endswith("!"):
        return False
    is_heading = (heading_in(name) and not re.search(r"\d", name)) or is_other_heading(name)
    return not is_heading and first_word(name) not in FOOT | TITLE - PUPIL
