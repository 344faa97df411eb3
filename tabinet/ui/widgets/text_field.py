"""For the scenes that still place their own boxes."""

from collections.abc import Callable, Iterator

from pygame import FRect

from tabinet.ui import parts
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.widgets.controls import Widget


class _Reported(parts.Entry):
    change: Callable[[str], object]

    def _replace_selection(self, letters: str) -> None:
        super()._replace_selection(letters)
        self.change(self.text)


class TextField(parts.TextField, Widget):
    def __init__(
        self,
        box: FRect,
        text: str,
        change: Callable[[str], object],
        placeholder: str = "",
        limit: int = 20,
        *,
        name: str = "",
        default: bool = False,
    ) -> None:
        entry = _Reported(text, limit)
        entry.change = change
        parts.Part.__init__(self, name=name, default=default)
        self.entry, self.submit, self.placeholder, self.is_active = entry, None, placeholder, False
        self.action = lambda: None
        self.box, self.text = box, text

    def place(self, canvas: Canvas, box: FRect, inks: object) -> Iterator[parts.Part]:
        yield self
