"""Keeps an erased child off the disk. Another copy of the game may still have her in its memory.

So the writer's jobs ask the disk itself, while they hold the lock.
"""

import dataclasses
from collections.abc import Collection
from contextlib import suppress

import msgspec

from tabinet.play.identity import Identity, anonymous
from tabinet.storage.folder import Folder
from tabinet.storage.records import Record


class _Mark(msgspec.Struct):
    erased: bool = False


class _File(msgspec.Struct):
    profile: _Mark


def is_erased(folder: Folder, profile_id: str) -> bool:
    with suppress(OSError, ValueError, RecursionError):
        path = folder.home / "players" / profile_id / "profile.json"
        return msgspec.json.decode(path.read_bytes(), type=_File).profile.erased
    return False


def without_her(
    record: Record, keys: Collection[str], others: Collection[str], visited: int | None
) -> Record | None:
    """None unless one of the `others` has a share in it. `visited` is her chair, if she was a visitor."""
    details = record.sitting
    heir = next((key for key in (details.owner, *(p.profile for p in details.chairs)) if key in others), None)
    if heir is None:
        return None
    hers = Identity(keys).chair_in(details.chairs, details.owner) if visited is None else visited
    # Her chair keeps a key, or it would pass for the chair of the game's owner.
    chairs = tuple(
        anonymous(dataclasses.replace(player, profile=next(iter(keys)))) if chair == hers else player
        for chair, player in enumerate(details.chairs)
    )
    return record.amended(chairs=chairs, owner=heir)
