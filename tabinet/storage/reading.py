"""Reads text and JSON as people save or type them, and names the place where they are wrong."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from tabinet.resources.texts import _
from tabinet.storage.errors import NewerFormat, RecordError, system_cause

T = TypeVar("T")

FORMAT = 1
MEGABYTE = 1_000_000
# Unicode in all its forms, and Notepad's and Excel's "ANSI" on a Romanian Windows.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be", "cp1250"]


@contextmanager
def naming(path: Path) -> Iterator[None]:
    """Turn whatever goes wrong with this file into a RecordError that starts with its name."""
    try:
        yield
    except RecordError as error:
        raise RecordError(f"{path.name or path}: {error}") from error
    except OSError as error:
        raise RecordError(f"{path.name or path}: {system_cause(error)}") from error
    except UnicodeError as error:
        raise RecordError(f"{path.name}: " + _("This system cannot use that file name.")) from error


def read_limited(path: Path, megabytes: int = 1) -> bytes:
    limit = megabytes * MEGABYTE
    if path.stat().st_size <= limit:
        with path.open("rb") as file:
            data = file.read(limit + 1)  # A pipe has no size to ask for.
        if len(data) <= limit:
            return data
    raise RecordError(_("The file is larger than {size} MB.").format(size=megabytes))


def text_of(data: bytes) -> str:
    """Of a file that a person brings, without a byte-order mark. Raises RecordError if it is no text."""
    from charset_normalizer import from_bytes

    # The usual threshold refuses what does not look like prose, as lists of cards or names do not.
    matches = from_bytes(data, cp_isolation=_ENCODINGS, threshold=10, preemptive_behaviour=False)
    if not matches:
        raise RecordError(_("This is not a text file."))
    # For the same reason its favourite can be a garbled reading of good UTF-8, so our order decides.
    likeliest = min(
        matches,
        key=lambda match: (
            "\0" in str(match).rstrip("\0"),
            match.encoding != "utf_8",
            match.encoding != "cp1250",
        ),
    )
    return str(likeliest)


def own_text(data: bytes) -> str:
    """The game writes UTF-8, so in a file of its own anything else is damage."""
    try:
        return data.decode()
    except UnicodeDecodeError:
        raise RecordError(_("The file holds a broken character.")) from None


def _fields(pairs: list[tuple[str, object]]) -> dict[str, object]:
    fields: dict[str, object] = {}
    for name, value in pairs:
        first = fields.setdefault(name.strip().lower(), value)
        if first is not value and first != value:
            raise RecordError(_("The field {field} is given twice.").format(field=name[:40]))
    return {name: value for name, value in fields.items() if value is not None}


def parse_object(text: str) -> dict[str, Any]:
    """The fields of a JSON object, with their names in lower case and nulls left out."""
    import json

    text = text.replace("\xa0", " ").replace("\r\n", "\n").rstrip(" \t\r\n\0\x1a")
    if not text:
        raise RecordError(_("The file is empty."))
    try:
        fields = json.loads(text.lstrip("\ufeff"), object_pairs_hook=_fields, strict=False)
        json.dumps(fields, ensure_ascii=False).encode()  # Half a surrogate pair could not be written again.
    except RecursionError:
        raise RecordError(_("The brackets are nested too deeply.")) from None
    except UnicodeError:
        raise RecordError(_("The file holds a broken character.")) from None
    except json.JSONDecodeError as error:
        is_cut = text.lstrip().startswith("{") and not text.endswith("}")
        if is_cut and error.msg != "Extra data":
            last = text.count("\n") + 1
            raise RecordError(_("The file is cut short at line {line}.").format(line=last)) from None
        message = _("Line {line}, column {column}: this is not valid JSON.")
        raise RecordError(message.format(line=error.lineno, column=error.colno)) from None
    except RecordError:
        raise
    except ValueError:
        raise RecordError(_("A number in the file is too long.")) from None
    if not isinstance(fields, dict):
        raise RecordError(_("This is not a Tabinet file."))
    return fields


def read_object(path: Path, megabytes: int = 1) -> dict[str, Any]:
    return parse_object(text_of(read_limited(path, megabytes)))


class _Versioned(msgspec.Struct):
    format: int


def versioned(fields: dict[str, Any], kind: type[T]) -> T:
    """The format is checked first, since a newer one may have other fields."""
    version = typed(fields, _Versioned).format
    if version > FORMAT:
        raise NewerFormat
    if version < 1:
        raise bad_field("format")
    return typed(fields, kind)


def bad_field(field: str) -> RecordError:
    return RecordError(_("The field {field} has a value that is not allowed.").format(field=field))


def typed(fields: object, kind: type[T]) -> T:
    """Raises a RecordError that names the field which does not fit."""
    try:
        return msgspec.convert(fields, kind, strict=False)
    except msgspec.ValidationError as error:
        found = re.search(r" - at `\$\.?(.*)`$", str(error))
        place = found[1] if found else "$"
        if missing := re.match(r"Object missing required field `(\w+)`", str(error)):
            field = f"{place}.{missing[1]}".removeprefix("$.")
            raise RecordError(_("The field {field} is missing.").format(field=field)) from None
        raise bad_field(place) from None


def decode(data: bytes, kind: type[T]) -> T:
    """A versioned file of the game's own."""
    return versioned(parse_object(own_text(data)), kind)


def encode(value: object) -> bytes:
    return msgspec.json.format(msgspec.json.encode(value), indent=1) + b"\n"
