"""The parts of the grown-up's report: the grids of facts, and what to do next."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from tabinet.learning.grids import FactGrid
from tabinet.learning.journey import Stop
from tabinet.learning.mastery import Standing
from tabinet.learning.report import Report
from tabinet.resources.texts import _
from tabinet.ui.parts import (
    Column,
    Drawing,
    Grid,
    Group,
    Icon,
    Labelled,
    Panel,
    Part,
    Pressable,
    ReadAs,
    Row,
    Text,
)
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import columns, rows
from tabinet.ui.render.theme import CREAM, GOLD, GREEN, INK, ORANGE, RED, SAND, SOFT_INK, WHITE, mix


def fact_grids(grids: Sequence[FactGrid], shown: FactGrid, show: Callable[[FactGrid], object]) -> Part:
    """One at a time, so that its numbers can be read in the smallest window. Its sign leads to each other."""

    def key(standing: Standing) -> Part:
        sign = Drawing(partial(_draw_fact, standing, ""), "", width=22, height=22)
        facts = [str(fact.equation) for fact, each in shown.standings.items() if each is standing]
        said = f"{standing.title}: {'; '.join(facts)}" if facts else ""
        return ReadAs(said, Labelled(sign, Text(standing.title, "small"), gap="tight"))

    def tab(grid: FactGrid) -> Part:
        sign, name = Text(grid.sign, "heading"), f"grid:{grids.index(grid)}"
        choose = partial(show, grid)
        return Pressable(sign, grid.title, choose, chosen=grid is shown, width=56, height=48, name=name)

    standings = [*shown.standings.values()]
    label = ", ".join(f"{each.title}: {standings.count(each)}" for each in Standing)
    title = Text(shown.title, "caption", RED, align="left", grow=1)
    return Column(
        Row(ReadAs("", title), map(tab, grids) if grids[1:] else None, gap="tight"),
        ReadAs(f"{shown.title}. {label}", Drawing(partial(_draw_facts, shown), label, grow=1)),
        Text(shown.how_to_read, "small", SOFT_INK, align="left") if shown.how_to_read else None,
        Group(shown.title, Grid(map(key, Standing), across=2, gap="none")),
        gap="tight",
        grow=0.85,
    )


def _draw_facts(grid: FactGrid, canvas: Canvas, box: FRect) -> None:
    parts = grid.parts
    (corner, *headings), *lines = (columns(row, len(parts) + 1, 3) for row in rows(box, len(parts) + 1, 3))
    canvas.write(grid.corner, corner, "caption")
    for column, place in zip(parts, headings, strict=True):
        canvas.write(grid.column_heading(column), place, "caption")
    for row, (heading, *places) in zip(parts, lines, strict=True):
        canvas.write(grid.row_heading(row), heading, "caption")
        for column, place in zip(parts, places, strict=True):
            fact = grid.fact_at(row, column)
            _draw_fact(grid.standings[fact], str(fact.whole), canvas, place)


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
