"""Card faces and the back. Places and sizes are in hundredths of the card's width."""

from dataclasses import dataclass, field
from functools import cache, lru_cache

import pygame

from tabinet.resources import font_file
from tabinet.resources.texts import _
from tabinet.rules.cards import ACE_HIGH, COWS, Card, NumberCard
from tabinet.rules.house import Rules
from tabinet.ui.art import stitches, svg
from tabinet.ui.art.quantity import ONES_COLOUR, TENS_COLOUR, quantity

_TWO_COLOURS = {"C": svg.INK, "D": svg.RED, "H": svg.RED, "S": svg.INK}
_FOUR_COLOURS = _TWO_COLOURS | {"C": "#17693A", "D": "#1A56B0"}

_Places = tuple[tuple[float, float], ...]
_CORNERS: _Places = ((33, 42), (67, 42), (33, 111), (67, 111))
_SIX: _Places = (*_CORNERS, (33, 76.5), (67, 76.5))
_EIGHT: _Places = (*_CORNERS, (33, 65), (67, 65), (33, 88), (67, 88))
# For each value, the size of a pip and where the pips go.
_PIPS: dict[int, tuple[float, _Places]] = {
    2: (32, ((50, 50), (50, 96))),
    3: (28, ((50, 38), (50, 71), (50, 104))),
    4: (27, ((33, 58), (67, 58), (33, 98), (67, 98))),
    5: (24, ((33, 46), (67, 46), (50, 75), (33, 104), (67, 104))),
    6: (22, _SIX),
    7: (21, (*_SIX, (50, 59))),
    8: (21, (*_SIX, (50, 59), (50, 94))),
    9: (18.5, (*_EIGHT, (50, 76.5))),
    10: (18.5, (*_EIGHT, (50, 53.5), (50, 99.5))),
}
_PIPS_UNDER_COW: dict[int, tuple[float, _Places]] = {
    2: (27, ((33, 107), (67, 107))),
    10: (16, tuple((x, y) for y in (96, 113.5) for x in (18, 34, 50, 66, 82))),
}
_LARGE_FIGURE = (26, 41, 0.72)  # The left, the top and the scale of a court under large letters.
_ALIKE_WHEN_TURNED = ("6", "9")


@dataclass(frozen=True, slots=True)
class DeckStyle:
    rules: Rules = field(default_factory=Rules, hash=False)  # Hashing it for every card slows a frame.
    four_colour: bool = False
    queen: str = "Q"
    large: bool = False
    back: str = ""  # One that the journey has earned.
    word_for_or: str = field(default_factory=lambda: _("or"))  # On the ace, so drawings follow the language.

    def colour_of(self, card: Card) -> str:
        if isinstance(card, NumberCard):
            return svg.RED
        return (_FOUR_COLOURS if self.four_colour else _TWO_COLOURS)[card.suit]

    def illustrates(self, card: Card) -> bool:
        if isinstance(card, NumberCard):
            return False
        return card.value > ACE_HIGH or (not self.large and (card.is_ace or card in COWS))


def card_ground(card: Card, width: int, style: DeckStyle) -> pygame.Surface:
    """The paper with its illustration, if it has one. This is the slow part of a face, and needs no font."""
    ground = _part("blank", _size(width), svg.INK).copy()
    if style.illustrates(card):
        if card.value > ACE_HIGH:
            sheet, name = "courts", str(card)
        else:
            sheet, name = "cards", f"{'ace' if card.is_ace else 'cow'}-{card.suit}"
        left, top, share = _LARGE_FIGURE if style.large else (0, 0, 1)
        drawing = svg.draw(sheet, name, _size(max(1, round(width * share))), colour=style.colour_of(card))
        ground.blit(drawing, (round(left * width / 100), round(top * width / 100)))
    return ground


def card_face(
    card: Card, width: int, style: DeckStyle, ground: pygame.Surface | None = None
) -> pygame.Surface:
    """A `ground` that was made ahead is drawn on."""
    face = _Face(card, ground or card_ground(card, width, style), style)
    if isinstance(card, NumberCard):
        face.draw_number()
    elif style.large:
        face.draw_large()
    else:
        face.draw_illustrated()
    return face.surface


