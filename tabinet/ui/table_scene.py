"""The base of the scenes that own a table: it draws the table, and hands it input and time."""

from collections.abc import Iterator
from string import digits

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
from tabinet.ui.keyboard import has_control
from tabinet.ui.parts import Action, At, Content, Drawing, Part, RoundButton
from tabinet.ui.parts.focus import ARROWS, ENTER_KEYS
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import Point
from tabinet.ui.table.controls import key_cap
from tabinet.ui.table.guide import Gesture
from tabinet.ui.table.options import Options
from tabinet.ui.table.picture import draw_over_parts, draw_under_parts
from tabinet.ui.table.table import CARD, Table
from tabinet.ui.table.tapping import LONG_PAUSE, SHORT_PAUSE, Tapping
from tabinet.ui.table.typed_cards import LETTERS, TypedCards

AT_ONCE = 0.3  # Seconds before the pointing hand appears.
_TO_READ_A_NOTE = 4
_SIGNS = {ord(sign): sign for sign in digits + LETTERS} | {getattr(pygame, f"K_KP{d}"): d for d in digits}
_BETWEEN_VALUES = (pygame.K_SPACE, pygame.K_COMMA, pygame.K_PLUS, pygame.K_EQUALS, pygame.K_KP_PLUS)


class TableScene(GuidedScene):
    """A subclass says how the table is set, adds its controls, and decides what a move leads to."""

    minds_double_clicks = True

    def __init__(self, app: App, sight: Sight) -> None:
        super().__init__(app)
        self.rules = sight.rules
        self.table = Table(sight, app.canvas.box, self)
        self._typed = TypedCards(self.table)
        self._tapping, self._doubling = Tapping(), Tapping()  # To hurry, and after a button was pressed.
        self._enter_hurries = False  # Once it has, it plays no card until she has chosen in her own turn.
        self._clicked: object = None  # The button that began the doubling.
        self._was_waiting = False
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
        if (target := self._target(name)) and target.action:
            target.action()

    def _target(self, name: str) -> Part | None:
        return next((target for target in self.targets if target.name == name), None)

    # The picture and the time.

    def build(self) -> Iterator[Content]:
        self.table.configure(self.app.canvas.box, self.options())
        self.table.half_typed = self._typed.candidates
        self.table.propose(is_wanted=self._offers_enter and not self._typed.text)
        yield self.table.labels()
        yield self.table.controls()
        yield self.controls()
        yield Drawing(self._draw_guide, "")  # Under the note, whose words it would hide.
        yield self.table.note_bubble() if self.table.note else None

    def refresh(self) -> None:
        self.rules = self.table.board.sight.rules
        super().refresh()
        self._guard_what_has_appeared()
        canvas = self.app.canvas
        self.parts += [
            part for cap in self._key_caps() for part in cap.place(canvas, canvas.box, canvas.inks)
        ]
        if self.table.asks_how_to_lay_down:
            self.guide.aim(self.tap("lay_down"))
        self._built_for = self._situation()

    def _guard_what_has_appeared(self) -> None:
        """A tap that was meant to hurry can come a moment after the waiting has ended.

        A button that has appeared under such taps is grey, so that she knows to pause.
        """
        for part in self.targets:
            if (
                part.role != "card"
                and self._tapping.is_new(part.identity)
                and self._tapping.falls_on(part.box)
            ):
                part.state = "unavailable"
        was_waiting, self._was_waiting = self._was_waiting, self._is_waiting
        if was_waiting and not self._is_waiting:
            fresh = [part for part in self.targets if part.default or part.name in ("lay_down", "refuse")]
            known = self._in_sight() - {part.identity for part in fresh}
            for part in fresh:
                self._doubling.note(SHORT_PAUSE, part.box.center, known)

    def _key_caps(self) -> Iterator[Part]:
        """Whoever plays by the keys sees what Enter would press."""
        if not (self.app.uses_keys and self.table.awaits_move):
            return
        pressed = None if self._tapping.runs_on() else self._under_enter
        if pressed and (pressed.role == "card" or pressed.name in ("take", "lay_down")):
            yield key_cap(pressed, is_enter=True)
        elif self._down_leads_to_slot and (slot := self._target("lay_down")):
            yield key_cap(slot, is_enter=False)

    def draw(self, canvas: Canvas) -> None:
        draw_under_parts(canvas, self.table)
        super().draw(canvas)
        draw_over_parts(canvas, self.table)

    def _draw_guide(self, canvas: Canvas, _box: FRect) -> None:
        if self.app.scene is self and not self.table.gestures.is_active:
            self.guide.draw(canvas)

    def update(self, seconds: float) -> bool:
        self._tapping.advance(seconds)
        self._doubling.advance(seconds)
        changed = self.table.update(seconds) | self.guide.advance(seconds)
        if self._situation() != self._built_for:
            self.refresh()
        return changed

    def _situation(self) -> object:
        """What the parts depend on, of the things that change without a click or a key."""
        table, drag = self.table, self.table.gestures.drag
        is_over_slot = drag and table.layout.corner.collidepoint(drag.last)
        return (
            table.board.step,
            table.is_busy,
            table.note,
            table.selection,
            is_over_slot,
            self._tapping.runs_on(),
        )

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

    @property
    def is_calm(self) -> bool:
        """No click would be taken for one of a run."""
        return not (self._doubling.runs_on() or self._tapping.is_clicking)

    def _in_sight(self) -> set[object]:
        """Laying down is left out: a warning against it must not be answered by a double press."""
        cards = (f"{CARD}{card}" for card in self.table.board.grid.centres)
        return {*cards, *(target.identity for target in self.targets)} - {"lay_down"}

    def _tap(self, point: Point | None = None) -> None:
        self._tapping.note(LONG_PAUSE, point, self._in_sight())
        if self._is_waiting:
            self.on_hurry()

    def _end_taps(self) -> None:
        """The player did something deliberate."""
        self._tapping.end()
        self._doubling.end()
        self.table.is_hurried = False
        self._enter_hurries &= not self.table.awaits_move

    def point(self, point: Point) -> None:
        super().point(point)
        self.table.gestures.move(point)
        if self._situation() != self._built_for:
            self.refresh()  # The app does so after every input but a motion.
        elif self.table.gestures.drag or self.table.board.sprites.are_moving:
            self.app.redraw()

    def press(self, point: Point) -> None:
        table, gestures = self.table, self.table.gestures
        gestures.abandon()
        self.focus, self._typed.text = None, ""
        self.guide.aim(None)
        target, held = self.target_at(point), gestures.hand_card_at(point)
        card = held or (gestures.table_card_at(point) if table.awaits_move else None)
        is_grey = target is not None and target.state == "unavailable"
        if is_grey or self._has_appeared_under(point, target.identity if target else f"{CARD}{card}"):
            self._doubling.note(SHORT_PAUSE, point)
            self._tap(point)
        elif target:
            if not self._is_second_half(point, target):
                super().press(point)
        elif card and not held and self._tapping.is_clicking:
            self._pick_in_a_hurry(point, is_picked=card in table.selection.picks)
        elif card:
            self._end_taps()
            gestures.press(point)
        elif self._tapping.is_clicking or self._is_waiting:
            self._tap(point)
        else:
            gestures.press(point)

    def _has_appeared_under(self, point: Point, thing: object) -> bool:
        """Whether the click goes on with earlier ones, which were made before this thing was there."""
        pause = LONG_PAUSE if self.table.selection.card else SHORT_PAUSE
        return any(
            run.is_new(thing) and run.runs_on_at(point, pause) for run in (self._tapping, self._doubling)
        )

    def _is_second_half(self, point: Point, target: Part) -> bool:
        """A double click undoes one turn, and asks for one hint. It does not prolong the pause."""
        is_same = isinstance(target, RoundButton) and target.identity == self._clicked
        return is_same and self._doubling.runs_on_at(point, SHORT_PAUSE)

    def _pick_in_a_hurry(self, point: Point, *, is_picked: bool) -> None:
        """She may mean this card or still be hurrying. So it is picked, but nothing plays by itself."""
        self._tap(point)
        self.table.is_hurried = self.table.selection.card is not None
        if not is_picked:
            self.table.gestures.press(point)

    def release(self, point: Point) -> None:
        gestures = self.table.gestures
        if gestures.is_active:
            gestures.release(point)
        elif self._pressed:
            self._clicked = self._pressed
            self._doubling.end()
            self._doubling.note(SHORT_PAUSE, point, self._in_sight())
            super().release(point)
        self.focus = None  # A later Enter must not press the clicked button again.

    def right_click(self) -> None:
        self._typed.text = ""
        self.table.cancel()

    def interrupt(self) -> None:
        super().interrupt()
        self.table.gestures.abandon()
        self._doubling.note(SHORT_PAUSE)  # The key that closes the scene above may come twice.

    # The keys.

    def key(self, key: int, modifiers: int) -> None:
        table, typed = self.table, self._typed
        self.guide.aim(None)
        if key == pygame.K_ESCAPE and (table.selection or table.gestures.is_active or typed.text):
            self.right_click()
        elif table.gestures.is_active:
            return
        elif typed.text and key in (*_BETWEEN_VALUES, *ENTER_KEYS):
            self._doubling.note(SHORT_PAUSE if key in ENTER_KEYS else 0)
            typed.finish()
        elif key == pygame.K_SPACE or key in ENTER_KEYS:
            self._confirm(is_enter=key in ENTER_KEYS)
        elif key == pygame.K_h:
            self.press_button("hint")
        elif key == pygame.K_BACKSPACE or (key in _SIGNS and not has_control(modifiers)):
            self._type(key)
        elif key in (*ARROWS, pygame.K_TAB):
            self._end_taps()
            typed.text = ""
            self._move_focus(key, modifiers)
        else:
            super().key(key, modifiers)

    def _type(self, key: int) -> None:
        if not self.table.board.homes():
            return
        self._end_taps()
        self.focus, self.app.uses_keys = None, True
        if key == pygame.K_BACKSPACE:
            self._typed.erase()
        elif not self._typed.type(_SIGNS[key]):
            self.play_sound("oops")

    @property
    def _is_on_selection(self) -> bool:
        """The focus is on none but the cards that she has set."""
        choice, focused = self.table.selection, self.focused
        return not focused or focused.name in (f"{CARD}{card}" for card in (choice.card, *choice.picks))

    @property
    def _is_on_pick_to_take_back(self) -> bool:
        """She has gone back to an earlier pick, or Take would leave this one out."""
        choice = self.table.selection
        left_out = choice.unfinished.cards if choice.groups and not self.table.options.is_unaided else ()
        return any(self.focus == f"{CARD}{card}" for card in (*choice.picks[:-1], *left_out))

    @property
    def _down_leads_to_slot(self) -> bool:
        return self._is_on_selection and self._target("lay_down") is not None

    def _move_focus(self, key: int, modifiers: int) -> None:
        if key == pygame.K_DOWN and self._down_leads_to_slot:
            self.focus = "lay_down"
        elif self.focused:
            super().key(key, modifiers)
        elif self.targets:
            chosen = self.table.selection.card
            self.focus = f"{CARD}{chosen}" if chosen else self.targets[0].identity

    @property
    def _offers_enter(self) -> bool:
        chosen = f"{CARD}{self.table.selection.card}"
        is_free = self.focus in (None, chosen, "take") and not self._enter_hurries
        return self.app.uses_keys and is_free and not self._tapping.runs_on()

    @property
    def _under_enter(self) -> Part | None:
        """What has the focus. On the card that was set last, Enter makes the move instead."""
        if self._typed.text:
            return self._target(f"{CARD}{self._typed.card}")
        if not self._is_on_selection or self._is_on_pick_to_take_back:
            return self.focused
        return self._target("take") or (self._target("lay_down") if self.table.evident_move else None)

    def _confirm(self, *, is_enter: bool) -> None:
        """The parts are still those on the screen, so Enter does nothing that was not shown."""
        table, choice = self.table, self.table.selection
        part = self._under_enter if is_enter else self.focused
        is_on_button = part is not None and part.role != "card" and part.identity == self.focus
        if self._tapping.runs_on() or (self._is_waiting and not is_on_button):
            self._enter_hurries |= is_enter and self._is_waiting
            self._tap()
        elif self._doubling.is_new(part.identity if part else None):
            self._doubling.note(SHORT_PAUSE)
        elif part and part.action:
            if is_enter or part.role != "card":
                self._doubling.note(SHORT_PAUSE, in_sight={part.identity} - {"lay_down"})
            part.action()
        elif is_enter and self._target("lay_down"):
            self._doubling.note(SHORT_PAUSE)
            self._explain_keys()
        if table.is_busy and (table.selection != choice or is_on_button):
            self.focus = None  # After a move or an undo, the next tap is meant to hurry.

    def _explain_keys(self) -> None:
        table = self.table
        table.propose(is_wanted=self._offers_enter)  # After the pointer, the first Enter only shows it.
        if not (table.evident_move or table.hint):
            line = _("Type the cards that you take. To lay down, press the down arrow, then Enter.")
            table.tell(line, _TO_READ_A_NOTE)
