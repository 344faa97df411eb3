"""The replay's timeline: a track with a mark at each move that the coach noted."""

from collections.abc import Sequence

from tabinet.learning.coaching.remarks import Remark
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.theme import GOLD, MINT, MOSS, Colour
from tabinet.ui.scenes.coach.marks import draw_mark
from tabinet.ui.scenes.coach.scrubbing import Track

_MARK, _OTHERS_MARK = 18, 12


class Timeline(Track):
    def __init__(
        self, moves: int, shown: int, remarks: Sequence[Remark], seat: int, partner: int | None
    ) -> None:
        self.remarks = remarks  # As far as the coach has come.
        self.seat = seat  # Its moves are marked above the track, and the others' mistakes below.
        self.partner = partner  # Her mistakes have a sign of their own.
        self.marked = [
            remark
            for remark in remarks
            if not remark.is_right or (remark.is_find and remark.verdict.seat == seat)
        ]
        own = [remark.verdict.move for remark in self.marked if remark.verdict.seat == seat]
        super().__init__(moves, shown, own)

    def _bars(self) -> list[tuple[int, Colour]]:
        return [(self.moves, MOSS), (len(self.remarks), MINT), (self.shown, GOLD)]

    def _draw_marks(self, canvas: Canvas, y: float) -> None:
        for remark in sorted(self.marked, key=lambda remark: remark.verdict.loss):
            x = self.x(remark.verdict.move)
            if remark.verdict.seat == self.seat:
                draw_mark(canvas, remark, (x, y - 16), _MARK)
            elif remark.verdict.seat == self.partner:
                canvas.icon("diamond", (x, y + 12), _OTHERS_MARK + 2, GOLD)
            else:
                canvas.icon("triangle", (x, y + 12), _OTHERS_MARK, MINT)
