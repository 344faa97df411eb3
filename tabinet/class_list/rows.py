"""Tells the pupils' rows from the titles, the header, the totals and the signatures."""

import re
from collections.abc import Iterable, Sequence

from tabinet.class_list.cells import Row
from tabinet.class_list.headings import (
    FOOT,
    SIGNER,
    TITLE,
    TOTAL,
    Heading,
    first_word,
    heading_in,
    is_other_heading,
)
from tabinet.class_list.names import ROW_NUMBER, name_in, unnumbered
from tabinet.people.names import plain_words

_SHORT_CLASS = re.compile(r"a [IVX]+ ?- ?a\b|(CP|[IVX]+) [A-H]$")  # a II-a B, II B, CP A.
_LOWEST_HEADER = 40


def header_row(rows: Sequence[Row]) -> int | None:
    """The first row with a heading of names. A title such as "Pupils" may stand right above the true one."""
    found = next((index for index, row in enumerate(rows[:_LOWEST_HEADER]) if is_header(row)), None)
    if found is not None and found + 1 < len(rows) and is_header(below := rows[found + 1]):
        is_title = sum(map(bool, rows[found])) == 1
        return found + (is_title or bool(set(map(heading_in, below)) - {None, Heading.WHOLE}))
    return found


def below_titles(rows: list[Row]) -> list[Row]:
    """In a list without a header, a title is known by its words, or by being unlike the rows below."""
    has_numbers = mostly(map(is_numbered, rows))
    is_wide = mostly(sum(map(bool, row)) > 1 for row in rows)

    def is_title(row: Row) -> bool:
        if has_numbers:
            return not is_numbered(row)
        cell = name_in(first_cell(row))
        if is_wide:
            has_headings = first_word(cell) in ("nr", "no") or any(map(is_other_heading, row))
            return has_headings or sum(map(bool, row)) == 1
        has_title_words = TITLE.intersection(plain_words(cell)) and not re.fullmatch(r"\w+ \d+", cell)
        return bool(has_title_words or re.search(r"\d{4}|:", cell) or _SHORT_CLASS.match(cell))

    return rows[next((index for index, row in enumerate(rows) if not is_title(row)), len(rows)) :]


def pupils_rows(rows: Sequence[Row]) -> list[Row]:
    """Without totals and signatures. Below one, only a row's number or a new header starts more."""
    kept: list[Row] = []
    is_below_list = False
    for index, row in enumerate(rows):
        cell = next((cell for cell in map(unnumbered, row) if cell), "")
        is_signature = first_word(cell) in SIGNER and index >= len(rows) / 2  # Higher up, it is a title.
        if is_signature or TOTAL.intersection(plain_words(cell)[:2]):
            is_below_list = bool(kept)
        elif not (is_below_list or first_word(cell) in FOOT) or is_numbered(row) or is_header(row):
            is_below_list = False
            kept.append(row)
    return kept


def is_header(row: Row) -> bool:
    """A cell with a number in it, such as "Elevi: 28" or "Elev 1", does not make a row the header."""
    return any(heading_in(cell) and not re.search(r"\d", cell) for cell in row) and not is_numbered(row)


def is_numbered(row: Row) -> bool:
    return bool(ROW_NUMBER.match(first_cell(row)))


def first_cell(row: Row) -> str:
    return next(filter(None, row))


def mostly(answers: Iterable[bool]) -> bool:
    listed = list(answers)
    return 2 * sum(listed) > len(listed)
