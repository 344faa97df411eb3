"""A player's file: one profile with all that belongs to it, to carry to another computer."""

from contextlib import suppress
from math import isfinite
from pathlib import Path

import msgspec
from msgspec.structs import replace

from tabinet.learning.attempts import Attempt
from tabinet.resources.texts import _
from tabinet.storage.errors import RecordError
from tabinet.storage.profiles import Profile
from tabinet.storage.reading import (
    bad_field,
    check_format,
    naming,
    parse_object,
    read_limited,
    text_of,
    typed,
)
from tabinet.storage.records import LAST_TIME, PROFILE_KIND, Record, checked
from tabinet.storage.settings import Settings

_MEGABYTES = 64  # Some 30,000 games.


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
            return parse_object(read_limited(path)).get("kind") == PROFILE_KIND
        with path.open("rb") as file:
            return f'"{PROFILE_KIND}"' in text_of(file.read(1024))
    return False


def read_player_file(path: Path) -> PlayerFile:
    """The file with every game in it played through."""
    with naming(path):
        fields = parse_object(read_limited(path, _MEGABYTES if is_player_file(path) else 1))
        if fields.get("kind") != PROFILE_KIND:
            raise RecordError(_("This is not a player's file."))
        check_format(fields)
        file = typed(fields, PlayerFile)
        for index, (attempt, given) in enumerate(zip(file.attempts, fields.get("attempts", ()), strict=True)):
            # Given a default id, the entry would be added again at each import.
            if (
                not {"id", "time"} <= given.keys()
                or not 0 <= attempt.time <= LAST_TIME
                or not isfinite(attempt.chance)
            ):
                raise bad_field(f"attempts[{index}]")
        finished, unfinished = _checked(file.finished, "finished"), _checked(file.unfinished, "unfinished")
        return replace(file, finished=finished, unfinished=unfinished)


def _checked(records: tuple[Record, ...], field: str) -> tuple[Record, ...]:
    found = []
    for index, record in enumerate(records):
        try:
            check_format({"format": record.format})
            found.append(checked(record))
        except RecordError as error:
            raise RecordError(f"{field}[{index}]: {error}") from None
    return tuple(found)
