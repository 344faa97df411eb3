"""The cells of a table that a person brings: a workbook, a CSV file, or text that was pasted."""

import csv
import re
import unicodedata
import warnings
from collections.abc import Iterable
from io import BytesIO, StringIO
from zipfile import ZipFile

from tabinet.resources.texts import _
from tabinet.storage.errors import RecordError
from tabinet.storage.reading import text_of

Row = list[str]

_MOST_COLUMNS = 100
_MOST_UNPACKED = 10_000_000  # A workbook is a zip file, and a small one can unpack to any size.
_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_SEPARATORS = "\t;|,"
# Old keyboards and Windows-1250 have only the letters with a cedilla.
_TIDIED = str.maketrans("şţŞŢ", "șțȘȚ", "\u00ad\u200b\u200e\u200f\u2060\ufeff\x1a")


def sheets_of_file(data: bytes) -> dict[str, Iterable[Row]]:
    """Each visible sheet's rows, by its name. A text file is one sheet without a name."""
    if data.startswith(_OLD_OFFICE):
        raise RecordError(_("This is an old Office file, or it has a password. Save it as a plain .xlsx."))
    return _sheets_of_workbook(data) if data.startswith(_ZIP) else {"": rows_of_text(text_of(data))}


def rows_of_text(text: str) -> Iterable[Row]:
    text = text.rstrip("\0")
    if text.startswith(("%PDF", "{\\rtf")) or re.search("[\0-\x08]", text):
        raise _not_a_table()
    lines = [line for line in text.splitlines() if not line.lower().startswith("sep=")]
    has_gaps = 2 * sum("  " in line.strip() for line in lines) > len(lines)
    if has_gaps and not any(mark in text for mark in "\t;|"):
        lines = [re.sub(" {3,}", "\t", line.strip()) for line in lines]  # Columns lined up with spaces.
    separator = max(_SEPARATORS, key=lambda mark: sum(mark in line for line in lines))
    reader = csv.reader(StringIO("\n".join(lines)), delimiter=separator, skipinitialspace=True)
    try:
        yield from filter(any, map(_tidy, reader))
    except csv.Error:
        raise _not_a_table() from None


def _sheets_of_workbook(data: bytes) -> dict[str, Iterable[Row]]:
    from openpyxl import load_workbook

    def rows(values: Iterable[Iterable[object]]) -> Iterable[Row]:
        try:
            yield from (_tidy(row) for row in values if any(row))
        except Exception:
            raise _not_a_table() from None

    try:
        if sum(part.file_size for part in ZipFile(BytesIO(data)).infolist()) > _MOST_UNPACKED:
            raise RecordError(_("This workbook is too large. Copy the names into a new one."))
        with warnings.catch_warnings(action="ignore"):  # openpyxl warns of styles that it cannot read.
            book = load_workbook(BytesIO(data), read_only=True, data_only=True)
    except RecordError:
        raise
    except Exception:  # openpyxl has no error of its own for a damaged workbook.
        raise _not_a_table() from None
    sheets: dict[str, Iterable[Row]] = {}
    for sheet in book.worksheets:
        if sheet.sheet_state == "visible":
            sheet.reset_dimensions()  # Some programs write a wrong size.
            sheets[sheet.title] = filter(any, rows(sheet.iter_rows(max_col=_MOST_COLUMNS, values_only=True)))
    return sheets


def _tidy(values: Iterable[object]) -> Row:
    texts = ("" if value is None else unicodedata.normalize("NFKC", str(value)) for value in values)
    return [" ".join(text.translate(_TIDIED).split()) for text in texts][:_MOST_COLUMNS]


def _not_a_table() -> RecordError:
    return RecordError(
        _("This cannot be read as a list. Save it as .xlsx, .csv or .txt, or paste the names.")
    )