def card_back(width: int, name: str = "") -> pygame.Surface:
    """An unknown name, as from a later release, gives the usual back."""
    if name and name in svg.symbols("backs"):
        return svg.draw("backs", name, _size(width))
    surface = svg.draw("cards", "back", _size(width))
    pattern = stitches.embroider_to_width("back", width * 0.78)
    surface.blit(pattern, ((width - pattern.width) // 2, (surface.height - pattern.height) // 2))
    return surface


def _size(width: int) -> tuple[int, int]:
    return width, round(width * 1.4)


class _Face:
    def __init__(self, card: Card, ground: pygame.Surface, style: DeckStyle) -> None:
        self.card = card
        self.unit = ground.width / 100
        self.surface = ground
        self.colour = style.colour_of(card)
        self.points = 1 if isinstance(card, NumberCard) else style.rules.points(card)
        small_ace = card.is_ace and style.rules.is_small
        self.index = "1" if small_ace else style.queen if card.rank == "Q" else card.rank
        self.has_two_values = card.is_ace and not small_ace
        self.word_for_or = style.word_for_or

    def draw_illustrated(self) -> None:
        card = self.card
        if card.value in _PIPS:
            size, places = (_PIPS_UNDER_COW if card in COWS else _PIPS)[card.value]
            for x, y in places:
                self._pip(x, y, size)
        self._put(_hem(self.points, round(88 * self.unit), self.colour), 50, 130)
        self._coins(50, 130.5, 14)
        self._index(19.5 if self.index == "10" else 14.5, 15.5, 27)
        if 1 < card.value < ACE_HIGH:
            # Small and close to the index, so that it is not counted as a pip.
            self._pip(12.5, 36.5 if self.index in _ALIKE_WHEN_TURNED else 33.5, 11)
        else:
            self._pip(12.5, 37.5, 13.5)
        if self.has_two_values:
            self._part("badge-wide", 65, 15, 60, 20)
            self._one_or_eleven(65, 15, 18, 14)
        elif card.value > ACE_HIGH:
            self._part("badge", 80.5, 15, 29, 20)
            self._text(str(card.value), 80.5, 15, 18, svg.CREAM)

    def draw_large(self) -> None:
        card = self.card
        if self.has_two_values:
            self._index(27, 33, 62)
            self._pip(72, 33, 44)
            self._part("badge-large-wide", 50, 89, 92, 46)
            self._one_or_eleven(50, 89, 36, 17)
        elif card.value > ACE_HIGH:
            self._index(21, 25, 48)
            self._pip(17, 69, 26)
            self._part("badge-large", 69, 25, 54, 42)
            self._text(str(card.value), 69, 25, 41, svg.CREAM)
        else:
            self._index(50, 37, 80)
            y = 96 if self.points else 106
            if card in COWS:
                self._pip(27, y, 42)
                self._part(f"cow-head-{card.suit}", 73, y, 46, 46)
            else:
                self._pip(50, y, 48)
        self._coins(17 if card.value > ACE_HIGH else 50, 127, 17)

    def draw_number(self) -> None:
        """One face for all sizes. Each digit has the colour of what it counts."""
        tens, ones = self.index[:-1], self.index[-1]
        size = 52 if len(tens) > 1 else 70
        pixels = max(4, round(size * self.unit))
        digits = [_lettering(digit, pixels, TENS_COLOUR) for digit in tens]
        digits.append(_lettering(ones, pixels, ONES_COLOUR))
        left = 50 - sum(digit.width for digit in digits) / self.unit / 2
        for digit in digits:
            self._put(digit, left + digit.width / self.unit / 2, 31)
            left += digit.width / self.unit
        if self.index in _ALIKE_WHEN_TURNED:
            self._put(_part("underline", (round(38 * self.unit), round(6 * self.unit)), ONES_COLOUR), 50, 62)
        self._put(quantity(self.card.value, (round(90 * self.unit), round(59 * self.unit))), 50, 91.5)
        self._put(_hem(self.points, round(88 * self.unit), self.colour), 50, 130)
        self._coins(50, 130.5, 14)

    def _index(self, x: float, y: float, size: float) -> None:
        self._text(self.index, x, y, size, self.colour)
        if self.index in _ALIKE_WHEN_TURNED:
            self._part("underline", x, y + size * 0.455, size * 0.52, size * 0.085)

    def _one_or_eleven(self, x: float, y: float, size: float, word_size: float) -> None:
        words = (("1", size), (self.word_for_or, word_size), (str(ACE_HIGH), size))
        parts = [_lettering(word, max(4, round(high * self.unit)), svg.CREAM) for word, high in words]
        gap = word_size * 0.2
        left = x - gap - sum(part.width for part in parts) / self.unit / 2
        for part, (_word, high) in zip(parts, words, strict=True):
            width = part.width / self.unit
            self._put(part, left + width / 2, y + (size - high) * 0.345)  # All stand on one line.
            left += width + gap

    def _coins(self, x: float, y: float, size: float) -> None:
        for coin in range(self.points):
            self._part("point", x + (coin - (self.points - 1) / 2) * size, y, size, size)

    def _put(self, part: pygame.Surface, x: float, y: float) -> None:
        corner = round(x * self.unit - part.width / 2), round(y * self.unit - part.height / 2)
        self.surface.blit(part, corner)

    def _part(self, name: str, x: float, y: float, width: float, height: float) -> None:
        self._put(_part(name, (round(width * self.unit), round(height * self.unit)), self.colour), x, y)

    def _pip(self, x: float, y: float, size: float) -> None:
        self._put(_suit(self.card.suit, round(size * self.unit), self.colour), x, y)

    def _text(self, text: str, x: float, y: float, size: float, colour: str) -> None:
        self._put(_lettering(text, max(4, round(size * self.unit)), colour), x, y)


# These hold the parts of the five sizes at which a table shows cards.
@lru_cache(maxsize=40)
def _part(name: str, size: tuple[int, int], colour: str) -> pygame.Surface:
    return svg.draw("cards", name, size, colour=colour)


@lru_cache(maxsize=120)
def _suit(suit: str, size: int, colour: str) -> pygame.Surface:
    return svg.icon(suit, size, colour)


@lru_cache(maxsize=30)
def _hem(coins: int, width: int, colour: str) -> pygame.Surface:
    return stitches.embroider_to_width(f"hem-{coins}", width, colour)


@cache
def _font() -> pygame.Font:
    """One font serves all sizes, since opening it takes longer than drawing a card's few letters."""
    pygame.font.init()
    return pygame.Font(font_file(bold=True))


@lru_cache(maxsize=160)
def _lettering(text: str, size: int, colour: str) -> pygame.Surface:
    """Text in a surface whose middle is the middle of a digit, whatever hangs below the line."""
    font = _font()
    font.point_size = size
    line = font.render(text, True, colour)
    middle = font.get_ascent() - round(size * 0.345)
    centred = svg.clear((line.width, 2 * middle), colour)
    centred.blit(line)
    return centred
