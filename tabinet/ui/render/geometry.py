"""Boxes and easing, in layout units."""

import math

from pygame import FRect

Point = tuple[float, float]


def box_at(centre: Point, width: float, height: float) -> FRect:
    return FRect(centre[0] - width / 2, centre[1] - height / 2, width, height)


def card_box(centre: Point, width: float) -> FRect:
    return box_at(centre, width, width * 1.4)


def columns(box: FRect, count: int, gap: float = 12) -> list[FRect]:
    width = (box.w - gap * (count - 1)) / count
    return [FRect(box.x + index * (width + gap), box.y, width, box.h) for index in range(count)]


def rows(box: FRect, count: int, gap: float = 12) -> list[FRect]:
    height = (box.h - gap * (count - 1)) / count
    return [FRect(box.x, box.y + index * (height + gap), box.w, height) for index in range(count)]


def clamp(value: float, low: float = 0, high: float = 1) -> float:
    return max(low, min(high, value))


def ease(share: float) -> float:
    """Starts gently, and lands more gently still."""
    share = clamp(share)
    return 1 - (1 - share) ** 3 * (1 + 3 * share)


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def thrown(start: Point, end: Point, share: float, height: float = 0) -> Point:
    """Where a thing is after this share of its flight, along an arc of this height."""
    x, y = between(start, end, ease(share))
    return x, y - height * math.sin(math.pi * ease(share))


def pop(share: float) -> float:
    """Grows from 0, overshoots a little and settles at 1."""
    rest = clamp(share) - 1
    return 1 + 2.7 * rest**3 + 1.7 * rest**2
