"""What the grown-up is told: facts, progress over time, and what to practise next."""

from dataclasses import dataclass
from datetime import date, timedelta

from tabinet.learning.journey import next_stop
from tabinet.learning.mastery import STAR_LEVELS, Standing
from tabinet.learning.progress import AIM, Progress
from tabinet.learning.skills import FACTS, LEVELS, Fact, Skill
from tabinet.learning.syllabus import SKILLS, skill_for
from tabinet.resources.texts import _

MOST_PERIODS = 12
_MISSES_FOR_A_WEAKNESS = 2
_LAG_OF_A_FACT = 0.15
_ANSWERS_TO_JUDGE = 10
_GOING_WELL, _GOING_FAIRLY = 0.75, 0.6  # Shares of right answers.


@dataclass(frozen=True, slots=True)
class Advice:
    skill: Skill
    reason: str
    facts: tuple[Fact, ...]  # Up to three that were missed.
    is_weakness: bool  # Otherwise it is simply what comes next.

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
    advice: tuple[Advice, ...]  # Up to three: what is hard, then what comes next. It can be empty.
    summary: str  # How it is going and what to do next, in plain words.


def make_report(progress: Progress) -> Report:
    grid = {pair: progress.standing(fact) for fact in FACTS for pair in (fact, (fact[1], fact[0]))}
    by_week = len(progress.days) > MOST_PERIODS
    advice = _advice(progress)
    return Report(grid, _periods(progress, by_week), by_week, advice, _summary(progress, advice))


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
    """Skills that lag behind the child's others come first. One that she has never missed is not advised."""
    records, own, weak = progress.skills, progress.rating.own, weak_facts(progress)
    misses = {skill: record.tried - record.right for skill, record in records.items()}
    lagging = [
        skill for skill in SKILLS.values() if own[skill] < 0 and misses[skill] >= _MISSES_FOR_A_WEAKNESS
    ]
    # Its own puzzles may be few, so a skill also lags by the facts of it that were missed elsewhere.
    lagging.sort(key=lambda skill: own[skill] - _LAG_OF_A_FACT * sum(skill_for(f) is skill for f in weak))

    def is_outgrown(skill: Skill) -> bool:
        return records[skill].stars == len(STAR_LEVELS) or progress.rating.success(skill, LEVELS - 1) >= AIM

    further = [skill for skill in SKILLS.values() if skill not in lagging and not is_outgrown(skill)]
    untried = [skill for skill in further if not records[skill].tried and skill.builds_on]
    missed = sorted((skill for skill in further if misses[skill]), key=own.__getitem__)

    def advise(skill: Skill) -> Advice:
        record = records[skill]
        reason = _("{right} of {tried} right without help.") if record.tried else _("Not tried yet.")
        facts = tuple(fact for fact in weak if skill_for(fact) is skill)[:3]
        return Advice(skill, reason.format(right=record.right, tried=record.tried), facts, skill in lagging)

    return tuple(map(advise, (*lagging, *untried, *missed)[:3]))


def _summary(progress: Progress, advice: tuple[Advice, ...]) -> str:
    tried = sum(record.tried for record in progress.skills.values())
    right = sum(record.right for record in progress.skills.values())
    if not tried:
        how = _("No sums have been answered yet.")
    elif tried < _ANSWERS_TO_JUDGE:
        how = _("It is early to tell: {right} of {tried} right without help.")
    elif right >= _GOING_WELL * tried:
        how = _("It is going well: {right} of {tried} right without help.")
    elif right >= _GOING_FAIRLY * tried:
        how = _("It is coming along: {right} of {tried} right without help.")
    else:
        how = _("The sums are still hard: {right} of {tried} right without help.")
    if advice and advice[0].is_weakness:
        what = _("Practise “{skill}” together: {examples}.").format(
            skill=advice[0].skill.title, examples=advice[0].examples
        )
    else:
        what = _("Carry on along the path, with “{stop}”.").format(stop=next_stop(progress).title)
    return f"{how.format(right=right, tried=tried)} {what}"
