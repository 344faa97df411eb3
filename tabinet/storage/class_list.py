"""Finds the pupils' names in a teacher's own list. Nothing else in it is kept."""

import re
from collections.abc import Iterable, Sequence
from enum import Enum, auto
from itertools import islice, pairwise
from pathlib import Path
from typing import NamedTuple

from tabinet.resources.texts import _
from tabinet.storage.cells import Row, rows_of_text, sheets_of_file
from tabinet.storage.errors import RecordError
from tabinet.storage.names import clean_name
from tabinet.storage.pupil_names import as_a_name, plain_words
from tabinet.storage.reading import MEGABYTE, naming, read_limited

SUFFIXES = (".xlsx", ".csv", ".txt", ".tsv")
MOST_NAMES = 500
_MOST_ROWS = 2 * MOST_NAMES  # With titles and totals. Reading stops here.


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_PUPIL = _words("elev eleva elevul elevului elevi elevii elevilor copil copilul copilului copii cursant")
_PUPIL |= _words("elevei prescolar prescolarul prescolarului prescolari copiii copiilor")
_PUPIL |= _words("pupil pupils student students child children learner")
_NAME = _words("nume numele name names fullname")
_SURNAME = _words("familie surname lastname last family")
_FIRST_NAME = _words("prenume prenumele first firstname forename given middle")
_FILLING = _words("si de a al ale and of the s full complet intreg toate initiala tatalui")
_TITLE = _words("lista list clasa clasei class grade grupa catalog tabel scoala school liceul colegiul")
_TITLE |= _words("gradinita anul scolar year register roster nr crt pregatitoare ministerul") | _PUPIL
_TOTAL = _words("total totals totalul subtotal")
_SIGNER = _words("invatator invatatoare invatatoarea inv prof profesor profesoara diriginte diriginta")
_SIGNER |= _words("director educatoare intocmit semnatura secretar teacher signature")
_FOOT = _words("baieti fete numar efectiv media data boys girls average date") | _SIGNER | _TOTAL
_SHORT_CLASS = re.compile(r"a [IVX]+ ?- ?a\b|(CP|[IVX]+) [A-H]$")  # a II-a B, II B, CP A.
# A telephone, a date or an e-mail address; a remark in brackets or after a dash; a tick or a star.
_AFTER_A_NAME = re.compile(
    r"[\s(,–-]*(\+?\d[\d ./-]{5,}|\S+@\S+).*| \(.*\)$| [–-] [\da-zăâîșț].*|[ *✓✔✅\ufe0f]+$"
)
_ROW_NUMBER = re.compile(r"(\d{1,3}(\.0)?\s?[.)-]?|[-•*–])(\s+|$|(?<=[.)])(?=[^\W\d]))")


class Choice(NamedTuple):
    """One way to read a list."""

    place: str  # The sheet and the columns, as the teacher sees them.
    names: tuple[str, ...]


class ClassList(NamedTuple):
    choices: tuple[Choice, ...]  # More than one if the names' column is ambiguous.
    class_name: str  # From the title, if it has one such as "clasa a II-a B".

    @property
    def names(self) -> tuple[str, ...]:
        """Raises RecordError if the list is ambiguous."""
        if len(self.choices) > 1:
            message = _("It is not clear which column holds the pupils' names: {places}. Keep only one.")
            raise RecordError(message.format(places="; ".join(choice.place for choice in self.choices[:6])))
        return self.choices[0].names


class _Heading(Enum):
    NAME = auto()  # The whole name, or the part that its neighbour lacks.
    WHOLE = auto()
    SURNAME = auto()
    FIRST_NAME = auto()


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
    headed = {title: rows for title, rows in tables.items() if _header_row(rows) is not None}
    tables = headed or tables
    places: dict[tuple[str, ...], str] = {}
    for title, rows in tables.items():
        for place, names in _choices(rows):
            places.setdefault(names, f"{title}: {place}" if len(tables) > 1 else place)
    choices = tuple(Choice(place, names) for names, place in places.items() if names)
    if not choices:
        raise RecordError(_("No names were found. Put one pupil on each row, under the heading Name."))
    if any(len(choice.names) > MOST_NAMES for choice in choices):
        raise _too_many()
    if broken := next((name for name in choices[0].names if re.search(r"\?[^\W\d]", name)), None):
        # Excel's plain CSV on a Romanian Windows has no ș and ț, and writes a question mark for them.
        message = _("Letters were lost when the list was saved, as in {name}. Save it as .xlsx.")
        raise RecordError(message.format(name=broken))
    return ClassList(choices, _class_in_title(next(iter(tables.values()))) if len(tables) == 1 else "")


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


