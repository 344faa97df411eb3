"""Fits a text into a box: by wrapping, then by smaller type, and last by an ellipsis."""

import unicodedata
from collections.abc import Callable
from functools import lru_cache, partial
from typing import NamedTuple

from pygame import SRCALPHA, Surface
from pygame.font import Font

from tabinet.resources import font_file
from tabinet.ui.render.theme import Colour

LINE_HEIGHT = 1.22
_SHRINKING = (1, 0.93, 0.86, 0.79, 0.72)
_IN_NO_FONT, _PROBING_SIZE = "\uffff", 200

_Measure = Callable[[str], int]


class Fitted(NamedTuple):
    size: int
    lines: tuple[str, ...]
    is_cut: bool


@lru_cache(maxsize=32)
def font(size: int, bold: bool) -> Font:
    return Font(font_file(bold=bold), max(1, size))


@lru_cache(maxsize=512)
def _drawn_as(letter: str) -> str:
    kind = unicodedata.category(letter)
    if kind == "Cf":  # Invisible, such as what joins two emoji into one.
        return ""
    if not letter.isprintable():
        return letter if letter in "\n\xa0" else " "
    # SDL does not say whether a font has a letter, but measures every missing one as the same box.
    measure = font(_PROBING_SIZE, False).metrics
    if measure(letter) != measure(_IN_NO_FONT):
        return letter
    return "" if kind in ("Mn", "Me", "Sk") else "•"  # Accents and skin tones only alter their neighbour.


def printable(text: str) -> str:
    """Names and error messages may hold characters that SDL refuses, or that the font lacks."""
    return text if text.isascii() and text.isprintable() else "".join(map(_drawn_as, text))


@lru_cache(maxsize=512)
def width_of(text: str, size: int, bold: bool) -> int:
    return font(size, bold).size(printable(text))[0]


def render(line: str, size: int, bold: bool, colour: Colour) -> Surface:
    if not width_of(line, size, bold):  # SDL raises an error for text that is all invisible.
        return Surface((1, 1), SRCALPHA)
    return font(size, bold).render(printable(line), True, colour)


def _fill_lines(paragraph: str, measure: _Measure, width: float) -> list[str]:
    first, *words = paragraph.split(" ")
    lines = [first]
    for word in words:
        if measure(longer := f"{lines[-1]} {word}") <= width:
            lines[-1] = longer
        else:
            lines.append(word)
    return lines


def _wrap(text: str, measure: _Measure, width: int) -> list[str]:
    wrapped = []
    for paragraph in text.split("\n"):
        length = measure(paragraph)
        lines = [paragraph] if length <= width else _fill_lines(paragraph, measure, width)
        if lines[1:] and measure(lines[-1]) < width / 3:  # A stray word on the last line reads badly.
            evener = _fill_lines(paragraph, measure, (length / len(lines) + width) / 2)
            lines = evener if len(evener) == len(lines) else lines
        wrapped += lines
    return wrapped


@lru_cache(maxsize=512)
def lines_needed(text: str, width: int, pixels: int, bold: bool) -> int:
    """At this size. A word that is much wider than the box, such as a path, takes several."""
    measure, width = partial(width_of, size=pixels, bold=bold), max(1, width)
    lines = _wrap(printable(text), measure, width)
    return sum(1 + int(measure(line) * _SHRINKING[-1] / width) for line in lines)


def _longest_start(line: str, measure: _Measure, width: int, ending: str = "") -> str:
    length = min(len(line), 300)
    while length > 1 and measure(line[:length] + ending) > width:
        length -= 1
    return line[:length]


@lru_cache(maxsize=512)
def fit(text: str, width: int, height: int, size: float, zoom: float, bold: bool) -> Fitted:
    """Sizes are pixels. `zoom` enlarges the type where there is room for it, and lets it shrink less."""
    text = printable(text)
    for factor in _SHRINKING if zoom == 1 else (zoom, (zoom + 1) / 2, *_SHRINKING[:3]):
        pixels = max(1, round(size * factor))
        measure = partial(width_of, size=pixels, bold=bold)
        room = max(1, int(height / (pixels * LINE_HEIGHT)))
        lines = _wrap(text, measure, width)
        if len(lines) <= room and pixels <= height and all(measure(line) <= width for line in lines):
            return Fitted(pixels, tuple(lines), is_cut=False)
    # A word wider than the box, such as a path, is broken wherever it must be.
    shown: list[str] = []
    while lines and len(shown) < room - 1:
        shown.append(_longest_start(lines[0], measure, width))
        rest = lines[0][len(shown[-1]) :]
        lines[:1] = [rest] if rest else []
    last = " ".join(lines)
    if measure(last) > width:
        last = _longest_start(last, measure, width, "…") + "…"
    return Fitted(pixels, (*shown, last) if last else tuple(shown), is_cut=True)
