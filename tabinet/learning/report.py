"""What the grown-up is told: facts, progress over time, and what to practise next."""

from dataclasses import dataclass
from datetime import date, timedelta

from tabinet.learning.mastery import STAR_LEVELS, Standing
from tabinet.learning.practice import open_skills
from tabinet.learning.progress import AIM, Progress
from tabinet.learning.skills import FACTS, LEVELS, Fact, Skill
from tabinet.learning.syllabus import skill_for
from tabinet.resources.texts import _

MOST_PERIODS = 12
_MISSES_FOR_A_WEAKNESS = 2


@dataclass(frozen=True, slots=True)
class Advice:
    skill: Skill
    reason: str
    facts: tuple[Fact, ...]  # Up to three that were missed.

    @property
    def examples(self) -> str:
        return ",  ".join(f"{b} + {a}" for a, b in self.facts) or self.skill.example


@dataclass(frozen=True, slots=True)
class Period:
    start: date
    tried: int
    right: int
    sure_facts: int  # By its end.


@dataclass(frozen=True, slots=True)
class Report:
    grid: dict[Fact, Standing]  # Both ways round, for addends to 10 and sums to 14.
    periods: tuple[Period, ...]  # Oldest first. A day off is left out, not shown as a zero.
    by_week: bool  # The periods are weeks, not days.
    advice: tuple[Advice, ...]  # Always three.


def make_report(progress: Progress) -> Report:
    grid = {pair: progress.standing(fact) for fact in FACTS for pair in (fact, (fact[1], fact[0]))}
    by_week = len(progress.days) > MOST_PERIODS
    return Report(grid, _periods(progress, by_week), by_week, _advice(progress))


def weak_facts(progress: Progress) -> list[Fact]:
    """The facts that were missed and are not sure again, the most troublesome first."""
    records = progress.facts
    missed = [
        fact for fact in FACTS if records[fact].right < records[fact].tried and not records[fact].is_sure
    ]
    return sorted(missed, key=lambda f: ((records[f].right + 1) / (records[f].tried + 2), records[f].run))


def _periods(progress: Progress, by_week: bool) -> tuple[Period, ...]:
    periods: dict[date, Period] = {}
    for when, day in sorted(progress.days.items()):
        start = when - timedelta(when.weekday()) if by_week else when
        so_far = periods.get(start, Period(start, 0, 0, 0))
        periods[start] = Period(start, so_far.tried + day.tried, so_far.right + day.right, day.sure_facts)
    return tuple(periods.values())[-MOST_PERIODS:]


def _advice(progress: Progress) -> tuple[Advice, ...]:
    """Skills that lag behind the child's others come first, then the path's next steps."""
    records, own, reached = progress.skills, progress.rating.own, open_skills(progress)
    lagging = [
        skill
        for skill, record in records.items()
        if own[skill] < 0 and record.tried - record.right >= _MISSES_FOR_A_WEAKNESS
    ]
    lagging.sort(key=own.__getitem__)

    def place(skill: Skill) -> tuple[bool, bool, float]:
        # A quick child is given few easy puzzles, so few stars there are no reason to go back.
        at_the_top = progress.rating.success(skill, LEVELS - 1)
        is_done = records[skill].stars == len(STAR_LEVELS) or at_the_top >= AIM
        return is_done, skill not in reached, at_the_top if is_done else records[skill].stars

    rest = sorted((skill for skill in Skill if skill not in lagging), key=place)
    weak = weak_facts(progress)

    def advise(skill: Skill) -> Advice:
        record = records[skill]
        reason = _("{right} of {tried} right without help.") if record.tried else _("Not tried yet.")
        facts = tuple(fact for fact in weak if skill_for(fact) is skill)[:3]
        return Advice(skill, reason.format(right=record.right, tried=record.tried), facts)

    return tuple(map(advise, (*lagging, *rest)[:3]))
