"""The replay's timeline: a track with a knob to drag, and a mark at each move that the coach noted."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import FRect

from tabinet.learning.coaching.remarks import Remark
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import box_at, clamp
from tabinet.ui.render.theme import GOLD, INK, MINT, MOSS, PINE
from tabinet.ui.scenes.coach.graph import draw_mark
from tabinet.ui.widgets.controls import Touch, Widget

_MARGIN = 20
_MARK, _OTHERS_MARK = 18, 12
_PULL = 9  # A press this close to a mark is meant for it.


@dataclass(eq=False, repr=False)
class Timeline(Widget):
    """A place on it is a number of moves made, so a move's mark stands where that move is due."""

    moves: int
    shown: int
    remarks: Sequence[Remark]  # As far as the coach has come.
    seat: int  # Its moves are marked above the track, and the others' mistakes below.

    @property
    def marked(self) -> list[Remark]:
        return [
            remark
            for remark in self.remarks
            if not remark.is_right or (remark.is_find and remark.verdict.seat == self.seat)
        ]

    def x(self, moves: int) -> float:
        return self.box.x + _MARGIN + (self.box.w - 2 * _MARGIN) * moves / self.moves

    def moves_at(self, x: float) -> int:
        return round(self.moves * clamp((x - self.x(0)) / (self.x(self.moves) - self.x(0))))

    def mark_at(self, x: float) -> int | None:
        own = (remark.verdict.move for remark in self.marked if remark.verdict.seat == self.seat)
        nearest = min(own, key=lambda move: abs(self.x(move) - x), default=None)
        return nearest if nearest is not None and abs(self.x(nearest) - x) <= _PULL else None

    def draw(self, canvas: Canvas, touch: Touch) -> None:
        y = self.box.y + 29
        canvas.panel(self.box, PINE, 14)
        for moves, colour in ((self.moves, MOSS), (len(self.remarks), MINT), (self.shown, GOLD)):
            canvas.block(FRect(self.x(0), y - 3, self.x(moves) - self.x(0), 6), colour)
        for remark in sorted(self.marked, key=lambda remark: remark.verdict.loss):
            x = self.x(remark.verdict.move)
            if remark.verdict.seat == self.seat:
                draw_mark(canvas, remark, (x, y - 16), _MARK)
            else:
                canvas.icon("triangle", (x, y + 12), _OTHERS_MARK, MINT)
        canvas.panel(box_at((self.x(self.shown), y + 3), 14, 26), INK, 7)
        canvas.panel(box_at((self.x(self.shown), y + 3), 10, 22), GOLD, 5)
