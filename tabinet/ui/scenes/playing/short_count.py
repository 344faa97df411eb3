"""The result for those who have followed the score: each side's points, and a line for each kind."""

from collections.abc import Sequence

from pygame import FRect

from tabinet.learning.coaching.words import points as points_in_words
from tabinet.play.counting import CountStep, PointKind, lifted_in_words
from tabinet.play.scoreboard import Scoreboard
from tabinet.resources.lines import as_sentences
from tabinet.resources.texts import _
from tabinet.ui.parts import Column, Drawing, Name, Panel, Part, ReadAs, Row, Text
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.theme import MINT, PINE
from tabinet.ui.scenes.playing.side_parts import (
    NARROW_TABLA_WIDTH,
    ShownSide,
    draw_tabla,
    prize,
)


class ShortCount(Column):
    """In a match it is smaller, since the race above it has the totals and the trophy."""

    def __init__(self, score: Scoreboard, steps: Sequence[CountStep], sides: Sequence[ShownSide]) -> None:
        self._score, self._steps, self._is_crowded = score, steps, len(sides) > 2
        self.totals = list(map(self._total, sides))
        super().__init__(Row(map(self._side, sides), even=True, width=0 if self._is_crowded else 860), grow=1)

    def _total(self, shown: ShownSide) -> Part:
        points, has_won = str(self._score.points[shown.side]), shown.has_won_deal
        if self._score.target:
            line = Row(prize("star", 40) if has_won else None, Text(points, "title"))
        else:
            line = Row(prize("trophy", 64) if has_won else None, Text(points, "figure"))
        return Panel(line, colour=shown.colour, pad="tight", grow=1)

    def _side(self, shown: ShownSide) -> Part:
        name = Name(shown.name, "strong" if self._is_crowded else "heading", shown.colour)
        total = self.totals[shown.side]
        if self._score.target:
            head = Column(name, Row(shown.faces(56 if self._is_crowded else 72), total), gap="tight")
        else:
            head = Column(Row(shown.faces(104)), name, total, gap="tight")
        kinds = Column((self._kind(step, shown) for step in self._steps), gap="none")
        said = as_sentences(
            f"{shown.name}: {points_in_words(self._score.points[shown.side])}",
            *(
                f"{_cows(step, shown) or step.kind.words}: {step.in_words(shown.side)}"
                for step in self._steps
                if step.items[shown.side]
            ),
        )
        return ReadAs(said, Panel(head, kinds, colour=PINE, pad="normal", gap="tight"))

    def _kind(self, step: CountStep, shown: ShownSide) -> Part:
        points = step.points(shown.side)
        ink = None if points else MINT
        words = _cows(step, shown) or _(step.kind.value)
        title = Text(words, "small" if self._is_crowded else "body", ink, align="left", grow=1)
        number = Text(str(points), "strong", ink)
        if lifted := step.lifted(shown.side):
            title.grow = 0
            return Row(Part(), title, _crossed_out(lifted), number if points else None, Part(), gap="tight")
        return Row(Part(), title, number, Part(), gap="tight")


def _cows(step: CountStep, shown: ShownSide) -> str:
    """Cows are counted in words, or their points would be read as their number."""
    cows = len(step.items[shown.side]) if step.kind is PointKind.COWS else 0
    return _("One cow") if cows == 1 else _("Both cows") if cows else ""


def _crossed_out(count: int) -> Part:
    def paint(canvas: Canvas, box: FRect) -> None:
        width = NARROW_TABLA_WIDTH
        step = min(width + 10, (box.w - width - 8) / max(1, count - 1))
        for index in range(count):
            centre = box.right - width / 2 - 4 - index * step, box.centery
            draw_tabla(canvas, centre, width, is_lifted=True, height=30)

    return Drawing(paint, lifted_in_words(count), height=30, grow=1)
