"""The grown-up's report as one CSV table, for one child or all."""

import csv
from collections.abc import Iterator, Sequence
from io import StringIO

from tabinet.learning.progress import Progress
from tabinet.learning.report import make_report
from tabinet.resources.texts import _, language

Row = tuple[str | int, ...]


def report_csv(children: Sequence[tuple[str, Progress]]) -> bytes:
    """Excel needs the byte-order mark to read diacritics, and in Romanian it splits at semicolons."""
    text = StringIO()
    # Quoting all text keeps a name in one cell, whichever separator the spreadsheet expects.
    writer = csv.writer(text, delimiter=";" if language() == "ro" else ",", quoting=csv.QUOTE_NONNUMERIC)
    about = (_("Child"), _("Section"), _("Item"), _("Standing"))
    writer.writerow((*about, _("Answers"), _("Right without help"), _("Stars"), _("Sure facts")))
    for name, progress in children:
        writer.writerows((_as_text(name), *row) for row in _rows(progress))
    return text.getvalue().encode("utf-8-sig", errors="replace")


def _as_text(name: str) -> str:
    """A leading apostrophe stops a spreadsheet from reading a name as a formula, a number or a date."""
    name = " ".join(name.split())
    return name if name[:1].isalpha() or not name else f"'{name}"


def _rows(progress: Progress) -> Iterator[Row]:
    for item in make_report(progress).advice:
        yield _("Practise next"), item.skill.title, item.examples, "", "", "", ""
    for skill, record in progress.skills.items():
        yield _("The path of skills"), skill.title, "", record.tried, record.right, record.stars, ""
    for (a, b), fact in sorted(progress.facts.items()):
        standing = _(progress.standing((a, b)).value)
        yield _("Addition facts"), f"{a} + {b} = {a + b}", standing, fact.tried, fact.right, "", ""
    for when, day in sorted(progress.days.items()):
        yield _("Day by day"), when.isoformat(), "", day.tried, day.right, "", day.sure_facts
