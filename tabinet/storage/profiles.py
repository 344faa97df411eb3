"""Who plays on this computer."""

from collections.abc import Iterable
from functools import cached_property, partial
from itertools import count
from pathlib import Path
from threading import Lock
from typing import Any

import msgspec
from msgspec.structs import asdict, astuple, replace

from tabinet.people import details
from tabinet.people.classes import unused_portrait
from tabinet.people.clock import now
from tabinet.people.portraits import COLOURS, PICTURES
from tabinet.people.profile import Profile, SetTask, Versions, guest_needs_an_heir, merged_tasks
from tabinet.play.identity import Identity, player_of
from tabinet.play.sitting import new_id
from tabinet.storage.clock import Clock
from tabinet.storage.disk import names_in, safe_file_name
from tabinet.storage.folder import Folder
from tabinet.storage.preferences import Preferences
from tabinet.storage.reading import FORMAT, decode, encode
from tabinet.storage.settings import Settings


class _File(msgspec.Struct):
    format: int
    profile: Profile


_decode = partial(decode, kind=_File)


def _changed_on_disk(stored: Profile, before: Profile, fields: dict[str, Any]) -> Profile:
    """Another copy of the game may have changed her since this one read her as `before`."""
    if stored.erased and not before.erased:
        return stored
    changed = replace(stored, **fields)
    return replace(
        changed,
        tasks=() if changed.erased else merged_tasks(stored.tasks, changed.tasks),
        aliases=tuple(sorted({*stored.aliases, *changed.aliases})),
        versions=Versions(*map(max, astuple(stored.versions), astuple(changed.versions))),
    )


