"""Each player's learning log."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from tabinet.learning.attempts import Attempt, merged
from tabinet.learning.endgame_stars import carried_stars
from tabinet.learning.line_order import placed_as_listed, placed_as_stored
from tabinet.people.clock import stamp_of, sureness
from tabinet.storage.erased import is_erased
from tabinet.storage.folder import Folder
from tabinet.storage.journal import Journal
from tabinet.storage.preferences import Preferences
from tabinet.storage.profiles import Profiles


class AttemptLogs:
    def __init__(self, folder: Folder, profiles: Profiles, preferences: Preferences) -> None:
        self._folder = folder
        self._profiles = profiles
        self._preferences = preferences
        self.added = 0
        self._logs: dict[str, dict[str, Attempt]] = {}

    def _journal(self, key: str) -> Journal[Attempt]:
        return Journal(self._folder, self._folder.home / "players" / key / "attempts", Attempt)

    def _log(self, key: str) -> dict[str, Attempt]:
        if (log := self._logs.get(key)) is None:  # Another thread may release it at any moment.
            log = self._logs[key] = self._read(key)
        return log

    def _read(self, key: str) -> dict[str, Attempt]:
        log = {each.id: each for each in placed_as_stored(self._journal(key).read().values())}
        self._profiles.clock.see(map(stamp_of, log.values()))
        return log

    def _stars_in_settings(self, profile_id: str | None) -> list[Attempt]:
        """Only her own settings count: a guest's were copied into them when she inherited."""
        key = self._profiles.keys(profile_id)[0]
        return carried_stars(key, self._preferences.personal(key).last_hands_solved)

    def of(self, profile_id: str | None) -> tuple[Attempt, ...]:
        logs = (self._log(key).values() for key in self._profiles.keys(profile_id))
        return tuple(merged(self._stars_in_settings(profile_id), *logs))

    def unsorted(self, profile_id: str | None) -> Iterator[Attempt]:
        """Nothing is read until an entry is asked for."""
        for key in self._profiles.keys(profile_id):
            yield from self._log(key).values()

    def catch_up(self, profile_id: str | None) -> None:
        """Take in what another copy of the game has added since the log was read."""
        for key in self._profiles.keys(profile_id):
            self._log(key).update(self._read(key))

    def release(self, profile_id: str | None) -> None:
        if self._folder.writer.is_idle:  # Otherwise memory may hold the only copy of an answer.
            for key in self._profiles.keys(profile_id):
                self._logs.pop(key, None)

    def forget_what_was_read(self) -> None:
        self._logs.clear()

    def add(self, profile_id: str | None, attempts: Iterable[Attempt]) -> None:
        """Entries that were made here, in the order in which they were."""
        key, stamp = self._profiles.keys(profile_id)[0], self._profiles.clock.stamp
        new = self._unknown(profile_id, attempts)
        self._keep(key, [replace(each, stamp=stamp(key, each.time)) for each in new])

    def take_in(self, profile_id: str, attempts: Sequence[Attempt]) -> list[Attempt]:
        """Entries from another computer. Returns those that were new."""
        attempts = list(placed_as_listed(attempts))
        keys, new = self._profiles.keys(profile_id), self._unknown(profile_id, attempts)
        self._profiles.clock.see(map(stamp_of, attempts))
        self._profiles.clock.compare_with(profile_id, new)
        # Those that came through an earlier release get their stamps back.
        here = {each.id: sureness(each) for each in self.unsorted(profile_id)}
        surer = (
            each for each in attempts if each.stamp and each.id in here and sureness(each) > here[each.id]
        )
        self._keep(keys[0], [*new, *surer])
        return new

    def _unknown(self, profile_id: str | None, attempts: Iterable[Attempt]) -> list[Attempt]:
        keys = self._profiles.keys(profile_id)
        new = {each.id: each for each in attempts if not any(each.id in self._log(key) for key in keys)}
        for star in self._stars_in_settings(profile_id):
            new.pop(star.id, None)
        return list(new.values())

    def _keep(self, key: str, attempts: list[Attempt]) -> None:
        if attempts:
            self._log(key).update((each.id, each) for each in attempts)
            self._folder.writer.submit(object(), partial(self._write, key, attempts))
        self.added += len(attempts)

    def _write(self, key: str, attempts: list[Attempt]) -> None:
        if not is_erased(self._folder, key):
            self._journal(key).add(attempts)
