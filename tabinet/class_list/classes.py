"""Parts a sheet that holds several classes: under a title each, or with a column for the class."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from tabinet.class_list.cells import Row
from tabinet.class_list.headings import CLASS, FILLING, FOOT, GROUP, NAME, SECTION, TITLE, first_word
from tabinet.class_list.names import name_in
from tabinet.class_list.rows import first_cell, header_row, is_header, is_numbered, mostly, pupils_rows
from tabinet.people.names import clean_name, plain_words

# The whole text is a class: a II-a B, II B, 2B, CP A, Clasa I.
_ONLY_A_CLASS = re.compile(
    r"(?i:clasa |class |cls\.? ?)?"
    r"(a [IVX]+ ?- ?a( [A-Z])?|(CP|[IVX]+|[Pp]reg[aă]titoare) [A-H]|\d\d?\.? ?[A-H])"
    r"|(?i:clasa|class) \w+"
)
_CLASS_IN_TITLE = re.compile(
    r"(?i)\b(?:clasa|clasei|class|grupa):? (?!list)([^,;(–]{1,24}?)(?:[,;(–]| - | an(ul)? | \d{4}|$)"
    r"|(\b(?:\d\d?|[IVX]+)\.? ?[A-H]?\.?) oszt[aá]ly"
)
_ROMAN = ["cp", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii"]
_NUMBERS = {word: str(number) for number, word in enumerate(_ROMAN)} | {"pregatitoare": "0"}
_FEWEST_WITHOUT_TITLE = 5  # Fewer rows above the first class's title are more titles, and no class.


class ClassRows(NamedTuple):
    name: str  # Empty if the sheet does not say.
    rows: list[Row]  # With the header, if the sheet has one.


def classes_in(rows: list[Row], sheet_name: str) -> list[ClassRows]:
    found = _by_column(rows) or _by_titles(rows)
    if len(found) > 1:
        return found
    in_sheet_name = _without_the_word_class(sheet_name) if _ONLY_A_CLASS.fullmatch(sheet_name) else ""
    return [ClassRows(found[0].name or in_sheet_name, found[0].rows)]


def class_key(name: str) -> tuple[str, ...]:
    """The same for "a II-a B", "II B" and "2B"."""
    words = plain_words(re.sub(r"(?i)\ba ([IVX]+|\d+) ?-? ?a\b", r"\1", name))
    return (*(_NUMBERS.get(word, word) for word in words[:1]), *words[1:])


def _without_the_word_class(text: str) -> str:
    return clean_name(re.sub(r"(?i)^(clasa|class|cls\.?) ", "", text))


def _class_in_title(row: Row, *, is_above_list: bool) -> str:
    """Among pupils a title must look like one: "Pop Ana (din clasa I B)" is none."""
    cell, filled = first_cell(row), sum(map(bool, row))
    if filled == 1 and _ONLY_A_CLASS.fullmatch(cell):
        return _without_the_word_class(cell)
    if filled > 2 or is_numbered(row) or not (found := _CLASS_IN_TITLE.search(cell)):
        return ""
    is_title = is_above_list or found[3] or first_word(name_in(cell)) in TITLE - FOOT
    return clean_name(found[1] or found[3]) if is_title else ""


def _first_title(rows: list[Row], header: int | None) -> str:
    above = rows[: 6 if header is None else header + 1]
    return next(filter(None, (_class_in_title(row, is_above_list=True) for row in above)), "")


def _by_titles(rows: list[Row]) -> list[ClassRows]:
    """A class's title may come again, on its second page. A header with a new number 1 starts a class too."""
    header = header_row(rows)
    top, first_title = 0 if header is None else header + 1, _first_title(rows, header)
    part = untitled = ClassRows("" if header is None else first_title, [])
    parts: dict[object, ClassRows] = {class_key(part.name): part}
    for index, row in enumerate(rows[top:], top):
        is_above_header = sum(map(bool, row)) == 1 and any(map(is_header, rows[index + 1 : index + 3]))
        if name := _class_in_title(row, is_above_list=is_above_header and name_in(row[0]) == row[0]):
            _drop_heading_of_page(part.rows)
            part = parts.setdefault(class_key(name), ClassRows(name, []))
        elif _starts_anew(part.rows, row):
            own_header = part.rows.pop()
            _drop_heading_of_page(part.rows)
            part = parts[index] = ClassRows("", [own_header, row])
        else:
            part.rows.append(row)
    if header is None and len(untitled.rows) < _FEWEST_WITHOUT_TITLE:
        untitled.rows.clear()
    found = [each for each in parts.values() if pupils_rows(each.rows)]
    if len(found) < 2:
        return [ClassRows(first_title or (found[0].name if found else ""), rows)]
    for each in found:
        if header is not None and header_row(each.rows[:_FEWEST_WITHOUT_TITLE]) is None:
            each.rows.insert(0, rows[header])
    return found