def _heading(cell: str) -> _Heading | None:
    words = {word for word in plain_words(re.sub(r"(?<=[a-z])(?=[A-Z])|\(.*\)", " ", cell)) if word.isalpha()}
    words -= _FILLING
    if not words or not words <= _PUPIL | _NAME | _SURNAME | _FIRST_NAME:
        return None
    if words & _FIRST_NAME:
        has_both = words & _SURNAME or words & {"nume", "numele"}
        return _Heading.WHOLE if has_both else _Heading.FIRST_NAME
    if words & _SURNAME:
        return _Heading.WHOLE if " and " in cell.lower() else _Heading.SURNAME
    return _Heading.NAME if words & _NAME else _Heading.WHOLE


def _is_header(row: Row) -> bool:
    """A cell with a number in it, such as "Elevi: 28" or "Elev 1", does not make a row the header."""
    return any(_heading(cell) and not re.search(r"\d", cell) for cell in row) and not _is_numbered(row)


def _header_row(rows: Sequence[Row]) -> int | None:
    """The first row with a heading of names. A title such as "Pupils" may stand right above the true one."""
    found = next((index for index, row in enumerate(rows) if _is_header(row)), None)
    if found is not None and found + 1 < len(rows) and _is_header(below := rows[found + 1]):
        is_title = sum(map(bool, rows[found])) == 1
        return found + (is_title or bool(set(map(_heading, below)) - {None, _Heading.WHOLE}))
    return found


