"""The top of the review: the points that a seat could expect, and what decided the deal."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil, floor

from pygame import FRect

from tabinet.learning.coaching.debrief import Debrief
from tabinet.learning.coaching.words import decimal
from tabinet.learning.coaching.words import points as points_in_words
from tabinet.resources.texts import _, pgettext
from tabinet.rules import Game
from tabinet.ui.parts import Column, Drawing, Face, Labelled, Panel, Part, ReadAs, Row, Text
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import box_at
from tabinet.ui.render.theme import CREAM, GREEN, INK, RED, SAND, SOFT_INK, mix
from tabinet.ui.scenes.coach.marks import COACH, draw_mark

_LEAST_REACH = 3  # Points, so that a close deal looks close.
_LINE, _SCALE_WIDTH = 28, 104  # Room for the small print, also when it is large.


def charts(games: Sequence[Game], debrief: Debrief, result: str) -> Part:
    caption = Text(_("The final score you could hope for, move by move"), "small", align="left")
    graph = Column(ReadAs("", caption), _Graph(games, debrief), gap="none", grow=1, height=150)
    return Panel(Row(graph, what_decided(debrief, result), gap="wide"), pad="normal")


def what_decided(debrief: Debrief, result: str) -> Part:
    return Column(
        Labelled(Face(COACH, 56, "alert"), Text(result, "small", INK), Text(debrief.summary, "caption")),
        Text(debrief.mistakes, "small", align="left"),
        gap="tight",
        grow=0.7,
    )


class _Graph(Drawing):
    """Column N shows the prospect once N moves have been made, above or below an even share."""

    def __init__(self, games: Sequence[Game], debrief: Debrief) -> None:
        self._games, self._debrief, self._even = games, debrief, debrief.even_share
        self._points = points = [debrief.prospects[0].points]
        for before, after in pairwise(debrief.prospects):  # They are known at the seat's own turns only.
            span, rise = after.moves - before.moves, after.points - before.points
            points += [before.points + rise * step / span for step in range(1, span + 1)]
        # An even share lies in the middle, so that the three figures of the scale never meet.
        reach = max(_LEAST_REACH, *(abs(each - self._even) for each in points))
        self._high, self._low = ceil(self._even + reach), max(0, floor(self._even - reach))
        label = _("The points you could expect were {best} at best and {worst} at worst, and ended at {end}.")
        label = label.format(best=round(max(points)), worst=round(min(points)), end=round(points[-1]))
        super().__init__(self._paint, label, name="graph", grow=1)

    @property
    def _plot(self) -> FRect:
        box = self.box
        return FRect(box.x + _SCALE_WIDTH + 6, box.y + 14, box.w - _SCALE_WIDTH - 6, box.h - 14 - _LINE)

    def _x(self, moves: float) -> float:
        return self._plot.x + self._plot.w * (moves + 0.5) / len(self._points)

    def _y(self, points: float) -> float:
        return self._plot.y + self._plot.h * (self._high - points) / (self._high - self._low)

    def _paint(self, canvas: Canvas, _box: FRect) -> None:
        self._draw_scales(canvas)
        plot, level, points_at = self._plot, self._y(self._even), self._debrief.points_at
        width = 0.84 * plot.w / len(self._points)
        for moves, points in enumerate(self._points):
            top, bottom = sorted((level, self._y(points)))
            colour = mix(GREEN, CREAM, 0.35) if points > self._even else mix(RED, CREAM, 0.45)
            canvas.block(FRect(self._x(moves) - width / 2, top, width, bottom - top), colour)
        canvas.block(FRect(plot.x, level - 1, plot.w, 2), SOFT_INK)
        for verdict in (remark.verdict for remark in self._debrief.own if not remark.is_right):
            top, bottom = (self._y(points_at(verdict.expected - loss)) for loss in (0, verdict.loss))
            canvas.block(FRect(self._x(verdict.move + 1) - 2, top, 4, bottom - top), INK)  # The drop.
        for number, remark in enumerate(self._debrief.turning_points, 1):
            y = max(self._y(points_at(max(0, remark.verdict.expected))) - 17, plot.y)
            draw_mark(canvas, remark, (self._x(remark.verdict.move + 1), y), 24, number)

    def _draw_scales(self, canvas: Canvas) -> None:
        plot, level = self._plot, self._y(self._even)
        even = pgettext("score", "even") + f" {decimal(self._even)}"
        for y, text in (
            (plot.y, points_in_words(self._high)),
            (level, even),
            (plot.bottom, points_in_words(self._low)),
        ):
            canvas.block(FRect(plot.x, y - 1, plot.w, 2), SAND)
            label = FRect(self.box.x, y - _LINE / 2, _SCALE_WIDTH, _LINE)
            canvas.write(text, label, "small", SOFT_INK, align="right")
        for moves, (before, after) in enumerate(pairwise(self._games)):
            if len(after.stock) < len(before.stock) and not before.offer_is_open:  # They explain many a leap.
                x = self._x(moves + 1.5)  # After the column of the old hand's last move.
                canvas.block(FRect(x - 1, plot.y, 2, plot.h), SAND)
                label = box_at((x, plot.bottom + _LINE / 2), 116, _LINE)
                canvas.write(_("new cards"), label, "small", SOFT_INK)
