"""A line of text to type, such as a name."""

import unicodedata
from collections.abc import Callable
from dataclasses import dataclass

from pygame import FRect

from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.theme import BLUE, INK, SOFT_INK, WHITE
from tabinet.ui.widgets.controls import Touch, Widget


@dataclass(eq=False, repr=False)
class TextField(Widget):
    text: str
    change: Callable[[str], object]
    placeholder: str = ""
    limit: int = 20
    is_active: bool = False  # Set by the scene while the field has the focus.

    def __post_init__(self) -> None:
        self.action = self.action or (lambda: None)

    def type(self, letters: str) -> None:
        typed = unicodedata.normalize("NFC", self.text + "".join(filter(str.isprintable, letters)))
        self.change(typed.lstrip()[: self.limit])

    def erase(self) -> None:
        self.change(self.text[:-1])

    def draw(self, canvas: Canvas, touch: Touch) -> None:
        canvas.panel(self.box, WHITE, 12)
        canvas.ring(self.box, BLUE if self.is_active else SOFT_INK, 12, 3 if self.is_active else 1.5)
        canvas.icon("edit", (self.box.right - 24, self.box.centery), 22, SOFT_INK)
        words = FRect(self.box.x + 14, self.box.centery - 16, self.box.w - 58, 32)
        shown = self.text or ("" if self.is_active else self.placeholder)
        canvas.text(shown, words, 23, INK if self.text else SOFT_INK, align="left", may_cut=True)
        if self.is_active:
            x = words.x + min(words.w, canvas.text_width(self.text, 23))
            canvas.block(FRect(x, words.y + 2, 2, words.h - 4), BLUE)
