"""The parts of a screen. They hold no state: a scene builds them anew after every change."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass, field
from functools import partial
from typing import Literal, TypeVar

from pygame import FRect

from tabinet.resources.texts import _
from tabinet.ui.parts.part import Part
from tabinet.ui.parts.part import Touch as Touch
from tabinet.ui.render.canvas import Align, Canvas
from tabinet.ui.render.geometry import box_at, columns
from tabinet.ui.render.theme import (
    CREAM,
    GOLD,
    GREEN,
    INK,
    MOSS,
    PINE,
    RED,
    SAND,
    SOFT_INK,
    WHITE,
    Colour,
    mix,
)

Action = Callable[[], object]
Value = TypeVar("Value")
Look = Literal["plain", "go", "gold", "dark", "danger", "chosen", "paper"]

_LOOKS: dict[Look, tuple[Colour, Colour]] = {
    "plain": (SAND, INK),
    "go": (GREEN, WHITE),
    "gold": (GOLD, INK),
    "dark": (PINE, CREAM),
    "danger": (RED, WHITE),
    "chosen": (MOSS, WHITE),
    "paper": (CREAM, INK),
}


@dataclass(eq=False, repr=False)
class Widget(Part):
    """A widget with an action can be clicked, tapped and reached by keyboard."""

    box: FRect = field()
    _: KW_ONLY
    action: Action | None = None
    name: str = ""  # Lets focus follow a widget that moves, and lets tests find it.
    default: bool = False  # Focus starts here.

    def place(self, canvas: Canvas, box: FRect, inks: object) -> Iterator[Part]:
        yield self


@dataclass(eq=False, repr=False)
class Drawing(Widget):
    """Anything else: a function that draws into the box."""

    paint: Callable[[Canvas, FRect], object]

    def draw(self, canvas: Canvas, touch: Touch) -> None:
        self.paint(canvas, self.box)


@dataclass(eq=False, repr=False)
class Panel(Widget):
    colour: Colour = CREAM
    radius: float = 22

    def draw(self, canvas: Canvas, touch: Touch) -> None:
        if self.colour == CREAM:
            edge = mix(SAND, INK, 0.25) if canvas.light else PINE
            canvas.panel(self.box.inflate(3, 6).move(0, 2), edge, self.radius + 1)
        canvas.panel(self.box, self.colour, self.radius)


@dataclass(eq=False, repr=False)
class Label(Widget):
    text: str
    size: float = 22
    colour: Colour = INK
    _: KW_ONLY
    align: Align = "centre"
    bold: bool = False
    top: bool = False
    may_cut: bool = False

    def draw(self, canvas: Canvas, touch: Touch) -> None:
        canvas.text(
            self.text,
            self.box,
            self.size,
            self.colour,
            align=self.align,
            bold=self.bold,
            top=self.top,
            may_cut=self.may_cut,
        )


@dataclass(eq=False, repr=False)
class Button(Widget):
    """An icon and a label. Without an action it is shown as unavailable."""

    label: str = ""
    icon: str = ""
    _: KW_ONLY
    look: Look = "plain"
    size: float = 22
    stacked: bool = False  # The icon stands above the label.
    may_cut: bool = False
    paint: Callable[[Canvas, FRect], object] | None = None  # Draws more on the button's face.

    def draw(self, canvas: Canvas, touch: Touch) -> None:
        fill, ink = _LOOKS[self.look]
        radius = min(18, self.box.h / 2)
        face = FRect(self.box.x, self.box.y, self.box.w, self.box.h - 4)
        if self.action is None:
            fill, ink = (MOSS, (170, 192, 182)) if self.look == "dark" else (mix(SAND, CREAM, 0.5), SOFT_INK)
            face.y += 2
        else:
            canvas.panel(self.box, mix(fill, (0, 0, 0), 0.3), radius)
            fill = fill if touch is Touch.NONE else mix(fill, WHITE, 0.4 if ink == INK else 0.08)
            face.y += 3 if touch is Touch.PRESSED else 0
        canvas.panel(face, fill, radius)
        if self.look == "chosen":
            canvas.ring(face, GOLD, radius, 3)
        self._draw_content(canvas, face, ink)
        if self.paint:
            self.paint(canvas, face)

    def _draw_content(self, canvas: Canvas, face: FRect, ink: Colour) -> None:
        side = min(self.size * 1.3, face.h - 14) if self.icon else 0
        centre, words = face.center, face.inflate(-16, -4)
        if self.stacked:
            side = min(face.h * 0.42, 72)
            words = FRect(face.x + 4, face.centery + side * 0.3, face.w - 8, face.h / 2 - side * 0.3 - 2)
            centre = (face.centerx, face.centery - side * 0.36)
        elif self.icon and self.label:
            width = min(canvas.text_width(self.label, self.size, bold=True), words.w - side - 8)
            left = face.centerx - (width + side + 8) / 2
            centre, words = (left + side / 2, face.centery), FRect(left + side + 8, words.y, width, words.h)
        if self.icon:
            canvas.icon(self.icon, centre, side, ink)
        canvas.text(self.label, words, self.size, ink, bold=True, may_cut=self.may_cut)


@dataclass(eq=False, repr=False)
class Switch(Widget):
    """A yes-or-no setting, with an optional line that explains it."""

    label: str = field()
    is_on: bool
    detail: str = ""

    def draw(self, canvas: Canvas, touch: Touch) -> None:
        if touch is not Touch.NONE:
            canvas.panel(self.box, mix(CREAM, SAND, 0.6), 14)
        track = box_at((self.box.x + 38, min(self.box.centery, self.box.y + 28)), 60, 34)
        canvas.panel(track, GREEN if self.is_on else SOFT_INK, 17)
        knob = (track.right - 17 if self.is_on else track.left + 17, track.centery)
        canvas.disc(knob, 28, WHITE)
        canvas.icon("check" if self.is_on else "minus", knob, 18, GREEN if self.is_on else SOFT_INK)
        words = FRect(track.right + 14, self.box.y, self.box.right - track.right - 18, self.box.h)
        if self.detail:
            words.h = min(34, self.box.h / 2)
            below = FRect(words.x, words.bottom, words.w, self.box.h - words.h)
            canvas.text(self.detail, below, 19, SOFT_INK, align="left", top=True)
        canvas.text(self.label, words, 23, align="left", bold=bool(self.detail))


def choice(
    box: FRect,
    options: Sequence[tuple[Value, str, str]],
    current: Value,
    choose: Callable[[Value], object],
    *,
    name: str,
    size: float = 20,
) -> Iterator[Button]:
    """A row of buttons for (value, label, icon), of which the current one is marked."""
    for place, (value, label, icon) in zip(columns(box, len(options), 8), options, strict=True):
        yield Button(
            place,
            label,
            icon or ("check" if value == current else ""),
            look="chosen" if value == current else "plain",
            size=size,
            action=partial(choose, value),
            name=f"{name}:{value}",
        )


def pager(row: FRect, page: int, pages: int, turn: Callable[[int], object]) -> Iterator[Widget]:
    """Previous, the page's number and next; nothing if there is only one page."""
    if pages > 1:
        width = min(260, row.w / 3)
        previous = partial(turn, page - 1) if page else None
        following = partial(turn, page + 1) if page + 1 < pages else None
        labels = (_("Previous page"), _("Next page")) if width > 180 else ("", "")
        yield Label(row, f"{page + 1} / {pages}", 22, SOFT_INK)
        yield Button(FRect(row.topleft, (width, row.h)), labels[0], "back", action=previous, name="previous")
        box = FRect(row.right - width, row.y, width, row.h)
        yield Button(box, labels[1], "next", look="go", action=following, name="next")
