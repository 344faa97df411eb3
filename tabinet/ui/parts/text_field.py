"""A line of text to type, such as a name."""

from typing import Unpack

import pygame
from pygame import FRect

from tabinet.ui import keyboard
from tabinet.ui.parts.entry import Entry
from tabinet.ui.parts.part import Action, Common, Part, Touch
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.theme import BLUE, INK, SOFT_INK, TEXT_STYLES, WHITE, mix

_SIZE = TEXT_STYLES["body"].size
_WAYS = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1, pygame.K_BACKSPACE: -1, pygame.K_DELETE: 1}


class TextField(Part):
    """Enter calls `submit`, or else moves on to the next control."""

    def __init__(
        self,
        entry: Entry,
        label: str,
        submit: Action | None = None,
        placeholder: str = "",
        **common: Unpack[Common],
    ) -> None:
        common.setdefault("height", 58)
        super().__init__(**common)
        self.role, self.label, self.placeholder = "field", label, placeholder
        self.entry, self.submit = entry, submit
        self.action = lambda: None  # A click only gives it the focus.
        self.is_active = False  # Set by the scene while the field has the focus.

    def natural_width(self, canvas: Canvas) -> float:
        return 220

    def key(self, key: int, modifiers: int) -> bool:
        """Says whether the key was one that edits."""
        entry, selects = self.entry, bool(modifiers & pygame.KMOD_SHIFT)
        has_control = keyboard.has_control(modifiers)
        if key in (pygame.K_LEFT, pygame.K_RIGHT) and entry.text:
            entry.step(_WAYS[key], selects=selects, by_word=has_control)
        elif key in (pygame.K_BACKSPACE, pygame.K_DELETE):
            entry.erase(_WAYS[key], by_word=has_control)
        elif key in (pygame.K_HOME, pygame.K_END):
            entry.move(0 if key == pygame.K_HOME else len(entry.text), selects=selects)
        elif key == pygame.K_a and has_control:
            entry.select_all()
        elif key in (pygame.K_c, pygame.K_x) and has_control and entry.selected:
            keyboard.copy(entry.selected)
            if key == pygame.K_x:
                entry.erase()
        else:
            return False
        return True

    def place_at(self, canvas: Canvas, x: float) -> int:
        """The place between two letters that is nearest to the pointer."""
        places = self._places(canvas)
        return min(places, key=lambda place: abs(places[place] - x))

    @property
    def _room(self) -> FRect:
        return FRect(self.box.x + 14, self.box.centery - 18, self.box.w - 58, 36)

    def _places(self, canvas: Canvas) -> dict[int, float]:
        """Where each place between letters is, of those that show. A long text slides to show the caret."""
        text, room, caret = self.entry.text, self._room, self.entry.caret if self.is_active else 0

        def width(start: int, end: int) -> float:
            return canvas.text_width(text[start:end], _SIZE)

        first = next(start for start in range(caret + 1) if start == caret or width(start, caret) <= room.w)
        widths = {place: width(first, place) for place in range(first, len(text) + 1)}
        showing = (place for place, wide in widths.items() if wide <= room.w or place == first)
        return {place: room.x + widths[place] - 2 for place in showing}

    def draw(self, canvas: Canvas, touch: Touch) -> None:
        box, room, entry, places = self.box, self._room, self.entry, self._places(canvas)
        canvas.panel(box, WHITE, 12)
        canvas.ring(box, BLUE if self.is_active else SOFT_INK, 12, 3 if self.is_active else 1.5)
        canvas.icon("edit", (box.right - 24, box.centery), 22, SOFT_INK)
        first, last = min(places), max(places)
        if self.is_active and entry.selected:
            left, right = (places[max(first, min(last, end))] for end in entry.span)
            canvas.block(FRect(left, room.y + 2, right - left, room.h - 4), mix(BLUE, WHITE, 0.7))
        shown, ink = (entry.text[first:last], INK) if entry.text else (self.placeholder, SOFT_INK)
        canvas.write(shown, room, "body", ink, align="left", may_cut=True)
        if self.is_active:
            canvas.block(FRect(places[entry.caret], room.y + 3, 2, room.h - 6), BLUE)