def _starts_anew(above: list[Row], row: Row) -> bool:
    return bool(above) and _is_number_one(row) and is_header(above[-1]) and any(map(_is_number_one, above))


def _is_number_one(row: Row) -> bool:
    return bool(re.match(r"1\b", first_cell(row)))


def _drop_heading_of_page(rows: list[Row]) -> None:
    """The school and the year, which stand above the next class's title."""
    while (
        rows and sum(map(bool, rows[-1])) == 1 and not re.fullmatch(r"\w+ \d+", cell := first_cell(rows[-1]))
    ):
        if first_word(cell) not in TITLE and not re.search(r"\d{4} ?[-–/] ?\d{4}", cell):
            break
        rows.pop()


def _by_column(sheet: list[Row]) -> list[ClassRows]:
    """Nothing if the sheet has no column that names classes."""
    header = header_row(sheet)
    top, rows = ([], sheet) if header is None else ([sheet[header]], sheet[header + 1 :])
    if not (columns := _headed_class_columns(top[0]) if top else _plain_class_columns(rows)):
        return []
    rows = [row for row in pupils_rows(rows) if row not in top]
    names = [_without_the_word_class(" ".join(row[column] for column in columns).strip()) for row in rows]
    written = list(filter(None, names))
    if len(written) == len(set(written)):  # Each is named only on its first row, as in a merged cell.
        for index in range(1, len(names)):
            names[index] = names[index] or names[index - 1]
    others = (["" if column in columns else cell for column, cell in enumerate(row)] for row in rows)
    pupils = [(name, row) for name, row in zip(names, others, strict=True) if any(row)]
    classes: dict[tuple[str, ...], ClassRows] = {}
    for name, row in pupils:
        classes.setdefault(class_key(name), ClassRows(name, [*top])).rows.append(row)
    named = [each.name for each in classes.values() if each.name]
    if len(named) == 1:  # A pupil whose class is left empty can only be in that one.
        return [ClassRows(_first_title(sheet, header) or named[0], top + [row for _name, row in pupils])]
    return list(classes.values()) if named else []


def _headed_class_columns(header: Row) -> list[int]:
    """The class's letter may have a column of its own."""
    headings = [set(plain_words(cell)) - FILLING - NAME for cell in header]

    def first_headed(words: frozenset[str]) -> list[int]:
        return [column for column, heading in enumerate(headings) if heading and heading <= words][:1]

    return classes + first_headed(SECTION) if (classes := first_headed(CLASS)) else first_headed(GROUP)


def _plain_class_columns(rows: Sequence[Row]) -> list[int]:
    """Without a header. Seats are numbered 1A, 2A too, but no two pupils share one."""
    wide = [row for row in rows if sum(map(bool, row)) > 1]
    for column, cells in enumerate(zip(*wide, strict=True)):
        if mostly(bool(_ONLY_A_CLASS.fullmatch(cell)) for cell in cells) and len(set(cells)) < len(cells):
            return [column]
    return []
