"""The grown-up's report: one sheet for each child."""

from collections.abc import Iterable
from datetime import date

from tabinet.learning.mastery import STAR_LEVELS
from tabinet.learning.report import Report, written_sums
from tabinet.learning.skills import FACTS
from tabinet.reports.page import render, written_date
from tabinet.resources.texts import _


def report_page(children: Iterable[tuple[str, Report]], today: date) -> bytes:
    """Each child is a name and a report."""
    words = {
        "practise": _("Practise together"),
        "next": _("Next on the path"),
        "facts": _("Addition facts"),
        "skills": _("What has been learned"),
        "weeks": _("Week by week"),
        "days": _("Day by day"),
        "sure": _("Sure facts, of {count}").format(count=len(FACTS)),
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
        facts=len(FACTS),
        most_stars=len(STAR_LEVELS),
        written_date=written_date,
        written_sums=written_sums,
    )
