"""Two ways on from one position, to be played out one after the other."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import takewhile

from tabinet.learning.coaching.remarks import Remark
from tabinet.resources.texts import _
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
    second: Branch | None  # None where nothing is better than the first.
    open_seats: tuple[int, ...] = ()  # Besides the seat's own.
    note: str = ""  # How far the lines can be trusted.
    is_guess: bool = False  # The others' cards are imagined, so their moves are only likely.
    decided_after: int | None = None  # So many moves show the difference. The rest only lead to the score.


def lines_of(remark: Remark, name: str) -> TwoLines | None:
    """The move's line under this name, and the coach's. An answer to the offer has none."""
    if not (fork := remark.fork):
        return None
    start = fork.played.games[0]
    rules, is_right = start.rules, remark.is_right
    first = Branch(name, fork.played.games, remark.ending(fork.played), remark.in_full(rules))
    better = _("The Fox's choice") if is_right else _("The better move")
    second = Branch(better, fork.better.games, remark.ending(fork.better), remark.reason(rules))
    if is_right or remark.fact.move == remark.verdict.played:
        second = replace(second, comment=remark.suggestion(rules) + ".")
    lines = TwoLines(start.turn, first, second if remark.verdict.loss else None, decided_after=fork.length)
    if fork.exact:  # Whoever counts the cards knows the other hand by now.
        return replace(lines, open_seats=(1 - start.turn,), note=_("Exact, with perfect play"))
    return replace(lines, note=_("Likely, but not certain"), is_guess=True)


def parting(one: Sequence[Game], other: Sequence[Game]) -> int:
    """How many moves two games of one deal have in common."""
    pairs = zip(one[-1].moves, other[-1].moves, strict=False)
    return len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))
