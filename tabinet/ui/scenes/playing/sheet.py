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
from tabinet.ui.old_table.furniture import draw_face
from tabinet.ui.old_table.sitters import sitter_in
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import box_at, columns, rows
from tabinet.ui.render.theme import CREAM, GOLD, INK, MINT, PINE, SAND, SOFT_INK, mix
from tabinet.ui.scene import Scene
from tabinet.ui.widgets.controls import Drawing, Label, Panel, Widget
from tabinet.ui.widgets.paging import Pager

_LINES = 8
_MARGIN = 150


class Line(NamedTuple):
    deal: int
    scores: tuple[int, ...]  # Empty for the deal in progress, which does not count yet.
    totals: tuple[int, ...]


def sheet_lines(sitting: Sitting) -> list[Line]:
    lines, totals = [], (0,) * len(sitting.game.piles)
    for deal, scores in enumerate(sitting.sheet, 1):
        totals = tuple(map(sum, zip(totals, scores, strict=True)))
        lines.append(Line(deal, scores, totals))
    return lines if sitting.game.is_over else [*lines, Line(len(lines) + 1, (), totals)]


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
            chairs = range(side, len(sitting.players), len(places))
            for index, chair in enumerate(chairs):
                centre = (place.centerx + (index - (len(chairs) - 1) / 2) * 66, place.y + 32)
                draw_face(canvas, sitter_in(self.app.store, sitting, chair), centre, 62)
            name = side_name(sitting.players, sitting.game.rules, side)
            canvas.text(name, FRect(place.x, place.y + 66, place.w, 30), 22, bold=True, may_cut=True)

    def _draw_line(self, line: Line, canvas: Canvas, row: FRect) -> None:
        if line.deal % 2:
            canvas.panel(row, mix(CREAM, SAND, 0.6), 10)
        title = _("Deal {number}").format(number=line.deal)
        canvas.text(title, FRect(row.x + 14, row.y, _MARGIN - 20, row.h), 20, SOFT_INK, align="left")
        if not line.scores:
            canvas.text(
                _("being played"), FRect(row.x + _MARGIN, row.y, row.w - _MARGIN, row.h), 20, SOFT_INK
            )
            return
        best = sole_leader(line.scores)
        for side, place in enumerate(self._cells(row)):
            x, y = place.center
            canvas.text(str(line.scores[side]), box_at((x, y), 52, row.h), 25, bold=True, may_cut=True)
            if side == best:
                canvas.picture("star", (x - 42, y), 24)
            if line.deal > 1:
                so_far = FRect(x + 26, row.y, 72, row.h)
                canvas.text(f"({line.totals[side]})", so_far, 18, SOFT_INK, align="left", may_cut=True)

    def _draw_totals(self, canvas: Canvas, row: FRect) -> None:
        canvas.text(_("Total"), FRect(row.x + 14, row.y, _MARGIN - 20, row.h), 26, align="left", bold=True)
        target = self.sitting.target
        for side, (place, total) in enumerate(zip(self._cells(row), self.lines[-1].totals, strict=True)):
            has_won = side == self.winner
            canvas.panel(place, GOLD if has_won else PINE, 14)
            if has_won:
                canvas.picture("trophy", (place.x + 34, place.centery), 52)
            elif target and self.winner is None and (left := target - total) > 0:
                text = ngettext("{count} more point", "{count} more points", left).format(count=left)
                canvas.text(text, FRect(place.x + 6, place.bottom - 28, place.w - 12, 24), 17, MINT)
                place.h -= 22
            canvas.text(str(total), place, 42, INK if has_won else CREAM, bold=True)
