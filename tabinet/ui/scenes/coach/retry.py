"""A turning point to try again, with only what the seat could see then. Nothing here is stored."""

from collections.abc import Iterator
from dataclasses import replace

from tabinet.learning.coaching.remarks import Remark, advise, remark_on
from tabinet.learning.coaching.words import move_label, points
from tabinet.learning.evidence import Effort
from tabinet.play.sitting import Sitting
from tabinet.play.turning_point import TurningPoint
from tabinet.resources.texts import _
from tabinet.rules import Move
from tabinet.rules.legality import objection
from tabinet.ui.app import App
from tabinet.ui.render.geometry import rows
from tabinet.ui.scenes.coach.speech import speech
from tabinet.ui.scenes.seating import seating_of
from tabinet.ui.table.options import Options
from tabinet.ui.table_scene import TableScene
from tabinet.ui.widgets.controls import Button, Widget


class RetryScene(TableScene):
    def __init__(self, app: App, sitting: Sitting, remark: Remark) -> None:
        verdict = remark.verdict
        self.sitting, self.moment = sitting, TurningPoint(sitting, verdict.move)
        super().__init__(app, self.moment.sight)
        self._is_checking = self._is_advising = False
        self._about: Remark | None = None
        if remark.is_right:
            self._words = _("Can you find it again?"), ""
        else:
            text = _("In the game: {move}. Another move was {points} better.")
            played = move_label(verdict.played, self.rules)
            self._words = (
                _("Can you find a better move?"),
                text.format(move=played, points=points(verdict.loss)),
            )

    def options(self) -> Options:
        settings = self.app.settings
        return replace(
            super().options(),
            seating=seating_of(self.sitting, self.app.store.profiles, self.moment.seat),
            player=self.moment.seat,
            may_move=not (self.moment.solution or self._is_checking),
            quick_capture=settings.quick_capture,
            shows_cards_seen=settings.memory_panel,
            has_tall_lane=True,
        )

    def on_move(self, move: Move, effort: Effort) -> None:
        view = self.moment.view
        if reason := objection(view, move):
            self._turn_down(_(reason.value), "", None)
        else:
            self._is_checking = True
            self.watch(self.app.worker.run(remark_on, view, move), self._judge)

    def _judge(self, remark: Remark) -> None:
        self._is_checking = False
        if events := self.moment.answer(remark):
            self._praise(remark)
            self.table.show(self.moment.sight, events)
        else:
            self._turn_down(remark.headline, remark.reason(self.rules), remark)

    def _praise(self, remark: Remark) -> None:
        title = (
            _("Yes, that is the best move!")
            if not remark.verdict.loss
            else _("Yes! That is about as good as the best.")
        )
        self._words, self._about = (title, remark.reason(self.rules)), remark

    def _turn_down(self, title: str, text: str, about: Remark | None) -> None:
        self._words, self._about = (title, text), about
        self.table.cancel()
        self.play_sound("oops")

    def _ask_for_hint(self) -> None:
        if not self._is_advising:
            self._is_advising = True
            self.watch(self.app.worker.run(advise, self.moment.view), self._show_hint)

    def _show_hint(self, advice: Remark) -> None:
        self._is_advising = False
        if not self.moment.solution:
            self.table.hint = advice.as_hint(self.rules)
            self._words, self._about = (advice.suggestion(self.rules), advice.reason(self.rules)), None

    def controls(self) -> Iterator[Widget]:
        lane = self.table.layout.lane
        yield speech(lane.inflate(0, -40).move(0, 14), *self._words, self._about)
        yield self.round_button(0, "back", _("Back"), self.back)
        if not self.moment.solution:
            yield self.hint_button(1, self._ask_for_hint)
            return
        done, more = rows(self.table.layout.corner, 2, 6)
        yield Button(done, _("Done"), "check", look="gold", action=self.back, name="done", default=True)
        if self.moment.can_play_on:
            yield Button(
                more,
                _("Play on from here"),
                "play",
                look="paper",
                size=18,
                action=lambda: self.app.go.play(self.moment.played_on()),
                name="play_on",
            )
