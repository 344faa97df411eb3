"""A class at a glance: a row for each pupil, and a column for each skill that is in use."""

from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass
from typing import TypeVar

from tabinet.learning.attempts import Attempt
from tabinet.learning.knowledge import RECENT_ANSWERS, Knowledge, SkillStatus, SkillVerdict, TaskWork
from tabinet.learning.sentence import skill_to_work_on
from tabinet.learning.skills import Skill
from tabinet.learning.syllabus import SKILLS
from tabinet.people.clock import believable_day
from tabinet.people.profile import Profile, SetTask
from tabinet.reports.labels import PupilLabel, labels_of
from tabinet.reports.page import written_date
from tabinet.resources.texts import _, ngettext
from tabinet.storage.store import Store

Result = TypeVar("Result")

LEGEND = [status for status in SkillStatus if status is not SkillStatus.NOT_MET]

_MOST_NAMED = 8
_MOST_TASK_COLUMNS = 3


@dataclass(frozen=True, slots=True, eq=False)
class PupilRow:
    pupil: Profile | None  # None is the guest.
    label: PupilLabel
    knowledge: Knowledge
    verdicts: dict[Skill, SkillVerdict]
    needs_help: list[Skill]

    @property
    def written_needs(self) -> str:
        """Two skills that she needs help with. The first is that of her report, with sums missed in it."""
        if not self.needs_help:
            return ""
        lead = skill_to_work_on(self.knowledge)
        needs, sums = sorted(self.needs_help, key=lambda skill: skill is not lead), self.written_sums
        first = f"{needs[0].title} ({sums})" if sums else needs[0].title
        return "; ".join([first, *(skill.title for skill in needs[1:2]), *("…" for _skill in needs[2:3])])

    @property
    def written_sums(self) -> str:
        """Two that she has missed in the skill of her report, if she needs help with it."""
        lead = skill_to_work_on(self.knowledge)
        return lead.written(self.verdicts[lead].to_practise[:2]) if lead and self.needs_help else ""

    def work_on(self, task: SetTask) -> TaskWork | None:
        """None if the task is not hers."""
        is_hers = self.pupil and any(each.id == task.id for each in self.pupil.tasks)
        return self.knowledge.work_on(task) if is_hers else None

    def written_task(self, task: SetTask) -> str:
        """How many she has done, and at the end what share was right without help."""
        if (work := self.work_on(task)) is None:
            return ""
        return f"{work.percent}%" if work.is_at_end else f"{work.answered}/{work.length}"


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
    knowledge = Knowledge(attempts)
    verdicts = {skill: knowledge.verdict(skill) for skill in SKILLS.values()}
    return PupilRow(pupil, label, knowledge, verdicts, knowledge.needs_help)


def skills_in_use(rows: Sequence[PupilRow]) -> list[Skill]:
    return [skill for skill in SKILLS.values() if any(row.verdicts[skill].tried for row in rows)]


def tasks_in_hand(rows: Sequence[PupilRow], tasks: Sequence[SetTask]) -> list[SetTask]:
    """Those that get a column: the newest, and older ones that someone still has to do. Oldest first."""

    def is_to_do(task: SetTask) -> bool:
        return any((work := row.work_on(task)) and not work.is_at_end for row in rows)

    return [*tasks[:1], *filter(is_to_do, tasks[1:])][:_MOST_TASK_COLUMNS][::-1]


def work_in_words(work: TaskWork) -> str:
    text = _("{done} of {count} done, {right} right without help")
    return text.format(done=work.answered, count=work.length, right=work.right)


def who_needs_help(rows: Sequence[PupilRow]) -> str:
    """By skill, the one that most pupils find hard first. Many pupils are counted, not named."""
    names = {skill: [str(row.label) for row in rows if skill in row.needs_help] for skill in SKILLS.values()}
    hard = sorted(filter(names.__getitem__, names), key=lambda skill: -len(names[skill]))
    if hard:
        are_few = sum(map(len, names.values())) <= _MOST_NAMED
        lists = (
            f"{skill.title}: {', '.join(names[skill]) if are_few else len(names[skill])}." for skill in hard
        )
        heading = _("Who needs help?") if are_few else _("How many need help?")
        return "  ".join([heading, *lists])
    has_answers = any(row.knowledge.answers for row in rows)
    return _("Nobody needs help just now.") if has_answers else _("This page fills as the children play.")


def written_task(task: SetTask) -> str:
    """A task of a later release is shown by its skill's key."""
    return so_many_of(SKILLS[task.skill].title if task.skill in SKILLS else task.skill, task.count)


def task_heading(task: SetTask, tasks: Sequence[SetTask], words: str = "") -> str:
    """`tasks` are the open ones, newest first. Those of one skill differ by their days, or else by number."""
    words = words or (SKILLS[task.skill].title if task.skill in SKILLS else task.skill)
    alike = [each for each in reversed(tasks) if each.skill == task.skill]
    days = [believable_day(each.time, each.stamp) for each in alike]
    if len(alike) == 1:
        return _("Task: {task}").format(task=words)
    if all(days) and len(set(days)) == len(days):
        return _("Task of {day}: {task}").format(day=written_date(days[alike.index(task)]), task=words)
    return _("Task {number}: {task}").format(number=alike.index(task) + 1, task=words)


def task_explanation() -> str:
    return _("A task shows how many are done, and at its end the percentage right without help.")


def so_many_of(title: str, count: int) -> str:
    return ngettext("{title}, {count} exercise", "{title}, {count} exercises", count).format(
        title=title, count=count
    )


def explanation() -> str:
    text = _(
        "Each figure is the percentage right without help, of the last {count} answers in that skill. "
        "Its colour allows for lucky guesses."
    )
    return text.format(count=RECENT_ANSWERS)
