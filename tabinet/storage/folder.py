"""The data folder: where it is, and how its files outlive damage and newer versions."""

import errno
import os
import sys
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from tabinet.resources.texts import N_, _
from tabinet.storage.disk import write_atomically
from tabinet.storage.errors import NewerFormat, RecordError
from tabinet.storage.reading import read_limited
from tabinet.storage.writer import Writer

T = TypeVar("T")
Decoder = Callable[[bytes], T]

PORTABLE = "Tabinet-data"

RESTORED = N_("The file {name} was damaged. It was set aside, and the last good copy is used.")
SET_ASIDE = N_("The file {name} was damaged and has been set aside.")
NEWER = N_("The file {name} comes from a newer version of Tabinet and is left as it is.")
UNREADABLE = N_("The file {name} cannot be read.")
DISK_FULL = N_("The disk is full. You can play on, but nothing is saved until there is room.")
NOT_WRITABLE = N_("Tabinet cannot write to its folder. You can play on, but nothing is saved.")


def default_home() -> Path:
    if chosen := os.environ.get("TABINET_HOME"):
        return Path(os.path.expanduser(chosen)).absolute()  # noqa: PTH111 (never raises)
    if getattr(sys, "frozen", False):
        program = Path(sys.executable).resolve()
        bundle = next((folder for folder in program.parents[:3] if folder.suffix == ".app"), program)
        if os.path.isdir(portable := bundle.parent / PORTABLE):  # noqa: PTH112 (never raises)
            return portable
    from platformdirs import user_data_path

    return user_data_path("Tabinet", appauthor=False)


def spare_of(path: Path) -> Path:
    return path.with_name(f"{path.name}.bak")


class Folder:
    """Any thread may `read`. Only the writer's jobs, which hold the lock, may call what changes files."""

    def __init__(self, home: Path) -> None:
        self.home = home
        self.writer = Writer(home, self._write_failed)
        self._notices: deque[tuple[str, str]] = deque()
        self._told: set[object] = set()

    def tell(self, notice: str, path: Path | None = None) -> None:
        """Each file's trouble is told once, and so is the disk's."""
        if path not in self._told:
            self._told.add(path)
            self._notices.append((notice, path.name if path else ""))

    def say(self, translated: str) -> None:
        self._notices.append(("{name}", translated))

    def take_notices(self) -> list[str]:
        taken = [self._notices.popleft() for _count in range(len(self._notices))]
        return list(dict.fromkeys(_(notice).format(name=name) for notice, name in taken))

    def _write_failed(self, error: Exception) -> None:
        if not isinstance(error, OSError):
            from tabinet.storage.crashes import log_crash

            log_crash(self.home, error)
        is_full = isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT)
        self.tell(DISK_FULL if is_full else NOT_WRITABLE)

    def read(self, path: Path, decode: Decoder[T]) -> T | None:
        """The file's content, or its spare copy's if it is damaged; None if there is none to use."""
        try:
            return decode(read_limited(path))
        except (FileNotFoundError, NotADirectoryError):
            return None
        except NewerFormat:
            self.tell(NEWER, path)
            return None
        except OSError:
            self.tell(UNREADABLE, path)
            return self._spare(path, decode)
        except RecordError:
            spare = self._spare(path, decode)
            self.tell(SET_ASIDE if spare is None else RESTORED, path)
            self.writer.submit_once(("mend", path), lambda: self._mend(path, decode))
            return spare

    def _spare(self, path: Path, decode: Decoder[T]) -> T | None:
        with suppress(OSError, RecordError):
            return decode(read_limited(spare_of(path)))
        return None

    def _mend(self, path: Path, decode: Decoder[T]) -> None:
        with suppress(NewerFormat):
            self.claim(path, decode)

    def claim(self, path: Path, decode: Decoder[T]) -> T | None:
        """Read a file that is about to be replaced, mending it first. Raises NewerFormat if it must stay."""
        try:
            return decode(read_limited(path))
        except FileNotFoundError:
            return None
        except NewerFormat:
            self.tell(NEWER, path)
            raise
        except RecordError:
            spare = self._spare(path, decode)
        self.tell(SET_ASIDE if spare is None else RESTORED, path)
        self.set_aside(path)
        if spare is not None:
            write_atomically(path, spare_of(path).read_bytes())
            return spare
        for damaged in (spare_of(path), path):
            if damaged.exists():
                self.set_aside(damaged)
                damaged.unlink()
        return None

    def set_aside(self, path: Path) -> None:
        """Copy a file into `damaged`. Its checksum is in the name, so no other copy is overwritten."""
        from zlib import crc32

        data = path.read_bytes()
        name = "-".join(path.relative_to(self.home).parts)
        write_atomically(self.home / "damaged" / f"{crc32(data):08x}-{name}", data)

    def write(self, path: Path, data: bytes) -> None:
        write_atomically(path, data)
        write_atomically(spare_of(path), data)

    def remove(self, path: Path) -> None:
        spare_of(path).unlink(missing_ok=True)
        path.unlink(missing_ok=True)

    def update(self, path: Path, decode: Decoder[T], change: Callable[[T | None], bytes]) -> None:
        """Change a file as it is now, so that what another copy of the game wrote to it stays."""
        with suppress(NewerFormat):
            self.write(path, change(self.claim(path, decode)))
