"""Runs of puzzles for a whole class or for paper, where no sum returns until the others have come."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from tabinet.learning.attempts import Addends, parse_sums, write_sums
from tabinet.learning.choosing_sums import TABINET_SUMS
from tabinet.learning.facts import FACTS, Fact
from tabinet.learning.journey import skills_met
from tabinet.learning.knowledge import SkillStatus
from tabinet.learning.mastery import Standing
from tabinet.learning.progress import Progress
from tabinet.learning.puzzles import Puzzle
from tabinet.learning.report import skills_reached, weak_facts
from tabinet.learning.skills import LEVELS, Skill
from tabinet.learning.syllabus import MISSING_ADDEND, SKILLS, skill_for

_ENOUGH_SUMS = 9
_LEVEL_FOR_COURTS = 2
_DRAWS = 150  # Of a level's sums, to learn which it has.
_MOST_WEAK_FACTS = 8
_SKILLS_BEHIND = 2  # So many before her latest on the path are still near it.


class _Exercise(NamedTuple):
    level: int
    sums: Sequence[Addends]


def varied_puzzles(
    skill: Skill, levels: Sequence[int], random: Random, asked: Sequence[str] = ()
) -> Iterator[Puzzle]:
    """Without end, in laps that have each sum of these levels once. Sums `asked` before come last."""
    pool = _pool(skill, levels, random)
    while True:
        last_asked = {sums: place for place, sums in enumerate(asked)}
        random.shuffle(pool)
        pool.sort(key=lambda exercise: last_asked.get(write_sums(exercise.sums), -1))
        for level, sums in pool:
            if puzzle := skill.puzzle_with(level, sums, random):
                asked = [write_sums(sums)]
                yield puzzle


def _pool(skill: Skill, levels: Sequence[int], random: Random) -> list[_Exercise]:
    """Sums, each with the level to lay it out at. Levels that have few sums borrow from their neighbours."""
    stays_within_ten = max(levels) < _LEVEL_FOR_COURTS and not (skill.needs_full_pack or skill.families)
    pool: dict[str, _Exercise] = {}
    for level in sorted(range(LEVELS), key=lambda level: min(abs(level - own) for own in levels)):
        nearest = max(min(levels), min(max(levels), level))
        for _draw in range(_DRAWS):
            if level not in levels and len(pool) >= _ENOUGH_SUMS:
                break
            sums = sorted(skill.numbers.by_level[level](random), key=lambda values: (len(values), values))
            if sum(sums[0]) <= 10 or not stays_within_ten:
                pool.setdefault(write_sums(sums), _Exercise(nearest, sums))
    return list(pool.values())


def own_puzzles(progress: Progress, levels: Sequence[int], random: Random) -> Iterator[Puzzle]:
    """Without end: a child's weak sums, each asked in up to three ways, then sums that are not yet sure."""
    in_reach = _facts_in_reach(progress, levels)
    weak = [fact for fact in weak_facts(progress) if fact in in_reach][:_MOST_WEAK_FACTS]
    order, skills = (
        (Standing.SHAKY, Standing.RIGHT_SO_FAR, Standing.NOT_MET, Standing.SURE),
        [*SKILLS.values()],
    )
    at_work = _skills_at_work(progress)

    def need(fact: Fact) -> tuple[int, ...]:
        """The easiest of what is not known in the skills that she works on, and then her latest skills."""
        skill, standing = skill_for(fact), progress.standing(fact)
        is_at_work = skill in at_work
        size = -fact.whole if standing is Standing.SURE else fact.whole
        return not is_at_work, 0 if is_at_work else -skills.index(skill), order.index(standing), size

    others = sorted((fact for fact in in_reach if fact not in weak), key=need)
    asked = [(skill_for(fact), fact) for fact in weak]
    for skill in SKILLS.values():
        if progress.skills[skill].tried or skill is MISSING_ADDEND:  # That one needs no introduction.
            asked += [(skill, f) for f in weak if f in skill.numbers.facts and skill is not skill_for(f)]
    asked += [(skill_for(fact), fact) for fact in others]
    while True:
        for skill, fact in asked:
            yield skill.make_puzzle(random.choice(levels), random, fact)


def _facts_in_reach(progress: Progress, levels: Sequence[int]) -> list[Fact]:
    """Sums to 10, any that she has been asked, and those of the skills that she has reached."""
    reached = skills_reached(progress)
    may_show_courts = max(levels) >= _LEVEL_FOR_COURTS or _has_met_courts(progress)

    def is_in_reach(fact: Fact) -> bool:
        skill = skill_for(fact)
        if fact.whole > 10 and not skill.families and not may_show_courts:
            return False
        return (
            skill in reached or progress.facts[fact].tried > 0 or (fact in TABINET_SUMS and fact.whole <= 10)
        )

    return list(filter(is_in_reach, FACTS))


def _skills_at_work(progress: Progress) -> list[Skill]:
    """Those that she needs help with, and the unsure ones from where a leap or a grown-up has put her."""
    knowledge, skills = progress.knowledge, [*SKILLS.values()]
    last_sure = max(map(skills.index, knowledge.skills_that(SkillStatus.SURE)), default=-1)
    latest_met = skills.index(skills_met(progress)[-1])
    return [*knowledge.needs_help, *skills[max(last_sure + 1, latest_met - _SKILLS_BEHIND) :]]


def _has_met_courts(progress: Progress) -> bool:
    """On the path or in a teacher's task. A game with the full pack that she strayed into teaches nothing."""
    in_puzzles = (sum(values) for sums in progress.recent_sums for values in parse_sums(sums))
    return any(skill.needs_full_pack for skill in skills_met(progress)) or max(in_puzzles, default=0) > 10
