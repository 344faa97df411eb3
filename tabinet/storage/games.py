"""The stored games, by player."""

from dataclasses import replace

from tabinet.people.clock import Stamp, now
from tabinet.play.history import WholeGame
from tabinet.play.next_deal import next_deal
from tabinet.play.sitting import Sitting
from tabinet.play.summary import Listed, Summary, listed_for, played_last, played_last_alone, to_go_on_with
from tabinet.rules import Game
from tabinet.storage.erased import is_erased, without_her
from tabinet.storage.folder import Folder
from tabinet.storage.game_files import GameFiles, OpenGame
from tabinet.storage.profiles import Profiles
from tabinet.storage.records import Record, to_record, to_sitting


class Games:
    """What is still on its way to the disk, or was refused by it, is listed and opened like the rest."""

    def __init__(self, folder: Folder, profiles: Profiles) -> None:
        self.files = GameFiles(folder)
        self._folder = folder
        self._profiles = profiles
        # The same game opened twice has one id, but two first positions, so the key has both.
        # The position is kept too, or Python could give its `id()` to another.
        self._open: dict[tuple[str, int], tuple[OpenGame, Game]] = {}
        self._has_listed = False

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
        record = to_record(sitting, owner=game.owner, saved=round(now(), 4))
        stamp = self._profiles.clock.stamp(game.owner)
        game.latest = record = record.amended(given_up=given_up, stamp=stamp)

        def write() -> None:
            if kept := self.without_erased(record):
                self.files.save(kept, game)
            game.written = record

        self._folder.writer.submit(game, write)

    def give_up(self, game_id: str, *, throw_away: bool = False) -> bool:
        """A game that is not being played now. Returns False if its file is damaged.

        It keeps its date, and stays on the disk even if it is thrown away, so that no merge brings it back.
        """
        record = self.find(game_id)
        if record is None:
            return False
        sitting, details = to_sitting(record), record.sitting
        if details.over:  # A finished deal never changes, so the match's next one is given up.
            sitting = next_deal(replace(sitting, match_id=record.match))
            record = to_record(sitting, owner=details.owner, saved=details.saved).amended(stamp=details.stamp)
        game = self._opened(sitting, OpenGame(record.id, details.owner, record.sitting.origin))
        game.latest = ended = record.amended(given_up=True, thrown_away=throw_away)

        def write() -> None:
            if kept := self.without_erased(ended):
                self.files.put(kept)
            if (latest := self.files.autosaved()) and latest.summary.whole_game == ended.summary.whole_game:
                self.files.postpone_autosave(latest.id)  # Continue trusts the autosave.
            game.written = ended

        self._folder.writer.submit(game, write)
        return True

    def without_erased(self, record: Record) -> Record | None:
        """For the writer's jobs: what erasing leaves of a game. The child may have sat in it as a visitor."""
        profiles, details = self._profiles, record.sitting
        has_visitor = any(player.name and not player.profile for player in details.chairs)
        stored = self.files.find(record.id) if has_visitor else None
        seated = [player.profile for player in details.chairs]
        visitors = {
            there.profile: chair
            for chair, there in enumerate(stored.sitting.chairs if stored else ())
            if there.profile and there.profile not in seated and chair < len(seated) and not seated[chair]
        }
        kept: Record | None = record
        for key in dict.fromkeys(filter(None, (details.owner, *seated, *visitors))):
            hers = profiles.keys(heir.id if (heir := profiles.heir_of(key)) else key)
            if kept and is_erased(self._folder, hers[0]):
                others = (None, *(each.id for each in profiles.with_deleted() if each.id not in hers))
                theirs = {key for other in others for key in profiles.keys(other)}
                kept = without_her(kept, hers, theirs, visitors.get(key))
        return kept

    def _unwritten(self) -> dict[str, Record]:
        return {
            game.id: game.latest.amended(id=game.id, origin=game.origin)
            for game, _start in self._open.values()
            if game.latest and game.latest is not game.written
        }

    def find(self, game_id: str) -> Record | None:
        return self._unwritten().get(game_id) or self.files.find(game_id)

    def summary(self, game_id: str) -> Summary | None:
        return record.summary if (record := self.find(game_id)) else None

    def joined_with_stored(self, sitting: Sitting) -> Sitting | None:
        """The sitting with the help that its stored state had. None unless it goes on from that state."""
        record, stored = to_record(sitting), self.find(sitting.id)
        return to_sitting(record.with_help_of(stored)) if stored and record.continues(stored) else None

    def load(self, game_id: str) -> Sitting | None:
        """A listed game at its last move; None, with a notice, if its file is damaged."""
        record = self.find(game_id)
        if record is None:
            return None
        self._profiles.clock.see([record.summary.place])
        sitting = to_sitting(record)
        self._opened(sitting, OpenGame(record.id, record.sitting.owner, record.sitting.origin, record.line))
        return sitting

    def load_finished(self, match: WholeGame) -> list[Sitting]:
        """A deal whose file is damaged is left out."""
        return list(filter(None, (self.load(deal.listed.game.id) for deal in match.finished_deals)))

    def latest_unfinished(self, profile_id: str | None) -> Sitting | None:
        """The game that she played last, if it waits for her."""
        if not self._unwritten():  # The usual start: one file is read, however many there are.
            latest, who = self.files.autosaved(), self._profiles.identity(profile_id)
            # Between two deals the match may have got further, so then the other games are looked at too.
            is_in_play = latest and not (
                latest.sitting.over or latest.sitting.given_up or latest.sitting.trial
            )
            if latest and is_in_play and latest.summary.belongs_to(who):
                return self.load(latest.id)
        game = played_last(self.unfinished(profile_id), lambda: self.ended(profile_id))
        return self.load(game.id) if game else None

    def latest_alone(self, profile_id: str | None) -> Sitting | None:
        """Her last game with animals, if it waits for her."""
        game = played_last_alone(self.unfinished(profile_id), lambda: self.ended(profile_id))
        return self.load(game.id) if game else None

    def _all_unfinished(self) -> list[Record]:
        """Everyone's unfinished deals, and finished ones whose match goes on, overtaken or given up too."""
        unwritten, latest = self._unwritten(), self.files.autosaved()
        records = {record.id: record for record in (*self.files.postponed(), latest) if record} | unwritten
        self._profiles.clock.see(each.sitting.stamp or Stamp(each.sitting.saved) for each in records.values())
        return [
            record
            for record in records.values()
            if record.can_continue
            and not any(later.is_next_deal_after(record) for later in (*unwritten.values(), latest) if later)
        ]

    def to_continue(self) -> list[Summary]:
        """Everyone's games to go on with, each match in its furthest state."""
        states = [(record.summary, record.moves_reached) for record in self._all_unfinished()]
        return to_go_on_with(states, lambda: self._all_results().values())

    def _all_results(self) -> dict[str, Summary]:
        unwritten = {key: game.summary for key, game in self._unwritten().items() if game.sitting.over}
        results = self.files.results()
        if not self._has_listed:  # Those of an earlier release are news to the clock.
            self._has_listed = True
            self._profiles.clock.see(game.place for game in results.values())
        return unwritten | results

    def all_summaries(self) -> list[Summary]:
        """Everyone's games, finished or not."""
        return [*self._all_results().values(), *(record.summary for record in self._all_unfinished())]

    def results(self, profile_id: str | None) -> list[Listed]:
        """All of a player's finished games, newest first."""
        return listed_for(self._profiles.identity(profile_id), self._all_results().values())

    def unfinished(self, profile_id: str | None) -> list[Listed]:
        """A player's games to go on with, newest first."""
        return listed_for(self._profiles.identity(profile_id), self.to_continue())

    def left(self, profile_id: str | None) -> list[Listed]:
        """All of a player's deals that are not over: waiting, overtaken, given up or thrown away."""
        deals = (record.summary for record in self._all_unfinished() if not record.sitting.over)
        return listed_for(self._profiles.identity(profile_id), deals)

    def given_up(self, profile_id: str | None) -> list[Listed]:
        """With those that were thrown away."""
        return [each for each in self.left(profile_id) if each.game.given_up]

    def ended(self, profile_id: str | None) -> list[Listed]:
        return [*self.results(profile_id), *self.given_up(profile_id)]

    def unfinished_records(self, profile_id: str | None) -> list[Record]:
        """With those that were given up or overtaken."""
        who = self._profiles.identity(profile_id)
        hers = (record for record in self._all_unfinished() if record.summary.belongs_to(who))
        return sorted(hers, key=lambda record: record.summary.place, reverse=True)

    def finished_records(self, profile_id: str | None) -> list[Record]:
        unwritten = self._unwritten()
        ids = (listed.game.id for listed in self.results(profile_id))
        return list(filter(None, (unwritten.get(key) or self.files.finished(key) for key in ids)))

    def ids(self, profile_id: str | None) -> set[str]:
        return {listed.game.id for listed in (*self.results(profile_id), *self.unfinished(profile_id))}
