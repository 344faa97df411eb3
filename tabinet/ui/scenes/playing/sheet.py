"""The score sheet of a match, or of a run of deals."""

from collections.abc import Iterable

from tabinet.play.scoreboard import Scoreboard, score_sheet
from tabinet.play.sitting import ChairSide, Sitting
from tabinet.resources.texts import _, ngettext
from tabinet.ui.app import App
from tabinet.ui.parts import Column, Name, PagedGrid, Panel, Part, Picture, ReadAs, Row, Text
from tabinet.ui.render.theme import CREAM, INK, SAND, mix
from tabinet.ui.scene import Scene
from tabinet.ui.scenes.playing.side_parts import ShownSide, prize, shown_sides


class ScoreSheetScene(Scene):
    def __init__(self, app: App, sitting: Sitting) -> None:
        super().__init__(app)
        deals = score_sheet(sitting)
        self.score = deals[-1]
        # None is the line of a match's head start. That of single deals is in each deal's points.
        self.lines: list[Scoreboard | None] = [None, *deals] if any(deals[0].before) else [*deals]
        self.bookmark.index = len(self.lines) - 1

    def build(self) -> Part:
        sides = shown_sides(self.app, self.score)
        names = (Column(Row(shown.faces(56)), Name(shown.name), gap="none", pad="tight") for shown in sides)
        lines = PagedGrid(
            self.bookmark, self.lines, self._line, heading=[ReadAs("", _row(Part(), names))], gap="none"
        )
        totals = _row(Text(_("Total"), "heading", align="left"), map(self._total, sides))
        said = self._said(_("Total"), self.score.totals)
        return self.sheet(_("Score sheet"), lines, ReadAs(said, totals), self._terms(), pad="normal")

    def _said(self, title: str, points: Iterable[int]) -> str:
        pairs = zip(self.score.sides, points, strict=True)
        return f"{title}: " + ", ".join(f"{self.score.name(side)} {each}" for side, each in pairs)

    def _terms(self) -> Part | None:
        score = self.score
        if score.target:
            return Text(_("A match to {target}").format(target=score.target), "strong")
        text = _("Head start in each deal: {points}").format(points=" – ".join(map(str, score.given)))
        return Text(text, "strong") if score.head_start else None

    def _line(self, deal: Scoreboard | None) -> Part:
        if deal is None:
            given = (Name(str(points), "heading") for points in self.score.head_start)
            row = _row(Text(_("Head start"), "small", align="left"), given)
            return ReadAs(self._said(_("Head start"), self.score.head_start), row)
        cells = [self._points(deal, side) for side in deal.sides]
        title = Text(_("Deal {number}").format(number=deal.deal), "small", align="left")
        row = _row(title, cells if deal.is_over else [Text(_("being played"), "small", height=42)])
        said = (
            self._said(title.label, deal.points) if deal.is_over else f"{title.label}: " + _("being played")
        )
        return ReadAs(said, Panel(row, colour=mix(CREAM, SAND, 0.6), pad="none") if deal.deal % 2 else row)

    def _points(self, deal: Scoreboard, side: ChairSide) -> Part:
        """A star for the deal's winner, its points, and the total so far."""
        star = Row(Picture("star", 24) if side == deal.deal_winner else None, justify="end", grow=1)
        points = Name(str(deal.points[side]), "heading", width=48)
        so_far = "" if deal is self.lines[0] else f"({deal.totals[side]})"
        return Row(star, points, Name(so_far, "small", align="left", grow=1), gap="none", height=42)

    def _total(self, shown: ShownSide) -> Part:
        score, total = self.score, self.score.totals[shown.side]
        left = score.points_to_go(shown.side)
        to_go = ngettext("{count} more point", "{count} more points", left).format(count=left)
        trophy = prize("trophy", 52) if shown.side == score.match_winner else None
        below = Text(to_go, "small", INK) if left else None
        figure = Row(trophy, Name(str(total), "title"))
        return Panel(figure, below, colour=shown.colour, pad="tight", gap="none")


def _row(title: Part, cells: Iterable[Part]) -> Part:
    return Row(Row(Part(), Column(title, grow=1), width=150), cells, even=True, gap="tight")
