"""Where records lie in the data folder, and how they move between autosave, unfinished and finished."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from tabinet.storage.disk import names_in, write_atomically
from tabinet.storage.errors import NewerFormat
from tabinet.storage.folder import Folder
from tabinet.storage.journal import Journal
from tabinet.storage.reading import decode, encode
from tabinet.storage.records import Record, checked, derived_id, parse_record
from tabinet.storage.summaries import Summary


@dataclass(slots=True, eq=False)
class Branch:
    """One open sitting's hold on a stored game."""

    id: str  # The sitting's own, unless the stored game of that id went another way.
    owner: str | None = None
    line: tuple[str, ...] = ()  # The stored game as last seen from here: only that may be replaced.
    latest: Record | None = None
    written: Record | None = None


@lru_cache(maxsize=4)
def _study(data: bytes) -> Record:
    return checked(parse_record(data))


def _glance(data: bytes) -> Record:
    """Trusts the details of a record that looks like the game's own; it is studied when it is opened."""
    with suppress(ValueError):
        record = decode(data, Record)
        if record.id and Summary.of(record).highest in (5, 10, 14):
            return record
    return _study(data)


def line_of(record: Record) -> tuple[str, ...]:
    return record.deck + record.moves + record.sitting.redo


def is_next_deal(record: Record, earlier: Record) -> bool:
    now, then = record.sitting, earlier.sitting
    same_match = (now.chairs, now.target) == (then.chairs, then.target)
    return then.over and same_match and now.earlier == (*then.earlier, then.scores)


class Shelves:
    """A record is always written to its new place before it leaves the old one."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._autosave = folder.home / "autosave.json"
        self._unfinished = folder.home / "unfinished"
        self._finished = folder.home / "games"
        self._index = Journal(folder, folder.home / "results", Summary)
        self._last_written: tuple[bytes, Record] | None = None

    def _study(self, data: bytes) -> Record:
        last = self._last_written
        return last[1] if last and last[0] == data else _study(data)

    def autosaved(self) -> Record | None:
        return self._brought_up_to_date(self._folder.read(self._autosave, self._study))

    def displaced(self) -> Iterator[Record]:
        for name in names_in(self._unfinished):
            if name.endswith(".json"):
                record = self._folder.read(self._unfinished / name, _glance)
                if record := self._brought_up_to_date(record):
                    yield record

    def _brought_up_to_date(self, record: Record | None) -> Record | None:
        """A crash right after the last move leaves the position before it beside the finished game."""
        return record and (self.finished(record.id) or record)

    def finished(self, game_id: str) -> Record | None:
        return self._folder.read(self._finished / f"{game_id}.json", _glance)

    def find(self, game_id: str) -> Record | None:
        if record := self._folder.read(self._finished / f"{game_id}.json", _study):
            return record
        if (record := self.autosaved()) and record.id == game_id:
            return record
        return self._folder.read(self._unfinished / f"{game_id}.json", _study)

    def results(self) -> dict[str, Summary]:
        """Every finished game. Those that the index lacks are read, and added to it."""
        results = self._index.read()
        ids = (name[:-5] for name in names_in(self._finished) if name.endswith(".json"))
        lacking = {game_id: self.finished(game_id) for game_id in ids if game_id not in results}
        found = [Summary.of(r) for game_id, r in lacking.items() if r and r.id == game_id and r.sitting.over]
        if found:
            self._folder.writer.submit_once("index", lambda: self._index.add(found))
        return results | {summary.id: summary for summary in found}

    # What follows changes files, and so is only for the writer's jobs.

    def save(self, record: Record, branch: Branch) -> None:
        record = self._without_clash(record, branch)
        if record.sitting.over:
            self._archive(record)
        is_first_save = not branch.line
        shelf = self._unfinished / f"{record.id}.json"
        try:
            before = self._folder.claim(self._autosave, self._study)
        except NewerFormat:
            self._shelve(record)
        else:
            if record.can_continue:
                if before and before.id != record.id and not is_next_deal(record, before):
                    self._shelve(self._brought_up_to_date(before) or before)
                data = encode(record)
                self._last_written = (data, record)
                self._folder.write(self._autosave, data)
            elif before and (before.id == record.id or is_next_deal(record, before)):
                self._folder.remove(self._autosave)
            self._discard(shelf)
        branch.line = line_of(record)
        if is_first_save and record.sitting.earlier:
            for earlier in self.displaced():
                if is_next_deal(record, earlier):
                    self._discard(self._unfinished / f"{earlier.id}.json")
                    break

    def take_in(self, record: Record, can_continue: bool) -> None:
        """Add a game from another computer, unless it is here already and at least as far on."""
        while here := self.find(record.id):
            ours, theirs = line_of(here), line_of(record)
            if ours[: len(theirs)] == theirs:
                return
            if theirs[: len(ours)] == ours:
                if (latest := self.autosaved()) and latest.id == record.id:
                    self.save(record, Branch(record.id))
                    return
                break
            record = record.amended(id=derived_id(record.id, theirs))
        if can_continue or not record.sitting.over:
            self._shelve(record)
        else:
            self._archive(record)
            self._discard(self._unfinished / f"{record.id}.json")

    def _without_clash(self, record: Record, branch: Branch) -> Record:
        """If the stored game has gone another way, in a second window say, this one gets an id of its own."""
        ours = line_of(record)
        while stored := self.find(branch.id):
            theirs = line_of(stored)
            if ours[: len(theirs)] == theirs or (theirs == branch.line and not stored.sitting.over):
                break
            branch.id = derived_id(branch.id, ours)
        return record.amended(id=branch.id)

    def _archive(self, record: Record) -> None:
        path = self._finished / f"{record.id}.json"
        with suppress(NewerFormat):
            if self._folder.claim(path, _study) is None:
                write_atomically(path, encode(record))
                self._index.add([Summary.of(record)])

    def _shelve(self, record: Record) -> None:
        path = self._unfinished / f"{record.id}.json"
        if record.sitting.over:
            self._archive(record)
        if record.can_continue:
            self._folder.update(path, _glance, lambda _before: encode(record))
        else:
            self._discard(path)

    def _discard(self, path: Path) -> None:
        with suppress(NewerFormat):
            if self._folder.claim(path, _glance):
                self._folder.remove(path)
