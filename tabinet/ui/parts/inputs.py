"""Ways to set a value: yes or no, one of a few, more or less, and digits."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar, Unpack

from pygame import FRect

from tabinet.resources.texts import _
from tabinet.ui.parts.boxes import Grid, Row, Space
from tabinet.ui.parts.buttons import Button, Look, Pressable, Size
from tabinet.ui.parts.groups import Group
from tabinet.ui.parts.part import Action, Common, Part, Touch
from tabinet.ui.parts.pictures import Drawing, Icon
from tabinet.ui.parts.text import Labelled, Name, Text
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import box_at
from tabinet.ui.render.theme import CREAM, GREEN, INK, SAND, SOFT_INK, WHITE, mix

Value = TypeVar("Value")

DIGITS = ("123", "456", "789", "⌫0✓")
_ERASE, _DONE = "⌫✓"


class Switch(Labelled):
    """Yes or no, with a line that explains it. It belongs on a light panel."""

    def __init__(self, label: str, is_on: bool, flip: Action, line: str, name: str) -> None:
        track = Drawing(self._draw_track, "", width=62, height=36)
        texts = Text(label, "strong"), Text(line, "small")
        super().__init__(track, *texts, pad="tight", name=name)
        self.role, self.label, self.detail, self.action = "switch", label, line, flip
        for text in texts:
            text.group = self
        self.state = "on" if is_on else "off"

    def draw(self, canvas: Canvas, touch: Touch) -> None:
        if touch is not Touch.NONE:
            canvas.panel(self.box, mix(CREAM, SAND, 0.6), 14)

    def _draw_track(self, canvas: Canvas, box: FRect) -> None:
        is_on, track = self.state == "on", box_at(box.center, 60, 34)
        colour = GREEN if is_on else SOFT_INK
        knob = track.right - 17 if is_on else track.x + 17, track.centery
        canvas.panel(track, colour, 17)
        canvas.disc(knob, 28, WHITE)
        canvas.icon("check" if is_on else "minus", knob, 18, colour)


class Checkbox(Pressable):
    """One name of a list, which is ticked or left out. One that cannot be flipped may have its own `sign`."""

    def __init__(
        self, label: str, is_on: bool, flip: Action | None, sign: Part | None = None, **common: Unpack[Common]
    ) -> None:
        sign = sign or (Icon("check", 22, GREEN) if is_on else Icon("cancel", 22, SOFT_INK))
        shown = Labelled(sign, Name(label, "small", INK if is_on else SOFT_INK, grow=1), gap="tight")
        super().__init__(shown, label, flip, look="plain" if is_on else "paper", **common)
        if flip:
            self.role, self.state = "switch", "on" if is_on else "off"


def choices(
    name: str,
    options: Sequence[tuple[Value, str, str | Part]],
    current: Value,
    choose: Callable[[Value], object],
    *,
    size: Size = "normal",
    grow: float = 0,
    about: str = "",
) -> Part:
    """A button named "name:value" for each value, label and icon. The current one is marked.

    `about` tells a listener what is chosen, where the labels do not.
    """
    buttons = (
        Button(
            label,
            icon or ("check" if value == current else ""),
            partial(choose, value),
            size=size,
            chosen=value == current,
            name=f"{name}:{value}",
        )
        for value, label, icon in options
    )
    return Group(about, Row(buttons, even=True, gap="tight", grow=grow), name=f"choices:{name}")


def stepper(name: str, about: str, shown: Part, step: Callable[[int], object]) -> Part:
    """What is `shown`, between the buttons "less:name" and "more:name", which call `step` with -1 and 1."""
    row = Row(
        Button(_("Decrease"), "minus", partial(step, -1), hidden=True, name=f"less:{name}"),
        shown,
        Button(_("Increase"), "plus", partial(step, 1), hidden=True, name=f"more:{name}"),
        gap="tight",
        align="centre",
        grow=shown.grow,
    )
    return Group(about, row, name=f"stepper:{name}")


class Keypad(Grid):
    """Keys named "key:7", a string for each row. ⌫ is "erase", ✓ is "check", and a space is a gap."""

    def __init__(
        self,
        press: Callable[[str], object],
        erase: Action,
        done: Action | None = None,
        *,
        rows: Sequence[str] = DIGITS,
        on_cloth: bool = False,
        **common: Unpack[Common],
    ) -> None:
        def key(sign: str) -> Part:
            if sign == _ERASE:
                look: Look = "dark" if on_cloth else "plain"
                return Pressable(Icon("back", 36), _("Erase"), erase, look=look, name="erase")
            if sign == _DONE and done:
                return Pressable(Icon("check", 44), _("Done"), done, look="gold", name="check", default=True)
            if sign in (_DONE, " "):
                return Space()
            look = "paper" if on_cloth else "plain"
            return Pressable(Text(sign, "sum"), sign, partial(press, sign), look=look, name=f"key:{sign}")

        super().__init__(map(key, "".join(rows)), across=len(rows[0]), **common)
