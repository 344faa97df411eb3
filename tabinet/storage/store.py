"""The one object through which the screens keep and find everything."""

from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from tabinet.people.portraits import Portrait
from tabinet.people.profile import Profile, guest_needs_an_heir
from tabinet.play.identity import Identity
from tabinet.play.rated import settle_rating
from tabinet.play.sitting import Sitting
from tabinet.play.sitting_down import seated
from tabinet.storage.clock import Clock
from tabinet.storage.disk import names_in
from tabinet.storage.errors import system_cause
from tabinet.storage.folder import Folder, chosen_home, usual_exports, usual_home
from tabinet.storage.games import Games
from tabinet.storage.preferences import Preferences
from tabinet.storage.profiles import Profiles
from tabinet.storage.settings import Settings

if TYPE_CHECKING:  # The first picture needs none of these.
    from tabinet.learning import progress as learning
    from tabinet.learning.attempts import Attempt
    from tabinet.learning.rival import Strength
    from tabinet.play.companies import Companies
    from tabinet.play.history import WholeGame
    from tabinet.play.needs import Needs
    from tabinet.play.statistics import Statistics
    from tabinet.storage.attempt_logs import AttemptLogs
    from tabinet.storage.classes import Classes
    from tabinet.storage.exports import Exports
    from tabinet.storage.figures import Figures


