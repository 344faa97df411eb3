"""The stored games, by player."""

import time
from typing import NamedTuple

import msgspec

from tabinet.play.sitting import Sitting
from tabinet.rules import Game
from tabinet.storage.folder import Folder
from tabinet.storage.profiles import Profiles
from tabinet.storage.records import Record, to_record, to_sitting
from tabinet.storage.shelves import Branch, Shelves, is_next_deal, line_of
from tabinet.storage.summaries import Summary


class Listed(msgspec.Struct, frozen=True, gc=False):  # Far quicker to make than a named tuple.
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
        self._branches: dict[tuple[str, int], tuple[Branch, Game]] = {}
        self._last_time = 0.0

    def _branch(self, sitting: Sitting, fresh: Branch) -> Branch:
        # The same game opened twice has one id, but two first positions. Holding one keeps its `id()` taken.
        start = sitting.games[0]
        return self._branches.setdefault((sitting.id, id(start)), (fresh, start))[0]

    def save(self, sitting: Sitting, profile_id: str | None) -> None:
        if not sitting.game.deck:
            return  # A lesson or a puzzle.
        branch = self._branch(sitting, Branch(sitting.id))
        branch.owner = branch.owner or self._profiles.keys(profile_id)[0]
        self._last_time = max(time.time(), self._last_time + 0.001)  # Windows' clock ticks every 16 ms.
        branch.latest = record = to_record(sitting, owner=branch.owner, saved=round(self._last_time, 4))

        def write() -> None:
            self.shelves.save(record, branch)
            branch.written = record

        self._folder.writer.submit(branch, write)

    def _unwritten(self) -> dict[str, Record]:
        return {
            branch.id: branch.latest.amended(id=branch.id)
            for branch, _start in self._branches.values()
            if branch.latest and branch.latest is not branch.written
        }

    def load(self, game_id: str) -> Sitting | None:
        """A listed game at its last move; None, with a notice, if its file is damaged."""
        record = self._unwritten().get(game_id) or self.shelves.find(game_id)
        if record is None:
            return None
        sitting = to_sitting(record)
        self._branch(sitting, Branch(record.id, record.sitting.owner, line_of(record)))
        return sitting

    def latest_unfinished(self, profile_id: str | None) -> Sitting | None:
        if not self._unwritten():  # The usual start: one file is read, however many there are.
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
        unwritten = {key: Summary.of(game) for key, game in self._unwritten().items() if game.sitting.over}
        keys = self._profiles.keys(profile_id)
        found = [game for game in (unwritten | self.shelves.results()).values() if game.belongs_to(keys)]
        found.sort(key=lambda game: game.saved, reverse=True)
        return [Listed(game, game.chair_of(keys)) for game in found]

    def finished_records(self, profile_id: str | None) -> list[Record]:
        unwritten = self._unwritten()
        ids = (listed.game.id for listed in self.results(profile_id))
        return list(filter(None, (unwritten.get(key) or self.shelves.finished(key) for key in ids)))

    def ids(self, profile_id: str | None) -> set[str]:
        finished = {listed.game.id for listed in self.results(profile_id)}
        return finished | {record.id for record in self.to_continue(profile_id)}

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
