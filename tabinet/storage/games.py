"""The stored games, by player."""

import time
from typing import NamedTuple

import msgspec

from tabinet.play.sitting import Sitting
from tabinet.rules import Game
from tabinet.storage.folder import Folder
from tabinet.storage.game_files import GameFiles, OpenGame
from tabinet.storage.matches import furthest_states, is_next_deal
from tabinet.storage.profiles import Profiles
from tabinet.storage.records import Record, to_record, to_sitting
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
        self.files = GameFiles(folder)
        self._folder = folder
        self._profiles = profiles
        # The same game opened twice has one id, but two first positions, so the key has both.
        # The position is kept too, or Python could give its `id()` to another.
        self._open: dict[tuple[str, int], tuple[OpenGame, Game]] = {}
        self._last_time = 0.0

    def _opened(self, sitting: Sitting, fresh: OpenGame) -> OpenGame:
        start = sitting.games[0]
        return self._open.setdefault((sitting.id, id(start)), (fresh, start))[0]

    def is_open(self, sitting: Sitting) -> bool:
        """This very sitting was loaded from here, or has been saved here."""
        return (sitting.id, id(sitting.games[0])) in self._open

    def save(self, sitting: Sitting, profile_id: str | None, *, given_up: bool = False) -> None:
        """A deal that is given up stays on the disk, but neither it nor its match is offered again."""
        if not sitting.game.deck:
            return  # A lesson or a puzzle.
        game = self._opened(sitting, OpenGame(sitting.id))
        game.owner = game.owner or self._profiles.keys(profile_id)[0]
        self._last_time = max(time.time(), self._last_time + 0.001)  # Windows' clock ticks every 16 ms.
        record = to_record(sitting, owner=game.owner, saved=round(self._last_time, 4))
        game.latest = record = record.amended(given_up=given_up)

        def write() -> None:
            self.files.save(record, game)
            game.written = record

        self._folder.writer.submit(game, write)

    def _unwritten(self) -> dict[str, Record]:
        return {
            game.id: game.latest.amended(id=game.id, origin=game.origin)
            for game, _start in self._open.values()
            if game.latest and game.latest is not game.written
        }

    def find(self, game_id: str) -> Record | None:
        return self._unwritten().get(game_id) or self.files.find(game_id)

    def load(self, game_id: str) -> Sitting | None:
        """A listed game at its last move; None, with a notice, if its file is damaged."""
        record = self.find(game_id)
        if record is None:
            return None
        sitting = to_sitting(record)
        self._opened(sitting, OpenGame(record.id, record.sitting.owner, record.sitting.origin, record.line))
        return sitting

    def latest_unfinished(self, profile_id: str | None) -> Sitting | None:
        if not self._unwritten():  # The usual start: one file is read, however many there are.
            latest, keys = self.files.autosaved(), self._profiles.keys(profile_id)
            # Between two deals the match may have got further, so then the other games are looked at too.
            is_in_play = latest and not (latest.sitting.over or latest.sitting.given_up)
            if latest and is_in_play and Summary.of(latest).belongs_to(keys):
                return self.load(latest.id)
        return next(filter(None, (self.load(record.id) for record in self.to_continue(profile_id))), None)

    def all_to_continue(self) -> list[Record]:
        """Everyone's unfinished deals, and finished ones whose match goes on, overtaken or given up too."""
        unwritten, latest = self._unwritten(), self.files.autosaved()
        records = {record.id: record for record in (*self.files.postponed(), latest) if record} | unwritten
        return [
            record
            for record in records.values()
            if record.can_continue
            and not any(is_next_deal(later, record) for later in (*unwritten.values(), latest) if later)
        ]

    def _furthest_to_continue(self) -> list[Record]:
        furthest = furthest_states(self.all_to_continue(), lambda: self._all_results().values())
        return [record for record in furthest if not record.sitting.given_up]

    def ids_to_continue(self) -> set[str]:
        return {record.id for record in self._furthest_to_continue()}

    def to_continue(self, profile_id: str | None) -> list[Record]:
        """A player's games to go on with, each match in its furthest state; newest first."""
        keys = self._profiles.keys(profile_id)
        found = [record for record in self._furthest_to_continue() if Summary.of(record).belongs_to(keys)]
        return sorted(found, key=lambda record: record.sitting.saved, reverse=True)

    def _all_results(self) -> dict[str, Summary]:
        unwritten = {key: Summary.of(game) for key, game in self._unwritten().items() if game.sitting.over}
        return unwritten | self.files.results()

    def has_played(self, profile_id: str | None, record: Record) -> bool:
        """The player has sat through this deck in another game, beyond a first look at it."""
        keys, deal = self._profiles.keys(profile_id), Summary.of(record)
        return any(
            game.has_deck_of(deal) and (game.moves > 1 or game.helped) and game.chair_of(keys) is not None
            for game in (*self._all_results().values(), *map(Summary.of, self.all_to_continue()))
        )

    def results(self, profile_id: str | None) -> list[Listed]:
        """All of a player's finished games, newest first."""
        keys = self._profiles.keys(profile_id)
        found = [game for game in self._all_results().values() if game.belongs_to(keys)]
        found.sort(key=lambda game: game.saved, reverse=True)
        return [Listed(game, game.chair_of(keys)) for game in found]

    def finished_records(self, profile_id: str | None) -> list[Record]:
        unwritten = self._unwritten()
        ids = (listed.game.id for listed in self.results(profile_id))
        return list(filter(None, (unwritten.get(key) or self.files.finished(key) for key in ids)))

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
