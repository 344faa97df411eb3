"""A move, how it is written, and why one can be illegal."""

import re
from dataclasses import dataclass
from enum import Enum

from tabinet.resources.texts import N_
from tabinet.rules.arguments import require
from tabinet.rules.cards import Card, plain

_SPACE_BEFORE_SUIT = re.compile(r" (?=[CDHS]\b)|(?<=\d) (?=[A-W]\b)")


@dataclass(frozen=True, slots=True, repr=False)
class Move:
    """A played card with what it takes, or, with no card, the answer to the offer."""

    card: Card | None
    taken: tuple[Card, ...] = ()
    keeps: bool = False

    def __post_init__(self) -> None:
        object.__setattr__(self, "taken", tuple(sorted(self.taken, key=str)))

    @classmethod
    def parse(cls, text: str, kind: type[Card] = Card) -> "Move":
        require(text, str, "the text of a move, such as '9H x 2C 7S'")
        words = " ".join(plain(text).split())
        if words in ("KEEP", "REFUSE"):
            return cls(None, keeps=words == "KEEP")
        played, captures, taken = _SPACE_BEFORE_SUIT.sub("", words).partition("X")
        try:
            move = cls(kind.parse(played), tuple(kind.parse(name) for name in taken.split()))
        except ValueError:
            move = None
        if move is None or (captures and not move.taken):
            raise ValueError(f"{text[:60]!r} is not a move")
        return move

    def __str__(self) -> str:
        if self.card is None:
            return "keep" if self.keeps else "refuse"
        return " ".join(map(str, (self.card, "x", *self.taken))) if self.taken else str(self.card)

    def __repr__(self) -> str:
        return f"Move.parse('{self}')"


KEEP = Move(None, keeps=True)
REFUSE = Move(None)


class Reason(Enum):
    """Why a move is illegal. Each value is a text of the translation catalogue."""

    GAME_OVER = N_("The game is over.")
    OFFER_OPEN = N_("First keep or refuse the offer.")
    NO_OFFER = N_("There is no offer to answer.")
    MUST_KEEP = N_("An offer with two or more scoring cards must be kept.")
    NOT_IN_HAND = N_("That card is not in the hand.")
    NOT_ON_TABLE = N_("A taken card is not on the table.")
    TAKEN_TWICE = N_("A card cannot be taken twice.")
    WRONG_SUM = N_("The taken cards do not add up to the played card.")
    NO_FAMILY = N_("The taken cards are not pairs that make a family with the played card.")
    MUST_CAPTURE = N_("House rule: if you can take, you must.")


class IllegalMove(Exception):
    """A well-formed move that the rules forbid here."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason

    def __str__(self) -> str:
        return self.reason.value
