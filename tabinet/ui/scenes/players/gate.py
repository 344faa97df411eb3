"""A multiplication that stands between a young child and the grown-ups' screens. It is no password."""

from functools import partial
from random import Random

import pygame

from tabinet.resources.texts import _
from tabinet.ui.app import App
from tabinet.ui.parts import Action, Column, Icon, Keypad, Panel, Part, ReadAs, Row, Text
from tabinet.ui.parts.focus import ENTER_KEYS
from tabinet.ui.render.theme import GREEN, INK, RED, SOFT_INK
from tabinet.ui.scene import Scene

# Beyond the times tables that a child of nine knows, and easy for a grown-up.
_FACTORS = [(large, small) for large in range(12, 20) for small in (3, 4, 5)]
_PAUSE = 0.6  # Seconds. An Enter after the answer belongs to the gate, not to the next screen.


class GateScene(Scene):
    def __init__(self, app: App, then: Action, reason: str = "", given_up: Action = lambda: None) -> None:
        super().__init__(app)
        self._then, self._given_up, self._random = then, given_up, Random()
        self._reason = reason or _("Type the answer to go on.")
        self.factors = self._random.choice(_FACTORS)
        self.typed, self.was_wrong = "", False
        self._right_for = 0.0

    def build(self) -> Part:
        question = "{} × {} = ".format(*self.factors) + (self.typed or "?")
        said = _("What is {one} times {other}?").format(one=self.factors[0], other=self.factors[1])
        line = _("Not that. Here is another.") if self.was_wrong else self._reason
        asking = Column(
            Icon("lock", 96, RED),
            ReadAs(said, Text(question, "figure", GREEN if self._is_right else INK)),
            Text(line, colour=RED if self.was_wrong else SOFT_INK, lines=2),
            gap="wide",
            grow=1,
        )
        keypad = Keypad(self.type, partial(setattr, self, "typed", ""), width=320)
        panel = Panel(Row(asking, keypad, gap="wide", grow=1), width=900, height=440)
        return self.page(_("Grown-ups"), panel)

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
            self.app.narrator.tell(_("Not that. Here is another."))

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

    def back(self) -> None:
        self.app.pop()
        self._given_up()

    def _open(self) -> None:
        self.app.pop()
        self._then()
