"""The keys at a table: cards are typed by their values, and Enter presses only what is marked."""

from collections.abc import Iterator
from string import digits

import pygame

from tabinet.resources.texts import _
from tabinet.ui.keyboard import has_control
from tabinet.ui.parts import Part
from tabinet.ui.parts.focus import ARROWS, ENTER_KEYS
from tabinet.ui.table.controls import key_cap
from tabinet.ui.table.guide import CARD
from tabinet.ui.table.tapping import SHORT_PAUSE
from tabinet.ui.table.typed_cards import LETTERS
from tabinet.ui.table_pointer import TablePointer

_TO_READ_A_NOTE = 4
_SIGNS = {ord(sign): sign for sign in digits + LETTERS} | {getattr(pygame, f"K_KP{d}"): d for d in digits}
_BETWEEN_VALUES = (pygame.K_SPACE, pygame.K_COMMA, pygame.K_PLUS, pygame.K_EQUALS, pygame.K_KP_PLUS)


def _too_quick() -> str:
    return _("Too quick. Press again.")


class TableKeys(TablePointer):
    def press_button(self, name: str) -> None:
        """For a key that stands for a button. It does nothing while that button is not there."""
        if (target := self._target(name)) and target.action:
            target.action()

    def _target(self, name: str) -> Part | None:
        return next((target for target in self.targets if target.name == name), None)

    def _key_caps(self) -> Iterator[Part]:
        """Whoever plays by the keys sees what Enter would press."""
        if not (self.app.uses_keys and self.table.awaits_move):
            return
        pressed = self._marked_for_enter
        if pressed and (pressed.role == "card" or pressed.name in ("take", "lay_down")):
            yield key_cap(pressed, is_enter=True)
        elif self._down_leads_to_slot and (slot := self._target("lay_down")):
            yield key_cap(slot, is_enter=False)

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
        table, choice = self.table, self.table.selection
        if not table.board.homes():
            table.announcer.tell(_("You have no cards to play yet."))
            return
        self._end_taps()
        self.focus, self.app.uses_keys = None, True
        if key == pygame.K_BACKSPACE:
            self._typed.erase()
        elif not self._typed.type(_SIGNS[key]):
            self.app.sounds.play("oops")
            table.announcer.tell(_("No such card."))
        elif self._is_waiting and table.selection == choice and not self._typed.text:
            table.announcer.tell(_("Wait for your turn."))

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
    def _marked_for_enter(self) -> Part | None:
        return None if self._tapping.runs_on() else self._under_enter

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
            if part or (is_enter and choice):
                table.announcer.tell(_("Wait for your turn.") if self._is_waiting else _too_quick())
            self._tap()
        elif self._doubling.is_new(part.identity if part else None):
            self._refuse_press()
        elif part and part.action:
            if is_enter or part.role != "card":
                self._doubling.note(SHORT_PAUSE, in_sight={part.identity} - {"lay_down"})
            part.action()
        elif is_enter and self._target("lay_down"):
            self._doubling.note(SHORT_PAUSE)
            self._explain_keys()
        elif is_enter and table.awaits_move and table.board.homes():
            table.announcer.tell_why_no_move()
        if table.is_busy and (table.selection != choice or is_on_button):
            self.focus = None  # After a move or an undo, the next tap is meant to hurry.

    def _refuse_press(self) -> None:
        """It may be the second half of a double one. Whoever cannot see that nothing happened is told."""
        self._doubling.note(SHORT_PAUSE)
        self.table.announcer.tell(_too_quick())

    def _explain_keys(self) -> None:
        table = self.table
        table.propose(is_wanted=self._offers_enter)  # After the pointer, the first Enter only shows it.
        if not (table.evident_move or table.hint):
            line = _("Type the cards that you take. To lay down, press the down arrow, then Enter.")
            table.tell(line, _TO_READ_A_NOTE)
