"""Draws the parts of the grown-up's report: the facts, the advice and the chart."""

from pygame import FRect

from tabinet.learning.mastery import Standing
from tabinet.learning.report import Report
from tabinet.learning.skills import FACTS
from tabinet.reports.page import written_date
from tabinet.reports.report_page import legend_of
from tabinet.resources.texts import _
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import box_at, cells, columns, rows
from tabinet.ui.render.theme import CREAM, GOLD, GREEN, INK, ORANGE, RED, SAND, SOFT_INK, WHITE, mix

_SIDE = 11  # The addends to 10, and their headings.
_TITLE = 32
_LEAST_BARS = 6
_MOST_DATES = 6


def _titled(canvas: Canvas, box: FRect, title: str) -> FRect:
    """Returns the room below the title."""
    canvas.text(title, FRect(box.topleft, (box.w, _TITLE - 4)), 21, RED, align="left", bold=True)
    return FRect(box.x, box.y + _TITLE, box.w, box.h - _TITLE)


def _draw_fact(canvas: Canvas, box: FRect, standing: Standing, text: str = "") -> None:
    """Each standing has a shape as well as a colour: a full, a ringed or an empty square, or a disc."""
    if standing is Standing.SURE:
        canvas.panel(box, GREEN, 6)
        canvas.text(text, box, 18, WHITE, bold=True)
    elif standing is Standing.RIGHT_SO_FAR:
        canvas.ring(box, GREEN, 6, 2.5)
        canvas.text(text, box, 18, INK, bold=True)
    elif standing is Standing.SHAKY:
        canvas.disc(box.center, min(box.size), ORANGE)
        canvas.disc(box.center, min(box.size) - 5, mix(GOLD, WHITE, 0.3))
        canvas.text(text, box, 18, INK, bold=True)
    else:
        canvas.ring(box, mix(SAND, INK, 0.25), 6, 1.2)
        canvas.text(text, box, 16, SOFT_INK)


def draw_facts(report: Report, canvas: Canvas, box: FRect) -> None:
    room = _titled(canvas, box, _("Addition facts"))
    places = cells(room, _SIDE, _SIDE, 3)
    for index, place in enumerate(places):
        a, b = divmod(index, _SIDE)
        if not a or not b:
            canvas.text(str(a + b or "+"), place, 19, bold=True)
        elif standing := report.grid.get((a, b)):
            _draw_fact(canvas, place, standing, str(a + b))
    # The legend takes the corner where the sums are above 14.
    corner = places[8 * _SIDE + 7].union(places[-1]).inflate(-6, -6).move(3, 3)
    for row, (standing, label) in zip(rows(corner, len(Standing), 2), legend_of(report).items(), strict=True):
        _draw_fact(canvas, box_at((row.x + 13, row.centery), 22, 22), standing)
        canvas.text(label, FRect(row.x + 30, row.y, row.w - 18, row.h), 17, align="left")


def draw_advice(report: Report, canvas: Canvas, box: FRect) -> None:
    if not report.advice:
        return
    room = _titled(canvas, box, _("Practise next"))
    for number, (row, advice) in enumerate(zip(rows(room, 3, 6), report.advice, strict=False), 1):
        canvas.panel(row, mix(CREAM, SAND, 0.6), 12)
        canvas.disc((row.x + 26, row.centery), 34, RED)
        canvas.text(str(number), box_at((row.x + 26, row.centery), 30, 30), 20, WHITE, bold=True)
        title = FRect(row.x + 52, row.y + 4, (row.w - 64) * 0.55, 30)
        canvas.text(advice.skill.title, title, 20, align="left", bold=True)
        examples = FRect(title.right, title.y, row.right - title.right - 12, title.h)
        canvas.text(advice.examples, examples, 20, align="right")
        canvas.text(advice.reason, FRect(title.x, title.bottom, row.w - 64, 24), 17, SOFT_INK, align="left")


def draw_chart(report: Report, canvas: Canvas, box: FRect) -> None:
    span = _("Week by week") if report.by_week else _("Day by day")
    title = _("Sure facts, of {count}").format(count=len(FACTS))
    room = _titled(canvas, box, f"{title} · {span}")
    periods = report.periods
    if not periods:
        canvas.text(_("Nothing has been played yet."), room, 20, SOFT_INK)
        return
    base, tallest = room.bottom - 24, room.h - 48
    highest = max(10, *(period.sure_facts for period in periods))
    canvas.block(FRect(room.x, base, room.w, 1.5), SOFT_INK)
    places = columns(room.inflate(-12, 0), max(_LEAST_BARS, len(periods)), 0)
    for index, (place, period) in enumerate(zip(places, periods, strict=False)):
        height = max(2, tallest * period.sure_facts / highest)
        canvas.block(box_at((place.centerx, base - height / 2), place.w * 0.62, height), GREEN)
        canvas.text(str(period.sure_facts), FRect(place.x, base - height - 24, place.w, 24), 17, bold=True)
        if len(periods) <= _MOST_DATES or (len(periods) - index) % 2:
            date = box_at((place.centerx, base + 14), 72, 22)
            canvas.text(written_date(period.start, year=False), date, 16, SOFT_INK)
