"""The layout boxes. Each asks its parts what room they want, and shares out the room that it has."""

from collections.abc import Iterator, Sequence
from typing import Literal, Unpack

from pygame import FRect

from tabinet.ui.parts.part import Common, Content, Part, Touch, flattened
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.theme import CREAM, INK, PINE, SAND, Colour, Inks, inks_on, mix

Spacing = Literal["none", "tight", "normal", "wide"]
SPACING: dict[Spacing, float] = {"none": 0, "tight": 6, "normal": 12, "wide": 24}

Position = Literal["start", "centre", "end"]
_ROOM_BEFORE: dict[Position, float] = {"start": 0, "centre": 0.5, "end": 1}


class Arrangement(Common, total=False):
    """The keywords of a row, a column or a panel. `_Line` explains them."""

    gap: Spacing
    pad: Spacing
    justify: Position
    align: Position | Literal["stretch"]


def _shared(room: float, wanted: Sequence[float], grows: Sequence[float]) -> list[float]:
    """Those that grow share what the others leave, but none gets less than it wants."""
    sizes, growing = list(wanted), {index for index, grow in enumerate(grows) if grow}
    while growing:
        left = room - sum(size for index, size in enumerate(wanted) if index not in growing)
        unit = left / sum(grows[index] for index in growing)
        if not (larger := {index for index in growing if wanted[index] > unit * grows[index]}):
            return [unit * grows[index] if index in growing else size for index, size in enumerate(sizes)]
        growing -= larger
    return sizes


def _room_for(wanted: Sequence[float], grows: Sequence[float]) -> float:
    """The least room in which each gets what it wants, when those that grow keep their proportions."""
    pairs = list(zip(wanted, grows, strict=True))
    unit = max((size / grow for size, grow in pairs if grow), default=0)
    return sum(unit * grow or size for size, grow in pairs)


def _fitted(room: float, sizes: Sequence[float], are_fixed: Sequence[bool] = ()) -> list[float]:
    """Nothing leaves its box. The largest give way first, since a long text can wrap and a short one not."""
    are_fixed = are_fixed or [False] * len(sizes)
    room -= sum(size for size, is_fixed in zip(sizes, are_fixed, strict=True) if is_fixed)
    loose = sorted(size for size, is_fixed in zip(sizes, are_fixed, strict=True) if not is_fixed)
    while loose and loose[0] * len(loose) <= room:
        room -= loose.pop(0)
    largest = max(0.0, room / len(loose)) if loose else max(sizes, default=0)
    return [size if fixed else min(size, largest) for size, fixed in zip(sizes, are_fixed, strict=True)]


class _Line(Part):
    def __init__(
        self,
        *content: Content,
        gap: Spacing = "normal",
        pad: Spacing = "none",
        justify: Position = "centre",
        align: Position | Literal["stretch"] = "stretch",
        **common: Unpack[Common],
    ) -> None:
        super().__init__(**common)
        self.parts = flattened(content)
        self.gap, self.pad = SPACING[gap], SPACING[pad]
        self.justify = justify  # Where the parts stand along the line, if none of them grows.
        self.align = align  # Where they stand across it. One with a size of its own is never stretched.

    @property
    def contents(self) -> Sequence[Part]:
        return self.parts

    @property
    def _spacing(self) -> float:
        return self.gap * max(0, len(self.parts) - 1) + 2 * self.pad

    def _along(self, start: float, length: float, sizes: Sequence[float]) -> Iterator[float]:
        """Where each part starts."""
        start += max(0.0, length - self._spacing - sum(sizes)) * _ROOM_BEFORE[self.justify]
        for size in sizes:
            yield start + self.pad
            start += size + self.gap

    def _across(self, start: float, length: float, size: float) -> float:
        before = _ROOM_BEFORE["centre" if self.align == "stretch" else self.align]
        return start + self.pad + (length - 2 * self.pad - size) * before


