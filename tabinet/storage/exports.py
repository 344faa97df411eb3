"""Files that leave the game, and players who arrive from another computer."""

import dataclasses
import time
from collections.abc import Collection
from functools import partial
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from tabinet.play.sitting import Sitting
from tabinet.storage.disk import write_atomically
from tabinet.storage.folder import Folder
from tabinet.storage.games import Games
from tabinet.storage.names import safe_file_name, unused_path
from tabinet.storage.player_files import PlayerFile, is_player_file, read_player_file
from tabinet.storage.preferences import Preferences
from tabinet.storage.profiles import Profile, Profiles
from tabinet.storage.progress import Progress
from tabinet.storage.reading import FORMAT, encode, naming
from tabinet.storage.records import PROFILE_KIND, Record, to_record
from tabinet.storage.summaries import Summary


class Imported(NamedTuple):
    profile: Profile
    is_new: bool
    new_games: int
    new_attempts: int


def _seated(record: Record, keys: Collection[str], profile_id: str) -> Record:
    """The record with this profile named in its player's chair."""
    chair, chairs = Summary.of(record).chair_of(keys), list(record.sitting.chairs)
    if chair is not None:
        chairs[chair] = dataclasses.replace(chairs[chair], profile=profile_id)
    return record.amended(chairs=tuple(chairs))


class Exports:
    """These wait for the disk, since the player waits for the result. All failures are a RecordError."""

    is_player_file = staticmethod(is_player_file)

    def __init__(
        self, folder: Folder, profiles: Profiles, preferences: Preferences, games: Games, progress: Progress
    ) -> None:
        self.folder = folder.home / "exports"
        self._writer = folder.writer
        self._profiles = profiles
        self._preferences = preferences
        self._games = games
        self._progress = progress

    def write(self, title: str, suffix: str, data: bytes) -> Path:
        """A new file in the exports folder, named after any text and today's date. None is overwritten."""
        stem = f"{safe_file_name(title)} {time.strftime('%Y-%m-%d')}"
        with naming(self.folder / f"{stem}{suffix}"):
            path = unused_path(self.folder, stem, suffix)
            write_atomically(path, data)
        return path

    def game(self, sitting: Sitting) -> Path:
        title = " ".join(["Tabinet", *(player.name for player in sitting.players if player.is_person)])
        return self.write(title, ".json", encode(to_record(sitting)))

    def profile(self, profile_id: str) -> Path:
        profile = self._profiles.get(profile_id)
        if profile is None:
            raise KeyError(profile_id)
        self._progress.catch_up(profile_id)
        file = PlayerFile(
            kind=PROFILE_KIND,
            format=FORMAT,
            profile=replace(profile, was_guest=None, deleted=None),
            settings=replace(self._preferences.personal(profile_id), players=()),
            attempts=self._progress.of(profile_id),
            finished=tuple(map(self._for_travel, self._games.finished_records(profile_id))),
            unfinished=tuple(map(self._for_travel, self._games.to_continue(profile_id))),
        )
        return self.write(profile.name or profile.picture, ".tabinet.json", msgspec.json.encode(file) + b"\n")

    def _for_travel(self, record: Record) -> Record:
        """A guest's key means someone else on another computer, so the chair gets its heir's id."""
        for profile in self._profiles.all():
            if record.sitting.owner in (keys := self._profiles.keys(profile.id)):
                record = _seated(record, keys, profile.id).amended(owner=profile.id)
        return record

    def import_profile(self, path: Path, into: str | None = None) -> Imported:
        """Add a player, or merge with the same one (or with `into`), whose name and settings then stay."""
        file = read_player_file(path)
        known = self._profiles.get(into or file.profile.id)
        if into and not known:
            raise KeyError(into)
        if known:
            profile = self._profiles.restore(known.id)
        else:
            settings = replace(file.settings, players=())
            profile = self._profiles.add(replace(file.profile, was_guest=None, deleted=None), settings)
        before = self._games.ids(profile.id)
        new_attempts = self._progress.add(profile.id, file.attempts)
        for records, can_continue in ((file.unfinished, True), (file.finished, False)):
            for record in records:
                ours = _seated(record, (file.profile.id,), profile.id).amended(owner=profile.id)
                self._writer.submit(object(), partial(self._games.shelves.take_in, ours, can_continue))
        self._writer.flush()
        return Imported(profile, not known, len(self._games.ids(profile.id) - before), new_attempts)
