"""The grown-up's report: one sheet for each child."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from tabinet.learning.mastery import STAR_LEVELS, Standing
from tabinet.learning.progress import Progress
from tabinet.learning.report import Report, make_report
from tabinet.learning.skills import FACTS, Skill
from tabinet.reports.page import render, written_date
from tabinet.resources.texts import _


class ChildSheet(NamedTuple):
    """All that a sheet shows. It is small, so a whole class's can be held while their logs cannot."""

    name: str
    report: Report
    stars: dict[Skill, int]

    @classmethod
    def of(cls, name: str, progress: Progress) -> "ChildSheet":
        return cls(
            name, make_report(progress), {skill: each.stars for skill, each in progress.skills.items()}
        )

    @property
    def legend(self) -> dict[Standing, str]:
        return legend_of(self.report)


def legend_of(report: Report) -> dict[Standing, str]:
    standings = [report.grid[fact] for fact in FACTS]
    return {kind: f"{_(kind.value)}: {standings.count(kind)}" for kind in Standing}


def report_page(children: Iterable[ChildSheet], today: date) -> bytes:
    words = {
        "advice": _("Practise next"),
        "facts": _("Addition facts"),
        "skills": _("The path of skills"),
        "weeks": _("Week by week"),
        "days": _("Day by day"),
        "sure": _("Sure facts, of {count}").format(count=len(FACTS)),
        "answers": _("Answers"),
        "right": _("Right without help"),
        "nothing": _("Nothing has been played yet."),
        "note": _(
            "A fact is sure after about three right answers in a row, with no hint and no trying of cards. "
            "Practice adapts so that most answers are right: look for growth in the sure facts."
        ),
    }
    return render(
        "report.html",
        _("Progress in addition"),
        children=children,
        today=written_date(today),
        words=words,
        facts=len(FACTS),
        most_stars=len(STAR_LEVELS),
        written_date=written_date,
    )
