"""Card pictures at any size, angle and stage of a flip, each with its shadow.

A card at rest is drawn at its exact size, which is sharpest. A moving one is scaled from one master drawing.
"""

import math
from collections.abc import Hashable
from dataclasses import replace
from time import perf_counter

import pygame
from pygame import Surface, transform

from tabinet.rules import Card
from tabinet.ui.art.cards import DeckStyle, card_back, card_face
from tabinet.ui.kit.image_cache import ImageCache
from tabinet.ui.kit.theme import CREAM

MASTER_WIDTH = 114  # In layout units.
SMALL_WIDTH = 68  # Up to this width only the face with the huge value can be read.
_MARGIN = 0.08
_SECONDS_A_FRAME = 0.001  # No new drawing begins after this, so that fifty new cards cannot stall a frame.


def _zoom(source: Surface, pixels: int) -> float:
    """The factor that makes the card in this picture, without its shadow, that wide."""
    return (pixels + 2 * round(pixels * _MARGIN)) / source.width


class CardImages:
    def __init__(self, scale: float, style: DeckStyle) -> None:
        self._style, self._small_style = style, replace(style, large=True)
        self.is_behind = False  # Something stood in for a drawing, so another frame is due.
        self._scale = scale
        self._spent = 0.0
        self._prepared: set[tuple[Card, DeckStyle]] = set()
        self._masters = ImageCache(round(1_550_000 * scale**2))
        self._stills = ImageCache(round(650_000 * scale**2))

    @property
    def style(self) -> DeckStyle:
        return self._style

    @style.setter
    def style(self, style: DeckStyle) -> None:
        if style != self._style:  # Keys that hold the very same object are quicker to compare.
            self._style, self._small_style = style, replace(style, large=True)

    def begin_frame(self) -> None:
        self.is_behind, self._spent = False, 0.0

    def prepare(self, card: Card) -> bool:
        """Draw a master ahead of its first flight. Says whether there was anything to do."""
        if (card, self.style) in self._prepared:
            return False
        self._prepared.add((card, self.style))
        self._spent = 0.0
        self._master(card, MASTER_WIDTH)
        return True

    def still(self, card: Card | None, width: float, angle: float = 0, *, ornate: bool = False) -> Surface:
        """A card at rest; None is the back. An ornate card keeps its picture however small it is."""
        pixels, angle = round(width * self._scale), round(angle, 1)
        style = self.style if ornate else self._style_at(width)
        key = (card, pixels, angle, style)
        if self._must_wait(key, self._stills):
            return self._sketched(self._master(card, width), pixels, angle)
        return self._stills.get(key, lambda: self._draw_still(card, pixels, style, angle))

    def moving(self, card: Card, width: float, angle: float, face: float) -> Surface:
        """`face` runs from 0, face down, to 1, face up."""
        master = self._master(card if face > 0.5 else None, width)
        return self._scaled(master, round(width * self._scale), abs(math.cos(face * math.pi)), angle)

    def cast_shadow(self, width: float, angle: float) -> Surface:
        pixels, angle = round(width * self._scale / 8) * 8, round(angle / 4) * 4
        return self._stills.get(
            ("cast", pixels, angle), lambda: transform.rotate(self._shadow(pixels), angle)
        )

    def _style_at(self, width: float) -> DeckStyle:
        return self._small_style if width <= SMALL_WIDTH else self._style

    def _must_wait(self, key: Hashable, drawn: ImageCache) -> bool:
        must_wait = self._spent > _SECONDS_A_FRAME and key not in drawn
        self.is_behind |= must_wait
        return must_wait

    def _master(self, card: Card | None, width: float) -> Surface:
        """A blank card stands in while there is no time to draw this one."""
        pixels = round((SMALL_WIDTH if width <= SMALL_WIDTH else MASTER_WIDTH) * self._scale)
        style = self._style_at(width)
        key = (card, pixels, style if card else None)
        if card and self._must_wait(key, self._masters):
            return self._shadow(pixels, blank=True)
        return self._masters.get(key, lambda: self._draw(card, pixels, style))

    def _draw_still(self, card: Card | None, pixels: int, style: DeckStyle, angle: float) -> Surface:
        key = (card, pixels, style if card else None)
        upright = (self._masters if key in self._masters else self._stills).get(
            key, lambda: self._draw(card, pixels, style)
        )
        start = perf_counter()
        image = transform.rotozoom(upright, angle, 1) if angle else upright
        self._spent += perf_counter() - start
        return image

    def _draw(self, card: Card | None, pixels: int, style: DeckStyle) -> Surface:
        start = perf_counter()
        image = self._shadow(pixels).copy()
        picture = card_face(card, pixels, style) if card else card_back(pixels)
        image.blit(picture, (round(pixels * _MARGIN),) * 2)
        self._spent += perf_counter() - start
        return image

    def _shadow(self, pixels: int, *, blank: bool = False) -> Surface:
        def draw() -> Surface:
            margin = round(pixels * _MARGIN)
            body = pygame.Rect(margin, margin, pixels, round(pixels * 1.4))
            small = Surface((58, 78), pygame.SRCALPHA)
            pygame.draw.rect(small, (0, 0, 0, 105), (4, 5, 50, 70), border_radius=5)
            image = transform.smoothscale(
                transform.box_blur(small, 2), body.inflate(2 * margin, 2 * margin).size
            )
            if blank:
                pygame.draw.rect(image, CREAM, body, border_radius=margin)
            return image

        return self._stills.get(("shadow", pixels, blank), draw)

    @staticmethod
    def _sketched(source: Surface, pixels: int, angle: float) -> Surface:
        """A stand-in for a few frames. Smoothing it would cost as much as the drawing that it waits for."""
        image = transform.scale_by(source, _zoom(source, pixels))
        return transform.rotate(image, angle) if angle else image

    @staticmethod
    def _scaled(source: Surface, pixels: int, squeeze: float, angle: float) -> Surface:
        zoom = _zoom(source, pixels)
        if abs(angle) < 5 * (1 - squeeze) + 0.5:  # Rotating is costly, and so little of it cannot be seen.
            angle = 0
        if angle and squeeze == 1 and zoom > 0.7:
            return transform.rotozoom(source, angle, zoom)
        size = (max(2, round(source.width * zoom * squeeze)), max(2, round(source.height * zoom)))
        image = source if size == source.size else transform.smoothscale(source, size)
        return transform.rotozoom(image, angle, 1) if angle else image
