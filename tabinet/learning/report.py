"""What the grown-up is told: a sentence, one thing to do together, the grids, and what comes next."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tabinet.learning.facts import FACTS, Fact
from tabinet.learning.grids import FactGrid, grids_reached
from tabinet.learning.journey import Stop, next_stop, skills_met
from tabinet.learning.knowledge import SkillVerdict
from tabinet.learning.mastery import Standing
from tabinet.learning.progress import Progress
from tabinet.learning.sentence import sentence
from tabinet.learning.skills import Skill
from tabinet.learning.together import Activity, activity_for
from tabinet.people.profile import SetTask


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
    skills: tuple[SkillRow, ...]  # Those that she has reached, but for matches, which take no adding.
    grids: tuple[FactGrid, ...]

    @property
    def leading_grid(self) -> FactGrid:
        """The one with the sums to practise, or else her latest."""
        advised = (grid for grid in self.grids for fact in self.activity.facts if fact in grid.standings)
        return next(advised, self.grids[-1])


def make_report(progress: Progress, tasks: Sequence[SetTask] = ()) -> Report:
    knowledge, first = progress.knowledge, next_stop(progress, tasks)
    return Report(
        sentence=sentence(knowledge),
        activity=activity_for(progress, weak_facts(progress)),
        task=first if first.task else None,
        next_stop=next_stop(progress),
        skills=tuple(
            SkillRow(skill, knowledge.verdict(skill), progress.skills[skill].stars)
            for skill in skills_reached(progress)
            if skill.builds_on
        ),
        grids=grids_reached(progress),
    )


def skills_reached(progress: Progress) -> list[Skill]:
    """On the path, or by any answer or star."""
    met = skills_met(progress)
    return [
        skill for skill, record in progress.skills.items() if skill in met or record.tried or record.stars
    ]


def weak_facts(progress: Progress) -> list[Fact]:
    """Her shaky facts, the most missed first. Right answers since the last miss make up for some."""
    records = progress.facts
    shaky = (fact for fact in FACTS if records[fact].standing is Standing.SHAKY)
    return sorted(shaky, key=lambda f: (records[f].run - records[f].trouble, records[f].right))
