"""When right answers are more than luck: for a skill, for its stars, and for a fact."""

from dataclasses import dataclass, field
from enum import Enum
from math import log

from tabinet.resources.texts import N_, _

STAR_LEVELS = (0, 2, 4)  # The least level whose puzzles count toward each star.
STAR_EVIDENCE = (3.5, 5.0, 6.0)  # The first takes three or four right answers in a row.

_KNOWING = 0.85  # How often someone who knows is right.
_LEAST_CHANCE = 0.15  # No single answer proves much.
_SURE_RUN = 1.9  # Three right answers in a row, at usual chances.
_FIRST_RETURN, _LATER_RETURN = 3, 8  # Puzzles between a fact and its return.

# By level. A hard puzzle proves more when it is right, and less when it is missed.
_GAINS = (0.8, 0.95, 1.1, 1.2, 1.3, 1.4)
_LOSSES = (2.4, 2.2, 2.0, 1.7, 1.4, 1.2)
_SURE = 5.0  # About six right answers in a row.
_LOWEST, _HIGHEST = -1.5, 8.0  # So that neither a long struggle nor a long success outlasts a change.


def evidence(right: bool, chance: float) -> float:
    """The log of how much likelier this answer is from knowing than from guessing."""
    if chance >= _KNOWING:
        return 0.0
    chance = max(chance, _LEAST_CHANCE)
    return log(_KNOWING / chance) if right else log((1 - _KNOWING) / (1 - chance))


@dataclass(slots=True)
class Proof:
    """A running score of her answers in one skill. Once sure, she stays so until it has fallen to nothing."""

    score: float = 0.0
    best: float = 0.0  # From 0 to 1: how near to sure she has ever been.
    is_sure: bool = False
    run: int = 0  # Right answers since the last miss.

    def add(self, right: bool, level: int, chance: float, weight: float) -> None:
        change = _GAINS[level] * (1 - chance) if right else -_LOSSES[level]
        self.score = max(_LOWEST, min(_HIGHEST, self.score + weight * change))
        self.best = max(self.best, min(1, self.score / _SURE))
        self.is_sure = self.score >= _SURE or (self.is_sure and self.score > 0)
        self.run = self.run + 1 if right else 0

    @property
    def is_promising(self) -> bool:
        return not self.is_sure and (self.run >= 2 or self.score > 0)


class Standing(Enum):
    SURE = N_("sure")
    RIGHT_SO_FAR = N_("right so far")
    SHAKY = N_("shaky")
    NOT_MET = N_("not tested")

    @property
    def title(self) -> str:
        return _(self.value)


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
    trouble: float = 0.0  # Her other answers since it was last sure, each by how bad it was.
    run: float = 0.0  # Right answers since the last miss, each less its chance.
    is_sure: bool = False
    asked_after: int = 0  # The number of puzzles that she had done when it last came.
    due: int | None = None  # The number of puzzles after which a missed fact returns.

    def add(self, right: bool, chance: float, is_not_guessing: bool, puzzles: int) -> None:
        self.tried += 1
        self.right += right
        self.asked_after = puzzles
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
