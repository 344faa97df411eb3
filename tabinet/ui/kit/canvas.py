"""Drawing in layout units. The window is always at least 1100 by 720 of them, whatever its pixels."""

from collections.abc import Callable, Hashable
from time import perf_counter
from typing import Literal

import pygame
from pygame import FRect, Rect, Surface, transform

from tabinet.rules import Card
from tabinet.ui.art.cards import DeckStyle
from tabinet.ui.art.cloth import cloth
from tabinet.ui.art.icons import icon
from tabinet.ui.art.pictures import picture, portrait
from tabinet.ui.kit import typesetting
from tabinet.ui.kit.card_images import CardImages
from tabinet.ui.kit.geometry import Point, box_at
from tabinet.ui.kit.image_cache import ImageCache
from tabinet.ui.kit.theme import CREAM, INK, MINT, SOFT_INK, Colour

LEAST_WIDTH, LEAST_HEIGHT = 1100, 720
BORDER = 22
_TILE = 76  # A panel up to this size is quicker as one kept image than as corners and sides.
_PORTRAIT_SECONDS_A_FRAME = 0.01  # The rest of a class's faces come in the next frames.

Align = Literal["left", "centre", "right"]


def _rounded(size: tuple[int, int], colour: Colour, radius: float, line: int = 0) -> Surface:
    """pygame draws no smooth corners, so this is drawn larger and scaled down."""
    large = Surface((size[0] * 3, size[1] * 3), pygame.SRCALPHA)
    large.fill((*colour, 0))
    pygame.draw.rect(large, colour, large.get_rect(), line * 3, round(radius * 3))
    smooth = transform.smoothscale(large, size)
    # Scaling darkens the colour by a shade, which would show where a corner meets a side.
    smooth.fill((*colour, 0), special_flags=pygame.BLEND_RGBA_MAX)
    return smooth


