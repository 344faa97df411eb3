"""Renders the symbols of the SVG sheets in assets/art.

SDL's renderer ignores <symbol> and <use>, so they are expanded here first.
"""

import io
import re
from functools import cache
from typing import NamedTuple

import pygame
from pygame.typing import ColorLike

from tabinet.resources import asset

INK = "#26222A"
CREAM = "#FBF6E9"
RED = "#B81F2D"
GOLD = "#F2B636"

_SYMBOL = r'(?s)<symbol id="([\w-]+)"(?: viewBox="0 0 (\d+) (\d+)")?>(.*)'
_USE = r'<use href="(?:(\w+)\.svg)?#([\w$-]+)"([^>]*)/>'


class Symbol(NamedTuple):
    width: int
    height: int
    markup: str


@cache
def symbols(sheet: str) -> dict[str, Symbol]:
    """A sheet's symbols. Those without a viewBox are only parts of others, and have no size."""
    text = asset("art", f"{sheet}.svg").read_text(encoding="utf-8")
    return {
        name: Symbol(int(width or 0), int(height or 0), markup)
        for piece in text.split("</symbol>")
        for name, width, height, markup in re.findall(_SYMBOL, piece)
    }


def _expanded(sheet: str, name: str, mood: str) -> str:
    def inline(use: re.Match[str]) -> str:
        return f"<g{use[3]}>{_expanded(use[1] or sheet, use[2].replace('$mood', mood), mood)}</g>"

    return re.sub(_USE, inline, symbols(sheet)[name].markup)


def document(sheet: str, name: str, size: tuple[int, int], mood: str = "calm") -> str:
    """The symbol as an SVG file that stands alone."""
    symbol = symbols(sheet)[name]
    width, height = max(1, size[0]), max(1, size[1])
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}"><g stroke-linecap="round" stroke-linejoin="round" '
        f'transform="scale({width / symbol.width:f} {height / symbol.height:f})">'
        f"{_expanded(sheet, name, mood)}</g></svg>\n"
    )


def _invisible(colour: ColorLike) -> pygame.Color:
    invisible = pygame.Color(colour)
    invisible.a = 0
    return invisible


def clear(size: tuple[int, int], edge: ColorLike = CREAM) -> pygame.Surface:
    """A transparent surface. Scaling and rotation mix in its hidden colour, `edge`."""
    surface = pygame.Surface(size, pygame.SRCALPHA, 32)
    surface.fill(_invisible(edge))
    return surface


def draw(
    sheet: str, name: str, size: tuple[int, int], *, colour: str = INK, mood: str = "calm", edge: str = CREAM
) -> pygame.Surface:
    """The symbol stretched to `size`, with `colour` as its currentColor and `edge` as in `clear`."""
    markup = document(sheet, name, size, mood).replace("currentColor", colour)
    drawn = pygame.image.load(io.BytesIO(markup.encode()), "art.svg")
    # Blits are several times faster between surfaces whose channels are in the window's order.
    # Converting to another surface's format needs no display.
    surface = drawn.convert(clear((1, 1)))
    with pygame.PixelArray(surface) as pixels:
        pixels.replace((0, 0, 0, 0), _invisible(edge))
    return surface


def draw_to_height(sheet: str, name: str, height: int, mood: str = "calm") -> pygame.Surface:
    symbol = symbols(sheet)[name]
    return draw(sheet, name, (round(height * symbol.width / symbol.height), height), mood=mood)


def icon(name: str, size: int, colour: ColorLike) -> pygame.Surface:
    surface = draw("icons", name, (size, size), colour="#000000", edge="#000000")
    surface.fill(colour, special_flags=pygame.BLEND_RGB_MAX)
    return surface
