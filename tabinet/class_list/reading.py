"""Reads a file or pasted text as a class list, or says why it cannot."""

import re
from collections.abc import Iterable
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from tabinet.class_list.cells import Row, rows_of_text, sheets_of_file
from tabinet.class_list.columns import NameColumn, name_columns
from tabinet.class_list.rows import class_in_title, header_row
from tabinet.resources.texts import _
from tabinet.storage.errors import RecordError
from tabinet.storage.reading import MEGABYTE, naming, read_limited

SUFFIXES = (".xlsx", ".csv", ".txt", ".tsv")
MOST_NAMES = 500
_MOST_ROWS = 2 * MOST_NAMES  # With titles and totals. Reading stops here.


class ClassList(NamedTuple):
    choices: tuple[NameColumn, ...]  # More than one if the names' column is ambiguous.
    class_name: str  # From the title, if it has one such as "clasa a II-a B".

    @property
    def names(self) -> tuple[str, ...]:
        """Raises RecordError if the list is ambiguous."""
        if len(self.choices) > 1:
            message = _("It is not clear which column holds the pupils' names: {places}. Keep only one.")
            raise RecordError(message.format(places="; ".join(choice.place for choice in self.choices[:6])))
        return self.choices[0].names


def read_class_list(path: Path) -> ClassList:
    with naming(path):
        return _class_list(sheets_of_file(read_limited(path)))


def pasted_class_list(text: str) -> ClassList:
    if len(text.encode(errors="replace")) > MEGABYTE:
        raise RecordError(_("The list is larger than 1 MB."))
    return _class_list({"": rows_of_text(text)})


def _class_list(sheets: dict[str, Iterable[Row]]) -> ClassList:
    tables = {title: _table(rows) for title, rows in sheets.items()}
    # Beside a sheet with a column of names, a sheet without one is notes.
    headed = {title: rows for title, rows in tables.items() if header_row(rows) is not None}
    tables = headed or tables
    places: dict[tuple[str, ...], str] = {}
    for title, rows in tables.items():
        for place, names in name_columns(rows):
            places.setdefault(names, f"{title}: {place}" if len(tables) > 1 else place)
    choices = tuple(NameColumn(place, names) for names, place in places.items() if names)
    if not choices:
        raise RecordError(_("No names were found. Put one pupil on each row, under the heading Name."))
    if any(len(choice.names) > MOST_NAMES for choice in choices):
        raise _too_many()
    if broken := next((name for name in choices[0].names if re.search(r"\?[^\W\d]", name)), None):
        # Excel's plain CSV on a Romanian Windows has no ș and ț, and writes a question mark for them.
        message = _("Letters were lost when the list was saved, as in {name}. Save it as .xlsx.")
        raise RecordError(message.format(name=broken))
    return ClassList(choices, class_in_title(next(iter(tables.values()))) if len(tables) == 1 else "")


def _too_many() -> RecordError:
    return RecordError(_("The list has more than {count} names.").format(count=MOST_NAMES))


def _table(source: Iterable[Row]) -> list[Row]:
    """Rows of equal length, without comments."""
    rows = list(islice(source, _MOST_ROWS + 1))
    if len(rows) > _MOST_ROWS:
        raise _too_many()
    rows = [row for row in rows if not row[0].startswith("# ")]
    width = max(map(len, rows), default=0)
    return [row + [""] * (width - len(row)) for row in rows]
