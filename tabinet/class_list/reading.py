"""Reads a file or pasted text as a class list, or says why it cannot."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from tabinet.class_list.cells import Sheets, TooLarge, sheets_of_text, text_of_list
from tabinet.class_list.classes import class_key, classes_in
from tabinet.class_list.columns import name_columns
from tabinet.class_list.initials import ListedPupil, told_apart
from tabinet.class_list.lost_letters import has_lost_letters
from tabinet.class_list.rows import header_row
from tabinet.class_list.workbooks import is_workbook, sheets_of_workbook
from tabinet.resources.texts import _
from tabinet.storage.errors import RecordError
from tabinet.storage.reading import MEGABYTE, naming, read_limited

SUFFIXES = (".xlsx", ".xls", ".ods", ".csv", ".txt", ".tsv")
MOST_NAMES = 500
_MOST_CLASSES, _MOST_IN_ALL_CHOICES = 200, 6000


class Choice(NamedTuple):
    """One class, read from one set of columns."""

    class_name: str  # Empty if the list does not say.
    place: str  # The sheet and the columns, as the teacher sees them.
    pupils: tuple[ListedPupil, ...]

    @property
    def names(self) -> tuple[str, ...]:
        return told_apart(self.pupils)

    @property
    def full_names(self) -> tuple[str, ...]:
        return tuple(pupil.full_name for pupil in self.pupils)

    def check(self) -> None:
        """Raises RecordError if these names cannot be taken. Those of another choice may still be."""
        if len(self.pupils) > MOST_NAMES:
            raise _too_many()
        if spoilt := next(filter(has_lost_letters, self.names), None):
            message = _(
                "Letters were lost or misread, as in {name}. Put them right, and save the list as .xlsx."
            )
            raise RecordError(message.format(name=spoilt))


class ClassList(NamedTuple):
    choices: tuple[Choice, ...]  # More than one if it is not clear which class or which column is meant.
    is_of_classes: bool = False  # Each choice is another class, and not another reading of the same rows.

    @property
    def class_name(self) -> str:
        return self.choices[0].class_name if len(self.choices) == 1 else ""

    @property
    def names(self) -> tuple[str, ...]:
        """Raises RecordError if the list is ambiguous."""
        if len(self.choices) == 1:
            return self.choices[0].names
        if self.is_of_classes:
            message = _("The list holds several classes: {classes}. Keep only one.")
            classes = (
                f"{each.class_name or each.pupils[0].name + '…'} ({len(each.pupils)})"
                for each in self.choices
            )
            raise RecordError(message.format(classes="; ".join(classes)))
        message = _("It is not clear which column holds the pupils' names: {places}. Keep only one.")
        raise RecordError(message.format(places="; ".join(choice.place for choice in self.choices[:6])))

    @property
    def together(self) -> Choice | None:
        """All its classes as one, as a village school teaches them."""
        pupils = tuple(pupil for choice in self.choices for pupil in choice.pupils)
        return Choice("", "", pupils) if self.is_of_classes and len(pupils) <= MOST_NAMES else None


def read_class_list(path: Path) -> ClassList:
    with naming(path):
        data = read_limited(path)
        return _class_list(
            sheets_of_workbook(data) if is_workbook(data) else _sheets_of_text(text_of_list(data))
        )


def pasted_class_list(text: str) -> ClassList:
    if len(text.encode(errors="replace")) > MEGABYTE:
        raise RecordError(_("The list is larger than 1 MB."))
    return _class_list(_sheets_of_text(text))


def _sheets_of_text(text: str) -> Sheets:
    try:
        return sheets_of_text(text)
    except TooLarge:
        raise _too_many() from None


def _class_list(sheets: Sheets) -> ClassList:
    # Beside a sheet with a column of names, a sheet without one is notes.
    sheets = {title: rows for title, rows in sheets.items() if header_row(rows) is not None} or sheets
    readings: list[list[Choice]] = []
    for reading in _readings(sheets):
        readings.append(reading)
        listed = sum(len(choice.pupils) for each in readings for choice in each)
        if len(readings) > _MOST_CLASSES or listed > _MOST_IN_ALL_CHOICES:
            raise _too_many()
    different: dict[tuple[str, ...], Choice] = {}
    for choice in (choice for choices in readings for choice in choices):
        different.setdefault(tuple(pupil.name for pupil in choice.pupils), choice)
    choices = tuple(different.values())
    if not choices:
        raise RecordError(_("No names were found. Put one pupil on each row, under the heading Name."))
    if len(choices) == 1:
        choices[0].check()
        return ClassList(choices)
    are_named = len({class_key(choice.class_name) for choice in choices} - {()}) > 1
    return ClassList(choices, all(len(each) == 1 for each in readings) and (are_named or len(sheets) == 1))


def _readings(sheets: Sheets) -> Iterator[list[Choice]]:
    """For each class of each sheet, the ways in which its names can be read."""
    for title, rows in sheets.items():
        classes = classes_in(rows, title)
        for class_name, own_rows in classes:
            where = filter(None, [title * (len(sheets) > 1), class_name * (len(classes) > 1)])
            prefix = "".join(f"{each}: " for each in where)
            columns = [column for column in name_columns(own_rows) if column.pupils]
            if columns:
                yield [Choice(class_name, prefix + place, pupils) for place, pupils in columns]


def _too_many() -> RecordError:
    return RecordError(_("The list has more than {count} names.").format(count=MOST_NAMES))
