"""One match of My games: how it stands or ended, and its deals, each of which can be watched again."""

from functools import partial

from tabinet.play.history import PlayedDeal, WholeGame
from tabinet.resources.texts import _
from tabinet.ui.app import App
from tabinet.ui.parts import Badge, Button, Name, PagedGrid, Part, Picture, Pressable, ReadAs, Row, Text
from tabinet.ui.render.theme import GREEN
from tabinet.ui.scene import Scene
from tabinet.ui.scenes.history.listing import RatingMarks, game_line, open_stored, own_first


class MatchScene(Scene):
    def __init__(self, app: App, match: WholeGame) -> None:
        super().__init__(app)
        self.match, self._marks = match, RatingMarks.of(app)
        self._last = app.store.games.load(match.finished_deals[-1].listed.game.id)

    def build(self) -> Part:
        match = self.match
        line, label = game_line(self.app, match, self._marks)
        deals = PagedGrid(
            self.bookmark, match.finished_deals, self._deal, across=2, downwards=True, gap="tight"
        )
        title = _("A match to {target}").format(target=match.last.game.target)
        return self.sheet(title, ReadAs(label, line), deals, corner=self._review())

    def _review(self) -> Part | None:
        app, last = self.app, self._last
        if not (last and app.has_coach_for(last.game.rules)):
            return None
        return Button(_("How it went"), "chart", self._open_review, look="paper", name="review", default=True)

    def _open_review(self) -> None:
        if deals := self.app.store.games.load_finished(self.match):
            self.app.go.review_match(deals)

    def _deal(self, deal: PlayedDeal) -> Part:
        """A star if she won it, its points, and the totals after it."""
        app, (listed, score) = self.app, deal
        title = _("Deal {number}").format(number=score.deal)
        points, totals = own_first(app, listed, score.points), f"({own_first(app, listed, score.totals)})"
        is_won = listed.chair is not None and score.deal_winner == score.side_of(listed.chair)
        content = Row(
            Row(Picture("star", 28) if is_won else None, width=32),
            Text(title, "small", align="left", width=104),
            Name(points, grow=1),
            Name(totals, "small", grow=1) if len(score.sides) == 2 else None,
            Badge("eye", 40, GREEN),
            gap="tight",
            height=50,
        )
        watch = partial(open_stored, app, listed.game.id, app.go.replay)
        return Pressable(content, f"{title}, {points} {totals}", watch, name=f"deal:{score.deal}")
