"""The grown-up's report: one sheet for each child."""

from collections.abc import Sequence
from datetime import date
from html import escape

from tabinet.learning.mastery import STAR_LEVELS, Standing
from tabinet.learning.progress import Progress
from tabinet.learning.report import Report, make_report
from tabinet.learning.skills import FACTS
from tabinet.reports.page import document, sheet, written_date
from tabinet.resources.texts import _

# Each standing has a sign and a border as well as a colour, for a grey printer and the colour-blind.
_SIGNS = {
    Standing.SURE: '<svg viewBox="0 0 10 10"><path d="M1.5 5.5L4 8L8.5 2"/></svg>',
    Standing.RIGHT_SO_FAR: '<svg viewBox="0 0 10 10"><path d="M4 5H6"/></svg>',
    Standing.SHAKY: '<svg viewBox="0 0 10 10"><path d="M1 6Q3 2 5 5T9 4"/></svg>',
    Standing.NOT_MET: "",
}
_STAR = "M10 1L12.7 7L19 7.6L14.3 12L15.6 18.4L10 15.2L4.4 18.4L5.7 12L1 7.6L7.3 7z"

_LEAST_COLUMNS = 6

_STYLE = """
.advice { display: grid; grid-template-columns: repeat(3, 1fr); gap: 3mm; margin-bottom: 6mm }
.advice > div { background: #f6eedb; border-radius: 3mm; padding: 3mm; font-size: 9.5pt }
.advice b { font-size: 11pt }
.advice p { font-size: 12pt; margin: 1.5mm 0; white-space: pre-wrap }
.columns { display: flex; gap: 7mm; margin-bottom: 6mm }
.columns > :last-child { flex: 1 }
.grid { border-spacing: .8mm; margin: -.8mm; text-align: center }
.grid td, .grid th, .legend i { width: 9mm; height: 9mm; padding: 0; border-radius: 1.5mm; line-height: 1 }
.grid svg, .legend svg { display: block; margin: auto; width: 3.2mm; height: 3.2mm; fill: none;
  stroke: currentColor; stroke-width: 1.7; stroke-linecap: round; stroke-linejoin: round }
.sure { background: #1c7a4b; color: white; font-weight: 700 }
.right_so_far { background: #d8eedf; border: .35mm solid #1c7a4b }
.shaky { background: #fbdc8a; border: .35mm solid #a86d00; font-weight: 700 }
.not_met { border: .3mm dotted #8b8590; color: #6f6975 }
.legend { display: flex; gap: 4mm; margin-top: 3mm; font-size: 9.5pt }
.legend span { display: flex; align-items: center; gap: 1.2mm }
.legend i { display: flex; width: 5.5mm; height: 5.5mm }
.path { width: 100%; border-collapse: collapse }
.path td { height: 10.6mm; padding: 0; border-bottom: .3mm solid #d9d4c7; line-height: 1.2 }
.path td + td { text-align: right; white-space: nowrap }
.path small { display: block; color: #5d5762 }
.path svg { width: 5mm; height: 5mm }
.chart { width: 100%; table-layout: fixed; border-collapse: collapse; text-align: center; font-size: 9pt }
.chart th { width: 38mm; text-align: left; font-weight: 400 }
.chart td, .chart th { padding: .7mm 0; border-bottom: .3mm solid #d9d4c7 }
.bars td { height: 33mm; vertical-align: bottom; font-weight: 700; padding: 0 }
.bars div { width: 7mm; margin: auto; background: #1c7a4b; border-radius: 1.2mm 1.2mm 0 0 }
footer { margin-top: 4mm; font-size: 8.5pt; color: #5d5762 }
"""


def report_page(children: Sequence[tuple[str, Progress]], today: date) -> bytes:
    """`children` are names with their progress: one child, or a class."""
    title = _("Progress in addition")
    sheets = (sheet(name, title, written_date(today), _body(progress)) for name, progress in children)
    return document(title, _STYLE, sheets)


def _body(progress: Progress) -> str:
    report = make_report(progress)
    advice = "".join(
        f"<div><b>{number}. {escape(item.skill.title)}</b><p>{item.examples}</p>{escape(item.reason)}</div>"
        for number, item in enumerate(report.advice, 1)
    )
    note = _(
        "A fact is sure after about three right answers in a row, with no hint and no trying of cards. "
        "Practice adapts so that most answers are right: look for growth in the sure facts."
    )
    upper = _part(_("Practise next"), f'<p>{escape(report.summary)}</p><div class="advice">{advice}</div>')
    left = _part(_("Addition facts"), _grid(report) + _legend(progress))
    right = _part(_("The path of skills"), _path(progress))
    lower = _part(_("Week by week") if report.by_week else _("Day by day"), _chart(report))
    return f'{upper}<div class="columns">{left}{right}</div>{lower}<footer>{escape(note)}</footer>'


def _part(heading: str, body: str) -> str:
    return f"<div><h2>{escape(heading)}</h2>{body}</div>"


def _grid(report: Report) -> str:
    def cell(a: int, b: int) -> str:
        if standing := report.grid.get((a, b)):
            return f'<td class="{standing.name.lower()}">{a + b}{_SIGNS[standing]}</td>'
        return "<td></td>"

    addends = range(1, 11)
    head = "".join(f"<th>{b}</th>" for b in addends)
    rows = "".join(f"<tr><th>{a}</th>{''.join(cell(a, b) for b in addends)}</tr>" for a in addends)
    return f'<table class="grid"><tr><th>+</th>{head}</tr>{rows}</table>'


def _legend(progress: Progress) -> str:
    standings = [progress.standing(fact) for fact in FACTS]
    keys = ""
    for kind in Standing:
        label = f"{_(kind.value)}: {standings.count(kind)}"
        keys += f'<span><i class="{kind.name.lower()}">{_SIGNS[kind]}</i>{label}</span>'
    return f'<div class="legend">{keys}</div>'


def _path(progress: Progress) -> str:
    def star(is_won: bool) -> str:
        paint = 'fill="#d98e04" stroke="#7a4f00"' if is_won else 'fill="none" stroke="#b9b4bd"'
        return f'<svg viewBox="0 0 20 20"><path d="{_STAR}" {paint} stroke-linejoin="round"/></svg>'

    rows = (
        f"<tr><td>{escape(skill.title)}<small>{skill.example}</small></td>"
        f"<td>{''.join(star(index < record.stars) for index in range(len(STAR_LEVELS)))}</td></tr>"
        for skill, record in progress.skills.items()
    )
    return f'<table class="path">{"".join(rows)}</table>'


def _chart(report: Report) -> str:
    periods = report.periods
    if not periods:
        return escape(_("Nothing has been played yet."))

    def row(label: str, cells: list[str], style: str = "") -> str:
        padded = cells + [""] * (_LEAST_COLUMNS - len(cells))
        return f'<tr class="{style}"><th>{label}</th>{"".join(f"<td>{cell}</td>" for cell in padded)}</tr>'

    bars = [
        f'{p.sure_facts}<div style="height: {27 * p.sure_facts / len(FACTS):.1f}mm"></div>' for p in periods
    ]
    return (
        '<table class="chart">'
        + row(_("Sure facts, of {count}").format(count=len(FACTS)), bars, "bars")
        + row("", [written_date(period.start, year=False) for period in periods])
        + row(_("Answers"), [str(period.tried) for period in periods])
        + row(_("Right without help"), [f"{period.right / period.tried:.0%}" for period in periods])
        + "</table>"
    )
