"""When right answers are more than luck: for a skill's stars, and for a fact."""

from dataclasses import dataclass, field
from enum import Enum
from math import log

from tabinet.resources.texts import N_

STAR_LEVELS = (0, 2, 4)  # The least level whose puzzles count toward each star.
STAR_EVIDENCE = (3.5, 5.0, 6.0)  # The first takes three or four right answers in a row.

_KNOWING = 0.85  # How often someone who knows is right.
_LEAST_CHANCE = 0.15  # No single answer proves much.
_SURE_RUN = 1.9  # Three right answers in a row, at usual chances.
_FIRST_RETURN, _LATER_RETURN = 3, 8  # Puzzles between a fact and its return.


def evidence(right: bool, chance: float) -> float:
    """The log of how much likelier this answer is from knowing than from guessing."""
    if chance >= _KNOWING:
        return 0.0
    chance = max(chance, _LEAST_CHANCE)
    return log(_KNOWING / chance) if right else log((1 - _KNOWING) / (1 - chance))


class Standing(Enum):
    SURE = N_("sure")
    RIGHT_SO_FAR = N_("right so far")
    SHAKY = N_("shaky")
    NOT_MET = N_("not tested")


@dataclass(slots=True)
class SkillRecord:
    """Stars mark the best that she has shown, and stay. What she knows now is in `knowledge`."""

    tried: int = 0
    right: int = 0
    stars: int = 0
    evidence_for_star: list[float] = field(default_factory=lambda: [0.0] * len(STAR_LEVELS))

    def add(self, right: bool, level: int, shown: float) -> None:
        self.tried += 1
        self.right += right
        for index, least in enumerate(STAR_LEVELS):
            if level >= least:
                self.evidence_for_star[index] = max(
                    0, min(STAR_EVIDENCE[index], self.evidence_for_star[index] + shown)
                )

    def give_proven_star(self) -> None:
        if self.stars < len(STAR_LEVELS) and self.evidence_for_star[self.stars] >= STAR_EVIDENCE[self.stars]:
            self.stars += 1

    def give(self, stars: int) -> None:
        if self.stars < stars <= len(STAR_LEVELS):
            self.stars = stars


@dataclass(slots=True)
class FactRecord:
    tried: int = 0
    right: int = 0
    run: float = 0.0  # Right answers since the last miss, each less its chance.
    is_sure: bool = False
    due: int | None = None  # The number of puzzles after which a missed fact returns.

    def add(self, right: bool, chance: float, is_not_guessing: bool, puzzles: int) -> None:
        self.tried += 1
        self.right += right
        if not right:
            self.run, self.is_sure, self.due = 0.0, False, puzzles + _FIRST_RETURN
            return
        self.run += 1 - max(chance, _LEAST_CHANCE)
        self.is_sure |= self.run >= _SURE_RUN and is_not_guessing
        if self.due is not None:
            self.due = None if self.run >= _SURE_RUN else puzzles + _LATER_RETURN

    @property
    def standing(self) -> Standing:
        if not self.tried:
            return Standing.NOT_MET
        if self.is_sure:
            return Standing.SURE
        return Standing.RIGHT_SO_FAR if self.right == self.tried else Standing.SHAKY
