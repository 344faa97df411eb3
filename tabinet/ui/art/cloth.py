"""The table's cloth: green felt, or light linen for projectors."""

import random

import pygame

from tabinet.ui.art import stitches, svg

_TILE = 192
_GLOW_SIZE = (160, 90)  # Neighbours differ by a shade or so: it can be enlarged without smoothing.


def cloth(size: tuple[int, int], light: bool, border: int) -> pygame.Surface:
    """An opaque background with an embroidered band `border` pixels wide down each side."""
    width, height = size
    glow = pygame.Surface(_GLOW_SIZE, 0, 32)
    glow.blit(svg.draw("parts", "linen" if light else "felt", _GLOW_SIZE))
    surface = pygame.transform.scale(glow, size)
    grain = _grain(light)
    corners = [(x, y) for x in range(0, width, _TILE) for y in range(0, height, _TILE)]
    surface.fblits([(grain, corner) for corner in corners], pygame.BLEND_RGB_ADD)
    if border > 0:
        band = _band(border, height)
        surface.blit(band, (0, 0))
        surface.blit(pygame.transform.flip(band, True, False), (width - border, 0))
    return surface


def _grain(woven: bool) -> pygame.Surface:
    """Faint noise to add to the cloth: specks for felt, crossing threads for linen."""
    shades = random.Random(0).randbytes(_TILE * _TILE)
    specks = pygame.image.frombytes(shades, (_TILE, _TILE), "P")
    specks.set_palette([(shade % 6,) * 3 for shade in range(256)])
    grain = pygame.Surface((_TILE, _TILE), 0, 32)
    grain.blit(specks)
    if woven:
        warp = pygame.transform.scale(grain.subsurface(0, 0, _TILE, 8), grain.size)
        weft = pygame.transform.scale(grain.subsurface(0, 0, 8, _TILE), grain.size)
        warp.blit(weft, special_flags=pygame.BLEND_RGB_ADD)
        return warp
    return grain


def _band(width: int, height: int) -> pygame.Surface:
    band = pygame.Surface((width, height), 0, 32)
    band.fill(svg.CREAM)
    hem = max(1, width // 14)
    columns, _ = stitches.chart_size("band")
    room = width - 2 * (hem + 1)
    # Whole pixels keep small stitches crisp.
    repeat = stitches.embroider("band", max(1, room // columns))
    left = (width - repeat.width) // 2
    first = (height // 2) % repeat.height - repeat.height
    band.fblits((repeat, (left, y)) for y in range(first, height, repeat.height))
    band.fill(svg.RED, (0, 0, hem, height))
    band.fill(svg.RED, (width - hem, 0, hem, height))
    return band
