"""One player, as a computer knows her, with the tasks that her teacher has set."""

from collections.abc import Iterable
from typing import Annotated

import msgspec

from tabinet.people.clock import Stamp, Time, stamp_of, sureness
from tabinet.people.names import clean_name, is_same_name
from tabinet.people.portraits import COLOURS, PICTURES

MOST_PUZZLES = 100

Id = Annotated[str, msgspec.Meta(pattern=r"\A[0-9a-z-]{1,40}\Z")]  # Ids become file names.


class SetTask(msgspec.Struct, frozen=True, omit_defaults=True):
    """Every pupil who got the task has a copy with the same id. Their answers name that id."""

    id: Id
    skill: str  # A plain word, so that a task of a later release is kept.
    count: Annotated[int, msgspec.Meta(ge=1, le=MOST_PUZZLES)]
    time: Time
    withdrawn: bool = False  # It is kept, or the next class file would bring it back.
    stamp: Stamp | None = None


def merged_tasks(*lists: Iterable[SetTask]) -> tuple[SetTask, ...]:
    """Each task once, oldest first. One that was withdrawn anywhere stays withdrawn.

    One that was set on two computers has two times. The later counts, even if the earlier was withdrawn.
    """
    copies = sorted((task for tasks in lists for task in tasks), key=lambda task: (sureness(task), task.time))
    withdrawn = {(task.id, task.time) for task in copies if task.withdrawn}
    by_id = {
        task.id: msgspec.structs.replace(task, withdrawn=(task.id, task.time) in withdrawn) for task in copies
    }
    return tuple(sorted(by_id.values(), key=lambda task: (stamp_of(task), task.id)))


_Count = Annotated[int, msgspec.Meta(ge=0)]
Version = tuple[_Count, _Count]  # A person's edits, and the game's own adjustments since the last of them.


class Versions(msgspec.Struct, frozen=True, omit_defaults=True):
    """How often each detail has changed, as far as this computer has seen. See `details.py`."""

    name: Version = (0, 0)
    portrait: Version = (0, 0)
    class_name: Version = (0, 0)
    left: Version = (0, 0)


class Profile(msgspec.Struct, frozen=True):
    id: Id
    name: str
    picture: str
    created: Time = 0.0
    deleted: Time | None = None
    was_guest: Id | None = None  # The guest whose games and progress are now this player's.
    colour: str = COLOURS[0]
    class_name: str = ""
    edited: Time = 0.0  # When a release without `versions` last changed the name, portrait or class.
    tasks: tuple[SetTask, ...] = ()
    erased: bool = False  # Only the id is left, so that a class file does not bring the child back.
    aliases: tuple[Id, ...] = ()  # The ids of the same child on other computers, known from merges.
    was_visitor: str = ""  # The name under which she may have played here before she was stored.
    full_name: str = ""  # With the father's initial, if her list had one that `name` leaves out.
    left: bool = False  # A newer list of her class lacks her. Unlike `deleted`, it reaches other computers.
    came_alone: bool = False  # She came here in her own file, and no list or class file has named her.
    versions: Versions = Versions()
    deleted_stamp: Stamp | None = None
    former_portraits: tuple[str, ...] = ()  # They may still be hers on another computer.

    @property
    def ids(self) -> tuple[str, ...]:
        return (self.id, *self.aliases)

    def __post_init__(self) -> None:
        if self.picture not in PICTURES:
            raise ValueError(f"unknown picture {self.picture!r}")
        if self.colour not in COLOURS:
            raise ValueError(f"unknown colour {self.colour!r}")
        if any(key.startswith("guest-") for key in self.ids):
            raise ValueError("that id is a guest's key")
        for field in ("name", "class_name", "was_visitor", "full_name"):
            msgspec.structs.force_setattr(self, field, clean_name(getattr(self, field)))
        if self.full_name == self.name or not is_same_name(self.full_name, self.name):
            msgspec.structs.force_setattr(self, "full_name", "")

    @property
    def portrait(self) -> str:
        """The picture in its colour, by the name under which it is drawn."""
        return f"{self.picture}:{self.colour}"


def guest_needs_an_heir(players: Iterable[Profile]) -> bool:
    """The first player made here gets the guest's games and stars. One who came in a file does not."""
    return not any(player.was_guest for player in players)
