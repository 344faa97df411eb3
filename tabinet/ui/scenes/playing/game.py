"""A deal at the table. The `Deal` runs it and the `Adviser` helps; this scene shows it and sets its pace."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

import pygame

from tabinet.learning.attempts import Effort
from tabinet.learning.fading import Help
from tabinet.learning.hints import Hint
from tabinet.learning.journey import stop_of
from tabinet.play.adviser import Adviser
from tabinet.play.coach import Coach
from tabinet.play.events import Event, Helped, Over
from tabinet.play.keeping import kept_deal, needs_at, table_help
from tabinet.play.selection import Selection
from tabinet.play.sitting import Sitting
from tabinet.play.stops import game_prize
from tabinet.resources.texts import _
from tabinet.rules import Move
from tabinet.rules.legality import must_keep
from tabinet.ui.app import App
from tabinet.ui.parts import Action, Area, At, Button, Column, Content, Part
from tabinet.ui.render.geometry import card_box
from tabinet.ui.scenes.playing.commentary import Commentary
from tabinet.ui.scenes.playing.count import CountScene
from tabinet.ui.scenes.playing.curtain import curtain
from tabinet.ui.scenes.playing.first_moves import FirstMoves
from tabinet.ui.scenes.playing.pause import last_capture, pause, show_capture
from tabinet.ui.scenes.playing.stakes import ask_before_help, rated_sign, tell_of_waiting_game
from tabinet.ui.scenes.seating import seating_of
from tabinet.ui.table.guide import Gesture
from tabinet.ui.table.options import Options, Seating
from tabinet.ui.table.poses import pile_of
from tabinet.ui.table_scene import AT_ONCE, TableScene

# Seconds at normal speed, from the last card's landing.
_BEFORE_A_MOVE, _BEFORE_A_MOVE_FOR_A_LEARNER = 0.14, 0.7
_TO_SEE_AN_OFFER, _TO_SEE_AN_EMPTY_TABLE, _BEFORE_THE_COUNT = 1.5, 3.5, 1.1
_IDLE = 7  # Then the hand shows a learner what to do.


class GameScene(TableScene):
    def __init__(self, app: App, sitting: Sitting) -> None:
        self.sitting, self.deal = sitting, kept_deal(app.store, sitting, app.thinker)
        super().__init__(app, self.deal.sight)
        self.deal.listeners.append(self._show)
        coach = Coach(app.worker, self.watch)
        self.adviser = Adviser(self.deal, coach, partial(needs_at, app.store, sitting), self._show_hint)
        self._commentary = Commentary(app, self.table, self.deal)
        self._first_moves = FirstMoves(app, self.table, self.deal)
        self._help: Help | None = None
        self._has_started = False
        self._rested = 0.0

    def enter(self) -> None:
        self._help = table_help(self.app.store, self.rules)
        # Not in __init__: the scene that this one replaces cancels the thinker when it closes.
        if not self._has_started:
            self._has_started = True
            if len(self.sitting.people) < len(self.sitting.players):
                self.app.worker.warm_up()
            self.table.configure(self.app.canvas.box, self.options())
            self.deal.start()
            tell_of_waiting_game(self.app, self.sitting)

    def close(self) -> None:
        self.deal.stop()

    def back(self) -> None:
        pause(self.app, self.sitting)

    def options(self) -> Options:
        settings, deal = self.app.settings, self.deal
        only_person = deal.here[0] if len(deal.here) == 1 else None
        return replace(
            super().options(),
            shows="deal",
            seating=self.seating(),
            player=self.sitting.game.turn if deal.awaits_person else only_person,
            may_move=deal.awaits_person and not self.adviser.holds_a_move,
            help=self._help,
            quick_capture=settings.quick_capture and self._help is None,
            shows_score=settings.shows_score,
            shows_cards_seen=settings.memory_panel,
            chatter=settings.chatter,
        )

    # What a game with phones does in its own way.

    def seating(self) -> Seating:
        return seating_of(self.app, self.sitting)

    @property
    def undo(self) -> Action | None:
        return self.deal.undo if self.sitting.can_undo else None

    def extra_button(self, index: int) -> Part | None:
        return self.round_button(index, "redo", _("Redo"), self.deal.redo) if self.sitting.can_redo else None

    # From the deal to the table.

    def _show(self, events: Sequence[Event]) -> None:
        if not isinstance(events[0], Helped):
            self._rested = 0.0
            self.table.show(self.deal.sight, events)
        if Over() in events and stop_of(self.sitting.occasion):
            app = self.app  # If she undoes the last move and ends the game again, the first prize stands.
            app.prize_due = app.prize_due or game_prize(
                self.sitting, app.store.progress(app.store.profile_id)
            )

    def on_shown(self, event: Event) -> None:
        self._commentary.on_event(event)

    def update(self, seconds: float) -> bool:
        changed = super().update(seconds)
        if not (self.table.is_busy or self._rested):
            changed |= self._commentary.on_rest()
            self._first_moves.on_rest()
        self._commentary.let_the_animal_speak()
        if self.table.is_busy:
            return changed
        self._rested += seconds * self.app.pace
        if self._rested < self._time_to_rest or (self.app.voice.is_speaking and not self.deal.awaits_person):
            return changed
        if self.deal.is_over:
            self.app.replace(CountScene(self.app, self.sitting))
        elif self.deal.poll():
            self.refresh()
        return changed

    @property
    def _time_to_rest(self) -> float:
        if self.deal.is_over:
            return _BEFORE_THE_COUNT
        if self.sitting.mover.is_person:
            return _TO_SEE_AN_OFFER if must_keep(self.deal.view) else 0
        if self._commentary.tells_of_empty_table:
            return _TO_SEE_AN_EMPTY_TABLE
        return _BEFORE_A_MOVE if self._help is None else _BEFORE_A_MOVE_FOR_A_LEARNER

    def on_hurry(self) -> None:
        super().on_hurry()
        self.app.voice.stop()
        if not self.table.is_busy:
            self._rested = max(self._rested, self._time_to_rest)

    # From the table to the deal.

    def on_select(self, selection: Selection) -> None:
        if self.adviser.holds_a_move:
            self._think_again()
        self._commentary.on_select(selection)

    def on_move(self, move: Move, effort: Effort) -> None:
        if objection := self.adviser.offer(move, effort, self.table.selection.picks):
            self.play_sound("oops")
            self._commentary.tell(objection)
        else:
            self.deal.poll()

    def _ask_for_hint(self) -> None:
        self.adviser.ask_for_hint(self.table.selection)

    def _show_hint(self, hint: Hint) -> None:
        self.table.hint = hint
        self._commentary.tell(hint.line)

    def _think_again(self) -> None:
        self.adviser.withdraw()
        self.table.hint = None
        self.table.tell("")

    def _take_back(self) -> None:
        self._think_again()
        self.table.cancel()

    def key(self, key: int, modifiers: int) -> None:
        if modifiers & (pygame.KMOD_CTRL | pygame.KMOD_META) and key in (pygame.K_z, pygame.K_y):
            is_undo = key == pygame.K_z and not modifiers & pygame.KMOD_SHIFT
            self.press_button("undo" if is_undo else "redo")
        else:
            super().key(key, modifiers)

    # What the scene adds.

    def controls(self) -> Iterator[Content]:
        deal, table, sitting = self.deal, self.table, self.sitting
        if deal.is_curtained and not table.is_busy and (seating := table.options.seating):
            sitter, side = seating.sitters[sitting.game.turn], seating.sides[deal.view.side].marker
            yield curtain(table.layout.hand, sitter, side, deal.lift_curtain)
        if self.adviser.is_asking:  # The answers stand beside the hand, so that every card stays in sight.
            button = partial(Button, size="small", grow=1)
            think = button(_("Think again"), "undo", self._take_back, look="gold", name="think", default=True)
            insist = button(_("Yes, play it"), "check", self.adviser.insist, look="paper", name="insist")
            yield At(table.layout.corner.inflate(0, 12), Column(think, insist, gap="tight"))
        yield self._round_buttons()
        if sign := rated_sign(self.app, sitting, is_learner=self._help is not None):
            yield At(table.layout.below_scoreboard, sign)
        if table.awaits_move and (turn := last_capture(sitting.game.history)):
            centre = pile_of(table.layout, sitting.game.side_of(turn.seat), table.board.bottom)
            pile = Area(
                _("Last capture"), "button", partial(show_capture, self.app, sitting, turn), name="pile"
            )
            yield At(card_box(centre, table.layout.pile_width), pile)

    def _round_buttons(self) -> Iterator[Content]:
        """Menu, Undo and Hint keep their places."""
        ask_first = partial(ask_before_help, self.app, self.sitting)
        is_spoken = self._help is not None and self.app.voice.is_on and not self.app.narrator.speaks
        if is_spoken:
            yield self.round_button(3, "repeat", _("Say it again"), self.app.voice.repeat, "sound")
        yield self.extra_button(4 if is_spoken else 3)
        if self.table.awaits_move:
            yield self.hint_button(2, partial(ask_first, "hint", self._ask_for_hint))
        if undo := self.undo:
            yield self.round_button(1, "undo", _("Undo"), partial(ask_first, "undo", undo))
        yield self.round_button(0, "menu", _("Menu"), self.back)

    def pointing(self) -> tuple[Gesture | None, float]:
        """An idle learner is shown Take, or how to lay down. The hand gives no sum away: it taps the hint."""
        table = self.table
        if self._help is None:
            return self._first_moves.gesture, AT_ONCE
        if table.hint or not table.awaits_move:
            gesture, wait = super().pointing()
            return (gesture, wait) if gesture else (self.tap("hint") or self.tap("lift"), _IDLE)
        if take := self.tap("take"):
            return take, _IDLE / 2
        advice = self.adviser.free_advice
        return table.gesture_toward(advice) if advice else self.tap("hint"), _IDLE
