"""A player's file: one profile with all that belongs to it, to carry to another computer."""

from contextlib import suppress
from math import isfinite
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from tabinet.learning.attempts import Attempt
from tabinet.people.profile import LAST_TIME, Profile
from tabinet.resources.texts import _
from tabinet.storage.errors import RecordError
from tabinet.storage.reading import MEGABYTE, bad_field, naming, read_object, versioned
from tabinet.storage.records import PROFILE_KIND, Record, checked, record_of
from tabinet.storage.settings import Settings

MEGABYTES = 64  # Some 30,000 games.


class PlayerFile(msgspec.Struct):
    kind: str
    format: int
    profile: Profile
    settings: Settings = Settings()
    attempts: tuple[Attempt, ...] = ()
    finished: tuple[Record, ...] = ()
    unfinished: tuple[Record, ...] = ()


def is_player_file(path: Path) -> bool:
    """Tells a dropped player's file, even a cut one, from a record. Never raises."""
    with suppress(OSError, ValueError):
        with suppress(RecordError):
            return read_object(path).get("kind") == PROFILE_KIND
        # Too large for a record, or broken. `kind` may stand anywhere, and UTF-16 puts zeros in it.
        with path.open("rb") as file:
            data = file.read(MEGABYTES * MEGABYTE if path.stat().st_size <= MEGABYTES * MEGABYTE else 4096)
        return f'"{PROFILE_KIND}"'.encode() in data.replace(b"\0", b"")
    return False


def read_player_file(path: Path) -> PlayerFile:
    with naming(path):
        megabytes = MEGABYTES if is_player_file(path) else 1
        return player_file_of(read_object(path, megabytes))


def player_file_of(fields: dict[str, Any]) -> PlayerFile:
    """The fields of a player's file checked, with every game in them played through."""
    if fields.get("kind") != PROFILE_KIND:
        raise RecordError(_("This is not a player's file."))
    file = versioned(fields, PlayerFile)
    for index, (attempt, given) in enumerate(zip(file.attempts, fields.get("attempts", ()), strict=True)):
        # Given a default id, the entry would be added again at each import.
        if (
            not {"id", "time"} <= given.keys()
            or not 0 <= attempt.time <= LAST_TIME
            or not isfinite(attempt.chance)
        ):
            raise bad_field(f"attempts[{index}]")
    return replace(file, finished=_records(fields, "finished"), unfinished=_records(fields, "unfinished"))


def _records(fields: dict[str, Any], name: str) -> tuple[Record, ...]:
    found = []
    for index, record in enumerate(fields.get(name, ())):
        try:
            found.append(checked(record_of(record)))
        except RecordError as error:
            raise RecordError(f"{name}[{index}]: {error}") from None
    return tuple(found)
