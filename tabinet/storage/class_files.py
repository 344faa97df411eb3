"""A class file: a zip of the pupils' own files, so that it can be written and read one pupil at a time."""

import re
import zlib
from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from io import BytesIO
from pathlib import Path, PureWindowsPath
from typing import Annotated, NamedTuple
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, ZipInfo

import msgspec

from tabinet.people.profile import Profile
from tabinet.resources.texts import N_, _
from tabinet.storage.disk import write_new
from tabinet.storage.errors import NewerFormat, RecordError, system_cause
from tabinet.storage.player_files import MEGABYTES, ReadFile, player_file_of
from tabinet.storage.reading import (
    FORMAT,
    MEGABYTE,
    decode,
    encode,
    naming,
    own_text,
    parse_object,
    read_limited,
)
from tabinet.storage.store import Store

SUFFIX = ".tabinet.zip"
_INDEX = "tabinet-class.json"  # The first entry, so that even a cut file is recognised.
_PUPILS_ENTRY = re.compile(r"[0-9a-f]{16}\.tabinet\.json", re.IGNORECASE)
_MOST_PUPILS = 2000
_ZIP = b"PK"
_DAMAGE = (BadZipFile, KeyError, EOFError, RuntimeError, UnicodeError, zlib.error)
_UNPACK = N_("Unpack the zip file, and drop what is in it on the window.")

Entries = Mapping[str, Callable[[], bytes]]  # By name, what reads each.


class DamagedPupil(RecordError):
    """One pupil of a class file cannot be read. Her classmates may well be whole."""


class Listed(NamedTuple):
    pupils: tuple[Profile, ...]
    skipped: list[str]  # A line for each entry that is no pupil's, or of which not even the name can be read.


class _Index(msgspec.Struct):
    format: int
    pupils: Annotated[tuple[Profile, ...], msgspec.Meta(max_length=_MOST_PUPILS)]


def write_class_file(store: Store, title: str, pupils: Sequence[Profile]) -> Generator[float, None, Path]:
    """Yields the share that is done, and returns the file, which is among the exports."""
    store.flush()
    store.catch_up()
    pupils = [now for pupil in pupils if (now := store.profiles.get(pupil.id)) and not now.erased]
    data = BytesIO()
    with ZipFile(data, "w") as archive:
        listed = tuple(msgspec.structs.replace(pupil, was_guest=None, tasks=()) for pupil in pupils)
        _add(archive, _INDEX, encode(_Index(FORMAT, listed)))
        for done, pupil in enumerate(pupils):
            yield done / len(pupils)
            _add(archive, _entry(pupil), msgspec.json.encode(store.exports.player_file(pupil.id)))
            store.release(pupil.id)
    return store.exports.write(title, SUFFIX, data.getvalue(), travels=True)


def _add(archive: ZipFile, name: str, data: bytes) -> None:
    """The entry gets no date, since a zip cannot hold that of a clock which says 1970."""
    archive.writestr(ZipInfo(name), data, ZIP_DEFLATED, compresslevel=3)


def copy_class_file(path: Path, folder: Path) -> Path:
    """Beside any that other computers have put there."""
    with naming(folder):
        return write_new(folder, path.name.removesuffix(SUFFIX), SUFFIX, path.read_bytes())


def is_class_file(path: Path) -> bool:
    """Also one that was unpacked, or zipped again. Never raises."""
    with suppress(OSError, ValueError):
        if path.is_dir():
            return (path / _INDEX).is_file()
        if path.name.lower() == _INDEX:
            return True
        with path.open("rb") as file:
            start = file.read(64)
        if start.startswith(_ZIP) and _INDEX.encode() in start:
            return True
        with suppress(BadZipFile, NotImplementedError), ZipFile(path) as archive:
            return any(map(_is_ours, archive.namelist()))
    return False


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip"


