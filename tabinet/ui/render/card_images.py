"""Card pictures at any size, angle and stage of a flip, each with its shadow.

A card at rest is drawn at its exact size, which is sharpest. A moving one is scaled from a master drawing,
or from its picture at rest if that is larger.

This is the only door to the cards' caches. Callers just ask for a picture in every frame. One that is not
ready yet is replaced by a rougher or blank one for a few frames, and `is_complete` says so.
"""

import math
from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from itertools import islice, product
from time import perf_counter
from typing import NamedTuple

import pygame
from pygame import Surface, transform

from tabinet.rules import Card
from tabinet.ui.art.cards import DeckStyle, card_back, card_face, card_ground
from tabinet.ui.render.background import BackgroundDrawings
from tabinet.ui.render.image_cache import ImageCache
from tabinet.ui.render.theme import CREAM

MASTER_WIDTH = 114  # In layout units.
SMALL_WIDTH = 68  # Up to this width only the face with the huge value can be read.
_MARGIN = 0.08
_SECONDS_A_FRAME = 0.001  # No new drawing begins after this, so that fifty new cards cannot stall a frame.
_MOST_PREPARED = 24  # Four hands. Their masters must fit the cache with room to spare.


@cache
def _back_style(name: str) -> DeckStyle:
    """Backs look the same whatever the faces do, so that their drawings are kept."""
    return DeckStyle(back=name)


class _Drawing(NamedTuple):
    card: Card | None
    pixels: int
    style: DeckStyle


def _master_width(width: float) -> float:
    return SMALL_WIDTH if width <= SMALL_WIDTH else MASTER_WIDTH


