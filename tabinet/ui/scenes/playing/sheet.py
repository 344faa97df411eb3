"""The score sheet of a match, or of a run of deals."""

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import FRect

from tabinet.play.scoreboard import Scoreboard, score_sheet
from tabinet.play.sitting import Sitting
from tabinet.resources.texts import _, ngettext
from tabinet.ui.app import App
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import box_at, columns, rows
from tabinet.ui.render.theme import CREAM, INK, PINE, SAND, SOFT_INK, mix, side_marker
from tabinet.ui.scene import Scene
from tabinet.ui.widgets.controls import Drawing, Label, Panel, Widget
from tabinet.ui.widgets.faces import draw_side, picture_of
from tabinet.ui.widgets.paging import Pager

_LINES = 8
_MARGIN = 150


class ScoreSheetScene(Scene):
    def __init__(self, app: App, sitting: Sitting) -> None:
        super().__init__(app)
        deals = score_sheet(sitting)
        self.score = deals[-1]
        # None is the line of a match's head start. That of single deals is in each deal's points.
        self.lines: list[Scoreboard | None] = [None, *deals] if any(deals[0].before) else [*deals]
        self.pager = Pager(_LINES, number=(len(self.lines) - 1) // _LINES)

    def build(self) -> Iterator[Widget]:
        yield from self.heading(_("Score sheet"))
        yield Panel(self.body)
        inner = self.body.inflate(-48, -32)
        yield Drawing(FRect(inner.topleft, (inner.w, 96)), self._draw_sides)
        places = rows(FRect(inner.x, inner.y + 102, inner.w, 336), _LINES, 0)
        for place, line in zip(places, self.pager.shown(self.lines), strict=False):
            yield Drawing(place, partial(self._draw_line, line))
        yield Drawing(FRect(inner.x, inner.y + 446, inner.w, 80), self._draw_totals)
        foot = FRect(inner.x, inner.bottom - 48, inner.w, 48)
        score, goal = self.score, ""
        if score.target:
            goal = _("A match to {target}").format(target=score.target)
        elif score.head_start:
            goal = _("Head start in each deal: {points}").format(points=" – ".join(map(str, score.given)))
        yield Label(FRect(foot.topleft, (400, foot.h)), goal, 22, align="left", bold=True)
        yield from self.pager.buttons(FRect(foot.right - 340, foot.y, 340, foot.h), self.lines)

    def _cells(self, row: FRect) -> Sequence[FRect]:
        return columns(FRect(row.x + _MARGIN, row.y, row.w - _MARGIN, row.h), len(self.score.sides), 8)

    def _draw_sides(self, canvas: Canvas, row: FRect) -> None:
        for side, place in zip(self.score.sides, self._cells(row), strict=True):
            pictures = [picture_of(player, self.app.store.profiles) for player in self.score.players_of(side)]
            draw_side(canvas, pictures, side, (place.centerx, place.y + 32), 62)
            name = self.score.name(side)
            canvas.text(name, FRect(place.x, place.y + 66, place.w, 30), 22, bold=True, may_cut=True)

    def _draw_line(self, line: Scoreboard | None, canvas: Canvas, row: FRect) -> None:
        if line and line.deal % 2:
            canvas.panel(row, mix(CREAM, SAND, 0.6), 10)
        title = _("Deal {number}").format(number=line.deal) if line else _("Head start")
        canvas.text(title, FRect(row.x + 14, row.y, _MARGIN - 20, row.h), 20, SOFT_INK, align="left")
        if line and not line.is_over:
            canvas.text(
                _("being played"), FRect(row.x + _MARGIN, row.y, row.w - _MARGIN, row.h), 20, SOFT_INK
            )
            return
        points = line.points if line else self.score.head_start
        for side, place in enumerate(self._cells(row)):
            x, y = place.center
            canvas.text(str(points[side]), box_at((x, y), 52, row.h), 25, bold=True, may_cut=True)
            if line and side == line.deal_winner:
                canvas.picture("star", (x - 42, y), 24)
            if line and line is not self.lines[0]:
                so_far = FRect(x + 26, row.y, 72, row.h)
                canvas.text(f"({line.totals[side]})", so_far, 18, SOFT_INK, align="left", may_cut=True)

    def _draw_totals(self, canvas: Canvas, row: FRect) -> None:
        canvas.text(_("Total"), FRect(row.x + 14, row.y, _MARGIN - 20, row.h), 26, align="left", bold=True)
        target, winner = self.score.target, self.score.match_winner
        for side, (place, total) in enumerate(zip(self._cells(row), self.score.totals, strict=True)):
            has_won = side == winner
            canvas.panel(place, side_marker(side).bright, 14)
            if has_won:
                canvas.disc((place.x + 38, place.centery), 62, PINE)
                canvas.picture("trophy", (place.x + 38, place.centery), 44)
            elif target and winner is None and (left := target - total) > 0:
                text = ngettext("{count} more point", "{count} more points", left).format(count=left)
                canvas.text(text, FRect(place.x + 6, place.bottom - 28, place.w - 12, 24), 18)
                place.h -= 22
            canvas.text(str(total), place, 42, INK, bold=True)
