"""Card pictures at any size, angle and stage of a flip, each with its shadow."""

import math
from dataclasses import replace

import pygame
from pygame import Surface, transform

from tabinet.rules import Card
from tabinet.ui.art.cards import DeckStyle, card_back, card_face
from tabinet.ui.kit.image_cache import ImageCache
from tabinet.ui.kit.theme import CREAM

_USUAL_WIDTH = 136  # In layout units. Smaller cards are scaled down from one drawing of this width.
_SMALL_WIDTH = 72  # Up to this width only the face with the huge value can be read.
_MARGIN = 0.08


class CardImages:
    def __init__(self, scale: float, style: DeckStyle) -> None:
        self.style = style
        self.is_behind = False  # A blank card stood in for a face, so another frame is due.
        self._scale = scale
        self._allowance = 0
        self._drawings = ImageCache(round(1_500_000 * scale**2))
        self._stills = ImageCache(round(900_000 * scale**2))

    def begin_frame(self) -> None:
        """Only a few faces are drawn in one frame, so that a table of fifty does not stall it."""
        self.is_behind = False
        self._allowance = 6

    def prepare(self, card: Card) -> bool:
        """Draw a face ahead of its first showing. Says whether there was anything to do."""
        key = (card, _USUAL_WIDTH, self.style)
        if key in self._drawings:
            return False
        self._drawing(*key)
        return True

    def still(self, card: Card | None, width: float, angle: float = 0) -> Surface:
        """A card at rest; None is the back."""
        pixels, angle = round(width * self._scale), round(angle, 1)
        key = (card, pixels, angle, self.style)
        if key in self._stills:
            return self._stills.get(key, lambda: Surface((0, 0)))
        source = self._source(card, width)
        if source is None:
            return self._scaled(self._shadow(_SMALL_WIDTH, blank=True), pixels, 1, angle)
        return self._stills.get(key, lambda: self._scaled(source, pixels, 1, angle))

    def moving(self, card: Card, width: float, angle: float, face: float) -> Surface:
        """`face` runs from 0, face down, to 1, face up."""
        source = self._source(card if face > 0.5 else None, width) or self._shadow(_SMALL_WIDTH, blank=True)
        return self._scaled(source, round(width * self._scale), abs(math.cos(face * math.pi)), angle)

    def cast_shadow(self, width: float, angle: float) -> Surface:
        pixels, angle = round(width * self._scale / 4) * 4, round(angle / 2) * 2
        shadow = self._shadow(_SMALL_WIDTH)
        return self._stills.get(("cast", pixels, angle), lambda: self._scaled(shadow, pixels, 1, angle))

    def _source(self, card: Card | None, width: float) -> Surface | None:
        style = self.style
        if width <= _SMALL_WIDTH:
            drawn, style = _SMALL_WIDTH, replace(style, large=True)
        else:
            drawn = _USUAL_WIDTH if width <= _USUAL_WIDTH * 1.15 else math.ceil(width / 40) * 40
        if card and (card, drawn, style) not in self._drawings:
            if self._allowance <= 0:
                self.is_behind = True
                return None
            self._allowance -= 1
        return self._drawing(card, drawn, style)

    def _drawing(self, card: Card | None, width: int, style: DeckStyle) -> Surface:
        def draw() -> Surface:
            pixels = round(width * self._scale)
            image = self._shadow(width).copy()
            picture = card_face(card, pixels, style) if card else card_back(pixels)
            image.blit(picture, (round(pixels * _MARGIN),) * 2)
            return image

        return self._drawings.get((card, width, style if card else None), draw)

    def _shadow(self, width: int, *, blank: bool = False) -> Surface:
        def draw() -> Surface:
            pixels = round(width * self._scale)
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

        return self._drawings.get(("shadow", width, blank), draw)

    @staticmethod
    def _scaled(source: Surface, pixels: int, squeeze: float, angle: float) -> Surface:
        zoom = (pixels + 2 * round(pixels * _MARGIN)) / source.width
        if angle and squeeze == 1 and zoom > 0.8:
            return transform.rotozoom(source, angle, zoom)
        size = (max(2, round(source.width * zoom * squeeze)), max(2, round(source.height * zoom)))
        image = source if size == source.size else transform.smoothscale(source, size)
        return transform.rotozoom(image, angle, 1) if angle else image
