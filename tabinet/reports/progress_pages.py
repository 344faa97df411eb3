"""Progress on paper: a sheet for each child, or the whole class on one."""

from collections.abc import Iterable, Sequence
from datetime import date

from tabinet.learning.mastery import STAR_LEVELS, Standing
from tabinet.learning.report import Report
from tabinet.people.profile import SetTask
from tabinet.reports.overview import LEGEND, PupilRow, explanation, skills_in_use, written_task
from tabinet.reports.page import render, written_date
from tabinet.resources.texts import _


def report_page(children: Iterable[tuple[str, Report]], today: date) -> bytes:
    """Each child is a name and a report."""
    words = {
        "task": _("First, the teacher's task"),
        "next": _("Next on the path"),
        "facts": _("Addition facts"),
        "skills": _("What has been learned"),
        "note": _(
            "A fact is sure after about three right answers in a row, with no hint and no trying of cards. "
            "The words beside a skill go by the latest answers. A star is kept for good."
        ),
    }
    return render(
        "report.html",
        _("Progress in addition"),
        children=children,
        today=written_date(today),
        words=words,
        legend=Standing,
        most_stars=len(STAR_LEVELS),
    )


def class_page(title: str, rows: Sequence[PupilRow], tasks: Sequence[SetTask], today: date) -> bytes:
    """It has a column for the first of the tasks."""
    task = tasks[0] if tasks else None
    words = {
        "pupil": _("Pupil"),
        "task": _("Task"),
        "needs": _("Needs help with"),
        "note": explanation(),
        "task_note": _("Task: {task}").format(task=written_task(task)) if task else "",
    }
    return render(
        "class.html",
        title,
        subtitle=_("Progress in addition"),
        today=written_date(today),
        skills=skills_in_use(rows),
        rows=rows,
        task=task,
        words=words,
        legend=LEGEND,
    )
