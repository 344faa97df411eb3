"""A turning point to try again, with only what the seat could see then. Nothing here is stored."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tabinet.learning.attempts import Effort
from tabinet.learning.coaching.remarks import Remark
from tabinet.learning.hints import Hint
from tabinet.play.coach import Coach
from tabinet.play.events import Event
from tabinet.play.sitting import Sitting
from tabinet.play.turning_point import OnAnswer, TurningPoint
from tabinet.resources.texts import _
from tabinet.rules import Move
from tabinet.ui.app import App
from tabinet.ui.parts import Button, Column, Content
from tabinet.ui.scenes.coach.marks import growing_upward, speech
from tabinet.ui.scenes.coach.two_lines import TwoLinesScene
from tabinet.ui.scenes.seating import seating_of
from tabinet.ui.table.options import Options
from tabinet.ui.table_scene import TableScene


class RetryScene(TableScene):
    def __init__(self, app: App, sitting: Sitting, remark: Remark, on_answer: OnAnswer | None = None) -> None:
        self.sitting = sitting
        self.moment = TurningPoint(sitting, remark, Coach(app.worker, self.watch), on_answer)
        super().__init__(app, self.moment.sight)

    def options(self) -> Options:
        settings = self.app.settings
        return replace(
            super().options(),
            seating=seating_of(self.app, self.sitting, self.moment.seat),
            player=self.moment.seat,
            may_move=self.moment.awaits_move,
            quick_capture=settings.quick_capture,
            shows_cards_seen=settings.memory_panel,
            has_tall_lane=True,
        )

    def on_move(self, move: Move, effort: Effort) -> None:
        self.moment.offer(move, self._show_solution, self._turn_down)

    def _show_solution(self, events: Sequence[Event]) -> None:
        self.table.show(self.moment.sight, events)

    def _turn_down(self) -> None:
        self.table.cancel()
        self.play_sound("oops")

    def _show_hint(self, hint: Hint) -> None:
        self.table.hint = hint

    def controls(self) -> Iterator[Content]:
        moment, layout = self.moment, self.table.layout
        show = self._show_lines if moment.lines else None
        yield speech(layout.lane.inflate(0, -40).move(0, 14), *moment.comment, show=show)
        yield self.round_button(0, "back", _("Back"), self.back)
        if not moment.solution:
            yield self.hint_button(1, lambda: moment.ask_for_hint(self.table.selection, self._show_hint))
            return
        done = Button(_("Done"), "check", self.back, look="gold", name="done", default=True)
        more = Button(_("Play from here"), "play", self._play_on, size="small", look="paper", name="play_on")
        yield growing_upward(layout.corner, Column(done, more if moment.can_play_on else None, gap="tight"))

    def _show_lines(self) -> None:
        if lines := self.moment.lines:
            self.moment.give_away()
            self.app.push(TwoLinesScene(self.app, self.sitting, lines, grid=self.table.board.grid))

    def _play_on(self) -> None:
        self.app.go.play(self.moment.played_on())
