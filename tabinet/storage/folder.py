"""The data folder: where it is, and how its files outlive damage, newer versions and a pulled-out stick."""

import errno
import os
import sys
from collections import deque
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from pathlib import Path
from typing import TypeVar
from zlib import crc32

from tabinet.resources.texts import N_, _
from tabinet.storage.disk import locked, names_in, write_atomically
from tabinet.storage.errors import FolderGone, NewerFormat, RecordError
from tabinet.storage.reading import read_limited
from tabinet.storage.writer import Writer

T = TypeVar("T")
Decoder = Callable[[bytes], T]

RESTORED = N_("The file {name} was damaged. It was set aside, and the last good copy is used.")
REPLACED = N_("The file {name} was missing. Its last good copy is used.")
SET_ASIDE = N_("The file {name} was damaged and has been set aside.")
NEWER = N_("The file {name} comes from a newer version of Tabinet and is left as it is.")
UNREADABLE = N_("The file {name} cannot be read.")
DISK_FULL = N_("The disk is full. You can play on, but nothing is saved until there is room.")
NOT_WRITABLE = N_("Tabinet cannot write to its folder. You can play on, but nothing is saved.")
GONE = N_(
    "The folder {name} is gone. Was a stick pulled out? You can play on: "
    "if it is back before you close the game, everything is saved."
)
SAVED_AGAIN = N_("Saving works again, and nothing was lost.")

PORTABLE = "Tabinet-data"
_TRIAL_BYTES = 65_536


def chosen_home() -> Path | None:
    """The data folder, if the user has named one or made a portable one."""
    if named := os.environ.get("TABINET_HOME"):
        return Path(os.path.expanduser(named)).absolute()  # noqa: PTH111 (never raises)
    if getattr(sys, "frozen", False):
        program = Path(sys.executable).resolve()
        bundle = next((folder for folder in program.parents[:3] if folder.suffix == ".app"), program)
        if os.path.isdir(portable := bundle.parent / PORTABLE):  # noqa: PTH112 (never raises)
            return portable
    return None


def usual_home() -> Path:
    from platformdirs import user_data_path

    return user_data_path("Tabinet", appauthor=False)


def usual_exports() -> Path:
    """The usual data folder is hidden: people cannot find it, and Ubuntu's browsers may not read it."""
    from platformdirs import user_documents_path

    return user_documents_path() / "Tabinet"


def is_good_news(translated_notice: str) -> bool:
    return translated_notice == _(SAVED_AGAIN)


def backup_path(path: Path) -> Path:
    return path.with_name(f"{path.name}.bak")


