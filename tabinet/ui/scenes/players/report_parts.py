"""The parts of the grown-up's report: the grid of facts, and what to do next."""

from functools import partial

from pygame import FRect

from tabinet.learning.journey import Stop
from tabinet.learning.mastery import Standing
from tabinet.learning.report import Report
from tabinet.resources.texts import _
from tabinet.ui.parts import Column, Drawing, Grid, Icon, Labelled, Panel, Part, Text
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import columns, rows
from tabinet.ui.render.theme import CREAM, GOLD, GREEN, INK, ORANGE, RED, SAND, SOFT_INK, WHITE, mix

_SIDE = 11  # The addends to 10, and their headings.


def fact_grid(report: Report) -> Part:
    def key(standing: Standing) -> Part:
        sign = Drawing(partial(_draw_fact, standing, ""), "", width=22, height=22)
        return Labelled(sign, Text(standing.title, "small"), gap="tight")

    standings = [standing for (a, b), standing in report.grid.items() if a <= b]
    label = ", ".join(f"{each.title}: {standings.count(each)}" for each in Standing)
    grid = Drawing(partial(_draw_facts, report), label, grow=1)
    title = Text(_("Addition facts"), "caption", RED, align="left")
    return Column(title, grid, Grid(map(key, Standing), across=2, gap="none"), gap="tight", grow=0.85)


def _draw_facts(report: Report, canvas: Canvas, box: FRect) -> None:
    places = [place for row in rows(box, _SIDE, 3) for place in columns(row, _SIDE, 3)]
    for index, place in enumerate(places):
        a, b = divmod(index, _SIDE)
        if not a or not b:
            canvas.write(str(a + b or "+"), place, "caption")
        elif standing := report.grid.get((a, b)):
            _draw_fact(standing, str(a + b), canvas, place)


def _draw_fact(standing: Standing, text: str, canvas: Canvas, box: FRect) -> None:
    """Each standing has a shape as well as a colour: a full, a ringed or an empty square, or a disc."""
    if standing is Standing.SURE:
        canvas.panel(box, GREEN, 6)
        canvas.write(text, box, "caption", WHITE)
    elif standing is Standing.RIGHT_SO_FAR:
        canvas.ring(box, GREEN, 6, 2.5)
        canvas.write(text, box, "caption")
    elif standing is Standing.SHAKY:
        canvas.disc(box.center, min(box.size), ORANGE)
        canvas.disc(box.center, min(box.size) - 5, mix(GOLD, WHITE, 0.3))
        canvas.write(text, box, "caption")
    else:
        canvas.ring(box, mix(SAND, INK, 0.25), 6, 1.2)
        canvas.write(text, box, "small", SOFT_INK)


def next_steps(report: Report) -> Part:
    def step(icon: str, *texts: Text | None) -> Part:
        content = Labelled(Icon(icon, 30, RED, width=42), *texts, gap="tight")
        return Panel(content, colour=mix(CREAM, SAND, 0.6), pad="tight")

    def line(label: str, stop: Stop) -> Text:
        return Text(f"{label}: {stop.title}", "small", INK)

    activity = report.activity
    task = line(_("First, the teacher's task"), report.task) if report.task else None
    return Column(
        step("people", Text(activity.title, "strong", RED), Text(activity.text)),
        step("flag", task, line(_("Next on the path"), report.next_stop)),
        gap="tight",
    )