def _choices(rows: list[Row]) -> list[Choice]:
    header = _header_row(rows)
    if header is None:
        rows = _pupils_rows(_below_titles(rows))
        if len(rows) == 1 and sum(" " in cell and _looks_like_a_name(cell) for cell in rows[0]) > 1:
            rows = [[cell] for cell in rows[0] if cell]  # The names were typed on one line.
        headings, groups = [""] * len(rows[0]) if rows else [], _columns_by_content(rows)
    else:
        headings, rows = rows[header], _pupils_rows(rows[header + 1 :])
        groups = [_with_first_names(group, headings, rows) for group in _columns_by_heading(headings)]

    def place(column: int) -> str:
        letters = ("", *"ABC")[column // 26] + chr(ord("A") + column % 26)
        return f"{letters} ({headings[column][:30]})" if headings[column] else letters

    choices = [Choice(" + ".join(map(place, group)), _names(rows, group)) for group in groups]
    if _is_one_list_in_halves(rows, groups):
        left, right = choices
        return [Choice(f"{left.place}, {right.place}", left.names + right.names)]
    return choices


def _with_first_names(group: tuple[int, ...], header: Row, rows: Sequence[Row]) -> tuple[int, ...]:
    """One heading can stand over two columns: as a merged cell, or above rows such as "Pop, Ana"."""
    column = group[0]
    if len(group) > 1 or column + 1 == len(header) or header[column + 1]:
        return group
    is_split = _mostly(" " not in _unnumbered(row[column]) and row[column + 1][:1].isupper() for row in rows)
    return (
        (column, column + 1)
        if is_split and _mostly(_looks_like_a_name(row[column + 1]) for row in rows)
        else group
    )


def _is_one_list_in_halves(rows: Sequence[Row], groups: Sequence[tuple[int, ...]]) -> bool:
    """To fit on a page, pupils 15 to 28 stand beside pupils 1 to 14."""
    if len(groups) != 2 or not rows:
        return False
    left, right = ([row[min(group) - 1].rstrip(".)") for row in rows] for group in groups)
    numbers = [cell for cell in left + right if cell]
    return len(numbers) > len(rows) and numbers == [str(n) for n in range(1, len(numbers) + 1)]


def _names(rows: Sequence[Row], columns: Sequence[int]) -> tuple[str, ...]:
    names = (" ".join(as_a_name(_name_in(row[column])) for column in columns) for row in rows)
    return tuple(clean_name(name) for name in names if _is_a_pupil(name))


def _name_in(cell: str) -> str:
    return _AFTER_A_NAME.sub("", _unnumbered(cell))


def _is_a_pupil(name: str) -> bool:
    """Not a repeated heading, a figure, or a note such as "Boys: 12"."""
    if not re.search(r"[^\W\d_]|^=", name) or ":" in name or name.endswith("!"):
        return False
    is_heading = _heading(name) and not re.search(r"\d", name)
    return not is_heading and _first_word(name) not in _FOOT | _TITLE - _PUPIL


def _first_word(cell: str) -> str:
    return next(iter(plain_words(cell)), "")


def _columns_by_heading(header: Row) -> list[tuple[int, ...]]:
    """The surname comes first, as in a register, whichever column does."""
    kinds = list(map(_heading, header))
    plain, whole, surnames, first_names = (
        [n for n, each in enumerate(kinds) if each is kind] for kind in _Heading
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


def _columns_by_content(rows: Sequence[Row]) -> list[tuple[int, ...]]:
    columns = [[_unnumbered(cell) for cell in column] for column in zip(*rows, strict=True)]
    if len(filled := [index for index, cells in enumerate(columns) if any(cells)]) == 1:
        return (
            [(filled[0],)] if any(_looks_like_a_name(_name_in(cell)) for cell in columns[filled[0]]) else []
        )
    found = [index for index, cells in enumerate(columns) if _mostly(map(_looks_like_a_name, cells))]
    if len(rows) > 2:  # A column that says the same of everyone holds no names.
        found = [index for index in found if len(set(columns[index])) > 1] or found
    found = [index for index in found if not _mostly(map(str.islower, columns[index]))] or found
    is_one_word = [_mostly(" " not in cell for cell in cells) for cells in columns]
    pairs: list[tuple[int, ...]] = [pair for pair in pairwise(found) if is_one_word[pair[0]]]
    return pairs if pairs and len(found) == 2 else [*pairs, *((index,) for index in found)]


def _mostly(answers: Iterable[bool]) -> bool:
    listed = list(answers)
    return 2 * sum(listed) > len(listed)


def _looks_like_a_name(cell: str) -> bool:
    """Letters, and more than an initial."""
    return bool(re.search(r"[^\W\d_]{2}(?![^\W\d_]*\.)", cell)) and not re.search(r"\d\d\d|[@:/{}<>]", cell)


def _first_cell(row: Row) -> str:
    return next(filter(None, row))


def _is_numbered(row: Row) -> bool:
    return bool(_ROW_NUMBER.match(_first_cell(row)))


def _unnumbered(cell: str) -> str:
    number = _ROW_NUMBER.match(cell)
    return cell[number.end() :] if number else cell


def _below_titles(rows: list[Row]) -> list[Row]:
    """In a list without a header, a title is known by its words, or by being unlike the rows below."""
    is_numbered = _mostly(map(_is_numbered, rows))
    is_wide = _mostly(sum(map(bool, row)) > 1 for row in rows)

    def is_title(row: Row) -> bool:
        if is_numbered:
            return not _is_numbered(row)
        cell = _name_in(_first_cell(row))
        if is_wide:
            return sum(map(bool, row)) == 1 or _first_word(cell) in ("nr", "no")
        has_title_words = _TITLE.intersection(plain_words(cell)) and not re.fullmatch(r"\w+ \d+", cell)
        return bool(has_title_words or re.search(r"\d{4}|:", cell) or _SHORT_CLASS.match(cell))

    return rows[next((index for index, row in enumerate(rows) if not is_title(row)), len(rows)) :]


def _pupils_rows(rows: Sequence[Row]) -> list[Row]:
    """Without totals and signatures. Below one, only a row's number or a new header starts more."""
    kept: list[Row] = []
    is_below_list = False
    for index, row in enumerate(rows):
        cell = next((cell for cell in map(_unnumbered, row) if cell), "")
        is_signature = _first_word(cell) in _SIGNER and index >= len(rows) / 2  # Higher up, it is a title.
        if is_signature or _TOTAL.intersection(plain_words(cell)[:2]):
            is_below_list = bool(kept)
        elif _is_numbered(row) or _is_header(row) or not (is_below_list or _first_word(cell) in _FOOT):
            is_below_list = False
            kept.append(row)
    return kept


def _class_in_title(rows: Sequence[Row]) -> str:
    titles = (_first_cell(row) for row in rows[:6] if sum(map(bool, row)) <= 2 and not _is_numbered(row))
    found = (
        re.search(
            r"(?i)\b(?:clasa|clasei|class|grupa):? (?!list)([^,;(–]{1,24}?)(?:[,;(–]| - | an(ul)? | \d{4}|$)",
            title,
        )
        for title in titles
    )
    return next((clean_name(match[1]) for match in found if match), "")
