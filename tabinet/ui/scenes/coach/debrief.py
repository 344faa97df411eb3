"""The Fox's review of a finished deal: the graph, what decided it, and the turning points."""

from collections.abc import Sequence
from functools import partial

from tabinet.learning.coaching.debrief import TURNING_POINTS, Debrief
from tabinet.learning.coaching.luck import StrokeOfLuck, greatest_stroke, tablas_against
from tabinet.learning.coaching.remarks import Remark, remarks_on
from tabinet.play.match_review import Moment
from tabinet.play.sitting import Sitting
from tabinet.resources.texts import _
from tabinet.ui.app import App
from tabinet.ui.parts import Button, Link, Part, Row, Text
from tabinet.ui.render.theme import INK
from tabinet.ui.scenes.coach.charts import charts
from tabinet.ui.scenes.coach.marks import mark
from tabinet.ui.scenes.coach.review_page import ReviewPage


class DebriefScene(ReviewPage):
    def __init__(
        self, app: App, sitting: Sitting, chair: int | None = None, remarks: Sequence[Remark] = ()
    ) -> None:
        """A match's review has the `remarks` already."""
        super().__init__(app, sitting, chair)
        self._games, self._remarks = sitting.games[: sitting.cursor + 1], remarks
        self._job = None if remarks else self.watch(app.worker.run(remarks_on, self._games))

    def build(self) -> Part:
        title, sitting = _("How the deal went"), self.sitting
        self.is_preparing = bool(self._job and not self._job.is_done)
        if self._job and self.is_preparing:
            return self.page(title, self.waiting(len(self._job.progress) / sitting.cursor))
        remarks = self._job.result if self._job else self._remarks
        debrief = Debrief.of(sitting.game, remarks, self.seat)
        stroke = greatest_stroke(self._games, [remark.verdict for remark in remarks], self.seat)
        result = _("Without the head start: {score}") if any(self.score.given) else _("The score: {score}")
        moments = [Moment(sitting, remark) for remark in debrief.turning_points]
        return self.page(
            title,
            charts(self._games, debrief, result.format(score=self.own_first(sitting.scores))),
            self.turning_points(moments, _place_of, stroke),
            Row(
                self.player(),
                self._last_word(debrief, stroke, tablas_against(self._games, remarks, self.seat)),
            ),
            corner=Button(_("Replay"), "eye", partial(self.replay, 0), look="dark", name="replay"),
        )

    def _last_word(self, debrief: Debrief, stroke: StrokeOfLuck | None, tablas: str) -> Part:
        """Many tablas given away, or else a find that is not shown above, the luck, or the good moves."""
        if tablas:
            return Text(tablas, "small", self.app.canvas.inks.main, grow=1)
        if find := next((find for find in debrief.finds if find not in debrief.turning_points), None):
            praise = _("A good find at move {number}!").format(number=find.verdict.move + 1)
            reason = find.reason(self.sitting.game.rules)
            words = Text(f"{praise} {reason}", "small", INK, align="left", height=40)
            watch = partial(self.replay, find.verdict.move)
            return Link(mark(find), words, "eye", watch, look="paper", name="find", grow=1)
        if len(debrief.turning_points) == TURNING_POINTS and stroke:
            return Text(f"{stroke.headline}. {stroke.story}", "small", self.app.canvas.inks.main, grow=1)
        return Text(debrief.tally, grow=1)


def _place_of(moment: Moment) -> str:
    return _("Move {number}").format(number=moment.remark.verdict.move + 1)
