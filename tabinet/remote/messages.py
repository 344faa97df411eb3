"""What a page may say. Anything else is malformed, and ends its connection."""

from typing import Annotated, Literal, Protocol

import msgspec
from msgspec import Meta

from tabinet.people.portraits import PICTURES

LONGEST_MESSAGE = 4096  # In bytes.

Count = Annotated[int, Meta(ge=0, le=2**31)]
CardName = Annotated[str, Meta(pattern=r"\A(?:[AJQK][CDHS]|(?:[1-9][0-9]?|100)[A-W])\Z")]  # Of either game.
Language = Literal["ro", "en"]


class _Message(msgspec.Struct, frozen=True, forbid_unknown_fields=True, tag_field="say", tag=str.lower):
    pass


class Ping(_Message, frozen=True):
    """A page cannot see the WebSocket's own pings, so it asks whether the game is still there."""


class Hello(_Message, frozen=True):
    """The first message of a connection, and again for another language or to take over from a stand-in."""

    language: Language
    secret: Annotated[str, Meta(pattern=r"\A(?:[0-9a-f]{32})?\Z")] = ""


class Knock(_Message, frozen=True):
    """Asks to be let in. From a guest who is seated, it corrects the name and picture."""

    name: Annotated[str, Meta(max_length=120)]
    picture: str

    def __post_init__(self) -> None:
        if self.picture not in PICTURES:
            raise ValueError("unknown picture")


class Leave(_Message, frozen=True):
    """Gives up the chair, or the place at the door."""


class Act(_Message, frozen=True):
    """Something done in the game. It counts only once, and only in the position for which it was meant."""

    serial: Count  # Rises with each act of a guest.
    at: Count  # The position, as the game numbered it.


class Select(Act, frozen=True):
    """The whole selection, so that a lost message spoils no later one."""

    card: CardName | None
    picks: Annotated[tuple[CardName, ...], Meta(max_length=52)]
    released: bool  # The finger is up, so a complete capture may play itself.


class Take(Act, frozen=True):
    pass


class Lay(Act, frozen=True):
    card: CardName


class Offer(Act, frozen=True):
    keeps: bool


class Hint(Act, frozen=True):
    pass


class Undo(Act, frozen=True):
    pass


class Vote(Act, frozen=True):
    """Its `at` is the number of the question. The asker withdraws by voting no."""

    agrees: bool


class Ready(Act, frozen=True):
    """For the next deal."""


Message = Ping | Hello | Knock | Leave | Select | Take | Lay | Offer | Hint | Undo | Vote | Ready
_DECODER = msgspec.json.Decoder(Message)


def read_message(text: str) -> Message | None:
    """None if it is malformed."""
    try:
        message: Message = _DECODER.decode(text)
    except (msgspec.DecodeError, RecursionError):
        return None
    return message


class Connection(Protocol):
    """One page. Any thread may call these, and neither waits."""

    def send(self, text: str) -> None: ...

    def close(self) -> None:
        """After what has been sent."""


Incoming = tuple[Connection, Message | None]  # None says that the connection has ended.
