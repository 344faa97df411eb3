"""The land in which the path and the village lie. It fills the window, whatever its shape."""

import math
from collections.abc import Sequence
from itertools import pairwise

from pygame import FRect

from tabinet.ui.parts import Drawing, Part
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import Point
from tabinet.ui.render.theme import Colour

ROAD, ROAD_EDGE = (244, 222, 168), (212, 176, 112)
NIGHT = "night"  # The land of the feast.
GROWN_WIDTH, _GROWN_HEIGHT = 1.6, 1.3  # Of a gift at its later stages, in sizes of its first.

# By land: the sky, and the grass with which its horizon ends.
_COLOURS: dict[str, tuple[Colour, Colour]] = {
    "beginner": ((190, 228, 248), (154, 203, 108)),
    "easy": ((200, 234, 236), (140, 194, 102)),
    "medium": ((196, 214, 244), (132, 188, 120)),
    "hard": ((255, 222, 170), (188, 205, 106)),
    "master": ((232, 204, 240), (205, 187, 98)),
    "fair": ((255, 226, 216), (166, 206, 110)),
    "vineyard": ((255, 236, 188), (178, 201, 106)),
    "sheepfold": ((178, 220, 250), (150, 204, 136)),
    NIGHT: ((44, 46, 104), (74, 128, 88)),
}
_HORIZON_HEIGHT, _HORIZON_WIDTH = 170, 680
_STAMP_PITCH = 11


def draw_land(canvas: Canvas, land: str, grass_from: float) -> None:
    window, (sky, grass) = canvas.box, _COLOURS[land]
    canvas.block(FRect(0, 0, window.w + 1, grass_from), sky)
    canvas.block(FRect(0, grass_from - 4, window.w + 1, window.h - grass_from + 5), grass)
    pitch = _HORIZON_WIDTH - 2  # The tiles overlap, to leave no seam.
    tiles = math.ceil(window.w / pitch)
    for tile in range(tiles):
        x = window.centerx + (tile - (tiles - 1) / 2) * pitch
        canvas.picture(f"journey/horizon-{land}", (x, grass_from), _HORIZON_HEIGHT, (0.5, 0.98))


def draw_thing(
    canvas: Canvas, name: str, foot: Point, size: float, stage: int = 0, *, is_happy: bool = False
) -> None:
    """`size` is that of its first stage. The later ones add to that drawing, around it."""
    mood = ":happy" if is_happy else ""
    picture, height = (f"grown/{name}-{stage}", size * _GROWN_HEIGHT) if stage else (f"journey/{name}", size)
    canvas.picture(picture + mood, (foot[0], foot[1] + size * 0.05), height, (0.5, 1))


def draw_animal(canvas: Canvas, animal: str, foot: Point, height: float, mood: str = "calm") -> None:
    """On its feet. An `alert` one asks for help with its errand."""
    canvas.picture(f"feast/{animal}:{mood}", foot, height, (0.5, 0.96))


def ornament(name: str, size: float) -> Part:
    """A thing that only decorates. It stands on the lower edge of its box, and may rise above it."""
    return Drawing(lambda canvas, box: draw_thing(canvas, name, box.midbottom, size), "", width=76, height=56)


def winding(points: Sequence[Point]) -> list[Point]:
    """Close-set points of a road that runs level through each of the given ones."""
    road = []
    for (x1, y1), (x2, y2) in pairwise(points):
        count = max(1, round(math.dist((x1, y1), (x2, y2)) * 1.2 / _STAMP_PITCH))
        for step in range(count):
            share = step / count
            road.append((x1 + (x2 - x1) * share, y1 + (y2 - y1) * (1 - math.cos(math.pi * share)) / 2))
    return [*road, points[-1]]


def draw_road(
    canvas: Canvas, road: Sequence[Point], width: float, colour: Colour = ROAD, edge: Colour = ROAD_EDGE
) -> None:
    """Stamped from discs, which is far quicker than a picture of the window's size."""
    for size, paint in ((width + 8, edge), (width, colour)):
        for point in road:
            canvas.disc(point, size, paint)
