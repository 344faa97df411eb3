"""Parts that are pressed. One without an action is shown as unavailable."""

from typing import Literal, NamedTuple, Unpack

from pygame import FRect

from tabinet.resources.lines import as_sentences
from tabinet.ui.parts.boxes import Column, Row
from tabinet.ui.parts.groups import words_in
from tabinet.ui.parts.part import Action, Common, Part, Touch
from tabinet.ui.parts.pictures import Icon
from tabinet.ui.parts.text import Labelled, Text
from tabinet.ui.render import theme
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import box_at
from tabinet.ui.render.theme import Colour, Inks, TextStyle, mix

Look = Literal["plain", "go", "gold", "dark", "danger", "paper"]
Size = Literal["small", "normal", "large", "huge"]

_LOOKS: dict[Look, tuple[Colour, Inks]] = {
    "plain": (theme.SAND, theme.ON_LIGHT),
    "go": (theme.GREEN, Inks(theme.WHITE, theme.WHITE)),
    "gold": (theme.GOLD, Inks(theme.INK, theme.INK)),
    "dark": (theme.PINE, theme.ON_DARK),
    "danger": (theme.RED, Inks(theme.WHITE, theme.WHITE)),
    "paper": (theme.CREAM, theme.ON_LIGHT),
}
_CHOSEN = theme.MOSS, Inks(theme.WHITE, theme.MINT)
_UNAVAILABLE = mix(theme.SAND, theme.CREAM, 0.5), Inks(theme.SOFT_INK, theme.SOFT_INK)
_UNAVAILABLE_DARK = theme.MOSS, Inks((170, 192, 182), (170, 192, 182))
_DEPTH = 4  # Of the edge below a face.
_MARGIN = 8, 3  # Between a face and what is on it.


class Pressing(Common, total=False):
    """The keywords of all that is pressed. `chosen` is given for one of several choices."""

    look: Look
    chosen: bool | None


class Pressable(Part):
    """Any part, on a raised face."""

    def __init__(
        self,
        content: Part,
        label: str,
        action: Action | None,
        *,
        look: Look = "plain",
        chosen: bool | None = None,
        **common: Unpack[Common],
    ) -> None:
        super().__init__(**common)
        self.role = "button" if chosen is None else "choice"
        self.state = "chosen" if chosen else "" if action else "unavailable"
        self.content, self.label, self.action, self.look = content, label, action, look
        self.inside: list[Part] = []
        self._face = FRect()

    @property
    def described(self) -> str:
        """Whatever its face says beyond its label, unless it has a `detail`."""
        said = self.label.casefold()
        more = (words for words in words_in(self.content) if words.casefold() not in said and words[1:])
        return self.detail or as_sentences(*dict.fromkeys(more))

    def natural_width(self, canvas: Canvas) -> float:
        return self.content.wanted_width(canvas) + 2 * _MARGIN[0]

    def natural_height(self, canvas: Canvas, width: float) -> float:
        return self.content.wanted_height(canvas, width - 2 * _MARGIN[0]) + 2 * _MARGIN[1] + _DEPTH

    @property
    def _colours(self) -> tuple[Colour, Inks]:
        if self.state == "unavailable":
            return _UNAVAILABLE_DARK if self.look == "dark" else _UNAVAILABLE
        return _CHOSEN if self.state == "chosen" else _LOOKS[self.look]

    def draw(self, canvas: Canvas, touch: Touch) -> None:
        (fill, inks), box = self._colours, self.box
        radius, sunk = min(18, box.h / 2), 3 if touch is Touch.PRESSED else 0 if self.action else 2
        face = FRect(box.x, box.y + sunk, box.w, box.h - _DEPTH)
        if self.action:
            canvas.panel(box, mix(fill, (0, 0, 0), 0.3), radius)
        if touch is not Touch.NONE:
            fill = mix(fill, theme.WHITE, 0.4 if inks.main == theme.INK else 0.08)
        canvas.panel(face, fill, radius)
        if self.state == "chosen":
            canvas.ring(face, theme.GOLD, radius, 3)
        if face != self._face:
            room = face.inflate(-2 * _MARGIN[0], -2 * _MARGIN[1])
            self._face, self.inside = face, list(self.content.place(canvas, room, inks))
        for part in self.inside:
            part.draw(canvas, touch)


class _Measures(NamedTuple):
    style: TextStyle
    icon: float
    height: float