class Store:
    """Changes show at once and reach the disk a moment later. Trouble there is a notice, never an error."""

    def __init__(self, home: Path | None = None) -> None:
        self._chosen_home = home or chosen_home()
        self.home = self._chosen_home or usual_home()
        self._folder = Folder(self.home)
        self._preferences = Preferences(self._folder)
        self.clock = Clock(self._folder)
        self.profiles = Profiles(self._folder, self._preferences, self.clock)
        self.games = Games(self._folder, self.profiles)
        self._kept_progress: dict[str | None, learning.Progress] = {}
        self._times_read_anew = 0

    @property
    def profile(self) -> Profile | None:
        return self.profiles.current

    @property
    def profile_id(self) -> str | None:
        return self.profile.id if self.profile else None

    @property
    def identity(self) -> Identity:
        """Of the current player."""
        return self.profiles.identity(self.profile_id)

    @property
    def settings(self) -> Settings:
        return self._preferences.of(self.profiles.keys(self.profile_id)[0])

    def change_settings(self, **fields: object) -> None:
        self._preferences.change(self.profiles.keys(self.profile_id)[0], fields)

    def seated(self, sitting: Sitting) -> Sitting:
        """Every game passes through this before its first save."""
        sitting = seated(sitting, self.identity, self.profiles, self.games)
        needs, stamp = self.needs(self.profile_id), self.clock.stamp_ahead
        settle_rating(sitting, self.identity, needs, stamp, prefers_rated=self.settings.rated)
        return sitting

    def save(self, sitting: Sitting) -> None:
        self.games.save(sitting, self.profile_id)

    def unfinished(self) -> Sitting | None:
        """The current player's latest game. If its deal is over, its match is not: go on with `next_deal`."""
        return self.games.latest_unfinished(self.profile_id)

    def statistics(self, profile_id: str | None) -> "Statistics":
        from tabinet.play.statistics import Statistics

        return Statistics.of(self.games.results(profile_id), self.games.left(profile_id))

    def whole_games(self) -> "list[WholeGame]":
        """The current player's."""
        from tabinet.play.history import whole_games

        games, player = self.games, self.profile_id
        return whole_games(games.results(player), games.unfinished(player), games.given_up(player))

    def companies(self) -> "Companies":
        """As the current player sees them."""
        from tabinet.play.companies import Companies

        waiting = {game.id for game in self.games.to_continue()}
        return Companies(self.games.all_summaries(), waiting, self.profiles, self.identity)

    def progress(self, profile_id: str | None) -> "learning.Progress":
        """The one asked for last is kept and brought up to date, since a long log is slow to go through."""
        from tabinet.learning import progress as learning

        attempts, kept = self.attempts(profile_id), self._kept_progress.get(profile_id)
        if kept is None or not kept.catch_up(attempts):
            self._kept_progress = {profile_id: learning.Progress(attempts)}
        return self._kept_progress[profile_id]

    @cached_property
    def classes(self) -> "Classes":
        from tabinet.storage.classes import Classes

        return Classes(self.profiles)

    @cached_property
    def figures(self) -> "Figures":
        from tabinet.storage.figures import Figures

        return Figures(self._folder)

    @cached_property
    def _logs(self) -> "AttemptLogs":
        from tabinet.storage.attempt_logs import AttemptLogs

        return AttemptLogs(self._folder, self.profiles, self._preferences)

    def attempts(self, profile_id: str | None) -> tuple["Attempt", ...]:
        """A player's learning log, oldest first. None is the guest."""
        return self._logs.of(profile_id)

    def release(self, profile_id: str | None) -> None:
        """Free the memory of a player's learning log. It is read again when it is next asked for."""
        self._logs.release(profile_id)

    @property
    def changes(self) -> int:
        """A page that sums up many logs is current while this number stays."""
        return self._logs.added + self._times_read_anew

    def erase(self, profile_id: str) -> None:
        """Remove a player for good, and wait for the disk. Raises RecordError if it refuses."""
        from tabinet.storage.erasing import erase

        if self.flush():  # Another copy of the game may have let her phone in.
            self.profiles.catch_up()
            self._read_anew()
        erase(profile_id, self._folder, self.profiles, self._preferences, self.games)
        self._logs.release(profile_id)
        self._kept_progress = {}

    def needs(self, profile_id: str | None) -> "Needs":
        from tabinet.play.needs import Needs, is_learner

        settings = self._preferences.personal(self.profiles.keys(profile_id)[0])
        profile, log = self.profiles.get(profile_id), self._logs.unsorted(profile_id)
        return Needs(is_learner(settings.table, profile, log), settings.nudge)

    def strength(self, profile_id: str | None) -> "Strength":
        from tabinet.learning.strength import strength_of

        return strength_of(self.progress(profile_id), self.statistics(profile_id).duels)

    @property
    def awaits_first_answer(self) -> bool:
        """Nothing is known of anyone: the folder is new, or the window was closed on the first question."""
        is_newcomer = self.settings.table == "auto" and bool(self.settings.gestures_to_show)
        return (is_newcomer or not names_in(self.home)) and not self.profiles.all()

    @property
    def has_grown_up_guest(self) -> bool:
        """A grown-up has games of his own here, without a profile."""
        return not self.needs(None).is_learner and bool(self.games.ids(None))

    @property
    def guest_can_be_named(self) -> bool:
        """A new player who is a child, or not, as the guest is, would get his games."""
        return guest_needs_an_heir(self.profiles.all())

    def would_inherit(self, *, is_child: bool) -> bool:
        """Whether a new player gets the guest's games and stars. A child gets no grown-up's, nor he hers."""
        return self.guest_can_be_named and self.needs(None).is_learner == is_child

    def add_player(
        self, name: str, portrait: Portrait, class_name: str = "", *, is_child: bool, plays: bool = True
    ) -> Profile:
        from tabinet.play.first_gestures import GESTURES
        from tabinet.play.needs import table_for

        is_heir = self.would_inherit(is_child=is_child)
        guests = self._preferences.personal(self.profiles.keys(None)[0])
        return self.profiles.create(
            name,
            *portrait,
            class_name,
            plays=plays,
            may_inherit=is_heir,
            table=table_for(is_child=is_child),
            gestures_to_show=guests.gestures_to_show if is_heir else GESTURES,
        )

    def add_companion(self, name: str, portrait: Portrait, *, is_child: bool, was_visitor: str) -> Profile:
        """Someone named at another's table. The current player stays, and the guest keeps his games."""
        from tabinet.play.first_gestures import GESTURES
        from tabinet.play.needs import table_for

        profile = self.profiles.create(
            name,
            *portrait,
            plays=False,
            may_inherit=False,
            table=table_for(is_child=is_child),
            gestures_to_show=GESTURES,
            is_companion=not is_child,
        )
        return self.profiles.edit(profile.id, was_visitor=was_visitor)

    def add_attempts(self, profile_id: str | None, attempts: Iterable["Attempt"]) -> None:
        """Ignores attempts for an unknown profile."""
        if profile_id is None or self.profiles.get(profile_id):
            self._logs.add(profile_id, attempts)

    @cached_property
    def exports(self) -> "Exports":
        from tabinet.storage.exports import Exports

        destination = self.home / "exports" if self._chosen_home else usual_exports()
        return Exports(destination, self._folder, self.profiles, self._preferences, self.games, self._logs)

    def add_notice(self, translated: str) -> None:
        self._folder.add_notice(translated)

    def take_notices(self) -> list[str]:
        """To be asked often, from the main thread."""
        if self._folder.was_gone and self._folder.writer.is_idle and not self._folder.is_gone:
            self._folder.was_gone = False
            self.profiles.catch_up()
            self._read_anew()
        return self._folder.take_notices()

    def catch_up(self) -> bool:
        """Take in what another copy of the game has done to the players, and say whether there was any."""
        before = self.profiles.with_deleted()
        if self._folder.writer.is_idle and not self._folder.is_gone:
            self.profiles.catch_up()
        if self.profiles.with_deleted() == before:
            return False
        self._read_anew()
        return True

    def _read_anew(self) -> None:
        self._preferences.forget_what_was_read()
        self._logs.forget_what_was_read()
        self._kept_progress = {}
        self._times_read_anew += 1

    def why_unsaved(self) -> str:
        """Waits for the disk. Empty if it has every answer, game and player."""
        return "" if self._folder.writer.save_work() else system_cause(self._folder.refusal)

    def log_crash(self, error: BaseException) -> Path | None:
        from tabinet.storage.crashes import log_crash

        return log_crash(None if self._folder.is_gone else self.home, error)

    def flush(self) -> bool:
        """Wait for the disk, and say whether everything is on it."""
        return self._folder.writer.flush()

    def close(self) -> None:
        self._folder.writer.close()
