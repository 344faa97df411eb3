"""The teacher's own numbers for the projector, typed or tapped on a whiteboard."""

from collections.abc import Callable, Iterator
from functools import partial
from random import Random

import pygame
from pygame import FRect

from tabinet.learning.own_numbers import own_puzzle
from tabinet.learning.puzzles import Puzzle
from tabinet.resources.texts import _
from tabinet.ui.app import App
from tabinet.ui.render.geometry import box_at, cells, columns
from tabinet.ui.render.theme import RED, SOFT_INK
from tabinet.ui.scene import Scene
from tabinet.ui.widgets.controls import Button, Label, Panel, Widget
from tabinet.ui.widgets.focus import ENTER_KEYS
from tabinet.ui.widgets.text_field import TextField

_KEYS = "123+456−789=0?"
_EXAMPLES = "7 + 5\n13 − 4\n6 + ? = 9\n3 + 4 = 2 + 5"


class OwnNumbersScene(Scene):
    is_overlay = True
    keeps_screen_awake = True

    def __init__(self, app: App, use: Callable[[Puzzle], object]) -> None:
        super().__init__(app)
        self._use = use
        self.text = self.fault = ""

    def build(self) -> Iterator[Widget]:
        box = box_at(self.app.canvas.box.center, 920, 520)
        inner = box.inflate(-56, -48)
        left = FRect(inner.topleft, (460, inner.h))
        yield Panel(box)
        yield Label(FRect(left.topleft, (left.w, 46)), _("My own numbers"), 30, bold=True)
        field = FRect(left.x, left.y + 60, left.w, 62)
        yield TextField(field, self.text, self._change, limit=30, name="numbers", default=True)
        yield Label(FRect(left.x, field.bottom + 6, left.w, 64), self.fault, 21, RED)
        yield Label(FRect(left.x, left.y + 196, left.w, 34), _("For example:"), 21, SOFT_INK)
        yield Label(FRect(left.x, left.y + 232, left.w, 140), _EXAMPLES, 26, SOFT_INK)
        places = cells(FRect(inner.right - 376, inner.y, 376, inner.h - 88), 4, 4, 8)
        for place, key in zip(places, _KEYS, strict=False):
            yield Button(place, key, size=34, action=partial(self.type, key), name=f"key:{key}")
        erase = partial(self._change, self.text[:-1])
        yield Button(places[-2].union(places[-1]), "", "undo", size=28, action=erase, name="erase")
        cancel, show = columns(FRect(inner.x, inner.bottom - 68, inner.w, 68), 2, 16)
        yield Button(cancel, _("Cancel"), "cancel", action=self.back, name="cancel")
        yield Button(show, _("Lay out the cards"), "cards", look="go", action=self._show, name="show")

    def _change(self, text: str) -> None:
        self.text, self.fault = text, ""

    def type(self, letters: str) -> None:
        if letters.strip():
            self.focus = "numbers"
        super().type(letters)

    def key(self, key: int, modifiers: int) -> None:
        if key == pygame.K_BACKSPACE:
            self._change(self.text[:-1])
        elif key in ENTER_KEYS and isinstance(self.focused, TextField):
            self._show()
        else:
            super().key(key, modifiers)

    def _show(self) -> None:
        try:
            puzzle = own_puzzle(self.text, Random())
        except ValueError as error:
            self.fault = str(error)
        else:
            self.app.pop()
            self._use(puzzle)
