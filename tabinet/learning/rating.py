"""A child's ability in each skill, and the chance of solving a puzzle that follows from it.

Ability and difficulty are on one logistic scale. Ability is a general part, which every answer moves, and
a part for each skill, so a skill never met starts from what the others have shown.
"""

from collections import Counter
from math import exp

from tabinet.learning.skills import Skill
from tabinet.learning.syllabus import SKILLS

_PER_LEVEL = 0.45
_USUAL_CHANCE = 0.15
_LIMIT = 6.0  # A long run of luck or of trouble can be undone in a sitting.


class Rating:
    def __init__(self) -> None:
        self.general = 0.0
        self.own = dict.fromkeys(SKILLS.values(), 0.0)
        self._answers = 0
        self._answers_in: Counter[Skill] = Counter()

    def success(self, skill: Skill, level: int, chance: float = _USUAL_CHANCE) -> float:
        margin = self.general + self.own[skill] - skill.difficulty - _PER_LEVEL * level
        return chance + (1 - chance) / (1 + exp(-margin))

    def update(self, skill: Skill, level: int, chance: float, right: bool, weight: float) -> None:
        """Steps shrink as answers come in, but never to nothing, because children change."""
        surprise = weight * (right - self.success(skill, level, chance))
        general_step = 0.12 + 1.3 / (1 + self._answers / 8)
        own_step = 0.2 + 0.7 / (1 + self._answers_in[skill] / 6)
        self.general = max(-_LIMIT, min(_LIMIT, self.general + general_step * surprise))
        self.own[skill] = max(-_LIMIT, min(_LIMIT, self.own[skill] + own_step * surprise))
        self._answers += 1
        self._answers_in[skill] += 1
