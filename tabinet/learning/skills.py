"""The path of skills, and which of them a sum belongs to."""

from collections.abc import Sequence
from enum import Enum

from tabinet.resources.texts import N_, _
from tabinet.rules import Card
from tabinet.rules.cards import ACE_HIGH

LEVELS = 6  # Of difficulty within each skill, from 0.

# Topics of the log that are no skill, since their puzzles are no captures.
MEMORY = "memory"  # The safe card.
PILE = "pile"  # Adding up one's own pile.
SCORE = "score"  # Keeping a match's score.

Fact = tuple[int, int]  # Two addends, the smaller first.

FACTS: tuple[Fact, ...] = tuple((a, b) for b in range(1, 11) for a in range(1, b + 1) if a + b <= 14)


class Skill(Enum):
    """In the order of the journey. The values are stored in logs."""

    MATCHES = "matches"
    TO_FIVE = "to-five"
    MORE_AND_LESS = "more-and-less"
    TO_TEN = "to-ten"
    MISSING_ADDEND = "missing-addend"
    MAKING_TEN = "making-ten"
    TAKING_AWAY = "taking-away"
    LONG_SUMS = "long-sums"
    GROUPS = "groups"
    ALL_WAYS = "all-ways"
    CLEAR_TABLE = "clear-table"
    CROSSING_TEN = "crossing-ten"
    ACE = "ace"

    @property
    def title(self) -> str:
        return _(_ABOUT[self][0])

    @property
    def picture(self) -> str:
        """An example in cards and signs, for those who cannot read. A "?" is a card face down."""
        return _ABOUT[self][1]

    @property
    def example(self) -> str:
        """The same example in figures."""
        return " ".join(map(_figure, self.picture.split()))


_ABOUT = {
    Skill.MATCHES: (N_("Matches"), "4S = 4H"),
    Skill.TO_FIVE: (N_("Sums to 5"), "2S + 3D = 5H"),
    Skill.MORE_AND_LESS: (N_("More and less"), "5H > 3S"),
    Skill.TO_TEN: (N_("Sums to 10"), "3S + 5D = 8H"),
    Skill.MISSING_ADDEND: (N_("The missing number"), "6S + ? = 9H"),
    Skill.MAKING_TEN: (N_("Making ten"), "4S + 6D = 10H"),
    Skill.TAKING_AWAY: (N_("Taking away"), "9H − 6S = 3D"),
    Skill.LONG_SUMS: (N_("Three or more cards"), "2S + 3D + 4C = 9H"),
    Skill.GROUPS: (N_("Several groups"), "7S = 3C + 4H"),
    Skill.ALL_WAYS: (N_("All the ways to make a number"), "2S + 5D = 3C + 4H"),
    Skill.CLEAR_TABLE: (N_("Clear the table"), "8S = 2D + 6C = 8H"),
    Skill.CROSSING_TEN: (N_("Crossing ten"), "5S + 8D = QH"),
    Skill.ACE: (N_("The ace: 1 or 11"), "AS + 3D = KH"),
}


def _figure(word: str) -> str:
    if len(word) == 1:
        return word
    card = Card.parse(word)
    return str(ACE_HIGH if card.is_ace else card.value)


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
