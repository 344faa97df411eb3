"""Who answers for a seat. The deal asks every kind in the same way, and never waits."""

import zlib
from typing import NamedTuple, Protocol

from tabinet.learning.evidence import Effort
from tabinet.rules import KEEP, Move, View
from tabinet.rules.legality import must_keep


class Answer(NamedTuple):
    move: Move
    effort: Effort | None = None  # A person's.


class Seat(Protocol):
    def ask(self, view: View) -> None:
        """It is this seat's turn."""

    def poll(self) -> Answer | None:
        """The legal move, once there is one."""

    def cancel(self) -> None:
        """The question no longer stands."""


class Thinks(Protocol):
    """What a computer's seat needs of `opponents.thinker.Thinker`."""

    def ask(self, view: View, level: str, seed: int | None = None) -> None: ...

    def poll(self) -> Move | None: ...

    def cancel(self) -> None: ...


class Computer:
    def __init__(self, thinker: Thinks, level: str, deal_id: str) -> None:
        self._thinker, self._level, self._deal_id = thinker, level, deal_id

    def ask(self, view: View) -> None:
        # The same position gets the same reply, so undo cannot fish for a weaker one.
        self._thinker.ask(view, self._level, zlib.crc32(f"{self._deal_id} {len(view.history)}".encode()))

    def poll(self) -> Answer | None:
        move = self._thinker.poll()
        return Answer(move) if move else None

    def cancel(self) -> None:
        self._thinker.cancel()


class Person:
    """Answers with what `give` is handed. An offer that must be kept needs no answer."""

    def __init__(self) -> None:
        self._answer: Answer | None = None

    def ask(self, view: View) -> None:
        self._answer = Answer(KEEP) if must_keep(view) else None

    def give(self, move: Move, effort: Effort) -> None:
        self._answer = Answer(move, effort)

    def poll(self) -> Answer | None:
        return self._answer

    def cancel(self) -> None:
        self._answer = None
