"""A log that only grows: one JSON entry a line, kept twice."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Generic, Protocol, TypeVar

import msgspec

from tabinet.storage.disk import append, names_in, write_atomically
from tabinet.storage.folder import NEWER, RESTORED, UNREADABLE, Folder, backup_path
from tabinet.storage.reading import FORMAT


class Entry(Protocol):
    @property
    def id(self) -> str: ...


E = TypeVar("E", bound=Entry)


def _content(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except (FileNotFoundError, NotADirectoryError):
        return b""


def _ends_a_line(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            file.seek(max(0, path.stat().st_size - 1))
            return file.read() == b"\n"
    except FileNotFoundError:
        return False


class Journal(Generic[E]):
    """The version is in the file's name, so that a newer game's log is never added to."""

    def __init__(self, folder: Folder, stem: Path, kind: type[E]) -> None:
        self._folder = folder
        self._stem = stem
        self._path = stem.with_name(f"{stem.name}.v{FORMAT}.jsonl")
        self._copies = (self._path, backup_path(self._path))
        self._decoder = msgspec.json.Decoder(kind)

    def read(self) -> dict[str, E]:
        """The entries by id. A line that one copy has lost comes from the other."""
        for name in names_in(self._stem.parent):
            version = name.removeprefix(f"{self._stem.name}.v").removesuffix(".jsonl")
            if version.isdecimal() and int(version) > FORMAT:
                self._folder.notify(NEWER, self._stem.with_name(name))
        self._folder.notice_if_gone()
        contents = []
        for path in self._copies:
            try:
                contents.append(_content(path))
            except OSError:
                self._folder.notify(UNREADABLE, self._path)
        entries: dict[str, E] = {}
        needs_mending = contents[:1] != contents[-1:]
        for data in contents if needs_mending else contents[:1]:
            found, is_whole = self._parse(data)
            entries = entries | found
            needs_mending |= not is_whole
        if needs_mending:  # The copies also differ during a write, so the job looks again under the lock.
            self._folder.writer.submit_once(("mend", self._path), self._rewrite)
        return entries

    def _parse(self, data: bytes) -> tuple[dict[str, E], bool]:
        try:
            return {entry.id: entry for entry in self._decoder.decode_lines(data.decode())}, True
        except (ValueError, RecursionError):
            return {entry.id: entry for entry in map(self._entry, data.splitlines()) if entry}, False

    def _entry(self, line: bytes) -> E | None:
        try:
            return self._decoder.decode(line.decode())
        except (ValueError, RecursionError):
            return None

    def add(self, entries: Iterable[E]) -> None:
        """For the writer's jobs. An entry that is added twice is read once, as it was added last."""
        if all(map(_ends_a_line, self._copies)):
            data = msgspec.json.Encoder().encode_lines(entries)
            for path in self._copies:
                append(path, data)
        else:
            self._rewrite(entries)

    def amend(self, change: Callable[[E], E | None]) -> None:
        """For the writer's jobs. Only erasing a player changes entries, or with None removes them."""
        if self._path.exists():
            self._rewrite(change=change)

    def _rewrite(self, more: Iterable[E] = (), change: Callable[[E], E | None] = lambda entry: entry) -> None:
        lines: dict[str, bytes] = {}  # As they are, with any fields that only a later release knows.
        for path in self._copies:
            found = [(self._entry(line), line) for line in _content(path).splitlines() if line.strip()]
            for entry, line in found:
                if entry and (changed := change(entry)):
                    lines[entry.id] = line if changed is entry else msgspec.json.encode(changed)
            if not all(entry for entry, _line in found):
                self._folder.notify(RESTORED, self._path)
                self._folder.set_aside(path)
        lines |= {entry.id: msgspec.json.encode(entry) for entry in more}
        for path in self._copies:
            write_atomically(path, b"".join(line + b"\n" for line in lines.values()))
