"""A class at a glance: how each pupil is doing in each skill, and who needs help with what."""

from collections import Counter, defaultdict
from collections.abc import Callable, Generator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from enum import Enum
from typing import NamedTuple, TypeVar

from tabinet.learning.attempts import GAME, PUZZLE, RIGHT, Attempt
from tabinet.learning.progress import facts_in
from tabinet.learning.skills import Fact, Skill
from tabinet.learning.syllabus import SKILLS
from tabinet.people.profile import Profile
from tabinet.people.tasks import SetTask
from tabinet.reports.labels import PupilLabel, labels_of
from tabinet.resources.texts import N_, _
from tabinet.storage.store import Store

Result = TypeVar("Result")

RECENT_ANSWERS = 20  # In a skill. Older ones are left out, so that a hard start does not count for ever.
_ENOUGH_ANSWERS = 5
_GOOD_PERCENT, _FAIR_PERCENT = 75, 60


class Going(Enum):
    GOOD = N_("going well")
    FAIR = N_("coming along")
    HELP = N_("needs help")
    EARLY = N_("too few answers")
    NOT_MET = N_("not met")


class SkillResult(NamedTuple):
    """A pupil's recent answers in one skill."""

    right: int
    tried: int
    misses: tuple[Fact, ...]  # The two sums that were missed most often.

    @classmethod
    def of(cls, answers: Sequence[Attempt]) -> "SkillResult":
        wrong = [answer.sums for answer in answers if answer.outcome != RIGHT]
        # When a puzzle of several groups goes wrong, nothing says which sum was to blame.
        missed = Counter(fact for sums in wrong if " " not in sums for fact in facts_in(sums))
        return cls(len(answers) - len(wrong), len(answers), tuple(fact for fact, _n in missed.most_common(2)))

    @property
    def written_misses(self) -> str:
        return ", ".join(f"{b}\xa0+\xa0{a}" for a, b in self.misses)

    @property
    def percent(self) -> int:
        return round(100 * self.right / self.tried)

    @property
    def going(self) -> Going:
        if self.tried < _ENOUGH_ANSWERS:
            return Going.EARLY if self.tried else Going.NOT_MET
        if self.percent < _FAIR_PERCENT:
            return Going.HELP
        return Going.GOOD if self.percent >= _GOOD_PERCENT else Going.FAIR


@dataclass(frozen=True, slots=True)
class PupilRow:
    pupil: Profile | None  # None is the guest.
    label: PupilLabel
    results: dict[Skill, SkillResult]
    answers: int
    last_day: date | None
    answers_at: Counter[str]  # By the id of a task.

    @property
    def needs(self) -> list[Skill]:
        """The skills that she needs help with, the hardest first."""
        hard = (skill for skill, result in self.results.items() if result.going is Going.HELP)
        return sorted(hard, key=lambda skill: self.results[skill].percent)

    @property
    def written_needs(self) -> str:
        """The two hardest skills, with sums that were missed in the first."""
        if not (needs := self.needs):
            return ""
        sums = self.results[needs[0]].written_misses
        first = f"{needs[0].title} ({sums})" if sums else needs[0].title
        return "; ".join([first, *(skill.title for skill in needs[1:2]), *("…" for _skill in needs[2:3])])

    def done(self, task: SetTask) -> int | None:
        """How many of its puzzles she has answered; None if the task is not hers."""
        is_hers = self.pupil and any(each.id == task.id for each in self.pupil.tasks)
        return min(task.count, self.answers_at[task.id]) if is_hers else None

    def has_finished(self, task: SetTask) -> bool:
        return self.done(task) == task.count

    def written_task(self, task: SetTask) -> str:
        return "" if (done := self.done(task)) is None else f"{done}/{task.count}"


def from_each_log(
    store: Store,
    pupils: Sequence[Profile | None],
    work: Callable[[Profile | None, PupilLabel, Sequence[Attempt]], Result],
) -> Generator[float, None, list[Result]]:
    """Yields the share that is done. Only one pupil's log is in memory at a time."""
    results: list[Result] = []
    for pupil, label in zip(pupils, labels_of(pupils), strict=True):
        yield len(results) / len(pupils)
        profile_id = pupil.id if pupil else None
        results.append(work(pupil, label, store.attempts(profile_id)))
        store.release(profile_id)
    return results


def pupil_row(pupil: Profile | None, label: PupilLabel, attempts: Sequence[Attempt]) -> PupilRow:
    """It only counts. Rating every answer, as the child's own report does, is four times slower."""
    answers = [attempt for attempt in attempts if attempt.kind in (PUZZLE, GAME) and attempt.chance < 1]
    by_topic: defaultdict[str, list[Attempt]] = defaultdict(list)
    for answer in answers:
        by_topic[answer.topic].append(answer)
    results = {skill: SkillResult.of(by_topic[skill.key][-RECENT_ANSWERS:]) for skill in SKILLS.values()}
    last_day = None
    with suppress(IndexError, OverflowError, OSError, ValueError):  # No answer, or a broken clock.
        last_day = date.fromtimestamp(answers[-1].time)
    answers_at = Counter(attempt.occasion for attempt in attempts)
    return PupilRow(pupil, label, results, len(answers), last_day, answers_at)


def written_task(task: SetTask) -> str:
    """A task of a later release is shown by its skill's key."""
    title = next((skill.title for skill in SKILLS.values() if skill.key == task.skill), task.skill)
    return f"{title} × {task.count}"


def explanation() -> str:
    text = _("Each figure is the percentage right without help, of the last {count} answers in that skill.")
    return text.format(count=RECENT_ANSWERS)
