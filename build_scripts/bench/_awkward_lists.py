"""Files under the size limit that could take a reader of class lists all its time or memory."""

import struct
from collections.abc import Callable, Iterator, Sequence
from io import BytesIO
from itertools import islice, product
from string import ascii_lowercase
from zipfile import ZIP_DEFLATED, ZipFile

_OPEN_DOCUMENT = "urn:oasis:names:tc:opendocument:xmlns"


def zipped(parts: dict[str, str]) -> bytes:
    with ZipFile(result := BytesIO(), "w", ZIP_DEFLATED) as file:
        for name, text in parts.items():
            file.writestr(name, text)
    return result.getvalue()


def text_cell(text: str, place: str = "") -> str:
    where = place and f' r="{place}"'
    return f'<c{where} t="inlineStr"><is><t>{text}</t></is></c>'


ONE_PUPIL = f'<row r="1">{text_cell("Pop Ana", "A1")}</row>'


def xlsx(
    sheets: Sequence[str],
    styles: str = "",
    strings: str = "",
    namespace: str = "http://schemas.openxmlformats.org/spreadsheetml/2006/main",
) -> bytes:
    """Each sheet is the XML of its rows."""
    kinds = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    numbers = range(len(sheets))
    listed = "".join(f'<sheet name="S{n}" sheetId="{n + 1}" r:id="r{n}"/>' for n in numbers)

    def links(kind: str, targets: Sequence[str]) -> str:
        each = (
            f'<Relationship Id="r{n}" Type="{kinds}/{kind}" Target="{to}"/>' for n, to in enumerate(targets)
        )
        return f"<Relationships>{''.join(each)}</Relationships>"

    def part(tag: str, content: str) -> str:
        return f'<{tag} xmlns="{namespace}" xmlns:r="{kinds}">{content}</{tag}>'

    parts = {
        "_rels/.rels": links("officeDocument", ["xl/workbook.xml"]),
        "xl/workbook.xml": part("workbook", f"<sheets>{listed}</sheets>"),
        "xl/_rels/workbook.xml.rels": links("worksheet", [f"worksheets/{n}.xml" for n in numbers]),
        "xl/styles.xml": part("styleSheet", styles),
        "xl/sharedStrings.xml": part("sst", strings),
    }
    for number, rows in enumerate(sheets):
        parts[f"xl/worksheets/{number}.xml"] = part("worksheet", f"<sheetData>{rows}</sheetData>")
    return zipped(parts)


def ods(rows: int, columns: int, text: str = "Pop Ana") -> bytes:
    """One cell, repeated."""
    spaces = " ".join(f'xmlns:{name}="{_OPEN_DOCUMENT}:{name}:1.0"' for name in ("office", "table", "text"))
    content = (
        f'<office:document-content {spaces}><office:body><office:spreadsheet><table:table table:name="A">'
        f'<table:table-row table:number-rows-repeated="{rows}">'
        f'<table:table-cell table:number-columns-repeated="{columns}" office:value-type="string">'
        f"<text:p>{text}</text:p></table:table-cell></table:table-row>"
        "</table:table></office:spreadsheet></office:body></office:document-content>"
    )
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return zipped({"mimetype": kind, "META-INF/manifest.xml": "<manifest/>", "content.xml": content})


def _with_far_cell(place: str) -> bytes:
    return xlsx([f"{ONE_PUPIL}<row>{text_cell('x', place)}</row>"])


def _with_false_size() -> bytes:
    """Its shared strings claim 100 bytes, and unpack to 60 MB."""
    data = bytearray(xlsx([ONE_PUPIL], strings=f"<si><t>{'a' * 60_000_000}</t></si>"))
    name = b"xl/sharedStrings.xml"
    struct.pack_into("<I", data, data.index(name) - 8, 100)
    struct.pack_into("<I", data, data.rindex(name) - 22, 100)
    return bytes(data)


def _names(length: int) -> Iterator[str]:
    """All different, so that no cache helps."""
    return ("".join(letters).title().ljust(length, "a") for letters in product(ascii_lowercase, repeat=4))


def _table(rows: int, columns: int, length: int) -> list[list[str]]:
    names = _names(length)
    return [list(islice(names, columns)) for _row in range(rows)]


def _csv(rows: int, columns: int, length: int) -> bytes:
    return "\n".join(map(";".join, _table(rows, columns, length))).encode()


def _full_sheet(rows: int, columns: int, length: int) -> bytes:
    return xlsx(
        ["".join(f"<row>{''.join(map(text_cell, row))}</row>" for row in _table(rows, columns, length))]
    )


AWKWARD_LISTS: dict[str, Callable[[], bytes]] = {
    "a cell at XFD1048576": lambda: _with_far_cell("XFD1048576"),
    "a cell at CA1000000": lambda: _with_far_cell("CA1000000"),
    "a cell at CZ1000000, in lower case": lambda: _with_far_cell("cz1000000"),
    "a cell at A1048576": lambda: _with_far_cell("A1048576"),
    "row two thousand million": lambda: _with_far_cell("A2000000000"),
    "many styles": lambda: xlsx([ONE_PUPIL], styles=f"<cellXfs>{'<xf/>' * 1_900_000}</cellXfs>"),
    "many shared strings": lambda: xlsx([ONE_PUPIL], strings="<si><t>a</t></si>" * 550_000),
    "one long string, shared by many cells": lambda: xlsx(
        ['<row><c t="s"><v>0</v></c></row>' * 2000], strings=f"<si><t>{'a' * 1_000_000}</t></si>"
    ),
    "many sheets": lambda: xlsx([ONE_PUPIL] * 2500),
    "many empty rows": lambda: xlsx([ONE_PUPIL + "<row/>" * 1_600_000]),
    "a false unpacked size": _with_false_size,
    "a sheet full of long names": lambda: _full_sheet(230, 20, 150),
    "a sheet full of short names": lambda: _full_sheet(2500, 20, 4),
    "repeated rows": lambda: ods(1_000_000, 1),
    "repeated rows and columns": lambda: ods(6000, 16_000),
    "repeated spaces": lambda: ods(1, 1, 'a<text:s text:c="2000000000"/>'),
    "a wide text": lambda: _csv(490, 100, 14),
    "a long text": lambda: _csv(2900, 17, 14),
    "a text of long cells": lambda: _csv(2300, 2, 150),
    "a text of dashes": lambda: (b"Ab" + b"-" * 140 + b"a.;Cd" + b" " * 2 + b"(" * 140 + b"\n") * 2300,
    "many wide sheets": lambda: xlsx(
        ["".join(f"<row>{text_cell('1a') * 100}</row>" for _ in range(2))] * 240
    ),
    "a text of one word a line": lambda: _csv(7, 1, 130_000),
    "a text of empty cells": lambda: b"Pop Ana" + b"\n ;" * 330_000,
    "a text of many classes": lambda: "".join(f"Clasa {n}\nPop Ana\n" for n in range(1400)).encode(),
}
