"""Drawing in layout units. The window is always at least 1100 by 720 of them, whatever its pixels."""

from collections.abc import Iterator
from functools import partial
from itertools import product
from typing import Literal

import pygame
from pygame import FRect, Rect, Surface, transform

from tabinet.rules import Card
from tabinet.ui.art import svg
from tabinet.ui.art.cards import DeckStyle
from tabinet.ui.art.cloth import cloth
from tabinet.ui.art.pictures import picture, portrait
from tabinet.ui.render import typesetting
from tabinet.ui.render.card_images import CardImages
from tabinet.ui.render.geometry import Point, box_at
from tabinet.ui.render.image_cache import ImageCache
from tabinet.ui.render.painter import Painter, Stroke
from tabinet.ui.render.theme import GOLD, INK, ON_DARK, ON_LIGHT, TEXT_STYLES, WHITE, Colour, TextStyle

LEAST_WIDTH, LEAST_HEIGHT = 1100, 720
LEAST_SCALE = 0.25  # A window manager may ignore the smallest size. Such a window shows only a corner.
BORDER = 22
_TILE = 76  # A panel up to this size is quicker as one kept image than as corners and sides.

Align = Literal["left", "centre", "right"]


def _rounded(size: tuple[int, int], colour: Colour, radius: float, line: int = 0) -> Surface:
    """pygame draws no smooth corners, so a quarter is drawn larger, scaled down and mirrored."""
    (width, height), half = size, ((size[0] + 1) // 2, (size[1] + 1) // 2)
    large = Surface((half[0] * 3, half[1] * 3), pygame.SRCALPHA)
    pygame.draw.rect(large, colour, (0, 0, width * 3, height * 3), line * 3, round(radius * 3))
    quarter = transform.smoothscale(large, half)
    # Scaling darkens the colour, which would show where a corner meets a side; only its alpha is taken.
    whole = svg.clear(size, colour)
    for is_right, is_below in product((False, True), repeat=2):
        corner = (width - half[0]) * is_right, (height - half[1]) * is_below
        whole.blit(transform.flip(quarter, is_right, is_below), corner, special_flags=pygame.BLEND_RGBA_MAX)
    return whole


class Canvas:
    def __init__(self, surface: Surface, *, light: bool, deck: DeckStyle) -> None:
        self.surface = surface
        self.painter = Painter(surface)
        width = max(surface.width, round(LEAST_WIDTH * LEAST_SCALE))
        height = max(surface.height, round(LEAST_HEIGHT * LEAST_SCALE))
        self.scale = min(width / LEAST_WIDTH, height / LEAST_HEIGHT)
        self.box = FRect(0, 0, width / self.scale, height / self.scale)
        self.light = light
        self.inks = ON_LIGHT if light else ON_DARK
        self.accent = INK if light else GOLD  # For what must stand out on the cloth.
        self.cards = CardImages(self.scale, deck)
        self.text_zoom = 1.18 if deck.large else 1.0
        self._images = ImageCache(round(350_000 * self.scale**2))
        # Apart, so that passing texts never push out slow pictures. Home's village grows with the width.
        self._pictures = ImageCache(round((500_000 + self.box.w**2 / 10) * self.scale**2))
        self._cloth = cloth((width, height), light, round(BORDER * self.scale))

    @property
    def page(self) -> FRect:
        """The middle of the window. It is the same in every window, but grows with large text if it can."""
        width = min((LEAST_WIDTH - 80) * self.text_zoom, self.box.w - 80)
        height = min((LEAST_HEIGHT - 32) * self.text_zoom, self.box.h - 32)
        return box_at(self.box.center, width, height)

    def pixels(self, box: FRect) -> Rect:
        left, top = round(box.left * self.scale), round(box.top * self.scale)
        return Rect(left, top, round(box.w * self.scale), round(box.h * self.scale))

    def clear(self) -> None:
        """Begin a frame. Nothing shows until `painter.paint`."""
        self.painter.begin_frame()
        self.image(self._cloth, self.box.center)
        self.cards.begin_frame()

    def dim(self) -> None:
        shade = Stroke((104, 108, 108), self.surface.get_rect(), blend=pygame.BLEND_RGB_MULT)
        self.painter.add("dim", lambda: [shade])

    def image(self, image: Surface, centre: Point) -> None:
        x, y = centre[0] * self.scale - image.width / 2, centre[1] * self.scale - image.height / 2
        corner = round(x), round(y)
        self.painter.add((image, corner), lambda: [Stroke(image, Rect(corner, image.size))])

    def block(self, box: FRect, colour: Colour) -> None:
        self.painter.add(("block", *box, colour), lambda: [Stroke(colour, self.pixels(box))])

    def panel(self, box: FRect, colour: Colour, radius: float = 16) -> None:
        def strokes() -> Iterator[Stroke]:
            rect = self.pixels(box)
            if 0 < box.w <= _TILE and 0 < box.h <= _TILE:
                tile = partial(_rounded, rect.size, colour, radius * self.scale)
                yield Stroke(self._images.get(("tile", rect.size, colour, radius), tile), rect)
                return
            corner = self._corner_size(rect, radius)
            yield from self._corners(rect, colour, corner, 0)
            yield Stroke(colour, rect.inflate(0, -2 * corner))
            for y in (rect.top, rect.bottom - corner):
                yield Stroke(colour, Rect(rect.x + corner, y, rect.w - 2 * corner, corner))

        self.painter.add(("panel", *box, colour, radius), strokes)

    def ring(self, box: FRect, colour: Colour, radius: float = 16, thickness: float = 3) -> None:
        def strokes() -> Iterator[Stroke]:
            rect, line = self.pixels(box), max(1, round(thickness * self.scale))
            corner = self._corner_size(rect, radius)
            yield from self._corners(rect, colour, corner, line)
            for y in (rect.top, rect.bottom - line):
                yield Stroke(colour, Rect(rect.x + corner, y, rect.w - 2 * corner, line))
            for x in (rect.left, rect.right - line):
                yield Stroke(colour, Rect(x, rect.y + corner, line, rect.h - 2 * corner))

        self.painter.add(("ring", *box, colour, radius, thickness), strokes)

    def disc(self, centre: Point, diameter: float, colour: Colour) -> None:
        self.panel(box_at(centre, diameter, diameter), colour, diameter)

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

        def strokes() -> Iterator[Stroke]:
            rect = self.pixels(box)
            fitted = typesetting.fit(text, rect.w, rect.h, size * self.scale, self.text_zoom, bold)
            step = fitted.size * typesetting.LINE_HEIGHT
            y = rect.top + step / 2 if top else rect.centery - step * (len(fitted.lines) - 1) / 2
            for line in fitted.lines:
                image = self.lettering(line, fitted.size, colour, bold)
                width, height = image.size
                x = {"left": rect.x, "centre": rect.centerx - width // 2, "right": rect.right - width}[align]
                yield Stroke(image, Rect(x, round(y - height / 2), width, height))
                y += step

        key = ("text", text, *box, size, colour, align, bold, top)
        if text:
            self.painter.add(key, strokes)

    def write(
        self,
        text: str,
        box: FRect,
        style: TextStyle = "body",
        colour: Colour = INK,
        *,
        align: Align = "centre",
        top: bool = False,
        may_cut: bool = False,
    ) -> None:
        """In one of the game's styles. `text` is for type whose size follows a card's or a picture's."""
        size, bold = TEXT_STYLES[style]
        self.text(text, box, size, colour, align=align, bold=bold, top=top, may_cut=may_cut)

    def write_upward(self, text: str, box: FRect, style: TextStyle, colour: Colour) -> None:
        """From the bottom of the box to its top, as above a narrow column."""
        size, bold = TEXT_STYLES[style]

        def strokes() -> Iterator[Stroke]:
            rect = self.pixels(box)
            fitted = typesetting.fit(text, rect.h, rect.w, size * self.scale, self.text_zoom, bold)
            for index, line in enumerate(fitted.lines):
                image = transform.rotate(self.lettering(line, fitted.size, colour, bold), 90)
                x = rect.centerx + (index - (len(fitted.lines) - 1) / 2) * fitted.size
                yield Stroke(image, image.get_rect(midbottom=(round(x), rect.bottom)))

        self.painter.add(("upward", text, *box, style, colour), strokes)

    def _type_pixels(self, size: float) -> int:
        return max(1, round(size * self.scale * self.text_zoom))

    def text_lines(self, text: str, width: float, size: float, *, bold: bool = False) -> int:
        return typesetting.lines_needed(text, round(width * self.scale), self._type_pixels(size), bold)

    def text_height(self, lines: int, size: float) -> float:
        return (lines * self._type_pixels(size) * typesetting.LINE_HEIGHT + 1) / self.scale if lines else 0

    def lettering(self, line: str, pixels: int, colour: Colour, bold: bool) -> Surface:
        key = (line, pixels, colour, bold)
        return self._images.get(key, lambda: typesetting.render(line, pixels, bold, colour))

    def text_width(self, text: str, size: float, *, bold: bool = False) -> float:
        return (typesetting.width_of(text, self._type_pixels(size), bold) + 2) / self.scale

    def icon(self, name: str, centre: Point, size: float, colour: Colour = INK) -> None:
        pixels = max(1, round(size * self.scale))
        key = ("icon", name, pixels, colour)
        self.image(self._images.get(key, lambda: svg.icon(name, pixels, colour)), centre)

    def badge(self, icon: str, centre: Point, size: float, colour: Colour, ink: Colour = WHITE) -> None:
        """An icon on a disc."""
        self.disc(centre, size, colour)
        self.icon(icon, centre, size * 0.6, ink)

    def picture(self, name: str, place: Point, height: float, anchor: Point = (0.5, 0.5)) -> None:
        """`anchor` is the point of the picture that lies on `place`, in shares of its width and height."""
        pixels = max(1, round(height * self.scale))
        image = self._pictures.get((name, pixels), lambda: picture(name, pixels))
        width = image.width / self.scale
        self.image(image, (place[0] + (0.5 - anchor[0]) * width, place[1] + (0.5 - anchor[1]) * height))

    def portrait(self, name: str, centre: Point, size: float, mood: str = "calm") -> None:
        pixels = max(1, round(size * self.scale))
        key = ("portrait", name, pixels, mood)
        self.image(self._pictures.get(key, lambda: portrait(name, pixels, mood)), centre)

    def card(self, card: Card | None, centre: Point, width: float, angle: float = 0) -> None:
        """A card at rest, 1.4 times as high as wide; None is the back."""
        self.image(self.cards.still(card, width, angle), centre)

    def _corner_size(self, rect: Rect, radius: float) -> int:
        return max(0, min(round(radius * self.scale), rect.w // 2, rect.h // 2))

    def _corners(self, rect: Rect, colour: Colour, size: int, line: int) -> Iterator[Stroke]:
        """Four smooth corners, filled if `line` is 0."""
        if not size:
            return
        key = ("corners", size, colour, line)
        circle = self._images.get(key, lambda: _rounded((size * 2,) * 2, colour, size, line))
        for x, left in ((rect.left, 0), (rect.right - size, size)):
            for y, top in ((rect.top, 0), (rect.bottom - size, size)):
                yield Stroke(circle, Rect(x, y, size, size), Rect(left, top, size, size))
