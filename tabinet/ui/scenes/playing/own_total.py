"""A number pad on which a child adds up their own points."""

from collections.abc import Iterator
from functools import partial

import pygame
from pygame import FRect

from tabinet.play.counting import steps_of
from tabinet.play.naming import side_name
from tabinet.play.sitting import Sitting
from tabinet.resources.texts import ngettext
from tabinet.ui.app import App
from tabinet.ui.render.geometry import box_at, columns
from tabinet.ui.scene import Scene
from tabinet.ui.widgets.controls import Action, Button, Label, Widget

_DIGITS = tuple("1234567890")


class OwnTotalScene(Scene):
    def __init__(self, app: App, sitting: Sitting, chair: int, then: Action) -> None:
        super().__init__(app)
        side, self._then = chair % len(sitting.scores), then
        self._name = side_name(sitting.players, sitting.game.rules, side)
        self.terms = [step.points(side) for step in steps_of(sitting)]
        self.typed = self.remark = ""

    def done(self) -> None:
        self.app.pop()
        self._then()

    def key(self, key: int, modifiers: int) -> None:
        self.erase() if key == pygame.K_BACKSPACE else super().key(key, modifiers)

    def build(self) -> Iterator[Widget]:
        yield from self.heading(self._name)
        line = box_at(self.body.center, self.body.w, 60).move(0, -80)
        row = FRect(line.x, line.bottom + 30, line.w, 68)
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
            self.focus = "check"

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
