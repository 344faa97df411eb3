"""Progress on paper: a sheet for each child, or the whole class on one."""

from collections.abc import Iterable, Sequence
from datetime import date

from tabinet.learning.mastery import STAR_LEVELS, Standing
from tabinet.learning.report import Report
from tabinet.people.profile import SetTask
from tabinet.reports.overview import LEGEND, PupilRow, explanation, skills_in_use, written_task
from tabinet.reports.page import render, written_date
from tabinet.resources.texts import _

_MOST_SKILLS_BESIDE_WORDS = 14  # More columns leave room only for a pupil's sums, not for her skills' names.


def report_page(children: Iterable[tuple[str, Report]], today: date | None) -> bytes:
    """Each child is a name and a report."""
    words = {
        "task": _("First, the teacher's task"),
        "next": _("Next on the path"),
        "skills": _("What has been learned"),
        "note": _(
            "A fact is sure after about three right answers in a row, with no hint and no trying of cards. "
            "The words beside a skill go by the latest answers. A star is kept for good."
        ),
    }
    return render(
        "report.html",
        _("Progress in arithmetic"),
        children=children,
        today=written_date(today),
        words=words,
        legend=Standing,
        most_stars=len(STAR_LEVELS),
    )


def class_page(title: str, rows: Sequence[PupilRow], tasks: Sequence[SetTask], today: date | None) -> bytes:
    """It has a column for the first of the tasks."""
    task, skills = tasks[0] if tasks else None, skills_in_use(rows)
    is_crowded = len(skills) > _MOST_SKILLS_BESIDE_WORDS
    words = {
        "pupil": _("Pupil"),
        "task": _("Task"),
        "needs": _("Sums to practise") if is_crowded else _("Needs help with"),
        "note": explanation(),
        "task_note": _("Task: {task}").format(task=written_task(task)) if task else "",
    }
    return render(
        "class.html",
        title,
        subtitle=_("Progress in arithmetic"),
        today=written_date(today),
        skills=skills,
        is_crowded=is_crowded,
        rows=rows,
        task=task,
        words=words,
        legend=LEGEND,
    )
