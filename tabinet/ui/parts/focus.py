"""Where the arrow keys lead, and how the focus is shown."""

from collections.abc import Sequence

import pygame
from pygame import FRect

from tabinet.ui.parts.part import Part
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.theme import INK, WHITE

ARROWS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}
ENTER_KEYS = (pygame.K_RETURN, pygame.K_KP_ENTER)


def neighbour(start: Part, parts: Sequence[Part], direction: tuple[int, int]) -> Part:
    """The nearest part in that direction, much preferring those in line with this one."""
    here, (dx, dy) = start.box, direction

    def ahead(box: FRect) -> float:
        return (box.centerx - here.centerx) * dx + (box.centery - here.centery) * dy

    def length(box: FRect) -> float:
        return box.w if dx else box.h

    def is_beyond(part: Part) -> bool:
        """A wide row below does not lie to the right, though its middle may."""
        return ahead(part.box) > max(length(here), length(part.box)) / 2

    def distance(part: Part) -> float:
        box = part.box
        gap = max(0.0, ahead(box) - (length(here) + length(box)) / 2)
        aside = abs(box.centery - here.centery if dx else box.centerx - here.centerx)
        clear = max(0.0, aside - (box.h + here.h if dx else box.w + here.w) / 2 + 4)
        return gap + aside * 0.3 + clear * (8 if dx else 2)

    return min(filter(is_beyond, parts), key=distance, default=start)


def draw_focus(canvas: Canvas, box: FRect) -> None:
    """A dark and a light line, so that one of them shows on any background."""
    canvas.ring(box.inflate(16, 16), INK, 20, 7)
    canvas.ring(box.inflate(12, 12), WHITE, 18, 3)
