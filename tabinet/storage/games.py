"""The stored games, by player."""

import threading
import time
from typing import NamedTuple

from tabinet.play.sitting import Sitting
from tabinet.storage.folder import Folder
from tabinet.storage.profiles import Profiles
from tabinet.storage.records import Record, to_record, to_sitting
from tabinet.storage.shelves import Shelves, is_next_deal
from tabinet.storage.summaries import Summary


class Listed(NamedTuple):
    game: Summary
    chair: int | None  # Where the player who asked sat; None if they only watched.


class Page(NamedTuple):
    games: list[Listed]
    number: int  # From 0.
    pages: int
    total: int


class Games:
    """What is still on its way to the disk, or was refused by it, is listed and opened like the rest."""

    def __init__(self, folder: Folder, profiles: Profiles) -> None:
        self.shelves = Shelves(folder)
        self._folder = folder
        self._profiles = profiles
        self._guard = threading.Lock()
        self._waiting: dict[str, Record] = {}
        self._owners: dict[str, str] = {}
        self._last_time = 0.0

    def save(self, sitting: Sitting, profile_id: str | None) -> None:
        if not sitting.game.deck:
            return  # A lesson or a puzzle.
        owner = self._owners.setdefault(sitting.id, self._profiles.keys(profile_id)[0])
        self._last_time = max(time.time(), self._last_time + 0.001)  # Windows' clock ticks every 16 ms.
        record = to_record(sitting, owner=owner, saved=round(self._last_time, 4))

        def write() -> None:
            self.shelves.save(record)
            with self._guard:
                if self._waiting.get(record.id) is record:
                    del self._waiting[record.id]

        with self._guard:
            self._waiting[record.id] = record
        self._folder.writer.submit(("game", record.id), write)

    def _unwritten(self) -> dict[str, Record]:
        with self._guard:
            records = [r.amended(id=self.shelves.stored_id(r.id)) for r in self._waiting.values()]
        return {record.id: record for record in records}

    def load(self, game_id: str) -> Sitting | None:
        """A listed game at its last move; None, with a notice, if its file is damaged."""
        record = self._unwritten().get(game_id)
        if record is None and (record := self.shelves.find(game_id)):
            self.shelves.opened(record)
        if record and record.sitting.owner:
            self._owners[record.id] = record.sitting.owner
        return record and to_sitting(record)

    def latest_unfinished(self, profile_id: str | None) -> Sitting | None:
        if not self._waiting:  # The usual start: one file is read, however many there are.
            latest, keys = self.shelves.autosaved(), self._profiles.keys(profile_id)
            if latest and latest.can_continue and Summary.of(latest).belongs_to(keys):
                return self.load(latest.id)
        return next(filter(None, (self.load(record.id) for record in self.to_continue(profile_id))), None)

    def to_continue(self, profile_id: str | None) -> list[Record]:
        """Unfinished deals, and finished ones whose match goes on; newest first."""
        unwritten, latest = self._unwritten(), self.shelves.autosaved()
        records = {record.id: record for record in (*self.shelves.displaced(), latest) if record} | unwritten
        keys = self._profiles.keys(profile_id)
        found = [
            record
            for record in records.values()
            if record.can_continue
            and Summary.of(record).belongs_to(keys)
            and not any(is_next_deal(later, record) for later in (*unwritten.values(), latest) if later)
        ]
        return sorted(found, key=lambda record: record.sitting.saved, reverse=True)

    def results(self, profile_id: str | None) -> list[Listed]:
        """All of a player's finished games, newest first."""
        unwritten = {
            key: Summary.of(record) for key, record in self._unwritten().items() if record.sitting.over
        }
        keys = self._profiles.keys(profile_id)
        found = [game for game in (unwritten | self.shelves.results()).values() if game.belongs_to(keys)]
        found.sort(key=lambda game: game.saved, reverse=True)
        return [Listed(game, game.chair_of(keys)) for game in found]

    def finished(self, profile_id: str | None, page: int = 0, size: int = 8) -> Page:
        return _page(self.results(profile_id), page, size)

    def unfinished(self, profile_id: str | None, page: int = 0, size: int = 8) -> Page:
        keys = self._profiles.keys(profile_id)
        games = map(Summary.of, self.to_continue(profile_id))
        return _page([Listed(game, game.chair_of(keys)) for game in games], page, size)


def _page(games: list[Listed], number: int, size: int) -> Page:
    pages = max(1, -(-len(games) // size))
    number = min(max(number, 0), pages - 1)
    return Page(games[number * size : (number + 1) * size], number, pages, len(games))
