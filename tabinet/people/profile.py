"""One player, as a computer knows her."""

from collections.abc import Iterable

import msgspec

from tabinet.people.fields import Id, Time
from tabinet.people.names import clean_name
from tabinet.people.portraits import COLOURS, PICTURES
from tabinet.people.tasks import SetTask


class Profile(msgspec.Struct, frozen=True):
    id: Id
    name: str
    picture: str
    created: Time = 0.0
    deleted: Time | None = None
    was_guest: Id | None = None  # The guest whose games and progress are now this player's.
    colour: str = COLOURS[0]
    class_name: str = ""
    edited: Time = 0.0  # When the name, picture, colour or class last changed. In a merge the later wins.
    tasks: tuple[SetTask, ...] = ()
    erased: bool = False  # Only the id is left, so that a class file does not bring the child back.
    aliases: tuple[Id, ...] = ()  # The ids of the same child on other computers, known from merges.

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
        msgspec.structs.force_setattr(self, "name", clean_name(self.name))
        msgspec.structs.force_setattr(self, "class_name", clean_name(self.class_name))

    @property
    def portrait(self) -> str:
        """The picture in its colour, by the name under which it is drawn."""
        return f"{self.picture}:{self.colour}"


def guest_needs_an_heir(players: Iterable[Profile]) -> bool:
    """The first player made here gets the guest's games and stars. One who came in a file does not."""
    return not any(player.was_guest for player in players)
