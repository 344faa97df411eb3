"""Collects what a frame draws, and repaints only the places where that differs from the last frame."""

from collections.abc import Callable, Hashable, Iterable
from itertools import zip_longest
from typing import NamedTuple

from pygame import Rect, Surface

from tabinet.ui.kit.theme import Colour

_NEAR = 12  # Pixels. Changes this close are quicker to repaint as one.


class Stroke(NamedTuple):
    """A flat colour, or an image that is never altered afterwards."""

    paint: Surface | Colour
    rect: Rect
    part: Rect | None = None  # Of the image.
    blend: int = 0


class _Shape:
    def __init__(self, strokes: Iterable[Stroke]) -> None:
        self.strokes = [stroke for stroke in strokes if stroke.rect.w > 0 and stroke.rect.h > 0]
        rects = [stroke.rect for stroke in self.strokes]
        self.rect = rects[0].unionall(rects) if rects else Rect()


class Painter:
    def __init__(self, surface: Surface) -> None:
        self._surface = surface
        self._shapes: list[_Shape] = []  # Bottom first.
        self._painted: list[_Shape] = []
        self._by_key: dict[Hashable, _Shape] = {}
        self._last_by_key: dict[Hashable, _Shape] = {}

    def begin_frame(self) -> None:
        """The first shape must cover the whole surface."""
        self._shapes, self._by_key, self._last_by_key = [], {}, self._by_key

    def add(self, key: Hashable, strokes: Callable[[], Iterable[Stroke]]) -> None:
        """The key must say all about the strokes: they are not asked for if the last frame had it too."""
        shape = self._last_by_key.get(key) or _Shape(strokes())
        self._shapes.append(self._by_key.setdefault(key, shape))

    def forget(self) -> None:
        """The surface may have lost its picture."""
        self._painted = []

    def paint(self) -> None:
        surface, whole = self._surface, self._surface.get_rect()
        strokes = [stroke for shape in self._shapes for stroke in shape.strokes]
        rects = [stroke.rect for stroke in strokes]
        for area in _merged(shape.rect.clip(whole) for shape in self._changed()):
            surface.set_clip(area)
            for index in area.collidelistall(rects):
                paint, rect, part, blend = strokes[index]
                if isinstance(paint, Surface):
                    surface.blit(paint, rect, part)
                else:  # Surface.fill would slide a box that starts off the edge into view, not crop it.
                    surface.fill(paint, rect.clip(area), blend)
        surface.set_clip(None)
        self._painted = self._shapes.copy()

    def _changed(self) -> list[_Shape]:
        """The shapes that came, went, or changed their place in the order."""
        kept = set(self._painted).intersection(self._shapes)
        changed = [shape for shape in (*self._painted, *self._shapes) if shape not in kept]
        before, now = (filter(kept.__contains__, shapes) for shapes in (self._painted, self._shapes))
        for old, new in zip_longest(before, now):
            if old is not new:
                changed += filter(None, (old, new))
        return changed


def _merged(rects: Iterable[Rect]) -> list[Rect]:
    areas: list[Rect] = []
    for area in filter(None, rects):
        while (near := area.inflate(_NEAR, _NEAR).collidelist(areas)) >= 0:
            area.union_ip(areas.pop(near))
        areas.append(area)
    return areas
