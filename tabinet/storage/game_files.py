"""Where records lie in the data folder, and how they move between autosave, unfinished and finished."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache

from tabinet.play.summary import Summary
from tabinet.storage.disk import names_in, write_atomically
from tabinet.storage.errors import NewerFormat
from tabinet.storage.folder import Folder
from tabinet.storage.journal import Journal
from tabinet.storage.reading import encode, own_text, text_of
from tabinet.storage.records import Record, checked, derived_id, parse_record


@dataclass(slots=True, eq=False)
class OpenGame:
    """What is known about the stored record of a sitting that is being played."""

    id: str  # The sitting's own, unless the stored game of that id went another way.
    owner: str | None = None
    origin: str | None = None  # The id that it had before it went another way.
    line: tuple[str, ...] = ()  # The stored game as last seen from here: only that may be replaced.
    latest: Record | None = None
    written: Record | None = None


@lru_cache(maxsize=4)
def _played_through(data: bytes) -> Record:
    return checked(parse_record(own_text(data)))


def _for_listing(data: bytes) -> Record:
    return _trusted(parse_record(own_text(data)))


def _finished_for_listing(data: bytes) -> Record:
    """A finished game has no backup to fall back on, and may be a record that someone put there."""
    return _trusted(parse_record(text_of(data)))


def _finished_played_through(data: bytes) -> Record:
    return checked(parse_record(text_of(data)))


def _trusted(record: Record) -> Record:
    """A record that has all the details which the game writes is not played through until it is opened."""
    with suppress(ValueError):
        if record.id and record.summary:
            return record
    return checked(record)


class GameFiles:
    """A record is always written to its new place before it leaves the old one."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._autosave = folder.home / "autosave.json"
        self._unfinished = folder.home / "unfinished"
        self._finished = folder.home / "games"
        self._index = Journal(folder, folder.home / "results", Summary)
        self._last_written: tuple[bytes, Record] | None = None

    def _decode_autosave(self, data: bytes) -> Record:
        """What this copy of the game wrote last need not be played through again."""
        last = self._last_written
        return last[1] if last and last[0] == data else _played_through(data)

    def autosaved(self) -> Record | None:
        return self._finished_instead(self._folder.read(self._autosave, self._decode_autosave))

    def _autosave_of(self, game_id: str) -> Record | None:
        return record if (record := self.autosaved()) and record.id == game_id else None

    def postponed(self) -> Iterator[Record]:
        """The games in `unfinished/`: those whose place in the autosave another game took."""
        for name in {name.removesuffix(".bak") for name in names_in(self._unfinished)}:
            if name.endswith(".json"):
                record = self._folder.read(self._unfinished / name, _for_listing)
                if record := self._finished_instead(record):
                    yield record

    def _finished_instead(self, record: Record | None) -> Record | None:
        """A crash right after the last move leaves the position before it beside the finished game."""
        return record and (self.finished(record.id) or record)

    def finished(self, game_id: str) -> Record | None:
        return self._folder.read(self._finished / f"{game_id}.json", _finished_for_listing)

    def find(self, game_id: str) -> Record | None:
        if record := self._folder.read(self._finished / f"{game_id}.json", _finished_played_through):
            return record
        postponed = self._unfinished / f"{game_id}.json"
        return self._autosave_of(game_id) or self._folder.read(postponed, _played_through)

    def results(self) -> dict[str, Summary]:
        """Every finished game. Those that the index lacks are read, and added to it."""
        results = self._index.read()
        ids = (name[:-5] for name in names_in(self._finished) if name.endswith(".json"))
        lacking = {game_id: self.finished(game_id) for game_id in ids if game_id not in results}
        found = [r.summary for game_id, r in lacking.items() if r and r.id == game_id and r.sitting.over]
        if found:
            self._folder.writer.submit_once("index", lambda: self._index.add(found))
        return results | {summary.id: summary for summary in found}

    # What follows changes files, and so is only for the writer's jobs.

    def save(self, record: Record, game: OpenGame) -> None:
        """Make this the autosave, or if it is over, a finished game."""
        record = self._without_clash(record, game)
        if record.sitting.over:
            self._archive(record)
        try:
            before = self._folder.read_for_change(self._autosave, self._decode_autosave)
        except NewerFormat:
            self._postpone(record)
        else:
            is_outdated = before and (before.id == record.id or record.is_next_deal_after(before))
            if record.can_continue:
                if before and not is_outdated:
                    self._postpone(self._finished_instead(before) or before)
                self._write_autosave(record)
            elif is_outdated:
                self._folder.remove(self._autosave)
            self._discard_postponed(record.id)
        if not game.line and record.sitting.earlier:  # The first save of a later deal of a match.
            for earlier in self.postponed():
                if record.is_next_deal_after(earlier):
                    self._discard_postponed(earlier.id)
                    break
        game.line = record.line

    def put(self, record: Record) -> None:
        """Store a game that is not being played now, in the place of any with its id."""
        if record.sitting.over:
            self._archive(record)
        if not record.can_continue:
            self.stop_continuing(record.id)
        elif self._autosave_of(record.id):
            self._write_autosave(record)
        else:
            self._postpone(record)

    def amend_finished(self, record: Record) -> None:
        """The index comes first, so that a merge that was cut short can be done again."""
        self._index.add([record.summary])
        write_atomically(self._finished / f"{record.id}.json", encode(record))

    def stop_continuing(self, game_id: str) -> None:
        """For a finished deal, which stays among the finished games."""
        if self._autosave_of(game_id):
            self._folder.remove(self._autosave)
        self._discard_postponed(game_id)

    def postpone_autosave(self, game_id: str) -> None:
        if record := self._autosave_of(game_id):
            self._postpone(record)
            self._folder.remove(self._autosave)

    def _write_autosave(self, record: Record) -> None:
        data = encode(record)
        self._last_written = (data, record)
        self._folder.write(self._autosave, data)

    def _without_clash(self, record: Record, game: OpenGame) -> Record:
        """If the stored game has gone another way, in a second window say, this one gets an id of its own."""
        while stored := self.find(game.id):
            if record.continues(stored) or (stored.line == game.line and not stored.sitting.over):
                break
            game.origin = game.origin or game.id
            game.id = derived_id(game.id, record.line)
        return record.amended(id=game.id, origin=game.origin)

    def _archive(self, record: Record) -> None:
        path = self._finished / f"{record.id}.json"
        with suppress(NewerFormat):
            if self._folder.read_for_change(path, _finished_played_through) is None:
                write_atomically(path, encode(record))
                self._index.add([record.summary])

    def _postpone(self, record: Record) -> None:
        if record.sitting.over:
            self._archive(record)
        if record.can_continue:
            path = self._unfinished / f"{record.id}.json"
            self._folder.update(path, _for_listing, lambda _before: encode(record))
        else:
            self._discard_postponed(record.id)

    def _discard_postponed(self, game_id: str) -> None:
        path = self._unfinished / f"{game_id}.json"
        with suppress(NewerFormat):
            if self._folder.read_for_change(path, _for_listing):
                self._folder.remove(path)