class Canvas:
    def __init__(self, surface: Surface, *, light: bool, deck: DeckStyle) -> None:
        self.surface = surface
        self.scale = min(surface.width / LEAST_WIDTH, surface.height / LEAST_HEIGHT)
        self.box = FRect(0, 0, surface.width / self.scale, surface.height / self.scale)
        self.light = light
        self.on_cloth = INK if light else CREAM
        self.soft_on_cloth = SOFT_INK if light else MINT
        self.cards = CardImages(self.scale, deck)
        self.text_zoom = 1.18 if deck.large else 1.0
        self._images = ImageCache(round(350_000 * self.scale**2))
        # Apart, so that passing texts never push out home's slow pictures. Its village grows with the width.
        self._pictures = ImageCache(round((300_000 + self.box.w**2 / 10) * self.scale**2))
        self._cloth = cloth(surface.size, light, round(BORDER * self.scale))
        self._portrait_seconds, self._lacks_a_portrait = 0.0, False

    @property
    def is_behind(self) -> bool:
        """Whether the last frame had no time for some drawing, so that another is due."""
        return self.cards.is_behind or self._lacks_a_portrait

    @property
    def stage(self) -> FRect:
        """The middle of the window, which is the same size in every window."""
        return box_at(self.box.center, LEAST_WIDTH - 80, LEAST_HEIGHT - 32)

    def pixels(self, box: FRect) -> Rect:
        left, top = round(box.left * self.scale), round(box.top * self.scale)
        return Rect(left, top, round(box.w * self.scale), round(box.h * self.scale))

    def clear(self) -> None:
        self.surface.blit(self._cloth, (0, 0))
        self.cards.begin_frame()
        self._portrait_seconds, self._lacks_a_portrait = 0.0, False

    def dim(self) -> None:
        self.surface.fill((104, 108, 108), special_flags=pygame.BLEND_RGB_MULT)

    def cached(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        return self._images.get(key, make)

    def image(self, image: Surface, centre: Point) -> None:
        x, y = centre[0] * self.scale - image.width / 2, centre[1] * self.scale - image.height / 2
        self.surface.blit(image, (round(x), round(y)))

    def panel(self, box: FRect, colour: Colour, radius: float = 16) -> None:
        rect = self.pixels(box)
        if radius and 0 < box.w <= _TILE and 0 < box.h <= _TILE:
            key = ("tile", rect.size, colour, radius)
            self.surface.blit(
                self.cached(key, lambda: _rounded(rect.size, colour, radius * self.scale)), rect
            )
            return
        corner = self._corners(rect, colour, radius, 0)
        self._fill(colour, rect.x + corner, rect.y, rect.w - 2 * corner, corner)
        self._fill(colour, rect.x, rect.y + corner, rect.w, rect.h - 2 * corner)
        self._fill(colour, rect.x + corner, rect.bottom - corner, rect.w - 2 * corner, corner)

    def ring(self, box: FRect, colour: Colour, radius: float = 16, thickness: float = 3) -> None:
        rect, line = self.pixels(box), max(1, round(thickness * self.scale))
        corner = self._corners(rect, colour, radius, line)
        for y in (rect.top, rect.bottom - line):
            self._fill(colour, rect.x + corner, y, rect.w - 2 * corner, line)
        for x in (rect.left, rect.right - line):
            self._fill(colour, x, rect.y + corner, line, rect.h - 2 * corner)

    def disc(self, centre: Point, diameter: float, colour: Colour) -> None:
        self.panel(box_at(centre, diameter, diameter), colour, diameter)

    def line(self, start: Point, end: Point, colour: Colour, thickness: float = 2) -> None:
        ends = [(x * self.scale, y * self.scale) for x, y in (start, end)]
        pygame.draw.aaline(self.surface, colour, ends[0], ends[1], max(1, round(thickness * self.scale)))

    def text(
        self,
        text: str,
        box: FRect,
        size: float = 22,
        colour: Colour = INK,
        *,
        align: Align = "centre",
        bold: bool = False,
        top: bool = False,
        may_cut: bool = False,
    ) -> None:
        """Wraps and shrinks to fit the box. Only texts from users, marked `may_cut`, may be too long."""
        if not text:
            return
        rect = self.pixels(box)
        fitted = typesetting.fit(text, rect.w, rect.h, size * self.scale, self.text_zoom, bold)
        step = fitted.size * typesetting.LINE_HEIGHT
        y = rect.top + step / 2 if top else rect.centery - step * (len(fitted.lines) - 1) / 2
        for line in fitted.lines:
            image = self.lettering(line, fitted.size, colour, bold)
            x = {"left": rect.x, "centre": rect.centerx - image.width // 2, "right": rect.right - image.width}
            self.surface.blit(image, (x[align], round(y - image.height / 2)))
            y += step

    def lettering(self, line: str, pixels: int, colour: Colour, bold: bool) -> Surface:
        key = (line, pixels, colour, bold)
        return self.cached(key, lambda: typesetting.font(pixels, bold).render(line, True, colour))

    def text_width(self, text: str, size: float, *, bold: bool = False) -> float:
        return (typesetting.width_of(text, round(size * self.scale * self.text_zoom), bold) + 2) / self.scale

    def icon(self, name: str, centre: Point, size: float, colour: Colour = INK) -> None:
        pixels = max(1, round(size * self.scale))
        self.image(self.cached(("icon", name, pixels, colour), lambda: icon(name, pixels, colour)), centre)

    def picture(self, name: str, centre: Point, height: float) -> None:
        pixels = max(1, round(height * self.scale))
        self.image(self._pictures.get((name, pixels), lambda: picture(name, pixels)), centre)

    def portrait(self, name: str, centre: Point, size: float, mood: str = "calm") -> None:
        pixels, started = round(size * self.scale), perf_counter()
        key = ("portrait", name, pixels, mood)
        if key not in self._images and self._portrait_seconds > _PORTRAIT_SECONDS_A_FRAME:
            self._lacks_a_portrait = True
            return
        self.image(self.cached(key, lambda: portrait(name, pixels, mood)), centre)
        self._portrait_seconds += perf_counter() - started

    def card(self, card: Card | None, centre: Point, width: float, angle: float = 0) -> None:
        """A card at rest, 1.4 times as high as wide; None is the back."""
        self.image(self.cards.still(card, width, angle), centre)

    def _fill(self, colour: Colour, x: int, y: int, width: int, height: int) -> None:
        # Surface.fill would slide a box that starts off the edge into view, not crop it.
        if width > 0 and height > 0:
            self.surface.fill(colour, Rect(x, y, width, height).clip(self.surface.get_rect()))

    def _corners(self, rect: Rect, colour: Colour, radius: float, line: int) -> int:
        """Draw four smooth corners, filled if `line` is 0, and return their size."""
        size = min(round(radius * self.scale), rect.w // 2, rect.h // 2)
        if size <= 0:
            return 0

        circle = self.cached(
            ("corners", size, colour, line), lambda: _rounded((size * 2,) * 2, colour, size, line)
        )
        for x, left in ((rect.left, 0), (rect.right - size, size)):
            for y, top in ((rect.top, 0), (rect.bottom - size, size)):
                self.surface.blit(circle, (x, y), (left, top, size, size))
        return size
