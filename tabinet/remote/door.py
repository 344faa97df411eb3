"""Who has the page open, and who asks to be let in. The door knows pages, and nothing of chairs."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum

from tabinet.play.naming import own_name
from tabinet.play.sitting import Player
from tabinet.remote.guest_book import GuestBook, new_secret, proof_of
from tabinet.remote.messages import Connection, Hello


class Standing(Enum):
    """Each with the screen that it shows to a guest who has no chair."""

    ARRIVED = "join"
    KNOCKING = "waiting"
    REFUSED = "refused"
    REMOVED = "removed"
    MOVED = "moved"  # Her seat has gone on to another page of hers.


@dataclass(eq=False)
class Guest:
    """One page, through all its connections."""

    number: int  # In the order of arrival.
    connection: Connection | None = None  # None while it is away.
    language: str = "en"
    name: str = ""
    picture: str = ""
    standing: Standing = Standing.ARRIVED
    proof: str = ""  # Of the secret that it has shown or been given. A stranger has none.
    knocked: int = 0  # Its place in the queue at the door.
    serial: int = 0  # Of the last act that was heard.
    last_told: str = ""

    @property
    def shown_name(self) -> str:
        """A child who cannot type comes with a picture alone."""
        return own_name(Player(self.name, picture=self.picture))


class Door:
    def __init__(self, book: GuestBook) -> None:
        self.book = book
        self.arrivals = 0
        self._connected: dict[Connection, Guest] = {}
        self._known: dict[str, Guest] = {}  # By proof: all who have come to this invitation, away or not.
        self._dismissed: dict[str, Standing] = {}  # By proof, so that one who was asleep is told.
        self._knocks = 0

    def __iter__(self) -> Iterator[Guest]:
        """Those who have the page open."""
        return iter(self._connected.values())

    def on(self, connection: Connection) -> Guest | None:
        return self._connected.get(connection)

    def holder_of(self, proof: str) -> Guest | None:
        return self._known.get(proof)

    @property
    def knocking(self) -> list[Guest]:
        """In the order of their knocks."""
        waiting = (guest for guest in self if guest.standing is Standing.KNOCKING)
        return sorted(waiting, key=lambda guest: guest.knocked)

    def hear_knock(self, guest: Guest) -> None:
        self._knocks += 1
        guest.standing, guest.knocked = Standing.KNOCKING, self._knocks

    def greet(self, connection: Connection, hello: Hello) -> Guest:
        """If the same secret is open in another window, that one gives way."""
        proof = proof_of(hello.secret)
        guest = self.on(connection) or self.holder_of(proof) or self._arrive(proof)
        if (older := guest.connection) and older is not connection:
            self.hang_up(older)
            older.send('{"screen":"elsewhere"}')
            older.close()
        guest.connection, guest.language, guest.last_told = connection, hello.language, ""
        self._connected[connection] = guest
        return guest

    def _arrive(self, proof: str) -> Guest:
        self.arrivals += 1
        guest = Guest(self.arrivals)
        if player := self.book.player(proof):
            guest.name, guest.picture, guest.proof = player.name, player.picture, proof
            self._known[proof] = guest
        elif proof in self._dismissed:
            guest.standing = self._dismissed[proof]
        return guest

    def hang_up(self, connection: Connection) -> None:
        if guest := self._connected.pop(connection, None):
            guest.connection = None

    def admit(self, guest: Guest) -> None:
        """A stranger's page is given a secret, of which only the proof stays here."""
        guest.standing = Standing.ARRIVED
        if guest.connection and not guest.proof:
            secret = new_secret()
            guest.proof = proof_of(secret)
            self._known[guest.proof] = guest
            guest.connection.send(f'{{"secret":"{secret}"}}')

    def forget(self, proof: str) -> None:
        """That page is a stranger again, and its secret is worth nothing in any game."""
        self.book.strike(proof)
        if guest := self._known.pop(proof, None):
            guest.proof = ""

    def dismiss(self, proof: str, why: Standing) -> None:
        """The page is forgotten, and is told why now or when it wakes."""
        if guest := self.holder_of(proof):
            guest.standing = why
        self._dismissed[proof] = why
        self.forget(proof)
