"""Collects what a frame draws, and repaints only the places where that differs from the last frame."""

from collections.abc import Callable, Hashable, Iterable
from itertools import zip_longest
from typing import NamedTuple

from pygame import Rect, Surface, draw

from tabinet.ui.render.theme import Colour

_NEAR = 12  # Pixels. Changes this close are quicker to repaint as one,
_SPARE = 12_000  # unless that takes in more than so many unchanged pixels.

_MANY = 250  # So many changes are a new page, which is quicker to repaint than to sort out.


class Stroke(NamedTuple):
    """A flat colour, or an image that is never altered afterwards."""

    paint: Surface | Colour
    rect: Rect
    part: Rect | None = None  # Of the image.
    blend: int = 0


class _Shape:
    __slots__ = ("rect", "strokes")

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
        """Draw all of the next frame anew: the surface may have lost its picture."""
        self._painted = []

    def paint(self) -> None:
        surface, whole, shapes = self._surface, self._surface.get_rect(), self._shapes
        rects = [shape.rect for shape in shapes]
        for area in _merged([shape.rect.clip(whole) for shape in self._changed()]):
            surface.set_clip(area)
            for paint, rect, part, blend in _showing(area, [shapes[i] for i in area.collidelistall(rects)]):
                if isinstance(paint, Surface):
                    surface.blit(paint, rect, part)
                else:  # Surface.fill would slide a box that starts off the edge into view, not crop it.
                    _fill(surface, paint, rect.clip(area), blend)
        surface.set_clip(None)
        self._painted = shapes.copy()

    def _changed(self) -> list[_Shape]:
        """The shapes that came, went, or changed their place in the order."""
        kept = set(self._painted).intersection(self._shapes)
        changed = [shape for shape in (*self._painted, *self._shapes) if shape not in kept]
        before, now = (filter(kept.__contains__, shapes) for shapes in (self._painted, self._shapes))
        for old, new in zip_longest(before, now):
            if old is not new:
                changed += filter(None, (old, new))
        return changed


def _showing(area: Rect, shapes: list[_Shape]) -> list[Stroke]:
    """The strokes in an area, from the last one that hides all beneath it."""
    strokes: list[Stroke] = []
    for shape in shapes:
        for stroke in shape.strokes:
            paint, rect, _part, blend = stroke
            if rect.colliderect(area):
                if rect.contains(area) and not (blend or isinstance(paint, Surface)):
                    strokes.clear()
                strokes.append(stroke)
    return strokes


def _fill(surface: Surface, colour: Colour, rect: Rect, blend: int) -> None:
    if blend:
        surface.fill(colour, rect, blend)
    else:  # A plain fill writes past the processor's cache, and takes twice as long with what is drawn on it.
        left, top, right, bottom = rect.left, rect.top, rect.right - 1, rect.bottom - 1
        draw.polygon(surface, colour, ((left, top), (right, top), (right, bottom), (left, bottom)))


def _merged(rects: list[Rect]) -> list[Rect]:
    """Areas may overlap, since each is painted from the bottom up."""
    if len(rects) > _MANY:
        return [Rect(rects[0]).unionall(rects)]
    areas: list[Rect] = []
    for area in sorted(filter(None, rects), key=_pixels, reverse=True):
        while (near := _worth_joining(area, areas)) is not None:
            area.union_ip(areas.pop(near))
        areas.append(area)
    return areas


def _worth_joining(area: Rect, others: list[Rect]) -> int | None:
    for index in area.inflate(_NEAR, _NEAR).collidelistall(others):
        other = others[index]
        if _pixels(area.union(other)) <= _pixels(area) + _pixels(other) + _SPARE:
            return index
    return None


def _pixels(rect: Rect) -> int:
    return rect.w * rect.h