class Row(_Line):
    """Side by side. With `even`, every part that has no width of its own grows alike."""

    def __init__(self, *content: Content, even: bool = False, **arrangement: Unpack[Arrangement]) -> None:
        super().__init__(*content, **arrangement)
        self._grows = [part.grow or float(even and not part.width) for part in self.parts]

    def _widths(self, canvas: Canvas, width: float) -> list[float]:
        room = width - self._spacing
        wanted = [
            part.width if grow else part.wanted_width(canvas)
            for part, grow in zip(self.parts, self._grows, strict=True)
        ]
        return _fitted(room, _shared(room, wanted, self._grows), [bool(part.width) for part in self.parts])

    def natural_width(self, canvas: Canvas) -> float:
        widths = [part.wanted_width(canvas) for part in self.parts]
        return _room_for(widths, self._grows) + self._spacing

    def natural_height(self, canvas: Canvas, width: float) -> float:
        pairs = zip(self.parts, self._widths(canvas, width), strict=True)
        return max((part.wanted_height(canvas, share) for part, share in pairs), default=0) + 2 * self.pad

    def place(self, canvas: Canvas, box: FRect, inks: Inks) -> Iterator[Part]:
        yield from super().place(canvas, box, inks)
        widths = self._widths(canvas, box.w)
        for part, x, width in zip(self.parts, self._along(box.x, box.w, widths), widths, strict=True):
            height = box.h - 2 * self.pad
            if part.height or self.align != "stretch":
                height = min(height, part.wanted_height(canvas, width) or height)
            yield from part.place(canvas, FRect(x, self._across(box.y, box.h, height), width, height), inks)


class Header(Row):
    """Its middle part stays in the middle, as long as the wider of the two ends leaves it enough room."""

    def __init__(self, left: Part, middle: Part, right: Part) -> None:
        super().__init__(Row(left, justify="start"), middle, Row(right, justify="end"))

    def _widths(self, canvas: Canvas, width: float) -> list[float]:
        left, middle, right = (part.wanted_width(canvas) for part in self.parts)
        room = width - self._spacing
        if middle + 2 * max(left, right) <= room:
            left = right = max(left, right)
        return [left, max(0.0, room - left - right), right]


class Column(_Line):
    """One above the other."""

    def _widths(self, canvas: Canvas, width: float) -> list[float]:
        room, stretches = width - 2 * self.pad, self.align == "stretch"
        return [
            min(room, (part.width if stretches else part.wanted_width(canvas)) or room) for part in self.parts
        ]

    def _heights(self, canvas: Canvas, widths: Sequence[float]) -> list[float]:
        return [part.wanted_height(canvas, width) for part, width in zip(self.parts, widths, strict=True)]

    def natural_width(self, canvas: Canvas) -> float:
        return max((part.wanted_width(canvas) for part in self.parts), default=0) + 2 * self.pad

    def natural_height(self, canvas: Canvas, width: float) -> float:
        return sum(self._heights(canvas, self._widths(canvas, width))) + self._spacing

    def _inks_inside(self, outside: Inks) -> Inks:
        return outside

    def place(self, canvas: Canvas, box: FRect, inks: Inks) -> Iterator[Part]:
        yield from super().place(canvas, box, inks)
        widths, room = self._widths(canvas, box.w), box.h - self._spacing
        grows = [part.grow for part in self.parts]
        heights = _fitted(room, _shared(room, self._heights(canvas, widths), grows))
        tops = self._along(box.y, box.h, heights)
        for part, y, width, height in zip(self.parts, tops, widths, heights, strict=True):
            place = FRect(self._across(box.x, box.w, width), y, width, height)
            yield from part.place(canvas, place, self._inks_inside(inks))


class Panel(Column):
    """A column on a ground of its own. Texts on it take the ink that suits its colour."""

    def __init__(self, *content: Content, colour: Colour = CREAM, **arrangement: Unpack[Arrangement]) -> None:
        arrangement.setdefault("pad", "wide")
        super().__init__(*content, **arrangement)
        self.colour = colour

    def _inks_inside(self, outside: Inks) -> Inks:
        return inks_on(self.colour)

    def draw(self, canvas: Canvas, touch: Touch) -> None:
        draw_panel(canvas, self.box, self.colour, min(22, 10 + self.pad / 2))


def draw_panel(canvas: Canvas, box: FRect, colour: Colour = CREAM, radius: float = 22) -> None:
    if colour == CREAM:
        edge = mix(SAND, INK, 0.25) if canvas.light else PINE
        canvas.panel(box.inflate(3, 6).move(0, 2), edge, radius + 1)
    canvas.panel(box, colour, radius)


