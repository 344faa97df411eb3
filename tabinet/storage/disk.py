"""Safe file names, writes that survive a power cut, and the lock by which copies of the game take turns."""

import errno
import os
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from tabinet.people.names import printable

_LONGEST_FILE_NAME = 120  # In bytes; leaves room for a date and an extension within every system's 255.
_LOCK_SECONDS = 5
_DRIVE_HAS_NO_LOCKS = (errno.ENOLCK, errno.EOPNOTSUPP, errno.EINVAL)


def write_atomically(path: Path, data: bytes) -> None:
    """Afterwards the file holds all of its old content or all of the new, whatever happens."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.tmp")
    try:
        _write(draft, "wb", data)
        _replace(draft, path)
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise
    _flush_folder(path.parent)


def safe_file_name(text: str) -> str:
    """A file name without extension that Windows, macOS and Linux all accept. Diacritics stay."""
    from pathvalidate import sanitize_filename

    # A leading dot would hide the file, and a leading dash reads as an option.
    shown = printable(text).lstrip(".-~ ")
    return (
        sanitize_filename(shown, replacement_text="_", max_len=_LONGEST_FILE_NAME, fs_encoding="utf-8") or "_"
    )


def write_new(folder: Path, stem: str, suffix: str, data: bytes) -> Path:
    path, copy = folder / f"{stem}{suffix}", 1
    while path.exists():
        copy += 1
        path = folder / f"{stem} ({copy}){suffix}"
    write_atomically(path, data)
    return path


def append(path: Path, data: bytes) -> None:
    """Add to a file, taking back a part that was written if the rest does not fit."""
    size = path.stat().st_size
    try:
        _write(path, "ab", data)
    except OSError:
        with suppress(OSError):
            os.truncate(path, size)
        raise


def _write(path: Path, mode: str, data: bytes) -> None:
    with path.open(mode) as file:
        file.write(data)
        file.flush()
        _flush_to_disk(file.fileno())


def _flush_to_disk(descriptor: int) -> None:
    if sys.platform == "darwin":
        import fcntl

        # There fsync stops at the drive's own cache. Network drives refuse the full flush.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def _replace(draft: Path, path: Path) -> None:
    # Windows refuses while anyone, a virus scanner say, has the file open.
    for pause in (0.01, 0.05, 0.2, 0.5):
        try:
            draft.replace(path)
        except PermissionError:
            time.sleep(pause)
        else:
            return
    draft.replace(path)


def _flush_folder(folder: Path) -> None:
    with suppress(OSError):  # Windows and some file systems cannot, and do not need to.
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _flush_to_disk(descriptor)
        finally:
            os.close(descriptor)


def names_in(folder: Path) -> list[str]:
    try:
        return [name for name in os.listdir(folder) if not name.startswith(".")]  # noqa: PTH208 (far quicker)
    except OSError:
        return []


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """The system frees this lock when its holder dies, so a crash never leaves it stuck."""
    from filelock import FileLock

    folder.mkdir(parents=True, exist_ok=True)
    with ExitStack() as held:
        try:
            held.enter_context(FileLock(folder / ".lock", _LOCK_SECONDS, poll_interval=0.002))
        except OSError as error:
            if error.errno not in _DRIVE_HAS_NO_LOCKS:  # On such a drive, saving matters more.
                raise
        yield
