"""A match as a race: a lane for each side, with the target's flag at its end."""

from collections.abc import Callable, Sequence

from pygame import FRect

from tabinet.play.scoreboard import Scoreboard
from tabinet.resources.texts import _
from tabinet.ui.parts import (
    Column,
    Drawing,
    Icon,
    Name,
    Panel,
    Part,
    Picture,
    ProgressBar,
    ReadAs,
    Row,
    Space,
    Touch,
)
from tabinet.ui.parts.faces import draw_face
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import clamp, ease
from tabinet.ui.render.theme import RED, mix, side_marker
from tabinet.ui.scenes.playing.side_parts import ShownSide


class Lane(ProgressBar):
    """As `advance` runs from 0 to 1, the side moves on by the points of the last deal."""

    def __init__(
        self, score: Scoreboard, shown: ShownSide, advance: Callable[[], float], *, is_counted: bool
    ) -> None:
        self._before, self._after = score.before[shown.side], score.totals[shown.side]
        self._target, self._shown, self._advance = score.target or 1, shown, advance
        points = self._after if is_counted else self._before
        label = _("{name}: {points} of {target}").format(name=shown.name, points=points, target=self._target)
        super().__init__(points / self._target, label, shown.colour, grow=1)
        self.total = Drawing(self._draw_total, "", width=128, height=54 if len(score.sides) == 2 else 34)

    @property
    def _points(self) -> float:
        return self._before + (self._after - self._before) * ease(self._advance())

    def _draw_total(self, canvas: Canvas, box: FRect) -> None:
        canvas.panel(box, self.colour, 12)
        canvas.icon(side_marker(self._shown.side).shape, (box.x + 22, box.centery), 24)
        number = FRect(box.x + 38, box.y - 2, box.w - 44, box.h + 4)
        canvas.text(str(round(self._points)), number, box.h * 0.84, bold=True, may_cut=True)

    def draw(self, canvas: Canvas, touch: Touch) -> None:
        box, shown, size = self.box, self._shown, self.total.box.h + 4
        self.share = clamp(self._points / self._target)
        super().draw(canvas, touch)
        earlier = FRect(box.topleft, (max(box.h, box.w * clamp(self._before / self._target)), box.h))
        canvas.panel(earlier, mix(self.colour, side_marker(shown.side).deep, 0.4), box.h)
        canvas.block(FRect(box.right - 2, box.centery - size / 2, 3, size), RED)
        for index, picture in enumerate(shown.pictures):
            x = box.x + box.w * self.share + (index - (len(shown.pictures) - 1) / 2) * size * 0.7
            draw_face(canvas, picture, (x, box.centery), size, side=shown.side)


def race(lanes: Sequence[Lane], target: int, *, is_won: bool) -> Part:
    tracks = Column(
        (Row(ReadAs("", lane.total), Part(width=28), lane) for lane in lanes), gap="tight", grow=1
    )
    goal = [Picture("trophy", 72)] if is_won else [Icon("flag", 42, RED), Name(str(target), "title")]
    finish = Column(goal, gap="none", align="centre", width=96)
    return Panel(Row(Space(0), tracks, Part(width=16), ReadAs("", finish)), pad="tight")
