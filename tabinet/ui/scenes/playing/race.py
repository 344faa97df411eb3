"""A match as a race: a lane for each side, with the target's flag at its end."""

from collections.abc import Sequence

from pygame import FRect

from tabinet.play.scoreboard import Scoreboard
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import Point, box_at, clamp, ease, rows
from tabinet.ui.render.theme import CREAM, INK, RED, SAND, mix, side_marker
from tabinet.ui.widgets.controls import Panel, Touch
from tabinet.ui.widgets.faces import draw_face

_NUMBER_WIDTH, _FLAG_WIDTH = 132, 120


def race_height(sides: int) -> float:
    return 16 + sides * (60 if sides == 2 else 38)


def _lanes(box: FRect, sides: int) -> list[FRect]:
    return rows(FRect(box.x + 14, box.y + 8, box.w - 14 - _FLAG_WIDTH, box.h - 16), sides, 0)


def score_place(box: FRect, score: Scoreboard, side: int) -> Point:
    """Where a side's total is written."""
    lane = _lanes(box, len(score.sides))[side]
    return lane.x + _NUMBER_WIDTH * 0.62, lane.centery


def draw_race(
    canvas: Canvas,
    box: FRect,
    score: Scoreboard,
    pictures: Sequence[Sequence[str]],
    share: float,
    winner: int | None,
) -> None:
    """As `share` runs from 0 to 1, the sides advance by the points of the last deal."""
    goal = score.target or 1
    Panel(box, CREAM, 20).draw(canvas, Touch.NONE)
    lanes = _lanes(box, len(score.sides))
    canvas.block(FRect(lanes[0].right - 22, box.y + 8, 3, box.h - 16), RED)
    x = box.right - _FLAG_WIDTH / 2
    if winner is None:
        canvas.icon("flag", (x, box.centery - 22), 42, RED)
        target = box_at((x, box.centery + 24), _FLAG_WIDTH - 16, 44)
        canvas.text(str(score.target), target, 32, INK, bold=True, may_cut=True)
    else:
        canvas.picture("trophy", (x, clamp(lanes[winner].centery, box.y + 44, box.bottom - 44)), 72)
    for side, lane in enumerate(lanes):
        marker, before = side_marker(side), score.before[side]
        points = before + (score.totals[side] - before) * ease(share)
        canvas.panel(FRect(lane.x, lane.y + 2, _NUMBER_WIDTH - 4, lane.h - 4), marker.bright, 12)
        canvas.icon(marker.shape, (lane.x + 22, lane.centery), 24)
        number = box_at(score_place(box, score, side), _NUMBER_WIDTH - 44, lane.h)
        canvas.text(str(round(points)), number, lane.h * 0.78, bold=True, may_cut=True)
        track = FRect(lane.x + _NUMBER_WIDTH + 50, lane.centery - 9, lane.w - _NUMBER_WIDTH - 72, 18)
        canvas.panel(track, SAND, 9)
        for reached, colour in ((points, marker.bright), (before, mix(marker.bright, marker.deep, 0.4))):
            canvas.panel(FRect(track.topleft, (max(18, track.w * clamp(reached / goal)), 18)), colour, 9)
        front, size = track.x + track.w * clamp(points / goal), lane.h - 2
        for index, picture in enumerate(pictures[side]):
            x = front + (index - (len(pictures[side]) - 1) / 2) * size * 0.7
            draw_face(canvas, picture, (x, lane.centery), size, side=side)
