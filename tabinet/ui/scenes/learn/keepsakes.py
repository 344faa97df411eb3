"""Keepsakes in the village. Each kind has a row of its own, so that even many hide nothing."""

import math
from collections.abc import Sequence

from pygame import FRect

from tabinet.learning.village import KEEPSAKES, Keepsake
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import Point, box_at
from tabinet.ui.render.theme import CREAM, INK

_IN_A_ROW = 12
IN_A_QUARTER = _IN_A_ROW * len(KEEPSAKES)
_FULL_CHEST = 20
_SIZE = 38
_STRING_TOP, _STRING_SAG, _SWAG_WIDTH = 132, 22, 360  # As the string is drawn.
_HANGING = ("lantern", "bird")


def draw_keepsake(canvas: Canvas, keepsake: Keepsake, centre: Point, size: float) -> None:
    canvas.picture(f"keepsakes/{keepsake.kind}:{keepsake.colour}", centre, size)


def keepsakes_in(quarter: int, earned: int) -> range:
    """Their numbers. Each quarter is filled in its turn, and the chest takes the rest."""
    return range(quarter * IN_A_QUARTER, min(earned, (quarter + 1) * IN_A_QUARTER))


def place_of(number: int, area: FRect) -> Point:
    """A row fills from its middle outward."""
    turn, kind = number % IN_A_QUARTER // len(KEEPSAKES), Keepsake.numbered(number).kind
    slot = _IN_A_ROW // 2 + (-(turn + 1) // 2 if turn % 2 else turn // 2)
    is_between = kind in ("bird", "butterfly")
    x = area.x + area.w * (slot + (0.75 if is_between else 0.25)) / _IN_A_ROW
    if kind in _HANGING:
        return x, string_height(x, area) + (-_SIZE if kind == "bird" else _SIZE) * 0.46
    if kind == "egg":  # Above the card backs.
        return area.centerx + (slot + 0.5 - _IN_A_ROW / 2) * (_SIZE + 6), area.y + 578
    return x, area.y + (424 if kind == "flower" else 376 + slot * 5 % 3 * 13)


def draw_keepsakes(canvas: Canvas, area: FRect, numbers: Sequence[int]) -> None:
    keepsakes = {number: Keepsake.numbered(number) for number in numbers}
    if any(keepsake.kind in _HANGING for keepsake in keepsakes.values()):
        draw_string(canvas, area)
    for number, keepsake in keepsakes.items():
        draw_keepsake(canvas, keepsake, place_of(number, area), _SIZE)


def draw_string(canvas: Canvas, area: FRect) -> None:
    swags = math.ceil(canvas.box.w / _SWAG_WIDTH / 2)
    for swag in range(-swags, swags + 1):
        canvas.picture("keepsakes/string", (area.centerx + swag * _SWAG_WIDTH, area.y + _STRING_TOP + 11), 30)


def string_height(x: float, area: FRect) -> float:
    along = ((x - area.centerx) / _SWAG_WIDTH + 0.5) % 1
    return area.y + _STRING_TOP + _STRING_SAG * 4 * along * (1 - along)


def draw_chest(canvas: Canvas, box: FRect, earned: int) -> None:
    """With the newest keepsake on top, and the number of all, so that even the thousandth shows."""
    size = box.h
    canvas.picture("keepsakes/full-chest" if earned >= _FULL_CHEST else "keepsakes/chest", box.center, size)
    draw_keepsake(canvas, Keepsake.numbered(earned - 1), (box.centerx, box.y + size * 0.33), _SIZE)
    label = box_at((box.centerx, box.y + size * 0.71), max(40, 14 * len(str(earned)) + 12), 30)
    canvas.panel(label, CREAM, 8)
    canvas.text(str(earned), label, 19, INK, bold=True)
