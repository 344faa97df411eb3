"""Takes stray cells far from the list out of an .xlsx, since the library would hold all that lies between."""

import re
from io import BytesIO
from zipfile import ZipFile

# From column DA or row 10,000 on, which is beyond what a list may fill. Empty cells cost the library nothing.
_FAR_CELL = re.compile(rb'<c r="(?:(?:[A-Z]{3}|[D-Z][A-Z])\d+|[A-Z]+\d{5,})"[^>]*(?<!/)>.*?</c>', re.DOTALL)
_MOST_STRAY = 100  # More are the end of a long export, in which a filter may show some pupils.


def without_far_cells(data: bytes) -> bytes:
    with ZipFile(BytesIO(data)) as book:
        count = sum(1 for name in book.namelist() for _cell in _FAR_CELL.finditer(book.read(name)))
        if not 0 < count <= _MOST_STRAY:
            return data
        with ZipFile(result := BytesIO(), "w") as trimmed:
            for name in book.namelist():
                trimmed.writestr(name, _FAR_CELL.sub(b"", book.read(name)))
    return result.getvalue()
