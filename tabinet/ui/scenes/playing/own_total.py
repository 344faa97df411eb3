"""A number pad on which a child adds up their own points."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pygame import FRect

from tabinet.resources.texts import ngettext
from tabinet.ui.app import App
from tabinet.ui.render.geometry import columns
from tabinet.ui.widgets.controls import Button, Label, Widget

_DIGITS = tuple("1234567890")


class OwnTotal:
    def __init__(self, app: App, terms: Sequence[int], done: Callable[[], object]) -> None:
        self.app, self.terms, self.done = app, terms, done
        self.typed = self.remark = ""

    def widgets(self, line: FRect, row: FRect) -> Iterator[Widget]:
        text = f"{' + '.join(map(str, self.terms))} = {self.typed or '?'}"
        text += f"      ({self.remark})" if self.remark else ""
        yield Label(line, text, 32, self.app.canvas.on_cloth, bold=True)
        *places, erase, check, skip = columns(row, len(_DIGITS) + 3, 6)
        for digit, place in zip(_DIGITS, places, strict=True):
            yield Button(
                place, digit, look="paper", size=30, action=partial(self.type, digit), name=f"digit:{digit}"
            )
        yield Button(erase, "", "back", look="dark", action=self.erase, name="erase")
        yield Button(check, "", "check", look="gold", size=30, action=self.check, name="check", default=True)
        yield Button(skip, "", "skip", look="dark", action=self.done, name="give_up")

    def type(self, letter: str) -> None:
        if letter in _DIGITS:
            self.typed, self.remark = (self.typed + letter)[-2:], ""

    def erase(self) -> None:
        self.typed = self.typed[:-1]

    def check(self) -> None:
        if not self.typed:
            return
        off = int(self.typed) - sum(self.terms)
        self.app.sounds.play("oops" if off else "star")
        if off > 0:
            remark = ngettext("{sum}, {count} too many", "{sum}, {count} too many", off)
        else:
            remark = ngettext("{sum}, {count} too few", "{sum}, {count} too few", -off)
        self.typed, self.remark = "", remark.format(sum=self.typed, count=abs(off))
        if not off:
            self.done()
