"""A player's file: one profile with all that belongs to it, to carry to another computer."""

from collections.abc import Callable
from contextlib import suppress
from difflib import get_close_matches
from functools import partial
from math import isfinite
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec.structs import replace

from tabinet.learning.attempts import FORMAT, GAME, OUTCOMES, PUZZLE, Attempt
from tabinet.people.clock import LAST_TIME, Stamp, Time
from tabinet.people.portraits import PICTURES
from tabinet.people.profile import Profile, SetTask
from tabinet.resources.texts import _
from tabinet.storage.errors import RecordError
from tabinet.storage.reading import MEGABYTE, bad_field, naming, read_object, typed, versioned
from tabinet.storage.records import PROFILE_KIND, Record, checked, record_of
from tabinet.storage.settings import Settings

T = TypeVar("T")

MEGABYTES = 64  # Some 30,000 games.


class PlayerFile(msgspec.Struct):
    kind: str
    format: int
    profile: Profile
    settings: Settings = Settings()
    attempts: tuple[Attempt, ...] = ()
    finished: tuple[Record, ...] = ()
    unfinished: tuple[Record, ...] = ()
    seen: Stamp | None = None  # The latest that its computer had seen, of any player.
    saved: Time | None = None  # What that computer's clock said.


class ReadFile(PlayerFile):
    """All that could be read of a player's file."""

    skipped: tuple[str, ...] = ()  # The place and the cause of each damaged part.


def is_player_file(path: Path) -> bool:
    """Tells a dropped player's file, even a damaged one, from a record. Never raises."""
    with suppress(OSError, ValueError):
        with suppress(RecordError):
            return _is_about_a_player(read_object(path))
        # Too large for a record, or broken. `kind` may stand anywhere, and UTF-16 puts zeros in it.
        with path.open("rb") as file:
            data = file.read(MEGABYTES * MEGABYTE if path.stat().st_size <= MEGABYTES * MEGABYTE else 4096)
        data = data.replace(b"\0", b"")
        return f'"{PROFILE_KIND}"'.encode() in data or (b'"profile"' in data and b'"attempts"' in data)
    return False


def _is_about_a_player(fields: dict[str, Any]) -> bool:
    return fields.get("kind") == PROFILE_KIND or ({"profile", "attempts"} <= fields.keys())


def read_player_file(path: Path) -> ReadFile:
    with naming(path):
        megabytes = MEGABYTES if is_player_file(path) else 1
        return player_file_of(read_object(path, megabytes))


def player_file_of(fields: dict[str, Any]) -> ReadFile:
    """Every game is played through. Only a file that does not say whose it is raises RecordError."""
    if fields.get("kind") != PROFILE_KIND:
        if _is_about_a_player(fields):
            raise RecordError(_('The field kind should be "{kind}".').format(kind=PROFILE_KIND))
        raise RecordError(_("This is not a player's file."))
    parts = _Parts()
    whose = {"profile": parts.profile(fields["profile"])} if "profile" in fields else {}
    rest = {name: value for name, value in fields.items() if name not in (*_PARTS, "skipped")}
    file = versioned(rest | whose, ReadFile)
    parts.notice_misspelt(fields)
    settings = typed(parts.sound_fields("settings", fields.get("settings", {}), Settings, {}), Settings)
    lists = {name: parts.each(name, fields.get(name, []), read) for name, read in _LISTS.items()}
    return replace(file, settings=settings, **lists, skipped=tuple(parts.skipped))


def _attempt(fields: Any) -> Attempt:
    attempt = typed(fields, Attempt)
    # Other kinds and formats may have the outcomes of a later release.
    is_an_answer = attempt.kind in (PUZZLE, GAME) and attempt.format == FORMAT
    for name, is_sound in (
        ("id", "id" in fields),  # Given a default id, the entry would be added again at each import.
        ("time", "time" in fields and 0 <= attempt.time <= LAST_TIME),
        ("chance", isfinite(attempt.chance)),
        ("outcome", attempt.outcome in OUTCOMES or not is_an_answer),
    ):
        if not is_sound:
            raise bad_field(name)
    return attempt


def _game(fields: Any) -> Record:
    return checked(record_of(fields))


_LISTS: dict[str, Callable[[Any], object]] = {"attempts": _attempt, "finished": _game, "unfinished": _game}
_PARTS = ("settings", *_LISTS)


class _Parts:
    """Reads each part by itself, so that a damaged one costs no other."""

    def __init__(self) -> None:
        self.skipped: list[str] = []

    def each(self, name: str, entries: object, read: Callable[[Any], T]) -> tuple[T, ...]:
        if not isinstance(entries, list):
            self.skipped.append(str(bad_field(name)))
            return ()
        found = []
        for index, entry in enumerate(entries):
            try:
                found.append(read(entry))
            except RecordError as error:
                self.skipped.append(f"{name}[{index}]: {error}")
        return tuple(found)

    def sound_fields(self, name: str, fields: object, kind: type, least: dict[str, Any]) -> dict[str, Any]:
        """`least` are the fields without which there is no `kind`."""
        if not isinstance(fields, dict):
            self.skipped.append(str(bad_field(name)))
            return least
        sound = least
        for field, value in fields.items():
            try:
                typed(least | {field: value}, kind)
            except RecordError:
                self.skipped.append(str(bad_field(f"{name}.{field}")))
            else:
                sound = sound | {field: value}
        return sound

    def profile(self, fields: object) -> object:
        """Without a sound id and name it stays as it is, and the whole file is refused."""
        if not isinstance(fields, dict):
            return fields
        least = {"id": fields.get("id"), "name": fields.get("name"), "picture": PICTURES[0]}
        try:
            typed(least, Profile)
        except RecordError:
            return fields
        tasks = self.each("profile.tasks", fields.get("tasks", []), partial(typed, kind=SetTask))
        return self.sound_fields("profile", fields | {"tasks": msgspec.to_builtins(tasks)}, Profile, least)

    def notice_misspelt(self, fields: dict[str, Any]) -> None:
        """Other unknown fields may be a later release's."""
        unknown = fields.keys() - set(PlayerFile.__struct_fields__)
        for name in _PARTS:
            if name not in fields and get_close_matches(name, unknown, cutoff=0.75):
                self.skipped.append(_("The field {field} is missing.").format(field=name))
