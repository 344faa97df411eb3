"""A multiplication that stands between a young child and the grown-ups' screens. It is no password."""

from collections.abc import Iterator
from functools import partial
from random import Random

import pygame
from pygame import FRect

from tabinet.resources.texts import _
from tabinet.ui.app import App
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import box_at, cells
from tabinet.ui.render.theme import GREEN, INK, RED, SOFT_INK
from tabinet.ui.scene import Scene
from tabinet.ui.widgets.controls import Action, Button, Drawing, Label, Panel, Widget
from tabinet.ui.widgets.focus import ENTER_KEYS

# Beyond the times tables that a child of nine knows, and easy for a grown-up.
_FACTORS = [(large, small) for large in range(12, 20) for small in (3, 4, 5)]
_PAUSE = 0.6  # Seconds. An Enter after the answer belongs to the gate, not to the next screen.


class GateScene(Scene):
    def __init__(self, app: App, then: Action) -> None:
        super().__init__(app)
        self._then, self._random = then, Random()
        self.factors = self._random.choice(_FACTORS)
        self.typed, self.was_wrong = "", False
        self._right_for = 0.0

    def build(self) -> Iterator[Widget]:
        yield from self.heading(_("Grown-ups"))
        box = box_at(self.body.center, 900, 440)
        yield Panel(box)
        left = FRect(box.x + 32, box.y + 32, 480, box.h - 64)
        yield Drawing(FRect(left.topleft, (left.w, 110)), _draw_lock)
        question = "{} × {} = ".format(*self.factors) + (self.typed or "?")
        yield Label(
            FRect(left.x, left.y + 130, left.w, 100),
            question,
            64,
            GREEN if self._is_right else INK,
            bold=True,
        )
        line = _("Not that. Here is another.") if self.was_wrong else _("Type the answer to go on.")
        yield Label(FRect(left.x, left.y + 250, left.w, 70), line, 24, RED if self.was_wrong else SOFT_INK)
        *places, erase, zero, _blank = cells(FRect(box.right - 352, left.y, 320, left.h), 3, 4, 10)
        for place, digit in zip((*places, zero), "1234567890", strict=True):
            yield Button(place, digit, size=36, action=partial(self.type, digit), name=f"digit:{digit}")
        yield Button(erase, "", "undo", size=28, action=partial(setattr, self, "typed", ""), name="erase")

    @property
    def _is_right(self) -> bool:
        return self.typed == str(self.factors[0] * self.factors[1])

    def type(self, letters: str) -> None:
        """Every answer has two digits, so the second one decides."""
        if not self._is_right:
            self.typed += "".join(letter for letter in letters if letter in "0123456789")
        if len(self.typed) > 1 and not self._is_right:
            self.factors = self._random.choice([pair for pair in _FACTORS if pair != self.factors])
            self.typed, self.was_wrong = "", True

    def key(self, key: int, modifiers: int) -> None:
        if key == pygame.K_BACKSPACE:
            self.typed = ""
        elif key in ENTER_KEYS and self._is_right:
            self._open()
        elif key not in ENTER_KEYS or self.focus:  # After typing, Enter must not press Back.
            super().key(key, modifiers)

    def update(self, seconds: float) -> bool:
        self._right_for = self._right_for + seconds if self._is_right else 0
        if self._right_for >= _PAUSE:
            self._open()
        return False

    def _open(self) -> None:
        self.app.pop()
        self._then()


def _draw_lock(canvas: Canvas, box: FRect) -> None:
    canvas.icon("lock", box.center, box.h - 14, RED)
