"""The cells of a table that a person brings, tidied and within limits, and those of a CSV file or a paste."""

import csv
import re
import unicodedata
from collections.abc import Iterable, Iterator
from io import StringIO

from tabinet.class_list.lost_letters import with_misread_marked
from tabinet.resources.texts import _
from tabinet.storage.errors import RecordError
from tabinet.storage.reading import text_of

Row = list[str]
Sheets = dict[str, list[Row]]  # By their names. A sheet's rows have one length, and none is empty.

MOST_COLUMNS, LONGEST_CELL = 100, 150  # The rest is cut off.
# Of all sheets together. They hold a whole school's export, and bound the time that finding its names takes.
_MOST_ROWS, _MOST_CELLS, _MOST_LETTERS = 3000, 50_000, 700_000
_SEPARATORS = "\t;|,"
# Old keyboards and Windows-1250 have only the letters with a cedilla.
_TIDIED = str.maketrans("şţŞŢ", "șțȘȚ", "\u00ad\u200b\u200e\u200f\u2060\ufeff\x1a")
_ERROR = re.compile(r"#[^\W\d][^\sa-z]+|#+|Err:\d+")  # #N/A or #REF!, in any language.
_OTHER_DOCUMENT = re.compile(r"%PDF|\{\\rtf|\s*<(\?xml|!doctype|html|head|meta|table)\b", re.IGNORECASE)


class TooLarge(Exception):
    """There are more rows, cells or letters than any school's list has."""


def sheets_of(tables: Iterable[tuple[str, Iterable[Row]]]) -> Sheets:
    """Without comments and empty sheets. Raises TooLarge."""
    sheets: Sheets = {}
    row_count = cell_count = letter_count = 0
    for title, source in tables:
        rows = []
        for cells in source:
            row = [cell and _tidy(cell) for cell in cells[:MOST_COLUMNS]]
            if any(row) and not row[0].startswith("# "):
                rows.append(row)
                row_count += 1
                letter_count += sum(map(len, row))
            cell_count += sum(map(bool, cells))
            if row_count > _MOST_ROWS or cell_count > _MOST_CELLS or letter_count > _MOST_LETTERS:
                raise TooLarge
        if width := max(map(len, rows), default=0):
            sheets[title] = [row + [""] * (width - len(row)) for row in rows]
    return sheets


def sheets_of_text(text: str) -> Sheets:
    """One sheet without a name."""
    return sheets_of([("", _rows_of_text(text))])


def text_of_list(data: bytes) -> str:
    try:
        return text_of(data)
    except RecordError:  # It may well be text, in another alphabet's code page, so advice is due.
        raise _not_a_table() from None


def _rows_of_text(text: str) -> Iterator[Row]:
    text = text.rstrip("\0")
    if _OTHER_DOCUMENT.match(text) or re.search("[\0-\x08]", text):
        raise _not_a_table()
    lines = [line for line in text.splitlines() if line and not line.lower().startswith("sep=")]
    has_gaps = 2 * sum("  " in line.strip() for line in lines) > len(lines)
    if has_gaps and not any(mark in text for mark in "\t;|"):
        lines = [re.sub(" {3,}", "\t", line.strip()) for line in lines]  # Columns lined up with spaces.
    separator = max(_SEPARATORS, key=lambda mark: sum(mark in line for line in lines))
    try:
        yield from filter(
            any, csv.reader(StringIO("\n".join(lines)), delimiter=separator, skipinitialspace=True)
        )
    except csv.Error:
        raise _not_a_table() from None


def _tidy(cell: str) -> str:
    text = unicodedata.normalize("NFKC", with_misread_marked(cell.strip()[: 2 * LONGEST_CELL]))
    text = " ".join(text.translate(_TIDIED).split())[:LONGEST_CELL]
    return "" if _ERROR.fullmatch(text) else text


def _not_a_table() -> RecordError:
    return RecordError(
        _("This cannot be read as a list. Save it as .xlsx, .csv or .txt, or paste the names.")
    )
