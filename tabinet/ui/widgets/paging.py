"""Long lists, a page at a time."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from pygame import FRect

from tabinet.resources.texts import _
from tabinet.ui.render.theme import INK, Colour
from tabinet.ui.widgets.controls import Button, Label, Widget

Item = TypeVar("Item")


@dataclass
class Pager:
    """The pages go round, so that neither button ever drops the focus, and the last page is near."""

    size: int
    number: int = 0

    def pages(self, items: Sequence[object]) -> int:
        return max(1, -(-len(items) // self.size))

    def shown(self, items: Sequence[Item]) -> Sequence[Item]:
        self.number = min(self.number, self.pages(items) - 1)
        return items[self.number * self.size : (self.number + 1) * self.size]

    def buttons(self, box: FRect, items: Sequence[object], colour: Colour = INK) -> Iterator[Widget]:
        pages = self.pages(items)
        if pages == 1:
            return
        for x, icon, step in ((box.right - 136, "back", -1), (box.right - 64, "next", 1)):
            turn = partial(setattr, self, "number", (self.number + step) % pages)
            yield Button(FRect(x, box.y, 64, box.h), "", icon, action=turn, name=f"page:{icon}")
        text = _("Page {number} of {count}").format(number=self.number + 1, count=pages)
        yield Label(FRect(box.topleft, (box.w - 150, box.h)), text, 19, colour, align="right")
