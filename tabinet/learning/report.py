"""What the grown-up is told: a sentence, one thing to do together, the grid, and what comes next."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tabinet.learning.facts import FACTS, Fact, facts_of
from tabinet.learning.journey import Stop, next_stop
from tabinet.learning.knowledge import SkillVerdict
from tabinet.learning.mastery import Standing
from tabinet.learning.progress import Progress
from tabinet.learning.sentence import sentence
from tabinet.learning.skills import Skill
from tabinet.learning.together import Activity, activity_for
from tabinet.people.profile import SetTask
from tabinet.rules.families import Operation


class SkillRow(NamedTuple):
    skill: Skill
    verdict: SkillVerdict
    stars: int


@dataclass(frozen=True, slots=True)
class Report:
    """It is small, so a whole class's can be held while their logs cannot."""

    sentence: str
    activity: Activity
    task: Stop | None  # Her teacher's, which comes first.
    next_stop: Stop  # Where she stands on the path.
    skills: tuple[SkillRow, ...]  # All but matches, which take no adding.
    grid: dict[tuple[int, int], Standing]  # Both ways round, for addends to 10.


def make_report(progress: Progress, tasks: Sequence[SetTask] = ()) -> Report:
    knowledge, first = progress.knowledge, next_stop(progress, tasks)
    return Report(
        sentence=sentence(knowledge),
        activity=activity_for(progress, weak_facts(progress)),
        task=first if first.task else None,
        next_stop=next_stop(progress),
        skills=tuple(
            SkillRow(skill, knowledge.verdict(skill), record.stars)
            for skill, record in progress.skills.items()
            if skill.builds_on
        ),
        grid={
            pair: progress.standing(fact)
            for fact in facts_of(Operation.SUMS)
            for pair in (fact.parts, fact.parts[::-1])
        },
    )


def weak_facts(progress: Progress) -> list[Fact]:
    """The shaky facts of the grid, the most troublesome first."""
    records = progress.facts
    shaky = (fact for fact in FACTS if records[fact].standing is Standing.SHAKY)
    return sorted(shaky, key=lambda f: ((records[f].right + 1) / (records[f].tried + 2), records[f].run))
