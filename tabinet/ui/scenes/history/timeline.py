"""The replay's timeline: a track with a knob to drag, and a mark at each move that the coach noted."""

from collections.abc import Sequence

from pygame import FRect

from tabinet.learning.coaching.remarks import Remark
from tabinet.resources.texts import _
from tabinet.ui.parts import Part, Touch
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import box_at, clamp
from tabinet.ui.render.theme import GOLD, INK, MINT, MOSS, PINE
from tabinet.ui.scenes.coach.marks import draw_mark

_MARGIN = 20
_MARK, _OTHERS_MARK = 18, 12
_PULL = 9  # A press this close to a mark is meant for it.


class Timeline(Part):
    """A place on it is a number of moves made, so a move's mark stands where that move is due."""

    def __init__(
        self, moves: int, shown: int, remarks: Sequence[Remark], seat: int, partner: int | None
    ) -> None:
        super().__init__(name="timeline", grow=1)
        self.role = "progress"
        self.label = _("Moves played: {number} of {count}").format(number=shown, count=moves)
        self.moves, self.shown = moves, shown
        self.remarks = remarks  # As far as the coach has come.
        self.seat = seat  # Its moves are marked above the track, and the others' mistakes below.
        self.partner = partner  # Her mistakes have a sign of their own.
        self.marked = [
            remark
            for remark in remarks
            if not remark.is_right or (remark.is_find and remark.verdict.seat == seat)
        ]
        self.own_marks = [remark.verdict.move for remark in self.marked if remark.verdict.seat == seat]

    def x(self, moves: int) -> float:
        return self.box.x + _MARGIN + (self.box.w - 2 * _MARGIN) * moves / max(1, self.moves)

    def moves_at(self, x: float) -> int:
        return round(self.moves * clamp((x - self.x(0)) / (self.box.w - 2 * _MARGIN)))

    def mark_at(self, x: float) -> int | None:
        nearest = min(self.own_marks, key=lambda move: abs(self.x(move) - x), default=None)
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
            elif remark.verdict.seat == self.partner:
                canvas.icon("diamond", (x, y + 12), _OTHERS_MARK + 2, GOLD)
            else:
                canvas.icon("triangle", (x, y + 12), _OTHERS_MARK, MINT)
        canvas.panel(box_at((self.x(self.shown), y + 3), 14, 26), INK, 7)
        canvas.panel(box_at((self.x(self.shown), y + 3), 10, 22), GOLD, 5)
