"""The top of the review: the margin that a seat could expect, and how much was play and how much luck."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from math import ceil

from pygame import FRect

from tabinet.learning.coaching.debrief import Debrief
from tabinet.learning.coaching.words import decimal
from tabinet.resources.texts import _
from tabinet.rules import Game
from tabinet.ui.parts import Column, Drawing, Face, Grid, Labelled, Panel, Part, Row, Text
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import box_at
from tabinet.ui.render.theme import CREAM, GREEN, INK, RED, SAND, SOFT_INK, Colour, mix
from tabinet.ui.scenes.coach.marks import COACH, draw_mark

_STEP = 5  # The scale ends at a multiple of this.
_LINE, _SCALE_WIDTH = 28, 46  # Room for the small print, also when it is large.


def charts(games: Sequence[Game], debrief: Debrief, *, has_head_start: bool) -> Part:
    caption = Text(_("The lead you could expect at the end, move by move"), "small", align="left")
    graph = Column(caption, _Graph(games, debrief), gap="none", grow=1)
    return Panel(Row(graph, _balance(debrief, has_head_start), gap="wide"), pad="normal")


def _bar_colour(margin: float) -> Colour:
    return mix(GREEN, CREAM, 0.35) if margin > 0 else mix(RED, CREAM, 0.45)


class _Graph(Drawing):
    """Column N shows the prospect once N moves have been made."""

    def __init__(self, games: Sequence[Game], debrief: Debrief) -> None:
        self._games, self._debrief = games, debrief
        self._margins = margins = [debrief.prospects[0].margin]
        for before, after in pairwise(debrief.prospects):  # They are known at the seat's own turns only.
            span, rise = after.moves - before.moves, after.margin - before.margin
            margins += [before.margin + rise * step / span for step in range(1, span + 1)]
        self._high = _STEP * max(1, ceil(max(margins) / _STEP))
        self._low = -_STEP * max(1, ceil(-min(margins) / _STEP))
        best, worst, end = (decimal(each, signed=True) for each in (max(margins), min(margins), margins[-1]))
        label = _("The lead you could expect was {best} at best and {worst} at worst, and ended at {end}.")
        super().__init__(self._paint, label.format(best=best, worst=worst, end=end), name="graph", grow=1)

    @property
    def _plot(self) -> FRect:
        box = self.box
        return FRect(box.x + _SCALE_WIDTH + 6, box.y + 14, box.w - _SCALE_WIDTH - 6, box.h - 14 - _LINE)

    def _x(self, moves: float) -> float:
        return self._plot.x + self._plot.w * (moves + 0.5) / len(self._margins)

    def _y(self, margin: float) -> float:
        return self._plot.y + self._plot.h * (self._high - margin) / (self._high - self._low)

    def _paint(self, canvas: Canvas, _box: FRect) -> None:
        self._draw_scales(canvas)
        plot, level = self._plot, self._y(0)
        width = 0.84 * plot.w / len(self._margins)
        for moves, margin in enumerate(self._margins):
            top, bottom = sorted((level, self._y(margin)))
            canvas.block(FRect(self._x(moves) - width / 2, top, width, bottom - top), _bar_colour(margin))
        canvas.block(FRect(plot.x, level - 1, plot.w, 2), SOFT_INK)
        for verdict in (remark.verdict for remark in self._debrief.own if not remark.is_right):
            top, bottom = self._y(verdict.expected), self._y(verdict.expected - verdict.loss)
            canvas.block(FRect(self._x(verdict.move + 1) - 2, top, 4, bottom - top), INK)  # The drop.
        for number, remark in enumerate(self._debrief.turning_points, 1):
            y = max(self._y(max(0, remark.verdict.expected)) - 17, plot.y)
            draw_mark(canvas, remark, (self._x(remark.verdict.move + 1), y), 24, number)

    def _draw_scales(self, canvas: Canvas) -> None:
        plot = self._plot
        for margin in (self._high, 0, self._low):
            canvas.block(FRect(plot.x, self._y(margin) - 1, plot.w, 2), SAND)
            if not margin or abs(self._y(margin) - self._y(0)) > _LINE * 0.7:
                label = FRect(self.box.x, self._y(margin) - _LINE / 2, _SCALE_WIDTH, _LINE)
                canvas.write(decimal(margin, signed=True), label, "small", SOFT_INK, align="right")
        for moves, (before, after) in enumerate(pairwise(self._games)):
            if len(after.stock) < len(before.stock) and not before.offer_is_open:  # They explain many a leap.
                x = self._x(moves + 0.5)
                canvas.block(FRect(x - 1, plot.y, 2, plot.h), SAND)
                label = box_at((x, plot.bottom + _LINE / 2), 116, _LINE)
                canvas.write(_("new cards"), label, "small", SOFT_INK)


def _balance(debrief: Debrief, has_head_start: bool) -> Part:
    result = debrief.balance
    play = round(result.play, 1)  # Luck is what is left, so that the figures add up as shown.
    in_all = _("Without the head start") if has_head_start else _("The result")
    lines = {_("The play"): play, _("Luck"): round(result.margin, 1) - play, in_all: result.margin}
    longest = max(5, *map(abs, lines.values()))
    cells = (
        (
            Text(name, "small", INK, align="left"),
            Drawing(partial(_draw_bar, value / longest), ""),
            Text(decimal(value, signed=True), "caption", align="right", width=70),
        )
        for name, value in lines.items()
    )
    detail = _("Points given away by weaker moves: {own} by your side, {others} by the other.").format(
        own=decimal(result.own_loss), others=decimal(round(result.own_loss, 1) + play)
    )
    return Column(
        Labelled(Face(COACH, 48, "alert"), Text(debrief.summary, "caption")),
        Grid(cells, across=(0, 1, 0), gap="none"),
        Text(detail, "small", align="left"),
        gap="none",
        grow=0.8,
    )


def _draw_bar(share: float, canvas: Canvas, box: FRect) -> None:
    """From the middle, to the left for a negative share."""
    length = abs(share) * (box.w / 2 - 12)
    canvas.block(FRect(box.centerx - length * (share < 0), box.y + 4, length, box.h - 8), _bar_colour(share))
    canvas.block(FRect(box.centerx - 1, box.y, 2, box.h), SOFT_INK)