def whole_classes(paths: Sequence[Path]) -> list[Path]:
    """The index of an unpacked class file stands for its folder, and so do the pupils' files beside it."""
    paths = [
        path.absolute().parent if path.name.lower() == _INDEX and path.exists() else path for path in paths
    ]
    given = {path.absolute() for path in paths}
    return [
        path
        for path in dict.fromkeys(paths)
        if not (
            _PUPILS_ENTRY.fullmatch(path.name)
            and path.absolute().parent in given
            and is_class_file(path.parent)
        )
    ]


def pupils_in(path: Path) -> Listed:
    """Whoever a damaged index does not name is looked for in her own file."""
    with naming(path), _opened(path) as entries:
        pupils: list[Profile] = []
        skipped = []
        try:
            pupils += decode(entries[_INDEX](), _Index).pupils
        except NewerFormat:
            raise
        except (RecordError, *_DAMAGE):
            if not any(map(_PUPILS_ENTRY.fullmatch, entries)):
                raise
        for name in sorted(entries.keys() - {_INDEX, *map(_entry, pupils)}):
            try:
                if _PUPILS_ENTRY.fullmatch(name):
                    pupils.append(_pupil_in(entries, name).profile)
                elif not path.is_dir():  # A folder such as Downloads holds other files too.
                    raise RecordError(_(_UNPACK))
            except RecordError as error:
                skipped.append(f"{path.name}: {name}: {error}")
        return Listed(tuple(pupils), skipped)


def read_pupil(path: Path, pupil: Profile) -> ReadFile:
    try:
        with _opened(path) as entries:
            return _pupil_in(entries, _entry(pupil), pupil)
    except RecordError as error:
        raise DamagedPupil(f"{path.name}: {pupil.name or pupil.id}: {error}") from error


def _pupil_in(entries: Entries, name: str, listed: Profile | None = None) -> ReadFile:
    if name not in entries:
        raise RecordError(_("This pupil's own file is missing."))
    with _explained():
        fields = parse_object(own_text(entries[name]()))
    if isinstance(profile := fields.get("profile"), dict):
        profile["id"] = name.partition(".")[0]  # One wrong letter in it would make her another child.
        if listed:
            profile.setdefault("name", listed.name)
    return player_file_of(fields)


def _entry(pupil: Profile) -> str:
    return f"{pupil.id}.tabinet.json"


def _own_name(entry: str) -> str:
    """Without its folders, which some programs on Windows part with a backslash."""
    return PureWindowsPath(entry).name.lower()


def _is_ours(entry: str) -> bool:
    """A Mac adds a hidden file "._NAME" for each."""
    name = _own_name(entry)
    return name == _INDEX or (name.endswith((".tabinet.json", SUFFIX)) and not name.startswith("."))


def _unzipped(archive: ZipFile, entry: ZipInfo) -> bytes:
    if entry.file_size > MEGABYTES * MEGABYTE:
        raise RecordError(_("The file is larger than {size} MB.").format(size=MEGABYTES))
    with archive.open(entry) as file:
        return file.read(MEGABYTES * MEGABYTE)


@contextmanager
def _opened(path: Path) -> Iterator[Entries]:
    with _explained():
        if path.is_dir():
            files = (file for file in path.iterdir() if _is_ours(file.name))
            yield {file.name.lower(): partial(read_limited, file, MEGABYTES) for file in files}
            return
        with ZipFile(path) as archive:
            ours = [entry for entry in archive.infolist() if _is_ours(entry.filename)]
            entries = {_own_name(entry.filename): partial(_unzipped, archive, entry) for entry in ours}
            if not ours:
                raise RecordError(_("There is no class in this zip file."))
            is_a_class = _INDEX in entries or any(map(_PUPILS_ENTRY.fullmatch, entries))
            if not is_a_class or len(entries) < len(ours) or len(ours) > _MOST_PUPILS + 1:
                raise RecordError(_(_UNPACK))
            yield entries


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except _DAMAGE:
        raise RecordError(_("The class file is damaged or cut short. Copy it again.")) from None
    except OSError as error:
        raise RecordError(system_cause(error)) from error
