"""Reads JSON as people save or type it, and names the place where it is wrong."""

import codecs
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
_DEEPEST = 64
_HEAD = 4096
_STRING_OR_BRACKET = r'"(?:[^"\\]|\\.)*+"?|[][{}]'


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
            head = file.read(_HEAD)
            if len(head) == _HEAD:
                _refuse_depth(text_of(head))
            data = head + file.read(limit + 1 - len(head))  # A pipe has no size to ask for.
        if len(data) <= limit:
            return data
    raise RecordError(_("The file is larger than {size} MB.").format(size=megabytes))


def text_of(data: bytes) -> str:
    from json import detect_encoding

    encoding = detect_encoding(data)
    try:
        return codecs.getincrementaldecoder(encoding)().decode(data)  # Forgives a cut last letter.
    except UnicodeDecodeError:
        # Notepad's "ANSI" on a Romanian Windows.
        return data.decode("cp1250" if encoding == "utf-8" else encoding, "replace")


def _refuse_depth(text: str) -> None:
    depth = 0
    for token in re.finditer(_STRING_OR_BRACKET, text):
        depth += (token[0] in "[{") - (token[0] in "]}")
        if depth > _DEEPEST:
            line = text.count("\n", 0, token.start()) + 1
            raise RecordError(_("Line {line}: the brackets are nested too deeply.").format(line=line))


def _fields(pairs: list[tuple[str, object]]) -> dict[str, object]:
    fields: dict[str, object] = {}
    for name, value in pairs:
        first = fields.setdefault(name.strip().lower(), value)
        if first is not value and first != value:
            raise RecordError(_("The field {field} is given twice.").format(field=name[:40]))
    return {name: value for name, value in fields.items() if value is not None}


def parse_object(data: bytes) -> dict[str, Any]:
    """The fields of a JSON object, with their names in lower case and nulls left out."""
    import json

    text = text_of(data).replace("\xa0", " ").replace("\r\n", "\n").rstrip(" \t\r\n\0\x1a")
    if not text:
        raise RecordError(_("The file is empty."))
    _refuse_depth(text)
    try:
        fields = json.loads(text.lstrip("\ufeff"), object_pairs_hook=_fields, strict=False)
        json.dumps(fields, ensure_ascii=False).encode()  # Half a surrogate pair could not be written again.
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


class _Versioned(msgspec.Struct):
    format: int


def check_format(fields: dict[str, Any]) -> None:
    version = typed(fields, _Versioned).format
    if version > FORMAT:
        raise NewerFormat
    if version < 1:
        raise bad_field("format")


def bad_field(field: str) -> RecordError:
    return RecordError(_("The field {field} has a value that is not allowed.").format(field=field))


def typed(fields: object, kind: type[T]) -> T:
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
    """A versioned file of this kind. One that the game wrote itself takes the quick way."""
    try:
        if msgspec.json.decode(data, type=_Versioned).format == FORMAT:
            return msgspec.json.decode(data, type=kind)
    except (ValueError, RecursionError):
        pass
    fields = parse_object(data)
    check_format(fields)
    return typed(fields, kind)


def encode(value: object) -> bytes:
    return msgspec.json.format(msgspec.json.encode(value), indent=1) + b"\n"
