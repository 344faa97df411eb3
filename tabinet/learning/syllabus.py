"""The numbers that each skill asks for at each level."""

from collections.abc import Sequence
from functools import cache
from random import Random

from tabinet.learning.attempts import Addends
from tabinet.learning.skills import FACTS, LEVELS, Fact, Skill, skill_of
from tabinet.rules.cards import ACE_HIGH

_COURTS = (12, 13, 14)
_MATCHES: tuple[Sequence[int], ...] = (
    range(1, 9),
    range(1, 11),
    range(4, 11),
    range(6, 11),
    (6, 8, 9, 10),
    (9, 10, *_COURTS),
)

# By level: how many cards each group has, and the totals to choose from.
_SHAPES: dict[Skill, tuple[tuple[Addends, Addends], ...]] = {
    Skill.LONG_SUMS: (
        ((3,), (4, 5, 6)),
        ((3,), (6, 7, 8)),
        ((3,), (9, 10)),
        ((3,), _COURTS),
        ((4,), (9, 10)),
        ((4,), _COURTS),
    ),
    Skill.GROUPS: (
        ((1, 2), (3, 4, 5, 6)),
        ((2, 2), (5, 6, 7)),
        ((2, 2), (8, 9, 10)),
        ((2, 2), _COURTS),
        ((1, 2, 3), (9, 10, *_COURTS)),
        ((2, 2, 3), _COURTS),
    ),
    Skill.CLEAR_TABLE: (
        ((1, 2), (4, 5, 6, 7)),
        ((2, 2), (5, 6, 7, 8)),
        ((1, 3), (8, 9, 10)),
        ((2, 2), _COURTS),
        ((2, 3), _COURTS),
        ((2, 2, 3), _COURTS),
    ),
}

_ALL_WAYS = ((4, 5), (4, 5, 6), (5, 6, 7), (6, 7, 8), (7, 8, 9), (8, 9, 10))
# By level: the totals, and by how much a number is more or less. Level 0 only asks which is the biggest.
_STEPS: dict[int, tuple[Addends, Addends]] = {
    1: ((3, 4, 5, 6), (1,)),
    2: ((5, 6, 7, 8), (1, 2)),
    3: ((6, 7, 8, 9, 10), (1, 2, 3)),
    4: ((8, 9, 10), (2, 3, 4, 5)),
    5: (_COURTS, (4, 5, 6)),
}

_ELEVENS = ((2, 9), (3, 8), (4, 7), (5, 6))
_ACE_SUMS: tuple[tuple[Addends, ...], ...] = (
    ((1, 3), (1, 5), (1, 7), (1, 8), (11, 2), (11, 3)),
    ((1, 6), (1, 9), (11, 2), (11, 3), (2, 9), (3, 8)),
    (*_ELEVENS, (11, 2), (11, 3)),
    (*_ELEVENS, (11, 1), (1, 12), (1, 13)),
    ((1, 3, 9), (2, 2, 7), (1, 5, 6), (1, 4, 8), (2, 4, 5), (2, 3, 6)),
    ((11, 1, 2), (1, 6, 7), (1, 5, 8), (1, 5, 7), (3, 4, 4), (1, 2, 4, 7)),
)


@cache
def facts_of(skill: Skill) -> tuple[Fact, ...]:
    """The facts that a skill practises, the easiest first: small steps and doubles."""
    if skill in (Skill.MISSING_ADDEND, Skill.TAKING_AWAY):
        facts = [fact for fact in FACTS if sum(fact) != ACE_HIGH]
    else:
        facts = [fact for fact in FACTS if skill_of(fact) is skill]
    return tuple(sorted(facts, key=lambda f: (sum(f) + (0 if f[0] == f[1] or f[1] == 10 else 2 * f[0]), f)))


def skill_for(fact: Fact) -> Skill:
    """The skill in whose puzzles a fact can be asked."""
    return skill_of(fact) or Skill.MISSING_ADDEND


def choose_sums(skill: Skill, level: int, random: Random) -> list[Addends]:
    """The groups of a puzzle, all of one total."""
    if skill is Skill.MATCHES:
        return [(random.choice(_MATCHES[level]),)]
    if skill is Skill.ACE:
        return [random.choice(_ACE_SUMS[level])]
    if skill is Skill.ALL_WAYS:
        total = random.choice(_ALL_WAYS[level])
        return [(part, total - part) for part in range(1, total // 2 + 1)]
    if skill is Skill.MORE_AND_LESS:
        if level not in _STEPS:
            return [(random.randint(1, 6),)]
        total, step = map(random.choice, _STEPS[level])
        return [(total - step, step)]
    if skill in _SHAPES:
        sizes, totals = _SHAPES[skill][level]
        total = random.choice(totals)
        sums: list[Addends] = []
        while len(set(sums)) < len(sizes):
            sums = [_partition(total, size, random) for size in sizes]
        return sums
    return [random.choice(facts_up_to(skill, level)[-_width(skill) :])]


def facts_up_to(skill: Skill, level: int) -> tuple[Fact, ...]:
    """A window slides from a skill's easiest facts to its hardest. These are in it, or behind it."""
    facts, width = facts_of(skill), _width(skill)
    return facts[: width + round((len(facts) - width) * level / (LEVELS - 1))]


def _width(skill: Skill) -> int:
    return max(3, len(facts_of(skill)) // 2)


def _partition(total: int, size: int, random: Random) -> Addends:
    """Beside courts an ace could be 11, which is a skill of its own: there, no part is 1."""
    if size == 1:
        return (total,)
    least = 2 if total > 10 else 1
    while True:
        parts = [random.randint(least, min(10, total - size + 1)) for _part in range(size)]
        if sum(parts) == total:
            return tuple(sorted(parts))
