"""Reads .xlsx, .xls and .ods, in a process of its own.

The library holds every cell between a sheet's first and last, so a file of 5 KB can ask for gigabytes. When
it gets none it ends its process, which must not be the game's.
"""

from collections.abc import Iterator
from contextlib import closing, suppress
from enum import Enum, auto
from io import BytesIO
from zipfile import ZipFile

from tabinet.class_list.cells import LONGEST_CELL, MOST_COLUMNS, Sheets, TooLarge, sheets_of
from tabinet.class_list.confinement import confine_this_process
from tabinet.class_list.far_cells import without_far_cells
from tabinet.opponents.worker_process import ProcessRunner
from tabinet.resources.texts import _
from tabinet.storage.errors import RecordError

_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_MOST_UNPACKED = 10_000_000  # A small zip file can unpack to any size.
_PATIENCE = 60.0  # Seconds by the clock, for a very busy computer. `confinement.py` limits the work itself.


class _Refusal(Enum):
    """The other process does not know the player's language."""

    UNREADABLE = auto()  # Given bytes, the library does not tell damage from a password.
    TOO_LARGE = auto()
    NO_READER = auto()  # The process does not start, or the library does not load.


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLD_OFFICE))


def sheets_of_workbook(data: bytes) -> Sheets:
    """Without hidden sheets and hidden rows."""
    match _from_other_process(data):
        # An .xlsx with a password is no zip.
        case _Refusal.UNREADABLE if data.startswith(_ZIP) and b"xl/workbook" in data:
            raise RecordError(_("This workbook cannot be read as a list. Copy the names into a new one."))
        case _Refusal.UNREADABLE:
            message = _(
                "This cannot be read as a list. Save it as a plain .xlsx with no password, "
                "or paste the names."
            )
            raise RecordError(message)
        case _Refusal.TOO_LARGE:
            raise RecordError(_("This workbook is too large. Copy the names into a new one."))
        case _Refusal.NO_READER:
            raise RecordError(_("Workbooks cannot be read on this computer. Paste the names instead."))
        case sheets:
            return sheets


def _from_other_process(data: bytes) -> Sheets | _Refusal:
    with suppress(OSError), closing(ProcessRunner()) as process:
        if not process.step(0, (_get_ready, ()), _PATIENCE).error:
            with suppress(ChildProcessError):  # It ran out of memory or of time.
                answer: Sheets | _Refusal | None = process.step(0, (_read, (data,)), _PATIENCE).value
                if answer is not None:
                    return answer
            return _Refusal.TOO_LARGE
    return _Refusal.NO_READER


def _get_ready() -> None:
    import python_calamine  # noqa: F401

    import tabinet.class_list.hidden_rows  # noqa: F401

    confine_this_process()


def _read(data: bytes) -> Sheets | _Refusal:
    try:
        parts = ZipFile(BytesIO(data)).infolist() if data.startswith(_ZIP) else []
        if sum(part.file_size for part in parts) > _MOST_UNPACKED:
            return _Refusal.TOO_LARGE
        return sheets_of(_visible_sheets(without_far_cells(data) if parts else data))
    except (TooLarge, MemoryError):
        return _Refusal.TOO_LARGE
    except BaseException:  # The library's panic is no Exception.
        return _Refusal.UNREADABLE


def _visible_sheets(data: bytes) -> Iterator[tuple[str, Iterator[list[str]]]]:
    from python_calamine import CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    from tabinet.class_list.hidden_rows import hidden_rows

    def rows(sheet: CalamineSheet, hidden: list[range]) -> Iterator[list[str]]:
        if not sheet.start:
            return
        left_out = {
            row for rows in hidden for row in range(rows.start, min(rows.stop, sheet.total_height + 1))
        }
        margin = [""] * sheet.start[1]  # So that columns keep their letters.
        for number, values in enumerate(sheet.iter_rows()):
            if any(values) and number not in left_out:
                yield margin + [_as_text(value) for value in values[:MOST_COLUMNS]]

    book = CalamineWorkbook.from_filelike(BytesIO(data))
    for index, (about, hidden) in enumerate(zip(book.sheets_metadata, hidden_rows(data), strict=False)):
        if about.visible == SheetVisibleEnum.Visible and about.typ == SheetTypeEnum.WorkSheet:
            yield (
                about.name[:LONGEST_CELL],
                rows(book.get_sheet_by_index(index, load_merged_cells=False), hidden),
            )


def _as_text(value: object) -> str:
    if isinstance(value, bool):  # What a formula leaves where it has no name to give.
        return ""
    return str(value).removesuffix(".0") if isinstance(value, float) else str(value)
