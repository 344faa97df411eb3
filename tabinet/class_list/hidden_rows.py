"""Which rows of a workbook are hidden, by hand or by a filter. The library that reads cells does not say."""

import struct
from collections.abc import Iterator
from io import BytesIO
from itertools import takewhile
from xml.etree.ElementTree import iterparse
from zipfile import ZipFile

from olefile import MAGIC, OleFileIO

# Records of an .xls file, and the flag of a hidden row.
_SHEET, _ROW, _END, _IS_HIDDEN = 0x85, 0x208, 0x0A, 0x20


def hidden_rows(data: bytes) -> list[list[range]]:
    """For each sheet, in the workbook's order. Rows count from 0."""
    if data.startswith(MAGIC):
        return _in_xls(data)
    with ZipFile(BytesIO(data)) as book:
        return _in_ods(book) if "content.xml" in book.namelist() else _in_xlsx(book)


def _elements(book: ZipFile, part: str, *tags: str) -> Iterator[tuple[str, dict[str, str]]]:
    """Each with its attributes, as it ends. Namespaces are dropped: a strict workbook has other ones."""
    parts = {name.replace("\\", "/").lower(): name for name in book.namelist()}
    with book.open(parts[part.lower()]) as file:
        for _event, element in iterparse(file):
            if (tag := element.tag.rpartition("}")[2]) in tags:
                yield tag, {name.rpartition("}")[2]: value for name, value in element.items()}
            element.clear()


def _in_xlsx(book: ZipFile) -> list[list[range]]:
    links = _elements(book, "xl/_rels/workbook.xml.rels", "Relationship")
    targets = {link["Id"]: link["Target"] for _tag, link in links}

    def hidden_in(target: str) -> Iterator[range]:
        number = 0
        for _tag, row in _elements(book, "xl/" + target.lstrip("/").removeprefix("xl/"), "row"):
            number = int(row.get("r", number + 1))
            if row.get("hidden") in ("1", "true"):
                yield range(number - 1, number)

    sheets = _elements(book, "xl/workbook.xml", "sheet")
    return [list(hidden_in(targets[sheet["id"]])) for _tag, sheet in sheets]


def _in_ods(book: ZipFile) -> list[list[range]]:
    sheets: list[list[range]] = [[]]
    rows = range(0)
    for tag, attributes in _elements(book, "content.xml", "table", "table-row"):
        if tag == "table":
            sheets.append([])
            rows = range(0)
        else:
            rows = range(rows.stop, rows.stop + int(attributes.get("number-rows-repeated", 1)))
            if attributes.get("visibility", "visible") != "visible":
                sheets[-1].append(rows)
    return sheets[:-1]


def _in_xls(data: bytes) -> list[list[range]]:
    with OleFileIO(BytesIO(data)) as file:
        stream = file.openstream("Workbook" if file.exists("Workbook") else "Book").read()

    def records(place: int) -> Iterator[tuple[int, int]]:
        while place + 4 <= len(stream):
            kind, size = struct.unpack_from("<HH", stream, place)
            yield kind, place + 4
            place += 4 + size

    def fields(start: int, wanted: int, layout: str) -> Iterator[tuple[int, ...]]:
        section = takewhile(lambda record: record[0] != _END, records(start))
        return (struct.unpack_from(layout, stream, place) for kind, place in section if kind == wanted)

    return [
        [range(row, row + 1) for row, flags in fields(start, _ROW, "<H10xB") if flags & _IS_HIDDEN]
        for (start,) in fields(0, _SHEET, "<I")
    ]
