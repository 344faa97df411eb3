"""The class at a glance, on one sheet of paper."""

from collections.abc import Sequence
from datetime import date

from tabinet.learning.knowledge import SkillStatus
from tabinet.people.tasks import SetTask
from tabinet.reports.overview import PupilRow, explanation, skills_in_use, written_task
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
        skills=skills_in_use(rows),
        rows=rows,
        task=task,
        words=words,
        legend=[status for status in SkillStatus if status is not SkillStatus.NOT_MET],
    )
