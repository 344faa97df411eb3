"""A deal at the table: turns of people and computers, the offer, undo and saving."""

import zlib
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import pygame
from pygame import FRect

from tabinet.learning.evidence import attempts_in_game
from tabinet.learning.hints import misses_capture
from tabinet.play.sitting import Sitting
from tabinet.play.steps import Kind, opening_steps
from tabinet.resources.texts import _
from tabinet.rules import KEEP, REFUSE, Move
from tabinet.rules.legality import objection
from tabinet.ui.app import DOUBLE_CLICK_SECONDS, App
from tabinet.ui.old_table.curtain import curtain
from tabinet.ui.old_table.furniture import Sitter
from tabinet.ui.old_table.poses import pile_of
from tabinet.ui.old_table.scene import TableScene
from tabinet.ui.old_table.sitters import sitters_by_seat
from tabinet.ui.render.geometry import Point, box_at, columns
from tabinet.ui.scenes.playing.count import CountScene
from tabinet.ui.scenes.playing.pause import LastCaptureScene, PauseScene, last_capture
from tabinet.ui.widgets.controls import Button, Look, Widget
from tabinet.ui.widgets.focus import ENTER_KEYS

_PAUSE = 0.45  # Before a computer's move, and before the count.


class GameScene(TableScene):
    def __init__(self, app: App, sitting: Sitting) -> None:
        self.sitting = sitting
        game, people = sitting.game, sitting.people
        self._is_shared = len(people) > 1
        opening = opening_steps(game) if sitting.cursor == 0 else []
        viewer = game.turn if game.turn in people else next(iter(people), 0)
        super().__init__(app, opening[0].game if opening else game, viewer)
        if len(people) != 1:
            self.board.open_hands = set()
            self.board.sprites.by_card.clear()
        self._has_started = False
        self._was_nudged = False
        self._rested = 0.0
        self._since_hurry = DOUBLE_CLICK_SECONDS
        self.board.show(opening)

    def enter(self) -> None:
        # Not in __init__: the scene that this one replaces cancels the thinker when it closes.
        if not self._has_started:
            self._has_started = True
            if not all(player.is_person for player in self.sitting.players):
                self.app.thinker.warm_up()
            self._game_changed()

    def close(self) -> None:
        self.app.thinker.cancel()

    @property
    def is_persons_turn(self) -> bool:
        return self.sitting.mover.is_person and not self.sitting.game.is_over and not self.board.is_busy

    @property
    def is_curtained(self) -> bool:
        return self.is_persons_turn and self.sitting.game.turn not in self.board.open_hands

    @property
    def awaits_answer(self) -> bool:
        return self.is_persons_turn and not self.is_curtained and self.sitting.game.offer_is_open

    @property
    def awaits_move(self) -> bool:
        return self.is_persons_turn and not self.is_curtained and not self.sitting.game.offer_is_open

    @property
    def uses_quick_capture(self) -> bool:
        return self.app.settings.quick_capture

    # Turns.

    def on_move(self, move: Move) -> None:
        game = self.sitting.game
        view = game.view(game.turn)
        if self.app.settings.nudge and not self._was_nudged and misses_capture(view, move):
            self._was_nudged = True
            self.effort = replace(self.effort, hints=max(1, self.effort.hints))
            self.sitting.helped = True
            self.note = _("You can take something. Look again!")
            self.app.sounds.play("oops")
            return
        player, store = self.sitting.mover, self.app.store
        if player.profile or not (player.name or self._is_shared):
            store.add_attempts(player.profile or store.profile_id, attempts_in_game(view, move, self.effort))
        self._play(move)

    def _play(self, move: Move) -> None:
        before = self.sitting.game
        self.sitting.play(move)
        self._draw_curtain()
        self.show_move(before, self.sitting.game)
        self._game_changed()

    def _draw_curtain(self) -> None:
        if self._is_shared:
            self.board.open_hands = set()

    def _game_changed(self) -> None:
        """Save, and let a computer think while the last move is still being shown."""
        sitting, game = self.sitting, self.sitting.game
        self._was_nudged, self._rested = False, 0.0
        self.app.store.save(sitting)
        self.app.thinker.cancel()
        if (level := sitting.mover.level) and not game.is_over:
            # The same position gets the same reply, so undo cannot fish for a weaker one.
            seed = zlib.crc32(f"{sitting.id} {sitting.cursor}".encode())
            self.app.thinker.ask(game.view(game.turn), level, seed)

    def on_rest(self) -> None:
        if self.is_persons_turn:
            self.board.viewer = self.sitting.game.turn

    def update(self, seconds: float) -> bool:
        self._since_hurry += seconds
        changed = super().update(seconds)
        self._explain_lifting()
        if self.board.is_busy or self.is_persons_turn:
            return changed
        self._rested += seconds * self.app.pace
        if self._rested < _PAUSE:
            return changed
        if self.sitting.game.is_over:
            self.app.replace(CountScene(self.app, self.sitting))
        elif move := self.app.thinker.poll():
            self._play(move)
            self.refresh()
        return changed

    def _explain_lifting(self) -> None:
        step = self.board.step
        was_lifted = step.kind is Kind.REST and step.game.history and step.game.history[-1].lifted
        if was_lifted and not self.app.settings.tabla_explained:
            self.app.change_settings(tabla_explained=True)
            text = _("A new tablă lifts the other side's last one, and its point is gone.")
            self.app.tell(text + "\n" + _("You can change this under House rules."))

    def undo(self) -> None:
        if self.sitting.can_undo:
            self.sitting.undo()
            self._draw_curtain()
            self.show_position(self.sitting.game)
            self.effort = replace(self.effort, undone=True)
            self._game_changed()

    def redo(self) -> None:
        sitting, start = self.sitting, self.sitting.cursor
        if sitting.can_redo:
            sitting.redo()
            self._draw_curtain()
            self.forget_choice()
            for index in range(start, sitting.cursor):
                self.show_move(sitting.games[index], sitting.games[index + 1])
            self._game_changed()

    def next_hint(self) -> None:
        super().next_hint()
        self.sitting.helped = True
        self.app.store.save(self.sitting)

    def lift_curtain(self) -> None:
        self.board.open_hands = {self.board.viewer}

    def back(self) -> None:
        self.app.push(PauseScene(self.app, self.sitting))

    # What is shown.

    def sitters(self) -> list[Sitter]:
        sitters, board = sitters_by_seat(self.app.store, self.sitting), self.board
        if self.is_persons_turn:
            sitters[board.viewer] = sitters[board.viewer]._replace(detail=_("Your turn"))
        if board.game.players > len(board.game.piles):
            partner = (board.viewer + 2) % 4
            sitters[partner] = sitters[partner]._replace(detail=_("Partner"))
        return sitters

    def prompt(self) -> str:
        game, step = self.sitting.game, self.board.step
        if self.awaits_answer:
            reason = objection(game.view(game.turn), REFUSE)
            return _(reason.value) if reason else _("Keep these four cards, or refuse them onto the table?")
        if step.kind is Kind.LEFTOVERS:
            return _("What is left goes to whoever took last.")
        if step.kind in (Kind.SHUFFLED, Kind.DEALT):
            return _("Dealing the cards…")
        if step.kind in (Kind.TABLA, Kind.LIFTED):
            return (
                _("The table is cleared!")
                if step.kind is Kind.TABLA
                else _("A tablă is lifted: one point less.")
            )
        seat = step.turn.seat if step.turn else game.turn
        if not self.sitting.player_at(seat).is_person and (step.turn or not game.is_over):
            return _("{name} is playing…").format(name=self.sitters()[seat].name)
        return super().prompt()

    def build(self) -> Iterator[Widget]:
        self.board.shows_memory = self.app.settings.memory_panel
        yield from super().build()
        if last_capture(self.board.game):
            for side in range(len(self.board.game.piles)):
                box = pile_of(self.board.layout, self.board.game, side, self.board.viewer)
                yield Widget(box, action=self._show_last_capture, name=f"pile:{side}")

    def _show_last_capture(self) -> None:
        self.app.push(LastCaptureScene(self.app, self.sitting, self.board.game))

    def controls(self) -> Iterator[Widget]:
        layout, sitting = self.board.layout, self.sitting
        if self.is_curtained:
            yield from curtain(layout, self.sitters()[self.board.viewer], self.lift_curtain)
        elif self.awaits_answer:
            keep, refuse = columns(box_at(layout.hand.center, 620, 92), 2, 24)
            refusal = None if objection(sitting.game.view(0), REFUSE) else partial(self.try_move, REFUSE)
            keeping = partial(self.try_move, KEEP)
            yield Button(
                keep, _("Keep them"), "check", look="gold", size=30, action=keeping, name="keep", default=True
            )
            look: Look = "paper" if refusal else "dark"
            yield Button(
                refuse, _("Refuse them"), "cancel", look=look, size=30, action=refusal, name="refuse"
            )
        hint, undo, menu = layout.buttons
        yield self.hint_button(hint, available=self.awaits_move or self.awaits_answer)
        if sitting.can_redo:
            redo, menu = FRect(menu.topleft, (50, menu.h)), FRect(menu.x + 56, menu.y, menu.w - 56, menu.h)
            yield Button(redo, "", "redo", look="dark", action=self.redo, name="redo")
        undoing = self.undo if sitting.can_undo else None
        yield Button(undo, _("Undo"), "undo", look="dark", size=17, action=undoing, name="undo")
        yield Button(menu, _("Menu"), "menu", look="dark", size=19, action=self.back, name="menu")

    # Input. Impatient clicks and keys must not run on into the offer's buttons or the curtain's.

    def _is_impatience(self) -> bool:
        is_impatient = self._since_hurry < DOUBLE_CLICK_SECONDS and (self.is_curtained or self.awaits_answer)
        if is_impatient or not self.is_persons_turn:
            self._since_hurry = 0.0
        return is_impatient

    def press(self, point: Point) -> None:
        if not self._is_impatience():
            super().press(point)

    def key(self, key: int, modifiers: int) -> None:
        has_control = modifiers & (pygame.KMOD_CTRL | pygame.KMOD_META)
        if has_control and key in (pygame.K_z, pygame.K_y):
            self.redo() if key == pygame.K_y or modifiers & pygame.KMOD_SHIFT else self.undo()
        elif key not in (pygame.K_SPACE, *ENTER_KEYS) or not self._is_impatience():
            super().key(key, modifiers)
