"""The Fox's review of a finished deal: the graph, play and luck, and the turning points."""

from functools import partial

from tabinet.learning.coaching.debrief import TURNING_POINTS, Debrief
from tabinet.learning.coaching.luck import StrokeOfLuck, greatest_stroke
from tabinet.learning.coaching.remarks import Remark, remarks_on
from tabinet.play.naming import name_at
from tabinet.play.scoreboard import Scoreboard
from tabinet.play.sitting import Sitting
from tabinet.resources.texts import _
from tabinet.ui.app import App
from tabinet.ui.parts import Button, Face, Link, Name, PagedGrid, Part, ProgressBar, Row, Text, overlay
from tabinet.ui.render.theme import INK
from tabinet.ui.scene import Scene
from tabinet.ui.scenes.coach.charts import charts
from tabinet.ui.scenes.coach.marks import COACH, mark
from tabinet.ui.scenes.coach.retry import RetryScene
from tabinet.ui.scenes.coach.turning_point import few_mistakes, turning_point


class DebriefScene(Scene):
    def __init__(self, app: App, sitting: Sitting) -> None:
        super().__init__(app)
        self.sitting, self.rules = sitting, sitting.game.rules
        self.seat = app.store.identity.seat_to_watch(sitting)
        self._job = self.watch(app.worker.run(remarks_on, sitting.games[: sitting.cursor + 1]))

    def build(self) -> Part:
        title = _("How the deal went")
        if not self._job.is_done:
            return self.page(title, self._waiting())
        debrief = Debrief.of(self.sitting.game, self._job.result, self.seat)
        return self.page(
            title,
            charts(self.sitting.games, debrief, has_head_start=any(Scoreboard.of(self.sitting).given)),
            self._turning_points(debrief),
            Row(self._player(), self._last_word(debrief)),
            corner=Button(_("Replay"), "eye", partial(self._replay, 0), look="dark", name="replay"),
        )

    def _waiting(self) -> Part:
        words = _("The Fox is going over every move…")
        progress = ProgressBar(len(self._job.progress) / self.sitting.cursor, words, name="progress")
        cancel = Button(_("Cancel"), "cancel", self.back, width=220)
        return overlay("", Face(COACH, 130, "alert"), Text(words, "heading"), progress, cancel, width=700)

    def _turning_points(self, debrief: Debrief) -> Part:
        """Side by side. With large text each has a page to itself."""
        is_large, chosen = self.app.settings.large_cards, debrief.turning_points
        panels = [self._turning_point(number, remark, is_large) for number, remark in enumerate(chosen, 1)]
        if spare := TURNING_POINTS - len(chosen):
            praise = _("Not one move to put right!")
            if chosen:
                praise = _("Your other moves were about as good as mine.")
            panels.append(few_mistakes(praise, self._stroke(), self._replay, spare))
        if is_large:
            return PagedGrid(self.bookmark, panels, lambda panel: panel, down=1)
        return Row(panels, even=True, grow=1)

    def _turning_point(self, number: int, remark: Remark, wide: bool) -> Part:
        move = remark.verdict.move
        retry, watch = self.opens(RetryScene, self.sitting, remark), partial(self._replay, move)
        return turning_point(number, self.sitting.games[move], remark, retry, watch, wide=wide)

    def _stroke(self) -> StrokeOfLuck | None:
        verdicts = [remark.verdict for remark in self._job.result]
        return greatest_stroke(self.sitting.games[: len(verdicts) + 1], verdicts, self.seat)

    def _player(self) -> Part | None:
        """Whose moves these are, where several people played. Pressing it goes on to the next."""
        sitting = self.sitting
        seats = sitting.people or list(range(len(sitting.players)))
        if len(seats) == 1:
            return None
        show_next = partial(self._show_seat, seats[(seats.index(self.seat) + 1) % len(seats)])
        name = Name(name_at(sitting, self.seat), "caption")
        face = Face(self.app.picture_of(sitting.player_at(self.seat)), 44)
        return Link(face, name, "swap", show_next, look="paper", name="player", width=230)

    def _last_word(self, debrief: Debrief) -> Part:
        """A good find that is not shown above, or else the luck, or else how many moves were good."""
        if find := next((find for find in debrief.finds if find not in debrief.turning_points), None):
            praise = _("A good find at move {number}!").format(number=find.verdict.move + 1)
            words = Text(f"{praise} {find.reason(self.rules)}", "small", INK, align="left", height=40)
            watch = partial(self._replay, find.verdict.move)
            return Link(mark(find), words, "eye", watch, look="paper", name="find", grow=1)
        if len(debrief.turning_points) == TURNING_POINTS and (stroke := self._stroke()):
            return Text(f"{stroke.headline}. {stroke.story}", "small", self.app.canvas.inks.main, grow=1)
        return Text(debrief.tally, grow=1)

    def _show_seat(self, seat: int) -> None:
        self.seat, self.bookmark.index = seat, 0

    def _replay(self, moves: int) -> None:
        self.app.go.replay(self.sitting, moves, self.seat)
