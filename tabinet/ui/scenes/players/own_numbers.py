"""The teacher's own numbers for the projector, typed or tapped on a whiteboard."""

from collections.abc import Callable
from random import Random

from tabinet.learning.own_numbers import own_puzzle
from tabinet.learning.puzzles import Puzzle
from tabinet.resources.texts import _
from tabinet.rules.equations import division_sign
from tabinet.ui.app import App
from tabinet.ui.parts import Button, Column, Entry, Keypad, Part, Row, Text, TextField, overlay
from tabinet.ui.render.theme import RED, SOFT_INK
from tabinet.ui.scene import Scene

_KEYS = ("123+−", "456×{divided}", "789?=", " 0 ⌫ ")
_EXAMPLES = "\n9 + 8      13 − 4\n6 × 7      42 {divided} 6\n6 + ? = 9\n3 + 4 = 2 + 5"


class OwnNumbersScene(Scene):
    is_overlay = True
    keeps_screen_awake = True

    def __init__(self, app: App, use: Callable[[Puzzle], object]) -> None:
        super().__init__(app)
        self._use = use
        self.entry = Entry(limit=30)
        self._faults: dict[str, str] = {}  # By the text that was refused.

    def build(self) -> Part:
        title = _("My own numbers")
        words = Column(
            TextField(self.entry, title, self._show, name="numbers", default=True),
            Text(self._faults.get(self.entry.text, ""), "body", RED, lines=2),
            Text(_("For example:") + _EXAMPLES.format(divided=division_sign()), "body", SOFT_INK),
            grow=1,
        )
        buttons = (
            Button(_("Cancel"), "cancel", self.back),
            Button(_("Lay out the cards"), "cards", self._show, look="go", name="show"),
        )
        keys = [row.format(divided=division_sign()) for row in _KEYS]
        keypad = Keypad(self.entry.type, self.entry.erase, rows=keys, width=440)
        return overlay(title, Row(words, keypad, gap="wide"), Row(buttons, even=True), width=1000)

    def _show(self) -> None:
        try:
            puzzle = own_puzzle(self.entry.text, Random())
        except ValueError as error:
            self._faults = {self.entry.text: str(error)}
        else:
            self.app.pop()
            self._use(puzzle)
