"""Files that leave the game, and players who arrive from another computer."""

import platform
from dataclasses import dataclass
from pathlib import Path
from zlib import crc32

import msgspec
from msgspec.structs import replace

from tabinet.people.clock import day_at, now
from tabinet.play.sitting import Sitting
from tabinet.resources.texts import _
from tabinet.storage.attempt_logs import AttemptLogs
from tabinet.storage.disk import safe_file_name, write_new
from tabinet.storage.erased import is_erased
from tabinet.storage.errors import RecordError, system_cause
from tabinet.storage.folder import Folder
from tabinet.storage.games import Games
from tabinet.storage.merging import Imported, Merger, filed_under
from tabinet.storage.player_files import PlayerFile, read_player_file
from tabinet.storage.preferences import Preferences
from tabinet.storage.profiles import Profiles
from tabinet.storage.reading import FORMAT, encode, naming
from tabinet.storage.records import PROFILE_KIND, Record, to_record

_LONGEST_COMPUTER_NAME = 20


@dataclass
class Exports:
    """These wait for the disk, since the player waits for the result. All failures are a RecordError."""

    folder: Path  # Where the files go.
    _data: Folder
    _profiles: Profiles
    _preferences: Preferences
    _games: Games
    _logs: AttemptLogs

    def write(self, title: str, suffix: str, data: bytes, *, travels: bool = False) -> Path:
        """A new file in the exports folder, named after any text and today's date. None is overwritten.

        One that `travels` meets other computers' files on a stick, so it says where it comes from.
        """
        stem = f"{safe_file_name(title)} {day_at(now())}"
        if travels:  # Computers that were set up from one image have one name, hence the checksum.
            computer = platform.node().partition(".")[0][:_LONGEST_COMPUTER_NAME]
            stem += " " + safe_file_name(f"{computer} {crc32(data) >> 8:06x}")
        with naming(self.folder / f"{stem}{suffix}"):
            if self.folder.is_relative_to(self._data.home):
                self._data.require_presence()
            return write_new(self.folder, stem, suffix, data)

    def game(self, sitting: Sitting) -> Path:
        title = " ".join(["Tabinet", *(player.name for player in sitting.players if player.is_person)])
        return self.write(title, ".json", encode(to_record(sitting)))

    def profile(self, profile_id: str) -> Path:
        file = self.player_file(profile_id)
        title = file.profile.name or file.profile.picture
        return self.write(title, ".tabinet.json", msgspec.json.encode(file) + b"\n", travels=True)

    def player_file(self, profile_id: str) -> PlayerFile:
        profile = self._profiles.get(profile_id)
        if profile is None:
            raise KeyError(profile_id)
        with naming(self._data.home):
            self._data.require_presence()  # With the folder gone, the export would be incomplete.
            if is_erased(self._data, profile.id):
                raise RecordError(_("This player has been erased."))
        self._logs.catch_up(profile.id)
        return PlayerFile(
            kind=PROFILE_KIND,
            format=FORMAT,
            profile=replace(profile, was_guest=None, deleted=None),
            settings=replace(self._preferences.personal(profile.id), players=()),
            attempts=self._logs.of(profile.id),
            finished=tuple(map(self._for_travel, self._games.finished_records(profile.id))),
            unfinished=tuple(map(self._for_travel, self._games.unfinished_records(profile.id))),
            seen=self._profiles.clock.for_travel(),
            saved=now(),
        )

    def _for_travel(self, record: Record) -> Record:
        """A guest's key means someone else on another computer, so the heir's id takes its place."""
        heir = self._profiles.heir_of(record.sitting.owner)
        return filed_under(record, self._profiles.keys(heir.id), heir.id) if heir else record

    def import_profile(self, path: Path, into: str | None = None) -> Imported:
        """Her own file brings a deleted player back. On a new computer she becomes the current one."""
        imported = self.merge(read_player_file(path), into)
        if imported.profile.deleted is not None:
            return imported._replace(profile=self._profiles.restore(imported.profile.id))
        if imported.is_new and self._profiles.all() == [imported.profile] and not self._games.ids(None):
            self._profiles.choose(imported.profile.id)
        return imported

    def merge(self, file: PlayerFile, into: str | None = None) -> Imported:
        """Add a player, or merge with the same one (or with `into`), whose name and settings then stay.

        A deleted player gets the games and answers, and stays deleted. An erased one is added anew.
        """
        try:
            return Merger(self._data, self._profiles, self._games, self._logs).merge(file, into)
        except OSError as error:
            message = _("The import could not be saved. {cause} Keep the file, and import it again.")
            raise RecordError(message.format(cause=system_cause(error))) from error
