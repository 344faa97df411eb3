"""A number as tens and ones: red plaques of ten flowers, and loose blue flowers for the rest."""

import math
from functools import lru_cache

import pygame

from tabinet.ui.art import svg

TENS_COLOUR, ONES_COLOUR = svg.RED, "#1B4A9B"
_TEN, _ROW = 10, 5
_GAP = 0.4  # Between two tens, in flowers.
_SMALLEST_FLOWER = 11  # Below this many pixels its petals are only a blur, and a bead reads better.


def quantity(number: int, size: tuple[int, int]) -> pygame.Surface:
    """As large as fits. The ones lie as they would on a plaque, in rows of five."""
    tens, ones = divmod(number, _TEN)
    blocks = tens + bool(ones)
    across = 1 if blocks <= 2 else 2 if blocks <= 6 else 3
    down = math.ceil(blocks / across)
    pitch = _pitch(size, across, down)
    gap = max(1, round(pitch * _GAP))
    wide, high = _ROW * pitch + gap, 2 * pitch + gap
    surface = svg.clear((across * wide - gap, down * high - gap))
    for block in range(blocks):
        x, y = block % across * wide, block // across * high
        if block < tens:
            surface.blit(_plaque(pitch), (x, y))
        else:
            places = (divmod(one, _ROW) for one in range(ones))
            flower = _flower(pitch, ONES_COLOUR)
            surface.fblits((flower, (x + column * pitch, y + row * pitch)) for row, column in places)
    return (
        surface if tens else surface.subsurface(0, 0, min(ones, _ROW) * pitch, math.ceil(ones / _ROW) * pitch)
    )


def _pitch(size: tuple[int, int], across: int, down: int) -> int:
    """A flower's size in whole pixels, so that all are equally sharp."""
    wide, high = across * (_ROW + _GAP) - _GAP, down * (2 + _GAP) - _GAP
    return max(1, int(min(size[0] / wide, size[1] / high)))


@lru_cache(maxsize=48)
def _flower(pitch: int, colour: str) -> pygame.Surface:
    shape = "one" if pitch >= _SMALLEST_FLOWER else "one-small"
    return svg.draw("cards", shape, (pitch, pitch), colour=colour, edge=colour)


@lru_cache(maxsize=24)
def _plaque(pitch: int) -> pygame.Surface:
    plaque = svg.draw("cards", "ten", (_ROW * pitch, 2 * pitch), colour=TENS_COLOUR)
    flower = _flower(pitch, svg.CREAM)
    plaque.fblits((flower, (one % _ROW * pitch, one // _ROW * pitch)) for one in range(_TEN))
    return plaque