_SIZES: dict[Size, _Measures] = {
    "small": _Measures("caption", 24, 46),
    "normal": _Measures("strong", 28, 56),
    "large": _Measures("heading", 36, 72),
    "huge": _Measures("title", 44, 88),  # The one way on, for a child.
}
_ROOMY = 20  # A button is this much wider than its words, where there is room.


class Button(Pressable):
    """An icon and a label: side by side, `stacked`, or the icon alone with the label `hidden`.

    Unless it is given a name, it has its icon's.
    """

    def __init__(
        self,
        label: str,
        icon: str | Part,
        action: Action | None,
        *,
        size: Size = "normal",
        stacked: bool = False,
        hidden: bool = False,
        may_cut: bool = False,
        **pressing: Unpack[Pressing],
    ) -> None:
        self._measures = _SIZES[size]
        style, side, _height = self._measures
        sign = icon if isinstance(icon, Part) else Icon(icon, 36 if stacked else side) if icon else None
        words = None if hidden else Text(label, style, lines=int(may_cut), may_cut=may_cut)
        content = Column(sign, words, gap="none") if stacked else Row(sign, words, gap="tight")
        pressing.setdefault("name", icon if isinstance(icon, str) else "")
        super().__init__(content, label, action, **pressing)
        if hidden and not self.grow:
            self.width = self.width or self._measures.height + 8

    def natural_width(self, canvas: Canvas) -> float:
        return super().natural_width(canvas) + _ROOMY

    def natural_height(self, canvas: Canvas, width: float) -> float:
        return max(self._measures.height, super().natural_height(canvas, width))


class Link(Pressable):
    """A picture and its words, with an icon at the end that says what pressing does."""

    def __init__(
        self, picture: Part, words: Text, icon: str, action: Action, **pressing: Unpack[Pressing]
    ) -> None:
        words.grow = 1
        super().__init__(Row(picture, words, Icon(icon)), words.label, action, **pressing)


class Ticked(Pressable):
    """Any part that shows a tick in its corner while it is chosen."""

    def draw(self, canvas: Canvas, touch: Touch) -> None:
        super().draw(canvas, touch)
        if self.state == "chosen":
            corner = self.box.right - 12, self.box.y + 12
            canvas.disc(corner, 30, theme.GOLD)
            canvas.icon("check", corner, 20)


class Tile(Ticked):
    """A large choice: a picture or an icon's name, a title, and a line that explains it.

    The picture stands above the words, or beside them if the tile is `wide`. Tiles side by side keep their
    pictures level by keeping room for the same number of `lines`: of the line, or of a title that has none.
    """

    def __init__(
        self,
        title: str,
        picture: str | Part,
        action: Action | None,
        line: str = "",
        *,
        wide: bool = False,
        style: TextStyle = "strong",
        lines: int = 0,
        may_cut: bool = False,
        **pressing: Unpack[Pressing],
    ) -> None:
        picture = Icon(picture, 48) if isinstance(picture, str) else picture
        title_lines = int(may_cut) if line else max(lines, may_cut)
        heading = Text(title, style, lines=title_lines, may_cut=may_cut)
        below = Text(line, "small", top=True, lines=lines) if line else None
        content: Part
        if wide:
            content = Labelled(picture, heading, below, pad="tight")
        else:
            words = Column(heading, below, gap="none")
            content = Column(picture, words, gap="tight", pad="tight", justify="start" if line else "centre")
        super().__init__(content, f"{title}: {line}" if line else title, action, **pressing)


class RoundButton(Part):
    """An icon alone, over a table or a picture. Its label shows while the pointer is on it."""

    def __init__(
        self, label: str, icon: str, action: Action, *, is_bright: bool = False, **common: Unpack[Common]
    ) -> None:
        super().__init__(**common)
        self.role, self.label, self.action = "button", label, action
        self.icon, self.is_bright = icon, is_bright
        self.width = self.height = self.width or 58

    def draw(self, canvas: Canvas, touch: Touch) -> None:
        fill, ink = (theme.CREAM, theme.INK) if self.is_bright else (theme.PINE, theme.CREAM)
        if touch is not Touch.NONE:
            fill = mix(fill, theme.WHITE, 0.6 if self.is_bright else 0.12)
            width = Text(self.label, "small").natural_width(canvas) + 20
            tip = box_at((self.box.centerx, self.box.bottom + 22), width, 34)
            tip.clamp_ip(canvas.box.inflate(-52, 0))
            canvas.panel(tip, theme.INK, 10)
            canvas.write(self.label, tip, "small", theme.CREAM)
        canvas.disc(self.box.center, self.box.w, fill)
        canvas.icon(self.icon, self.box.center, self.box.w * 0.5, ink)