class Grid(Part):
    """Rows of cells, which share the grid's height.

    `across` is a number of equal columns, or a share of the width for each column, where 0 means as wide
    as its widest cell. With `down`, there is room for so many rows, though there may be fewer.
    The cells read across, or `downwards` column by column.
    """

    def __init__(
        self,
        *cells: Content,
        across: int | Sequence[float],
        down: int = 0,
        downwards: bool = False,
        gap: Spacing = "normal",
        **common: Unpack[Common],
    ) -> None:
        super().__init__(**common)
        self._grows = [1.0] * across if isinstance(across, int) else list(across)
        parts, count = flattened(cells), len(self._grows)
        self.rows = [parts[start : start + count] for start in range(0, len(parts), count)]
        if downwards:
            self.rows = [parts[first :: len(self.rows)] for first in range(len(self.rows))]
        self._reading_order = parts
        self.rows += [[]] * (down - len(self.rows))
        self.gap = SPACING[gap]

    @property
    def contents(self) -> Sequence[Part]:
        return self._reading_order

    def _widest(self, canvas: Canvas, column: int) -> float:
        return max((row[column].wanted_width(canvas) for row in self.rows if column < len(row)), default=0)

    def _widths(self, canvas: Canvas, width: float) -> list[float]:
        room = width - self.gap * (len(self._grows) - 1)
        wanted = [0 if grow else self._widest(canvas, column) for column, grow in enumerate(self._grows)]
        return _fitted(room, _shared(room, wanted, self._grows))

    def _heights(self, canvas: Canvas, widths: Sequence[float]) -> list[float]:
        def tallest(row: Sequence[Part]) -> float:
            return max(part.wanted_height(canvas, width) for part, width in zip(row, widths, strict=False))

        return [tallest(row) if row else 0 for row in self.rows]

    def natural_width(self, canvas: Canvas) -> float:
        widths = [self._widest(canvas, column) for column in range(len(self._grows))]
        return _room_for(widths, self._grows) + self.gap * (len(widths) - 1)

    def natural_height(self, canvas: Canvas, width: float) -> float:
        return sum(self._heights(canvas, self._widths(canvas, width))) + self.gap * max(0, len(self.rows) - 1)

    def place(self, canvas: Canvas, box: FRect, inks: Inks) -> Iterator[Part]:
        yield from super().place(canvas, box, inks)
        widths, room, y = self._widths(canvas, box.w), box.h - self.gap * (len(self.rows) - 1), box.y
        heights = _fitted(room, _shared(room, self._heights(canvas, widths), [1] * len(self.rows)))
        cells = {}
        for row, height in zip(self.rows, heights, strict=True):
            x = box.x
            for part, width in zip(row, widths, strict=False):
                cells[part] = FRect(x, y, width, height)
                x += width + self.gap
            y += height + self.gap
        for part in self._reading_order:
            yield from part.place(canvas, cells[part], inks)


class Stack(Part):
    """Parts that lie on each other, in the same box. The last is on top."""

    def __init__(self, *content: Content, **common: Unpack[Common]) -> None:
        super().__init__(**common)
        self.parts = flattened(content)

    @property
    def contents(self) -> Sequence[Part]:
        return self.parts

    def natural_width(self, canvas: Canvas) -> float:
        return max((part.wanted_width(canvas) for part in self.parts), default=0)

    def natural_height(self, canvas: Canvas, width: float) -> float:
        return max((part.wanted_height(canvas, width) for part in self.parts), default=0)

    def place(self, canvas: Canvas, box: FRect, inks: Inks) -> Iterator[Part]:
        yield from super().place(canvas, box, inks)
        for part in self.parts:
            yield from part.place(canvas, box, inks)


class Pin(Part):
    """A part at its own size, at an edge, in a corner or in the middle of the box."""

    def __init__(self, part: Part, x: Position = "centre", y: Position = "centre") -> None:
        super().__init__()
        self.part, self._before = part, (_ROOM_BEFORE[x], _ROOM_BEFORE[y])

    @property
    def contents(self) -> Sequence[Part]:
        return [self.part]

    def natural_width(self, canvas: Canvas) -> float:
        return self.part.wanted_width(canvas)

    def natural_height(self, canvas: Canvas, width: float) -> float:
        return self.part.wanted_height(canvas, min(width, self.natural_width(canvas)))

    def place(self, canvas: Canvas, box: FRect, inks: Inks) -> Iterator[Part]:
        width, height = min(box.w, self.natural_width(canvas)), min(box.h, self.natural_height(canvas, box.w))
        x, y = box.x + (box.w - width) * self._before[0], box.y + (box.h - height) * self._before[1]
        return self.part.place(canvas, FRect(x, y, width, height), inks)


def marked(part: Part, mark: Part | None, **common: Unpack[Common]) -> Part:
    """With a mark, if there is one, on its upper right corner."""
    return Stack(part, Pin(mark, "end", "start") if mark else None, **common)


class At(Stack):
    """Parts in a box that the table, the path or the village has worked out."""

    def __init__(self, box: FRect, *content: Content) -> None:
        super().__init__(*content)
        for part in (self, *self.parts):
            part.box = box

    def place(self, canvas: Canvas, box: FRect, inks: Inks) -> Iterator[Part]:
        return super().place(canvas, self.box, inks)


class Space(Part):
    """Room that pushes its neighbours apart, or an empty cell."""

    def __init__(self, grow: float = 1) -> None:
        super().__init__(grow=grow)
