"""The base of the scenes that own a table: it draws the table, and hands it input and time."""

from collections.abc import Iterator

import pygame
from pygame import FRect

from tabinet.learning.attempts import Effort
from tabinet.play.events import Event
from tabinet.play.selection import Selection
from tabinet.play.sight import Sight
from tabinet.resources.texts import _
from tabinet.rules import Move
from tabinet.ui.app import App
from tabinet.ui.guided_scene import GuidedScene
from tabinet.ui.parts import Action, At, Content, Drawing, Part, RoundButton
from tabinet.ui.parts.focus import ARROWS, ENTER_KEYS
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import Point
from tabinet.ui.table.guide import Gesture
from tabinet.ui.table.options import Options
from tabinet.ui.table.picture import draw_over_parts, draw_under_parts
from tabinet.ui.table.table import CARD, Table
from tabinet.ui.table.tapping import LONG_PAUSE, SHORT_PAUSE, Tapping

AT_ONCE = 0.3  # Seconds before the pointing hand appears.
_DIGITS = (*range(pygame.K_1, pygame.K_6 + 1), *range(pygame.K_KP1, pygame.K_KP6 + 1))


class TableScene(GuidedScene):
    """A subclass says how the table is set, adds its controls, and decides what a move leads to."""

    def __init__(self, app: App, sight: Sight) -> None:
        super().__init__(app)
        self.rules = sight.rules
        self.table = Table(sight, app.canvas.box, self)
        self._tapping = Tapping()
        self._built_for: object = None

    # What a subclass decides.

    def options(self) -> Options:
        """What the player's settings say. A subclass replaces the fields that it cares about."""
        settings = self.app.settings
        return Options(
            confirms=settings.always_confirm,
            pace=self.app.pace,
            reduced_motion=settings.reduced_motion,
            large=settings.large_cards,
            queen=settings.queen,
        )

    def controls(self) -> Content:
        return ()

    def pointing(self) -> tuple[Gesture | None, float]:
        return self.table.gesture_for_hint(), AT_ONCE

    def on_move(self, move: Move, effort: Effort) -> None:
        """The player offers a move. Call `table.show` to let it happen."""

    def on_select(self, selection: Selection) -> None:
        pass

    def on_shown(self, event: Event) -> None:
        pass

    def on_hurry(self) -> None:
        """A click or a key came while there was nothing to choose."""
        self.table.hurry()

    # For a subclass to use.

    def play_sound(self, name: str) -> None:
        self.app.sounds.play(name)

    def round_button(self, index: int, name: str, label: str, action: Action, icon: str = "") -> Part:
        """In the upper right corner, counted from the right. The icon is named as the button, by default."""
        return At(self.table.layout.button(index), RoundButton(label, icon or name, action, name=name))

    def hint_button(self, index: int, action: Action) -> Part:
        """The H key presses it too."""
        box, is_bright = self.table.layout.button(index), self.table.options.is_learner
        return At(box, RoundButton(_("Hint"), "hint", action, is_bright=is_bright, name="hint"))

    def press_button(self, name: str) -> None:
        """For a key that stands for a button. It does nothing while that button is not there."""
        if action := next((target.action for target in self.targets if target.name == name), None):
            action()

    # The picture and the time.

    def build(self) -> Iterator[Content]:
        self.table.configure(self.app.canvas.box, self.options())
        yield self.table.labels()
        yield self.table.controls()
        yield self.controls()
        yield Drawing(self._draw_guide, "")  # Under the note, whose words it would hide.
        yield self.table.note_bubble() if self.table.note else None

    def refresh(self) -> None:
        self.rules = self.table.board.sight.rules
        super().refresh()
        self._built_for = self._situation()

    def draw(self, canvas: Canvas) -> None:
        draw_under_parts(canvas, self.table)
        super().draw(canvas)
        draw_over_parts(canvas, self.table)

    def _draw_guide(self, canvas: Canvas, _box: FRect) -> None:
        if self.app.scene is self and not self.table.gestures.is_active:
            self.guide.draw(canvas)

    def update(self, seconds: float) -> bool:
        self._tapping.advance(seconds)
        was_waiting = self._is_waiting
        changed = self.table.update(seconds) | self.guide.advance(seconds)
        if self._situation() != self._built_for:
            self.refresh()
        if was_waiting and not self._is_waiting and self.table.selection.card:
            self._tapping.note(SHORT_PAUSE)  # A tap that was meant to hurry can come a moment too late.
        return changed

    def _situation(self) -> object:
        """What the parts depend on, of the things that change without a click or a key."""
        table, drag = self.table, self.table.gestures.drag
        is_over_slot = drag and table.layout.corner.collidepoint(drag.last)
        return table.board.step, table.is_busy, table.note, table.selection, is_over_slot

    # Input.

    @property
    def focused(self) -> Part | None:
        """The focus is nowhere until a key moves it, so that a stray Enter finds nothing to press."""
        targets = self.targets
        default = next((part for part in targets if part.default), None)
        return next((part for part in targets if part.identity == self.focus), default)

    def target_at(self, point: Point) -> Part | None:
        """Cards are parts only for the keyboard; the pointer reaches them through gestures."""
        target = super().target_at(point)
        return None if self.table.gestures.is_active or (target and target.name.startswith(CARD)) else target

    @property
    def _is_waiting(self) -> bool:
        return not (self.table.awaits_move or any(part.default for part in self.targets))

    def _tap(self, point: Point | None = None) -> None:
        self._tapping.note(LONG_PAUSE if self.table.selection.card else SHORT_PAUSE, point)
        if self._is_waiting:
            self.on_hurry()

    def point(self, point: Point) -> None:
        super().point(point)
        self.table.gestures.move(point)
        if self._situation() != self._built_for:
            self.refresh()  # The app does so after every input but a motion.
        elif self.table.gestures.drag or self.table.board.sprites.are_moving:
            self.app.redraw()

    def press(self, point: Point) -> None:
        gestures = self.table.gestures
        gestures.abandon()
        self.focus = None
        self.guide.aim(None)
        target = self.target_at(point)
        is_on_table_card = self.table.awaits_move and gestures.table_card_at(point)
        if target:
            self._tap(point) if self._tapping.runs_on_at(point) else super().press(point)
        elif gestures.hand_card_at(point) or is_on_table_card:
            self._tapping.end()
            gestures.press(point)
        elif self._tapping.runs_on(point) or self._is_waiting:
            self._tap(point)
        else:
            gestures.press(point)

    def release(self, point: Point) -> None:
        gestures = self.table.gestures
        gestures.release(point) if gestures.is_active else super().release(point)
        self.focus = None  # A later Enter must not press the clicked button again.

    def right_click(self) -> None:
        self.table.cancel()

    def interrupt(self) -> None:
        super().interrupt()
        self.table.gestures.abandon()

    def key(self, key: int, modifiers: int) -> None:
        table = self.table
        self.guide.aim(None)
        if key == pygame.K_ESCAPE and (table.selection or table.gestures.is_active):
            table.cancel()
        elif table.gestures.is_active:
            return
        elif key == pygame.K_SPACE or key in ENTER_KEYS:
            self._confirm(is_enter=key in ENTER_KEYS)
        elif key == pygame.K_h:
            self.press_button("hint")
        elif key in _DIGITS:
            self._choose(_DIGITS.index(key) % 6)
        elif key in (*ARROWS, pygame.K_TAB):
            self._tapping.end()
            self._move_focus(key, modifiers)
        else:
            super().key(key, modifiers)

    def _choose(self, place: int) -> None:
        hand = list(self.table.board.homes())
        if place < len(hand):
            self._tapping.end()
            self.focus = f"{CARD}{hand[place]}"
            self.app.uses_keys = True
            self.table.select(self.table.selection.choose(hand[place]))
            self.table.settle()

    def _move_focus(self, key: int, modifiers: int) -> None:
        if self.focused:
            super().key(key, modifiers)
        elif self.targets:
            chosen = self.table.selection.card
            self.focus = f"{CARD}{chosen}" if chosen else self.targets[0].identity

    def _confirm(self, *, is_enter: bool) -> None:
        """Space presses what has the focus. Enter does too, but on cards that are set it makes the move."""
        table, focused, choice = self.table, self.focused, self.table.selection
        is_on_card = focused and focused.name.startswith(CARD)
        card = choice.rules.parse_card(focused.name[len(CARD) :]) if focused and is_on_card else None
        is_on_button = focused is not None and card is None and focused.identity == self.focus
        if self._tapping.runs_on() or (self._is_waiting and not is_on_button):
            self._tap()
        elif is_enter and (not focused or (card and card in (choice.card, *choice.picks))):
            table.take() if choice.picks else table.lay_down()
        elif focused and focused.action:
            focused.action()
            if is_enter and card and card == table.selection.card:
                self._tapping.note(SHORT_PAUSE)  # A doubled Enter only chooses.
        if table.is_busy and (table.selection != choice or is_on_button):
            self.focus = None  # After a move or an undo, the next tap is meant to hurry.
