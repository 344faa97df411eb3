"""The score sheet of a match, or of a run of deals. Sides count as the chairs do."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from tabinet.play.naming import side_name
from tabinet.play.sitting import Sitting
from tabinet.resources.texts import _, ngettext
from tabinet.rules.scoring import sole_leader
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


class Line(NamedTuple):
    deal: int  # 0 for the head start.
    scores: tuple[int, ...]  # Empty for the deal in progress, which does not count yet.
    totals: tuple[int, ...]


def sheet_lines(sitting: Sitting) -> list[Line]:
    totals = sitting.head_start or (0,) * len(sitting.game.piles)
    lines = [Line(0, totals, totals)] if sitting.head_start else []
    for deal, scores in enumerate(sitting.sheet, 1):
        totals = tuple(map(sum, zip(totals, scores, strict=True)))
        lines.append(Line(deal, scores, totals))
    return lines if sitting.game.is_over else [*lines, Line(len(sitting.sheet) + 1, (), totals)]


class ScoreSheetScene(Scene):
    def __init__(self, app: App, sitting: Sitting) -> None:
        super().__init__(app)
        self.sitting = sitting
        self.lines = sheet_lines(sitting)
        self.winner = sitting.match_winner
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
        target = self.sitting.target
        goal = _("A match to {target}").format(target=target) if target else ""
        yield Label(FRect(foot.topleft, (400, foot.h)), goal, 22, align="left", bold=True)
        yield from self.pager.buttons(FRect(foot.right - 340, foot.y, 340, foot.h), self.lines)

    def _cells(self, row: FRect) -> Sequence[FRect]:
        return columns(FRect(row.x + _MARGIN, row.y, row.w - _MARGIN, row.h), len(self.lines[0].totals), 8)

    def _draw_sides(self, canvas: Canvas, row: FRect) -> None:
        sitting, places = self.sitting, self._cells(row)
        for side, place in enumerate(places):
            players = sitting.players[side :: len(places)]
            pictures = [picture_of(player, self.app.store.profiles) for player in players]
            draw_side(canvas, pictures, side, (place.centerx, place.y + 32), 62)
            name = side_name(sitting.players, sitting.game.rules, side)
            canvas.text(name, FRect(place.x, place.y + 66, place.w, 30), 22, bold=True, may_cut=True)

    def _draw_line(self, line: Line, canvas: Canvas, row: FRect) -> None:
        if line.deal % 2:
            canvas.panel(row, mix(CREAM, SAND, 0.6), 10)
        title = _("Deal {number}").format(number=line.deal) if line.deal else _("Head start")
        canvas.text(title, FRect(row.x + 14, row.y, _MARGIN - 20, row.h), 20, SOFT_INK, align="left")
        if not line.scores:
            canvas.text(
                _("being played"), FRect(row.x + _MARGIN, row.y, row.w - _MARGIN, row.h), 20, SOFT_INK
            )
            return
        best = sole_leader(line.scores) if line.deal else None
        for side, place in enumerate(self._cells(row)):
            x, y = place.center
            canvas.text(str(line.scores[side]), box_at((x, y), 52, row.h), 25, bold=True, may_cut=True)
            if side == best:
                canvas.picture("star", (x - 42, y), 24)
            if line != self.lines[0]:
                so_far = FRect(x + 26, row.y, 72, row.h)
                canvas.text(f"({line.totals[side]})", so_far, 18, SOFT_INK, align="left", may_cut=True)

    def _draw_totals(self, canvas: Canvas, row: FRect) -> None:
        canvas.text(_("Total"), FRect(row.x + 14, row.y, _MARGIN - 20, row.h), 26, align="left", bold=True)
        target = self.sitting.target
        for side, (place, total) in enumerate(zip(self._cells(row), self.lines[-1].totals, strict=True)):
            has_won = side == self.winner
            canvas.panel(place, side_marker(side).bright, 14)
            if has_won:
                canvas.disc((place.x + 38, place.centery), 62, PINE)
                canvas.picture("trophy", (place.x + 38, place.centery), 44)
            elif target and self.winner is None and (left := target - total) > 0:
                text = ngettext("{count} more point", "{count} more points", left).format(count=left)
                canvas.text(text, FRect(place.x + 6, place.bottom - 28, place.w - 12, 24), 18)
                place.h -= 22
            canvas.text(str(total), place, 42, INK, bold=True)
