"""Two ways on from one position, to be played out one after the other."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from tabinet.rules import Game


@dataclass(frozen=True, slots=True)
class Branch:
    name: str
    games: Sequence[Game]  # The shared position, and that after each move.
    outcome: str  # What it comes to, in words.
    comment: str = ""  # Shown while it is played.

    def final_scores(self, seat: int) -> str:
        """As "14–11", the seat's own side first. Empty if the line stops before the deal does."""
        end = self.games[-1]
        own, scores = end.side_of(seat), end.scores
        return "–".join(map(str, scores[own:] + scores[:own])) if end.is_over else ""


@dataclass(frozen=True, slots=True)
class TwoLines:
    seat: int
    first: Branch
    second: Branch
    open_seats: tuple[int, ...] = ()  # Besides the seat's own.
    note: str = ""  # How far the lines can be trusted.
    is_guess: bool = False  # The others' cards are imagined, so their moves are only likely.


def parting(one: Sequence[Game], other: Sequence[Game]) -> int:
    """How many moves two games of one deal have in common."""
    pairs = zip(one[-1].moves, other[-1].moves, strict=False)
    return len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))
