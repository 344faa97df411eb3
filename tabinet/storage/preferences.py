"""The files of settings: one for each player, and one for the computer."""

from functools import partial
from pathlib import Path

import msgspec
from msgspec.structs import replace

from tabinet.people.profile import Id
from tabinet.play.sitting import Player
from tabinet.storage.erased import is_erased
from tabinet.storage.folder import Folder
from tabinet.storage.reading import FORMAT, decode, encode
from tabinet.storage.settings import OF_THE_COMPUTER, Settings

COMPUTER = None


class _File(msgspec.Struct, frozen=True, omit_defaults=True):
    format: int
    settings: Settings = Settings()
    profile: Id | None = None  # In the computer's file: who played last.


_decode = partial(decode, kind=_File)
_BLANK = _File(FORMAT)


class Preferences:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._files: dict[str | None, _File] = {}
        self._combined: dict[str, Settings] = {}

    def _path(self, key: str | None) -> Path:
        home = self._folder.home
        return home / "computer.json" if key is COMPUTER else home / "players" / key / "settings.json"

    def _file(self, key: str | None) -> _File:
        if key not in self._files:
            self._files[key] = self._folder.read(self._path(key), _decode) or _BLANK
        return self._files[key]

    def forget_what_was_read(self) -> None:
        self._files.clear()
        self._combined.clear()

    def personal(self, key: str) -> Settings:
        return self._file(key).settings

    def of(self, key: str) -> Settings:
        if (settings := self._combined.get(key)) is None:
            shared = {name: getattr(self._file(COMPUTER).settings, name) for name in OF_THE_COMPUTER}
            settings = self._combined[key] = replace(self.personal(key), **shared)
        return settings

    def change(self, key: str, fields: dict[str, object]) -> None:
        """Raises TypeError or ValueError, and changes nothing, for what could not be read back."""
        current = self.of(key)
        wanted = msgspec.json.decode(msgspec.json.encode(replace(current, **fields)), type=Settings)
        for name in fields:
            if (value := getattr(wanted, name)) != getattr(current, name):
                self._set(COMPUTER if name in OF_THE_COMPUTER else key, name, value)

    def start(self, key: str, settings: Settings) -> None:
        """Give a new profile its first settings."""
        self.change(
            key, {n: getattr(settings, n) for n in settings.__struct_fields__ if n not in OF_THE_COMPUTER}
        )

    @property
    def last_profile(self) -> str | None:
        return self._file(COMPUTER).profile

    def remember_profile(self, profile_id: str | None) -> None:
        self._set(COMPUTER, "profile", profile_id)

    def _set(self, key: str | None, name: str, value: object) -> None:
        def changed(file: _File, value: object = value) -> _File:
            if name == "profile":
                return replace(file, profile=value)
            return replace(file, settings=replace(file.settings, **{name: value}))

        def on_disk(file: _File | None) -> bytes:
            file = file or _BLANK
            if name == "guests":
                return encode(changed(file, self._still_welcome(before, after, file)))
            return encode(changed(file))

        def write() -> None:
            if key is None or not is_erased(self._folder, key):
                self._folder.update(path, _decode, on_disk)

        before, path = self._file(key), self._path(key)
        after = self._files[key] = changed(before)
        self._combined.clear()
        # A change of the guests builds on the one before, so it does not take that one's place.
        self._folder.writer.submit(object() if name == "guests" else (path, name), write, is_minor=True)

    def _still_welcome(self, before: _File, after: _File, stored: _File) -> tuple[Player, ...]:
        """Without the guests that another copy of the game has forgotten or erased."""
        forgotten = [guest for guest in before.settings.guests if guest not in stored.settings.guests]
        return tuple(
            guest
            for guest in after.settings.guests
            if guest not in forgotten and not (guest.profile and is_erased(self._folder, guest.profile))
        )