class Profiles:
    """Games, settings and progress are filed under *keys*: a profile's id, or `guest-N`.

    The first profile takes over the guest's key as a second one. That is a single write, which no crash
    can leave half done, and the next guest starts afresh under the next number.
    """

    def __init__(self, folder: Folder, preferences: Preferences, clock: Clock) -> None:
        self.clock = clock
        self._folder = folder
        self._preferences = preferences
        self._changing = Lock()  # A thread may be importing while the window catches up.

    def _path(self, profile_id: str) -> Path:
        return self._folder.home / "players" / profile_id / "profile.json"

    @cached_property
    def _known(self) -> dict[str, Profile]:
        return self._read_all()

    def _read_all(self) -> dict[str, Profile]:
        names = names_in(self._folder.home / "players")
        files = (self._folder.read(self._path(name), _decode) for name in names)
        stored = [file.profile for file in files if file]
        found: dict[str, Profile] = {}
        heirs: dict[str | None, str] = {}
        for profile in sorted(stored, key=lambda each: (each.created, each.id)):
            # Two copies of the game can each make a first player at once. The earlier one inherits.
            is_heir = heirs.setdefault(profile.was_guest, profile.id) == profile.id
            found[profile.id] = profile if is_heir else replace(profile, was_guest=None)
        return found

    def catch_up(self) -> None:
        """Take in what another copy of the game has done. While a write waits, only its new players."""
        with self._changing:
            is_all_written, stored = self._folder.writer.is_idle, self._read_all()
            self._known = self._known | stored if is_all_written else stored | self._known

    def all(self) -> list[Profile]:
        """Oldest first, so that a child's picture keeps its place."""
        present = (profile for profile in self._known.values() if profile.deleted is None)
        return sorted(present, key=lambda profile: profile.created)

    def deleted(self) -> list[Profile]:
        """Those that `restore` can bring back, the last deleted first."""
        gone = (profile for profile in self._known.values() if profile.deleted and not profile.erased)
        return sorted(gone, key=lambda profile: profile.deleted or 0, reverse=True)

    def with_deleted(self) -> list[Profile]:
        return [*self.all(), *self.deleted()]

    def with_erased(self) -> list[Profile]:
        return [*self.with_deleted(), *(profile for profile in self._known.values() if profile.erased)]

    def get(self, profile_id: str | None) -> Profile | None:
        """A profile, even a deleted one, by its id or an alias."""
        if profile_id is None:
            return None
        with_alias = (profile for profile in self._known.values() if profile_id in profile.aliases)
        return self._known.get(profile_id) or next(with_alias, None)

    def same_as(self, arriving: Profile) -> Profile | None:
        """The player here, even a deleted one, who is known to be this one from another computer.

        It is an erased one only if she has not been added again.
        """
        holders = (each for key in arriving.ids for each in self._known.values() if key in each.ids)
        return min(holders, key=lambda profile: profile.erased, default=None)

    def heir_of(self, guest: str | None) -> Profile | None:
        heirs = (profile for profile in self._known.values() if profile.was_guest == guest)
        return next(heirs, None) if guest else None

    def add_aliases(self, profile_id: str, ids: Iterable[str]) -> Profile:
        profile = self._known[profile_id]
        new = set(ids).difference(profile.ids, *(each.ids for each in self.with_deleted()))
        return self._change(profile_id, aliases=tuple(sorted({*profile.aliases, *new}))) if new else profile

    def join(self, profile_id: str, other: Profile) -> None:
        """Two players here are one. All that is filed under the other's ids is this one's from now on."""
        aliases = {*self._known[profile_id].aliases, *other.ids}
        self._change(profile_id, aliases=tuple(sorted(aliases)))
        self._known = {key: profile for key, profile in self._known.items() if key != other.id}
        self._folder.writer.submit(object(), partial(self._folder.remove, self._path(other.id)))

    @property
    def current(self) -> Profile | None:
        profile = self.get(self._preferences.last_profile)
        return profile if profile and profile.deleted is None else None

    def keys(self, profile_id: str | None) -> tuple[str, ...]:
        """The keys of a player's data. New data goes under the first."""
        if profile_id is None:
            taken = {profile.was_guest for profile in self._known.values()}
            return (next(key for number in count() if (key := f"guest-{number}") not in taken),)
        profile = self.get(profile_id)
        if profile is None:  # A record from elsewhere can name anyone.
            return (safe_file_name(profile_id),)
        return (*profile.ids, profile.was_guest) if profile.was_guest else profile.ids

    def identity(self, profile_id: str | None) -> Identity:
        return Identity(self.keys(profile_id), player_of(self.get(profile_id)))

    def choose(self, profile_id: str | None) -> None:
        if profile_id is not None and self._known[profile_id].deleted is not None:
            raise KeyError(profile_id)
        self._preferences.remember_profile(profile_id)
        if profile_id is not None:
            self._preferences.change(profile_id, {"is_companion": False})

    @property
    def has_others_who_play(self) -> bool:
        """Someone besides the current player may be the one who has started the game."""
        others = (profile for profile in self.all() if profile != self.current)
        return not all(self._preferences.personal(profile.id).is_companion for profile in others)

    def create(
        self,
        name: str,
        picture: str | None = None,
        colour: str = "",
        class_name: str = "",
        *,
        plays: bool = True,
        may_inherit: bool = True,
        **chosen: Any,
    ) -> Profile:
        """She becomes the current player if she `plays`, or if she was that already, as the guest.

        What is `chosen` goes into her first settings.
        """
        self.catch_up()
        guest = self.keys(None)[0]
        heir_of = guest if may_inherit and guest_needs_an_heir(self.all()) else None
        settings = self._preferences.personal(guest) if heir_of else Settings()
        language = self._preferences.personal(self.current.id if self.current else guest).language
        picture, free_colour = unused_portrait(self.with_deleted(), class_name, picture)
        colour = colour or free_colour
        profile = Profile(new_id(), name, picture, was_guest=heir_of, colour=colour, class_name=class_name)
        is_current = plays or (heir_of and not self.current)
        profile = self.add(profile, replace(settings, language=language, **chosen))
        if is_current:
            self.choose(profile.id)
        return profile

    def add(self, profile: Profile, settings: Settings) -> Profile:
        newest = max((other.created for other in self._known.values()), default=0)
        profile = replace(profile, deleted=now()) if profile.left else profile
        fields = asdict(profile) | {"created": max(now(), newest + 0.001)}
        if profile.id in self._known:  # She was erased, and nothing is written for her until she is back.
            self._change(profile.id, **fields)
        self._keep(profile)
        self._preferences.start(profile.id, settings)
        return self._change(profile.id, **fields)

    def edit(self, profile_id: str, **fields: str | bool) -> Profile:
        """Someone changes her name, picture, colour or class."""
        return self.update(details.edited(self._known[profile_id], **fields))

    def update(self, wanted: Profile) -> Profile:
        """Keep a changed copy of a profile, in a single write. Leaving her class deletes her."""
        before = self._known[wanted.id]
        if wanted.left != before.left:
            wanted = replace(wanted, deleted=(before.deleted or now()) if wanted.left else None)
        changes = {name: value for name, value in asdict(wanted).items() if value != getattr(before, name)}
        return self._change(wanted.id, **changes) if changes else before

    def set_tasks(self, profile_id: str, tasks: tuple[SetTask, ...]) -> None:
        if tasks != self._known[profile_id].tasks:
            self._change(profile_id, tasks=tasks)

    def blank(self, profile_id: str) -> None:
        """Leave nothing of a profile but its id. `Store.erase` does this, and removes the rest."""
        blank = {"name": "", "picture": PICTURES[0], "colour": COLOURS[0], "class_name": "", "tasks": ()}
        earlier = {"was_visitor": "", "full_name": "", "former_portraits": ()}
        self._change(profile_id, **blank, **earlier, deleted=now(), erased=True)

    def delete(self, profile_id: str) -> None:
        """Hide a profile. Its files stay, so that this can be undone on any later day."""
        self._change(profile_id, deleted=now())

    def restore(self, profile_id: str) -> Profile:
        return self.update(
            replace(details.edited(self._known[profile_id], left=False), deleted=None, erased=False)
        )

    def _keep(self, profile: Profile) -> None:
        # A new dictionary, because a screen may be going through the old one while a thread imports.
        self._known = self._known | {profile.id: profile}

    def _change(self, profile_id: str, **fields: object) -> Profile:
        def changed(file: _File | None) -> bytes:
            return encode(_File(FORMAT, _changed_on_disk(file.profile, before, fields) if file else profile))

        if "deleted" in fields:
            fields["deleted_stamp"] = None if fields["deleted"] is None else self.clock.stamp()
        path = self._path(profile_id)
        with self._changing:
            before = self._known[profile_id]
            self._keep(profile := replace(before, **fields))
            # The write that brings an erased player back must not be replaced by a later one.
            key = (path, before.erased, *fields)
            self._folder.writer.submit(key, partial(self._folder.update, path, _decode, changed))
        return profile
