"""Which times tables a child lacks. A fact is in two, so these are the fewest that explain her misses."""

from collections.abc import Collection

from tabinet.learning.facts import Fact, facts_of
from tabinet.learning.knowledge import Knowledge, SkillStatus
from tabinet.learning.skills import Skill
from tabinet.learning.syllabus import SKILLS
from tabinet.rules.families import Operation
from tabinet.rules.family_rules import TABLES

_LEAST_MISSED = 3  # Different facts of a table. One or two are no more than hard facts.
_LEAST_UNEXPLAINED = 2  # Of those, in no table that is named already.
_LEAST_SHARE = 1 / 3  # Of those that she was asked in it.


def tables_of(skill: Skill) -> tuple[int, ...]:
    return skill.families.tables if skill.families else ()


def tables_lacked_in(knowledge: Knowledge, skill: Skill) -> list[int]:
    """All that she lacks in multiplying, or in dividing. None if no fact that she misses here is of them."""
    missed = [fact for fact in skill.numbers.facts if tables_of(skill) and knowledge.is_often_missed(fact)]
    lacked = _tables_lacked(knowledge, skill.is_inverse) if missed else []
    return lacked if any(_in_table(table, missed) for table in lacked) else []


def _tables_lacked(knowledge: Knowledge, is_inverse: bool) -> list[int]:
    asked = [
        fact for fact in facts_of(Operation.PRODUCTS, is_inverse=is_inverse) if knowledge.was_asked(fact)
    ]
    missed = {fact for fact in asked if knowledge.is_often_missed(fact)}
    shares = {
        table: len(own) / len(_in_table(table, asked))
        for table in _tables_in_question(knowledge, is_inverse)
        if len(own := _in_table(table, missed)) >= _LEAST_MISSED
    }
    suspects, lacked = {table for table, share in shares.items() if share >= _LEAST_SHARE}, []
    while suspects:
        table = max(suspects, key=lambda table: (len(_in_table(table, missed)), shares[table], table))
        suspects.remove(table)
        unexplained = _in_table(table, missed)
        # No other table can be to blame for 9 × 9.
        if len(unexplained) >= _LEAST_UNEXPLAINED or any(fact.smaller == fact.larger for fact in unexplained):
            lacked.append(table)
            missed -= unexplained
    return sorted(lacked)


def _tables_in_question(knowledge: Knowledge, is_inverse: bool) -> Collection[int]:
    """A beginner who misses 2 × 7 and 5 × 7 is learning her first tables, and not the 7s."""
    first, *later = (
        skill for skill in SKILLS.values() if tables_of(skill) and skill.is_inverse == is_inverse
    )
    if knowledge.is_sure(first):
        return TABLES
    met = (skill for skill in later if knowledge.status(skill) is not SkillStatus.NOT_MET)
    return [table for skill in (first, *met) for table in tables_of(skill)]


def _in_table(table: int, facts: Collection[Fact]) -> set[Fact]:
    return {fact for fact in facts if table in fact.parts}
