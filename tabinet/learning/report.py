"""What the grown-up is told: what the child knows, in a sentence and a grid, and what comes next."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import NamedTuple

from tabinet.learning.journey import Stop, next_stop
from tabinet.learning.knowledge import Knowledge, SkillStatus, SkillVerdict
from tabinet.learning.mastery import Standing
from tabinet.learning.progress import Progress
from tabinet.learning.skills import FACTS, Fact, Skill
from tabinet.learning.syllabus import SKILLS, skill_for
from tabinet.people.profile import SetTask
from tabinet.resources.texts import _


class SkillRow(NamedTuple):
    skill: Skill
    verdict: SkillVerdict
    stars: int
    to_practise: str  # Sums that she has missed, or an example of a skill that is not about single sums.


@dataclass(frozen=True, slots=True)
class Report:
    """It is small, so a whole class's can be held while their logs cannot."""

    sentence: str
    next_stop: Stop
    skills: tuple[SkillRow, ...]  # All but matches, which take no adding.
    grid: dict[Fact, Standing]  # Both ways round, for addends to 10 and sums to 14.

    @property
    def to_practise(self) -> list[SkillRow]:
        """Those that she needs help with, then those that are coming along, then new and shaky ones."""
        statuses = (SkillStatus.NEEDS_HELP, SkillStatus.COMING_ALONG, SkillStatus.TOO_EARLY)
        rows = [row for row in self.skills if row.to_practise]
        return [row for status in statuses for row in rows if row.verdict.status is status]

    @property
    def legend(self) -> dict[Standing, str]:
        standings = [self.grid[fact] for fact in FACTS]
        return {kind: f"{_(kind.value)}: {standings.count(kind)}" for kind in Standing}


def make_report(progress: Progress, tasks: Sequence[SetTask] = ()) -> Report:
    weak = weak_facts(progress)

    def row(skill: Skill) -> SkillRow:
        verdict, shaky = (
            progress.knowledge.verdict(skill),
            [fact for fact in weak if skill_for(fact) is skill],
        )
        sums = written_sums(verdict.to_practise or shaky[:3])
        is_unsure = verdict.status in (SkillStatus.NEEDS_HELP, SkillStatus.COMING_ALONG)
        return SkillRow(
            skill, verdict, progress.skills[skill].stars, sums or (skill.example if is_unsure else "")
        )

    skills = tuple(row(skill) for skill in progress.skills if skill.builds_on)
    grid = {pair: progress.standing(fact) for fact in FACTS for pair in (fact, (fact[1], fact[0]))}
    return Report(sentence(progress.knowledge), next_stop(progress, tasks), skills, grid)


def sentence(knowledge: Knowledge) -> str:
    """It names the first skill that is not going well, and the last one before it that is."""
    if not knowledge.answers:
        return _("No sums have been answered yet.")
    hard, coming = knowledge.needs_help, knowledge.skills_that(SkillStatus.COMING_ALONG)
    other = next(iter(hard or coming), None)
    # A later skill may go well only with small numbers, and praise for matches would hide the rest.
    before = takewhile(lambda skill: skill is not other, SKILLS.values())
    well = [skill for skill in before if skill.builds_on and knowledge.status(skill) is SkillStatus.SURE]
    if hard[1:] and well:
        text = _("“{well}” is going well, but help is needed, first of all with “{other}”.")
    elif hard[1:]:
        text = _("Help is needed, first of all with “{other}”.")
    elif hard and well:
        text = _("“{well}” is going well, but help is needed with “{other}”.")
    elif hard:
        text = _("Help is needed with “{other}”.")
    elif coming and well:
        text = _("“{well}” is going well, and “{other}” is coming along.")
    elif coming:
        text = _("“{other}” is coming along.")
    elif well and knowledge.skills_that(SkillStatus.TOO_EARLY):
        text = _("“{well}” is going well; for some exercises it is too early to tell.")
    elif well:
        text = _("Everything tried so far is going well, up to “{well}”.")
    else:
        return _("It is too early to tell.")
    return text.format(well=well[-1].title if well else "", other=other.title if other else "")


def written_sums(facts: Iterable[Fact]) -> str:
    """No sum breaks across lines."""
    return ", ".join(f"{b}\xa0+\xa0{a}" for a, b in facts)


def weak_facts(progress: Progress) -> list[Fact]:
    """The shaky facts of the grid, the most troublesome first."""
    records = progress.facts
    shaky = (fact for fact in FACTS if records[fact].standing is Standing.SHAKY)
    return sorted(shaky, key=lambda f: ((records[f].right + 1) / (records[f].tried + 2), records[f].run))
