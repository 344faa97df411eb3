"""The Fox's review of a whole match: what decided it, its few turning points, and the way to each deal."""

from collections.abc import Sequence

from tabinet.play.match_review import MatchReview, Moment, remarks_on_deals
from tabinet.play.scoreboard import Scoreboard
from tabinet.play.sitting import Sitting
from tabinet.resources.texts import _
from tabinet.ui.app import App
from tabinet.ui.parts import Bookmark, Column, PagedGrid, Panel, Part, Pressable, Row, Text
from tabinet.ui.render.theme import GREEN, INK, RED
from tabinet.ui.scenes.coach.charts import what_decided
from tabinet.ui.scenes.coach.debrief import DebriefScene
from tabinet.ui.scenes.coach.review_page import ReviewPage

_DEALS_ACROSS = 6
_DEALS_HEIGHT = 136  # Two rows, or one and the buttons that turn the page.


class MatchReviewScene(ReviewPage):
    def __init__(self, app: App, deals: Sequence[Sitting]) -> None:
        """Of the deals that were played to the end, of which there must be one. Others may be missing."""
        self.deals = sorted((deal for deal in deals if deal.game.is_over), key=_number)
        super().__init__(app, self.deals[-1])
        self._deals_page = Bookmark()
        games = [deal.games[: deal.cursor + 1] for deal in self.deals]
        self._job = self.watch(app.worker.run(remarks_on_deals, games))

    def build(self) -> Part:
        title = _("How the match went") if self.score.is_final else _("The match so far")
        self.is_preparing = not self._job.is_done
        if self.is_preparing:
            progress = self._job.progress[:]
            at = _("Deal {number} of {count}").format(
                number=max(progress, default=0) + 1, count=len(self.deals)
            )
            return self.page(title, self.waiting(len(progress) / sum(deal.cursor for deal in self.deals), at))
        review = MatchReview.of(self.deals, self._job.result, self.chair)
        indices, height = range(len(self.deals)), _DEALS_HEIGHT * self.app.canvas.text_zoom
        deals = PagedGrid(
            self._deals_page, indices, self._deal, across=_DEALS_ACROSS, gap="tight", height=height
        )
        each = Column(
            Text(_("Choose a deal to see how it went"), "small", align="left"), deals, gap="none", grow=1
        )
        return self.page(
            title,
            Panel(Row(each, what_decided(review.whole, self._result(review)), gap="wide"), pad="normal"),
            self.turning_points(review.turning_points, _place_of),
            corner=self.player(),
        )

    def _result(self, review: MatchReview) -> str:
        """The figures are those of the deals beside them."""
        text = _("The score: {score}")
        if len(self.deals) < self.score.deal:
            text = _("In these deals: {score}")
        elif self.score.head_start:
            text = _("Without the head start: {score}")
        return text.format(score=self.own_first(review.whole.scores))

    def _deal(self, index: int) -> Part:
        deal = self.deals[index]
        margin = Scoreboard.of(deal).margin(self.score.side_of(self.chair))
        name, score = _("Deal {number}").format(number=_number(deal)), self.own_first(deal.scores)
        figures = Text(score, "caption", GREEN if margin > 0 else RED if margin < 0 else INK)
        review = self.opens(DebriefScene, deal, self.chair, self._job.result[index])
        face = Column(Text(name, "small"), figures, gap="none")
        return Pressable(face, f"{name}: {score}", review, name=f"deal:{_number(deal)}")


def _number(deal: Sitting) -> int:
    return len(deal.earlier) + 1


def _place_of(moment: Moment) -> str:
    text = _("Deal {deal}, move {number}")
    return text.format(deal=_number(moment.deal), number=moment.remark.verdict.move + 1)
