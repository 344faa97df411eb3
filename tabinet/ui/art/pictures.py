"""Portraits and illustrations."""

import pygame

from tabinet.opponents import LEVELS
from tabinet.ui.art import stitches, svg
from tabinet.ui.art.cards import card_back

HAND_TIP = (0.39, 0.03)
LARGE_HEIGHT = 206  # A large picture is slow to draw, so the scenes share one size of it.

# These are a piece of linen, with the chart of the same name across this share of its width.
_EMBROIDERED = {"logo": 0.88, "rosette": 0.8}


def portrait(name: str, size: int, mood: str = "calm") -> pygame.Surface:
    """A round medallion of an opponent, or of a player: that is named like "owl:red", and has no moods."""
    if name in LEVELS:
        return svg.draw("opponents", name, (size, size), mood=mood, edge=svg.GOLD)
    animal, _colon, colour = name.partition(":")
    # This sheet chooses a colour's ground and rim in the way that the other chooses a mood's eyes.
    return svg.draw("avatars", animal, (size, size), mood=colour or "gold", edge=svg.GOLD)


def _sheet_and_symbol(name: str) -> tuple[str, str]:
    sheet, _slash, inner = name.rpartition("/")
    return sheet or ("village" if name == "village" else "pictures"), inner


def width_to_height(name: str) -> float:
    sheet, inner = _sheet_and_symbol(name)
    if sheet == "back":
        return 1 / 1.4
    symbol = svg.symbols(sheet)[inner.partition(":")[0]]
    return symbol.width / symbol.height


def picture(name: str, height: int) -> pygame.Surface:
    """A thing of the journey is named like "journey/cat:happy", and a card back like "back/honey"."""
    sheet, inner = _sheet_and_symbol(name)
    if sheet == "back":
        return card_back(round(height / 1.4), inner)
    thing, _colon, mood = inner.partition(":")
    surface = svg.draw_to_height(sheet, thing, height, mood or "calm")
    if share := _EMBROIDERED.get(name):
        stitching = stitches.embroider_to_width(name, surface.width * share)
        surface.blit(stitching, stitching.get_rect(center=surface.get_rect().center))
    return surface
