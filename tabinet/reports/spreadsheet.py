"""The class at a glance as an .xlsx workbook, which opens alike under all regional settings."""

from collections.abc import Iterable, Sequence
from io import BytesIO

from openpyxl import Workbook
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.worksheet import Worksheet

from tabinet.learning.knowledge import SkillStatus
from tabinet.learning.skills import Skill
from tabinet.people.clock import believable_day
from tabinet.people.profile import SetTask
from tabinet.reports.labels import written_portrait
from tabinet.reports.overview import PupilRow, explanation, skills_in_use, task_heading, written_task
from tabinet.reports.page import written_date
from tabinet.resources.texts import _

_FILLS = {
    SkillStatus.SURE: "D8EEDF",
    SkillStatus.COMING_ALONG: "FDEEBF",
    SkillStatus.NEEDS_HELP: "F4A9A9",
}
_FIRST_SKILL = 3  # Its column, counted from 1.


def class_workbook(rows: Sequence[PupilRow], tasks: Sequence[SetTask]) -> bytes:
    book, skills = Workbook(), skills_in_use(rows)
    sheet = book.worksheets[0]
    sheet.title = _("Progress")
    headings = [(_("Pupil"), 32), (_("Picture"), 20), *((skill.title, 11) for skill in skills)]
    headings += [(_("Needs help with"), 48), (_("Sums to practise"), 30)]
    headings += [(_("Answers"), 11), (_("Last played"), 12)]
    dated = [f"{written_task(task)}, {written_date(believable_day(task.time, task.stamp))}" for task in tasks]
    for task, title in zip(tasks, dated, strict=True):
        named = title if dated.count(title) == 1 else task_heading(task, tasks, title)
        headings += [(named, 16), (_("Of those, right without help"), 12)]
    _append(sheet, (title for title, _width in headings))
    for cell, (_title, width) in zip(sheet[1], headings, strict=True):
        cell.font, cell.alignment = Font(bold=True), Alignment(wrap_text=True, vertical="top")
        sheet.column_dimensions[get_column_letter(cell.column or 1)].width = width
    for row in rows:
        _add_pupil(sheet, row, skills, tasks)
    sheet.freeze_panes, sheet.auto_filter.ref = "B2", sheet.dimensions
    sheet.row_dimensions[1].height = 64
    _append(book.create_sheet(_("About")), [explanation()])
    book.save(data := BytesIO())
    return data.getvalue()


def _add_pupil(sheet: Worksheet, row: PupilRow, skills: Sequence[Skill], tasks: Sequence[SetTask]) -> None:
    verdicts, last = [row.verdicts[skill] for skill in skills], row.knowledge.last_answer
    shares = (verdict.percent / 100 if verdict.tried else None for verdict in verdicts)
    needs = "; ".join(skill.title for skill in row.needs_help)
    sums = ", ".join(
        filter(None, (skill.written(row.verdicts[skill].to_practise) for skill in row.needs_help))
    )
    totals = (row.knowledge.answers, last and believable_day(last.time, last.stamp))
    in_tasks: list[int | None] = []
    for work in map(row.work_on, tasks):
        in_tasks += [work.answered, work.right] if work else [None, None]
    picture = written_portrait(row.pupil) if row.pupil else None
    _append(sheet, (str(row.label), picture, *shares, needs or None, sums or None, *totals, *in_tasks))
    for column, verdict in enumerate(verdicts, _FIRST_SKILL):
        cell = sheet.cell(sheet.max_row, column)
        cell.number_format = "0%"
        if colour := _FILLS.get(verdict.status):
            cell.fill = PatternFill("solid", fgColor=colour)


def _append(sheet: Worksheet, values: Iterable[object]) -> None:
    sheet.append(list(values))
    for cell in sheet[sheet.max_row]:
        if isinstance(cell.value, str):  # openpyxl takes "=1+1" for a formula, and "#N/A" for an error.
            cell.data_type, cell.quotePrefix = "s", not cell.value[:1].isalpha()
