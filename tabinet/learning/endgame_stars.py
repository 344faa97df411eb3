"""The stars for endgame puzzles. Each is an entry in the learning log, and none is an answer."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace

from tabinet.learning.attempts import ENDGAME, RIGHT, Attempt

GRADES = (2, 3, 4, 5)  # The cards in the solver's hand.
_MOST_CARRIED = 9999  # Of one grade, so that a damaged count cannot fill the memory.


def endgame_star(grade: int) -> Attempt:
    return Attempt(kind=ENDGAME, topic="", outcome=RIGHT, level=grade)


def stars_by_grade(log: Iterable[Attempt]) -> Counter[int]:
    return Counter(entry.level for entry in log if entry.kind == ENDGAME)


def carried_stars(owner: str, counts: Mapping[int, int]) -> list[Attempt]:
    """The entries for the stars that earlier releases counted, by grade, in this player's settings.

    Every computer makes the same entries from them, so a merge keeps each star once.
    """
    return [
        replace(endgame_star(grade), id=f"{ENDGAME}-{owner}-{grade}-{number}", time=0.0)
        for grade in GRADES
        for number in range(min(counts.get(grade, 0), _MOST_CARRIED))
    ]