class CardImages:
    def __init__(self, scale: float, style: DeckStyle) -> None:
        self._style, self._small_style = style, replace(style, large=True)
        self.is_complete = True  # False while this frame shows a stand-in, so that another frame is due.
        self._background = BackgroundDrawings()
        self._scale = scale
        self._spent = 0.0
        self._masters = ImageCache(round(1_000_000 * scale**2))
        self._master_pixels = {round(width * scale) for width in (SMALL_WIDTH, MASTER_WIDTH)}
        self._stills = ImageCache(round(650_000 * scale**2))

    @property
    def style(self) -> DeckStyle:
        return self._style

    @style.setter
    def style(self, style: DeckStyle) -> None:
        if style != self._style:  # An equal style is ignored: cache keys compare quicker by identity.
            self._style, self._small_style = style, replace(style, large=True)

    def begin_frame(self) -> None:
        self.is_complete, self._spent = True, 0.0
        self._background.begin_frame()

    def wait(self) -> None:
        """Wait for the illustrations that are being drawn in the background."""
        self._background.finish()

    def prepare(self, cards: Iterable[Card]) -> None:
        """Use an idle frame on a master of the cards that will fly soonest."""
        for card in islice(cards, _MOST_PREPARED):
            if (drawing := self._drawing(card, MASTER_WIDTH)) not in self._masters:
                self._spent = 0.0
                self._turned(drawing)
                return

    def expect(self, card: Card, width: float, angle: float, *, ornate: bool = False) -> None:
        """The card is on its way to rest like this, so its illustrations can be begun."""
        self._order(self._drawing(card, _master_width(width)))
        drawing = self._drawing(card, width, ornate)
        if (drawing, round(angle, 1)) not in self._stills:
            self._order(drawing)

    def still(self, card: Card | None, width: float, angle: float = 0, *, ornate: bool = False) -> Surface:
        """A card at rest; None is the back. An ornate card keeps its picture however small it is."""
        if image := self._turned(self._drawing(card, width, ornate), angle):
            return image
        if master := self._turned(self._drawing(card, _master_width(width))):
            return _sketched(master, width / _master_width(width), angle)
        return _sketched(self._blank(width), width / _master_width(width), round(angle / 90) * 90)

    def moving(
        self, card: Card | None, width: float, angle: float, face: float, *, turns: bool, widest: float = 0
    ) -> Surface:
        """`face` runs from 0, face down, to 1, face up. `widest` is the card's larger width at rest."""
        shown, squeeze = card if face > 0.5 else None, abs(math.cos(face * math.pi))
        if abs(angle) < 5 * (1 - squeeze) + 0.5:  # Rotating is costly, and so little of it cannot be seen.
            angle = 0
        kept_angle = 0 if turns else angle  # A card that keeps its angle is rotated only once.
        widths = [_master_width(width)]
        if MASTER_WIDTH < width <= widest:  # Enlarging is blurred, and several times slower than reducing.
            widths.insert(0, widest)
        for source_width, turn in product(widths, (kept_angle, 0)):
            drawing = self._drawing(shown, source_width)
            if source := self._turned(drawing, turn):
                return _scaled(source, width * self._scale / drawing.pixels, squeeze, angle - turn)
        return _scaled(self._blank(width), width / _master_width(width), squeeze, angle)

    def cast_shadow(self, width: float, angle: float) -> Surface:
        pixels, angle = round(width * self._scale / 8) * 8, round(angle / 4) * 4
        key = ("cast", pixels, angle)
        return self._stills.get(key, lambda: transform.rotate(self._shadow(pixels), angle))

    def _drawing(self, card: Card | None, width: float, ornate: bool = False) -> _Drawing:
        style = self._small_style if width <= SMALL_WIDTH and not ornate else self._style
        return _Drawing(card, round(width * self._scale), style if card else _back_style(style.back))

    def _blank(self, width: float) -> Surface:
        """It stands in for a master that is not drawn yet."""
        return self._shadow(round(_master_width(width) * self._scale), blank=True)

    def _cache_of(self, drawing: _Drawing) -> ImageCache:
        """Where the upright picture is kept."""
        return self._masters if drawing.pixels in self._master_pixels else self._stills

    def _order(self, drawing: _Drawing) -> bool:
        """Says whether all that is slow about the drawing is done."""
        card, pixels, style = drawing
        if card is None or not style.illustrates(card) or drawing in self._cache_of(drawing):
            return True
        return self._background.order(drawing, lambda: card_ground(card, pixels, style))

    def _turned(self, drawing: _Drawing, angle: float = 0) -> Surface | None:
        """The drawing at an angle, or None while there is no time to make it."""
        angle, uprights = round(angle, 1), self._cache_of(drawing)
        if image := self._stills.find((drawing, angle)) if angle else uprights.find(drawing):
            return image
        has_no_stand_in = drawing.card is None and uprights is self._masters and not angle
        if not self._order(drawing) or (self._spent > _SECONDS_A_FRAME and not has_no_stand_in):
            self.is_complete = False
            return None
        start = perf_counter()
        image = upright = uprights.get(drawing, lambda: self._draw(drawing))
        if angle:
            image = self._stills.get((drawing, angle), lambda: transform.rotozoom(upright, angle, 1))
        self._spent += perf_counter() - start
        return image

    def _draw(self, drawing: _Drawing) -> Surface:
        card, pixels, style = drawing
        image = self._shadow(pixels).copy()
        ground = self._background.collect(drawing)
        picture = card_face(card, pixels, style, ground) if card else card_back(pixels, style.back)
        image.blit(picture, (round(pixels * _MARGIN),) * 2)
        return image

    def _shadow(self, pixels: int, *, blank: bool = False) -> Surface:
        def draw() -> Surface:
            margin = round(pixels * _MARGIN)
            body = pygame.Rect(margin, margin, pixels, round(pixels * 1.4))
            small = Surface((58, 78), pygame.SRCALPHA)
            pygame.draw.rect(small, (0, 0, 0, 105), (4, 5, 50, 70), border_radius=5)
            blurred = transform.box_blur(small, 2)
            image = transform.smoothscale(blurred, body.inflate(2 * margin, 2 * margin).size)
            if blank:
                pygame.draw.rect(image, CREAM, body, border_radius=margin)
            return image

        return self._stills.get(("shadow", pixels, blank), draw)


def _sketched(source: Surface, zoom: float, angle: float) -> Surface:
    """A stand-in for a few frames. Smoothing it would cost as much as the drawing that it waits for."""
    image = source if zoom == 1 else transform.scale_by(source, zoom)
    return transform.rotate(image, angle) if angle else image


def _scaled(source: Surface, zoom: float, squeeze: float, angle: float) -> Surface:
    if angle and squeeze == 1 and zoom > 0.7:
        return transform.rotozoom(source, angle, zoom)
    size = (max(2, round(source.width * zoom * squeeze)), max(2, round(source.height * zoom)))
    image = source if size == source.size else transform.smoothscale(source, size)
    return transform.rotozoom(image, angle, 1) if angle else image