class Folder:
    """Any thread may `read`. Only the writer's jobs, which hold the lock, may call what changes files."""

    def __init__(self, home: Path) -> None:
        self.home = home
        self.writer = Writer(self._take_turn, self._write_failed, self._all_written)
        # Files that were read while the folder was gone seemed empty. Reset once they are read again.
        self.was_gone = False
        self._had_files = bool(names_in(home))
        self._refusal: OSError | None = None  # Why the last write failed, if the disk was the cause.
        self._notices: deque[tuple[str, str]] = deque()
        self._reported: set[object] = set()

    # Notices.

    def notify(self, notice: str, path: Path | None = None) -> None:
        """Each file's trouble is reported once. Without a path, the trouble is the disk's."""
        if path not in self._reported:
            self._reported.add(path)
            self._notices.append((notice, (path or self.home).name))

    def add_notice(self, translated: str) -> None:
        self._notices.append(("{name}", translated))

    def take_notices(self) -> list[str]:
        taken = [self._notices.popleft() for _count in range(len(self._notices))]
        return list(dict.fromkeys(_(notice).format(name=name) for notice, name in taken))

    # The disk as a whole.

    @property
    def is_gone(self) -> bool:
        # Asks for files, because a stick that is pulled out can leave an empty folder where it was mounted.
        return self._had_files and not names_in(self.home)

    def require_presence(self) -> None:
        """Raise FolderGone, so that no empty folder is made in the place of the real one."""
        if self.is_gone:
            self.was_gone = True
            raise FolderGone

    def notice_if_gone(self) -> None:
        """For a reader that found nothing. With an empty job the writer keeps watch."""
        if self.is_gone:
            self.was_gone = True  # It may be back before the writer looks.
            self.notify(GONE)
            self.writer.submit_once("is it back", lambda: None)

    def require_room(self) -> None:
        """Raise the OSError that a write would meet now."""
        with self._take_turn():
            write_atomically(trial := self.home / ".trial", bytes(_TRIAL_BYTES))
            trial.unlink()

    def require_written(self) -> None:
        """Wait for the writer, and raise the OSError that keeps anything off the disk."""
        if not self.writer.flush():
            raise self.refusal

    @property
    def refusal(self) -> OSError:
        return self._refusal or OSError(errno.EIO, _("The disk does not answer."))

    def _take_turn(self) -> AbstractContextManager[None]:
        self.require_presence()
        return locked(self.home)

    def _write_failed(self, error: Exception) -> None:
        self._refusal = error if isinstance(error, OSError) else None
        if not isinstance(error, OSError):
            from tabinet.storage.crashes import log_crash

            log_crash(self.home, error)
            self.notify(NOT_WRITABLE, self.home)
        elif self.is_gone:
            self.notify(GONE)
        else:
            self.notify(DISK_FULL if error.errno in (errno.ENOSPC, errno.EDQUOT) else NOT_WRITABLE)

    def _all_written(self) -> None:
        self._had_files = self._had_files or bool(names_in(self.home))
        if None in self._reported:
            self._reported.remove(None)
            self._notices.append((SAVED_AGAIN, ""))

    # Single files.

    def read(self, path: Path, decode: Decoder[T]) -> T | None:
        """The file's content, or its backup's if it is damaged or missing; None if there is none to use."""
        try:
            content, needs_mending = self._last_good(path, decode)
        except NewerFormat:
            return None
        except OSError:
            self.notify(UNREADABLE, path)
            return self._read_backup(path, decode)
        if needs_mending:
            self.writer.submit_once(("mend", path), lambda: self._mend(path, decode))
        elif content is None:
            self.notice_if_gone()
        return content

    def _last_good(self, path: Path, decode: Decoder[T]) -> tuple[T | None, bool]:
        """The content of the file or else of its backup, and whether the file needs mending."""
        try:
            return decode(read_limited(path)), False
        except (FileNotFoundError, NotADirectoryError):
            backup = self._read_backup(path, decode)
            if backup is None or path.exists():  # The writer may have made both just now.
                return backup, False
            self.notify(REPLACED, path)
        except NewerFormat:
            self.notify(NEWER, path)
            raise
        except RecordError:
            backup = self._read_backup(path, decode)
            self.notify(SET_ASIDE if backup is None else RESTORED, path)
        return backup, True

    def _read_backup(self, path: Path, decode: Decoder[T]) -> T | None:
        with suppress(OSError, RecordError):
            return decode(read_limited(backup_path(path)))
        return None

    def _mend(self, path: Path, decode: Decoder[T]) -> None:
        with suppress(NewerFormat):
            self.read_for_change(path, decode)

    def read_for_change(self, path: Path, decode: Decoder[T]) -> T | None:
        """Read a file that is about to be replaced, mending it first. Raises NewerFormat if it must stay."""
        content, needs_mending = self._last_good(path, decode)
        if needs_mending and content is None:
            for damaged in filter(Path.exists, (backup_path(path), path)):
                self.set_aside(damaged)
            self.remove(path)
        elif needs_mending:
            if path.exists():
                self.set_aside(path)
            write_atomically(path, backup_path(path).read_bytes())
        return content

    def set_aside(self, path: Path) -> None:
        """Copy a file into `damaged`. Its checksum is in the name, so no other copy is overwritten."""
        data = path.read_bytes()
        name = "-".join(path.relative_to(self.home).parts)
        write_atomically(self.home / "damaged" / f"{crc32(data):08x}-{name}", data)

    def write(self, path: Path, data: bytes) -> None:
        write_atomically(path, data)
        write_atomically(backup_path(path), data)

    def remove(self, path: Path) -> None:
        backup_path(path).unlink(missing_ok=True)  # First, or a crash would leave it to bring the file back.
        path.unlink(missing_ok=True)

    def update(self, path: Path, decode: Decoder[T], change: Callable[[T | None], bytes]) -> None:
        """Change a file as it is now, so that what another copy of the game wrote to it stays."""
        with suppress(NewerFormat):
            self.write(path, change(self.read_for_change(path, decode)))
