"""Progress on paper: a sheet for each child, or the whole class on one."""

from collections.abc import Iterable, Sequence
from datetime import date

from tabinet.learning.mastery import STAR_LEVELS, Standing
from tabinet.learning.report import Report
from tabinet.people.profile import SetTask
from tabinet.reports.overview import (
    LEGEND,
    PupilRow,
    explanation,
    skills_in_use,
    task_explanation,
    task_heading,
    tasks_in_hand,
)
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
    """`tasks` are the open ones, newest first."""
    shown, skills = tasks_in_hand(rows, tasks), skills_in_use(rows)
    is_crowded = len(skills) + 2 * len(shown[1:]) > _MOST_SKILLS_BESIDE_WORDS
    words = {
        "pupil": _("Pupil"),
        "needs": _("Sums to practise") if is_crowded else _("Needs help with"),
        "note": explanation(),
        "task_note": task_explanation() if tasks else "",
    }
    return render(
        "class.html",
        title,
        subtitle=_("Progress in arithmetic"),
        today=written_date(today),
        skills=skills,
        is_crowded=is_crowded,
        rows=rows,
        tasks=[(task, task_heading(task, tasks)) for task in shown],
        words=words,
        legend=LEGEND,
    )
