"""A class file: a zip of the pupils' own files, so that it can be written and read one pupil at a time."""

import zlib
from collections.abc import Generator, Iterator, Sequence
from contextlib import contextmanager, suppress
from io import BytesIO
from pathlib import Path
from typing import Annotated
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

import msgspec

from tabinet.people.profile import Profile
from tabinet.resources.texts import _
from tabinet.storage.disk import write_new
from tabinet.storage.errors import RecordError, system_cause
from tabinet.storage.player_files import MEGABYTES, PlayerFile, player_file_of
from tabinet.storage.reading import FORMAT, MEGABYTE, decode, encode, naming, own_text, parse_object
from tabinet.storage.store import Store

SUFFIX = ".tabinet.zip"
_INDEX = "tabinet-class.json"  # The first entry, so that even a cut file is recognised.
_MOST_PUPILS = 2000


class DamagedPupil(RecordError):
    """One pupil of a class file cannot be read. Her classmates may well be whole."""


class _Index(msgspec.Struct):
    format: int
    pupils: Annotated[tuple[Profile, ...], msgspec.Meta(max_length=_MOST_PUPILS)]


def write_class_file(store: Store, title: str, pupils: Sequence[Profile]) -> Generator[float, None, Path]:
    """Yields the share that is done, and returns the file, which is among the exports."""
    data = BytesIO()
    with ZipFile(data, "w", ZIP_DEFLATED, compresslevel=3) as archive:
        listed = tuple(msgspec.structs.replace(pupil, was_guest=None, tasks=()) for pupil in pupils)
        archive.writestr(_INDEX, encode(_Index(FORMAT, listed)))
        for done, pupil in enumerate(pupils):
            yield done / len(pupils)
            archive.writestr(_entry(pupil), msgspec.json.encode(store.exports.player_file(pupil.id)))
            store.release(pupil.id)
    return store.exports.write(title, SUFFIX, data.getvalue())


def copy_class_file(path: Path, folder: Path) -> Path:
    """Beside any that other computers have put there."""
    with naming(folder):
        return write_new(folder, path.name.removesuffix(SUFFIX), SUFFIX, path.read_bytes())


def is_class_file(path: Path) -> bool:
    """Never raises."""
    with suppress(OSError, ValueError):
        with path.open("rb") as file:
            if _INDEX.encode() in file.read(64):
                return True
        with suppress(BadZipFile, NotImplementedError), ZipFile(path) as archive:
            return _INDEX in archive.namelist()
    return False


def pupils_in(path: Path) -> tuple[Profile, ...]:
    with naming(path), _opened(path) as archive:
        return decode(_read(archive, _INDEX), _Index).pupils


def read_pupil(path: Path, pupil: Profile) -> PlayerFile:
    try:
        with _opened(path) as archive:
            return player_file_of(parse_object(own_text(_read(archive, _entry(pupil)))))
    except RecordError as error:
        raise DamagedPupil(f"{path.name}: {pupil.name or pupil.id}: {error}") from error


def _entry(pupil: Profile) -> str:
    return f"{pupil.id}.tabinet.json"


def _read(archive: ZipFile, name: str) -> bytes:
    if archive.getinfo(name).file_size > MEGABYTES * MEGABYTE:
        raise RecordError(_("The file is larger than {size} MB.").format(size=MEGABYTES))
    with archive.open(name) as entry:
        return entry.read(MEGABYTES * MEGABYTE)


@contextmanager
def _opened(path: Path) -> Iterator[ZipFile]:
    try:
        with ZipFile(path) as archive:
            yield archive
    except (BadZipFile, KeyError, EOFError, RuntimeError, UnicodeError, zlib.error):
        raise RecordError(_("The class file is damaged or cut short. Copy it again.")) from None
    except OSError as error:
        raise RecordError(system_cause(error)) from error
