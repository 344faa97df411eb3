"""The path of skills, and which of them a sum belongs to."""

from collections.abc import Sequence
from enum import Enum

from tabinet.resources.texts import N_, _
from tabinet.rules import Move
from tabinet.rules.cards import ACE_HIGH

LEVELS = 6  # Of difficulty within each skill, from 0.
MEMORY = "memory"  # The topic of the safe-card puzzle, which stands beside the path.

Fact = tuple[int, int]  # Two addends, the smaller first.

FACTS: tuple[Fact, ...] = tuple((a, b) for b in range(1, 11) for a in range(1, b + 1) if a + b <= 14)


class Skill(Enum):
    """In the order of the path. The values are stored in logs."""

    MATCHES = "matches"
    TO_FIVE = "to-five"
    TO_TEN = "to-ten"
    MAKING_TEN = "making-ten"
    CROSSING_TEN = "crossing-ten"
    MISSING_ADDEND = "missing-addend"
    LONG_SUMS = "long-sums"
    ACE = "ace"
    GROUPS = "groups"
    CLEAR_TABLE = "clear-table"

    @property
    def title(self) -> str:
        return _(_ABOUT[self][0])

    @property
    def example(self) -> str:
        """The skill in figures, for those who cannot read."""
        return _ABOUT[self][1]

    @property
    def example_move(self) -> Move:
        """The same example in cards."""
        return Move.parse(_ABOUT[self][2])


_ABOUT = {
    Skill.MATCHES: (N_("Matches"), "4 = 4", "4H x 4S"),
    Skill.TO_FIVE: (N_("Sums to 5"), "2 + 3 = 5", "5H x 2S 3D"),
    Skill.TO_TEN: (N_("Sums to 10"), "3 + 5 = 8", "8H x 3S 5D"),
    Skill.MAKING_TEN: (N_("Making ten"), "4 + 6 = 10", "10H x 4S 6D"),
    Skill.CROSSING_TEN: (N_("Crossing ten"), "5 + 8 = 13", "QH x 5S 8D"),
    Skill.MISSING_ADDEND: (N_("The missing number"), "6 + ? = 9", "9H x 6S 3D"),
    Skill.LONG_SUMS: (N_("Three or more cards"), "2 + 3 + 4 = 9", "9H x 2S 3D 4C"),
    Skill.ACE: (N_("The ace: 1 or 11"), "A = 1 / 11", "KH x AS 3D"),
    Skill.GROUPS: (N_("Several groups"), "2 + 5 = 3 + 4", "7H x 2S 5D 3C 4H"),
    Skill.CLEAR_TABLE: (N_("Clear the table"), "8 = 2 + 6 = 8", "8H x 8S 2D 6C"),
}


def skill_of(values: Sequence[int]) -> Skill | None:
    """The skill of one group. A sum such as 10 + 3 has none: it starts from ten and does not cross it."""
    total = sum(values)
    if total == ACE_HIGH or ACE_HIGH in values:
        return Skill.ACE
    if len(values) != 2:
        return Skill.MATCHES if len(values) == 1 else Skill.LONG_SUMS
    if total <= 10:
        return Skill.MAKING_TEN if total == 10 else Skill.TO_TEN if total > 5 else Skill.TO_FIVE
    return Skill.CROSSING_TEN if max(values) < 10 else None
