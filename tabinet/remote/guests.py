"""Who has the page open, who asks to be let in, and which chair belongs to which secret."""

import secrets
from collections.abc import Iterator
from dataclasses import dataclass

from tabinet.people.names import clean_name
from tabinet.remote.messages import Connection, Hello, Knock
from tabinet.resources.texts import _

_SECRET_BYTES = 16


@dataclass(eq=False)
class Guest:
    connection: Connection | None  # None while a seated guest is away.
    language: str
    number: int  # In the order of arrival.
    name: str = ""
    picture: str = ""
    is_knocking: bool = False
    was_turned_away: bool = False
    chair: int | None = None
    secret: str = ""  # It lives in memory only, and dies with the invitation.
    serial: int = 0  # Of the last act that was heard.
    last_told: str = ""

    @property
    def shown_name(self) -> str:
        """A child who cannot type comes with a picture alone."""
        return self.name or _("Guest")


class Guests:
    def __init__(self) -> None:
        self.seated: dict[int, Guest] = {}  # By chair.
        self.arrivals = 0
        self._connected: dict[Connection, Guest] = {}

    def __iter__(self) -> Iterator[Guest]:
        """Those who have the page open."""
        return iter(self._connected.values())

    def on(self, connection: Connection) -> Guest | None:
        return self._connected.get(connection)

    @property
    def knocking(self) -> list[Guest]:
        return [guest for guest in self if guest.is_knocking]

    def is_present(self, chair: int) -> bool:
        return chair in self.seated and self.seated[chair].connection is not None

    def greet(self, connection: Connection, hello: Hello) -> Guest:
        """A known secret leads back to its chair, and the page that had it before gives way."""
        owners = (each for each in self.seated.values() if secrets.compare_digest(each.secret, hello.secret))
        self.arrivals += 1
        guest = self.on(connection) or next(owners, None) or Guest(connection, hello.language, self.arrivals)
        if (older := guest.connection) and older is not connection:
            self.leave(older)
            older.send('{"screen":"elsewhere"}')
            older.close()
        guest.connection, guest.language, guest.last_told = connection, hello.language, ""
        self._connected[connection] = guest
        return guest

    def knock(self, guest: Guest, knock: Knock) -> None:
        # The host must let in the very name that is on the screen, so it cannot change while it waits.
        if guest.chair is None and not guest.is_knocking:
            guest.name, guest.picture = clean_name(knock.name), knock.picture
            guest.is_knocking, guest.was_turned_away = True, False

    def leave(self, connection: Connection) -> None:
        if guest := self._connected.pop(connection, None):
            guest.connection, guest.is_knocking = None, False

    def let_in(self, guest: Guest, chair: int) -> None:
        if chair in self.seated:
            self.turn_away(self.seated[chair])
        guest.chair, guest.is_knocking, guest.secret = chair, False, secrets.token_hex(_SECRET_BYTES)
        self.seated[chair] = guest
        if guest.connection:
            guest.connection.send(f'{{"secret":"{guest.secret}"}}')

    def turn_away(self, guest: Guest) -> None:
        """One who knocks, or one who is seated. The secret is worth nothing from now on."""
        if guest.chair is not None:
            del self.seated[guest.chair]
        guest.chair, guest.secret, guest.is_knocking, guest.was_turned_away = None, "", False, True
