"""The class at a glance, on one sheet of paper."""

from collections.abc import Sequence
from datetime import date

from tabinet.learning.syllabus import SKILLS
from tabinet.people.tasks import SetTask
from tabinet.reports.overview import Going, PupilRow, explanation, written_task
from tabinet.reports.page import render, written_date
from tabinet.resources.texts import _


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
        skills=list(SKILLS.values()),
        rows=rows,
        task=task,
        words=words,
        legend={going: _(going.value) for going in Going if going is not Going.NOT_MET},
    )
