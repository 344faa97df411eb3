"""The one scoreboard: each side's sign, its score in this deal, and its race to the match's target."""

from pygame import FRect

from tabinet.ui.parts.messages import draw_bar
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import Point, box_at, rows
from tabinet.ui.render.theme import CREAM, MOSS, PINE, side_marker
from tabinet.ui.table.board import Board
from tabinet.ui.table.options import Seating

_RACE = 92  # The width of the bar with its figure.


def _row(board: Board, side: int) -> FRect:
    """The side at the bottom of the table comes first."""
    sides = len(board.sight.piles)
    return rows(board.layout.scoreboard.inflate(-20, -10), sides, 0)[(side - board.bottom) % sides]


def score_centre(board: Board, side: int) -> Point:
    row, seating = _row(board, side), board.options.seating
    has_race = seating and seating.caption
    return row.right - 22 - (_RACE if has_race else 0), row.centery


def draw_scoreboard(canvas: Canvas, board: Board, seating: Seating) -> None:
    box, has_race = board.layout.scoreboard, bool(seating.caption)
    canvas.panel(box, PINE, 16)
    for index, (side, points) in enumerate(zip(seating.sides, board.sight.scores, strict=True)):
        row, sign = _row(board, index), side_marker(side.marker)
        score = box_at(score_centre(board, index), 44 * canvas.text_zoom, 36)
        canvas.icon(sign.shape, (row.x + 11, row.centery), 22, sign.bright)
        name = FRect(row.x + 28, row.y, score.x - row.x - 28, row.h)
        canvas.text(side.name, name, 19, sign.bright, align="left", bold=True, may_cut=True)
        if board.options.shows_score:
            canvas.text(str(side.points(points)), score, 27, sign.bright, bold=True)
        if has_race:
            canvas.text(str(side.total), FRect(row.right - 38, row.y, 38, row.h), 18, CREAM, align="right")
        if seating.target:
            bar = FRect(row.right - _RACE + 4, row.centery - 5, _RACE - 42, 10)
            draw_bar(canvas, bar, side.total / seating.target, sign.bright, MOSS)
    if has_race:
        caption = FRect(box.x, box.bottom + 1, box.w, 26)
        canvas.text(seating.caption, caption, 16, canvas.inks.soft)
