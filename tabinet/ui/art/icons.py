"""One-colour icons."""

import pygame
from pygame.typing import ColorLike

from tabinet.ui.art import svg


def icon(name: str, size: int, colour: ColorLike) -> pygame.Surface:
    surface = svg.draw("icons", name, (size, size), colour="#000000", edge="#000000")
    tint = pygame.Color(colour)
    surface.fill(tint, special_flags=pygame.BLEND_RGB_MAX)
    if tint.a < 255:
        surface.fill((255, 255, 255, tint.a), special_flags=pygame.BLEND_RGBA_MULT)
    return surface
