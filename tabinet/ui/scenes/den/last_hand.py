"""A last-hand puzzle at the table, with both hands open. The Fox plays the defence."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from tabinet.learning.attempts import Effort
from tabinet.play.deal import Deal
from tabinet.play.events import Event
from tabinet.play.last_hands import LastHand, verdict
from tabinet.play.sight import Sight
from tabinet.play.solving import Solving
from tabinet.resources.texts import _
from tabinet.rules import Move
from tabinet.ui.app import App
from tabinet.ui.parts import Action, At, Button, Content, Face, Panel, Part, Picture, Pin, Row, Stack, Text
from tabinet.ui.scenes.coach.marks import COACH
from tabinet.ui.scenes.seating import seating_of
from tabinet.ui.table.options import Options
from tabinet.ui.table_scene import TableScene

_BOTH = (0, 1)
_BEFORE_A_REPLY = 0.4  # Seconds at normal speed.


class LastHandScene(TableScene):
    def __init__(self, app: App, puzzle: LastHand, ask_for_another: Action) -> None:
        """Whoever is asked for another puzzle hands it to `go_on_with`."""
        super().__init__(app, Sight.of(puzzle.game, _BOTH))
        self.solving = self._set_up(puzzle)
        self._ask_for_another = ask_for_another
        self._verdict = ""
        self._rested = 0.0

    def _set_up(self, puzzle: LastHand) -> Solving:
        log = partial(self.app.store.add_attempts, self.app.store.profile_id)
        return Solving(puzzle, self.app.person, self.app.thinker, self._show, log)

    @property
    def deal(self) -> Deal:
        return self.solving.deal

    def enter(self) -> None:
        if not self.deal.sitting.cursor:
            self._begin()

    def _begin(self) -> None:
        self.solving.start_again()
        self._verdict = ""
        self.table.configure(self.app.canvas.box, self.options())
        self.deal.start()

    def close(self) -> None:
        self.deal.stop()

    def options(self) -> Options:
        seating = seating_of(self.app, self.deal.sitting)
        return replace(super().options(), seating=seating, may_move=self.deal.awaits_person)

    def _show(self, events: Sequence[Event]) -> None:
        self._rested, sight = 0.0, Sight.of(self.deal.sitting.game, _BOTH)
        if self.deal.sitting.cursor:
            self.table.show(sight, events)
        else:
            self.table.show(sight)
            self.table.tell(_("Win from here!"))

    def on_move(self, move: Move, effort: Effort) -> None:
        if objection := self.solving.offer(move, effort):
            self.play_sound("oops")
            self.table.tell(objection)

    def update(self, seconds: float) -> bool:
        changed = super().update(seconds)
        self._rested += 0 if self.table.is_busy else seconds * self.app.pace
        if self._rested >= _BEFORE_A_REPLY and not self._verdict:
            if self.deal.is_over:
                self._finish()
            elif self.deal.poll():
                self.refresh()
        return changed

    def _finish(self) -> None:
        self._verdict = verdict(self.deal.sitting.games)
        if self.solving.is_won:
            self.play_sound("star" if self.solving.earns_star else "sum")
            if not self.solving.earns_star:
                self._verdict += "\n" + _("A star needs a first try, without help.")
        self.refresh()

    def _next_hint(self) -> None:
        self.table.hint = hint = self.solving.next_hint()
        self.table.tell(hint.line)

    def go_on_with(self, puzzle: LastHand) -> None:
        self.deal.stop()
        self.solving = self._set_up(puzzle)
        self._begin()

    def controls(self) -> Iterator[Content]:
        if self._verdict:
            yield At(self.table.layout.table, self._ending())
        else:
            if self.table.awaits_move:
                yield self.hint_button(2, self._next_hint)
            if self.deal.sitting.cursor:
                yield self.round_button(1, "again", _("Try again"), self._begin, "replay")
            else:
                yield self.round_button(1, "next", _("Another puzzle"), self._ask_for_another, "skip")
        yield self.round_button(0, "back", _("Back"), self.back, "cancel")

    def _ending(self) -> Part:
        is_won = self.solving.is_won
        star = Pin(Picture("star", 64), "end", "end") if self.solving.earns_star else None
        face = Stack(Face(COACH, 132, "sad" if is_won else "happy"), star, width=160, height=140)
        words = Row(face, Text(self._verdict, "strong", align="left", grow=1), grow=1)
        main = partial(Button, size="large", look="gold", default=True)
        again = None if is_won else main(_("Try again"), "replay", self._begin, name="again")
        button = main if is_won else partial(Button, size="large")
        return Panel(words, Row(again, button(_("Another puzzle"), "next", self._ask_for_another), even=True))
