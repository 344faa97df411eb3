"""The colours of the game, and its styles of text."""

from functools import lru_cache
from typing import Literal, NamedTuple

Colour = tuple[int, int, int]

CREAM = (251, 246, 233)
WHITE = (255, 255, 255)
SAND = (234, 224, 202)
INK = (38, 34, 42)
SOFT_INK = (92, 82, 78)
GOLD = (246, 192, 66)
RED = (172, 32, 42)
GREEN = (24, 112, 68)
BLUE = (32, 92, 184)
ORANGE = (178, 76, 8)
PINE = (12, 48, 39)
MOSS = (34, 78, 64)
MINT = (186, 222, 204)


class Inks(NamedTuple):
    """For a text and for its small print."""

    main: Colour
    soft: Colour


ON_LIGHT, ON_DARK = Inks(INK, SOFT_INK), Inks(CREAM, MINT)


def inks_on(ground: Colour) -> Inks:
    return ON_LIGHT if sum(ground) > 380 else ON_DARK


class Type(NamedTuple):
    size: float
    is_bold: bool


TextStyle = Literal["figure", "sum", "title", "heading", "strong", "body", "caption", "small"]
TEXT_STYLES: dict[TextStyle, Type] = {
    "figure": Type(60, True),
    "sum": Type(42, True),
    "title": Type(34, True),
    "heading": Type(27, True),
    "strong": Type(23, True),
    "body": Type(23, False),
    "caption": Type(19, True),
    "small": Type(19, False),
}


class Marker(NamedTuple):
    """How a group or a side is told from the others: by a shape as well as a colour."""

    shape: str
    bright: Colour  # On the cloth, under ink.
    deep: Colour  # On cream, under white.


_MARKERS = (
    Marker("circle", (116, 178, 255), BLUE),
    Marker("triangle", (255, 170, 72), ORANGE),
    Marker("square", (226, 158, 255), (124, 52, 168)),
    Marker("diamond", (98, 224, 214), (8, 108, 112)),
    Marker("hexagon", (255, 146, 170), (176, 32, 88)),
    Marker("cross", (212, 226, 96), (90, 102, 8)),
)


_SIDES = (
    Marker("sun", GOLD, (138, 92, 0)),
    Marker("tulip", (255, 148, 138), (176, 48, 44)),
    Marker("drop", (140, 204, 255), (24, 96, 160)),
    Marker("moon", (208, 178, 255), (108, 62, 170)),
)


def side_marker(side: int) -> Marker:
    """Of a `ChairSide`, so that each keeps its colour and sign through a match."""
    return _SIDES[side]


def marker(group: int) -> Marker:
    return _MARKERS[group % len(_MARKERS)]


@lru_cache(maxsize=128)
def mix(one: Colour, other: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(one, other, strict=True))
    return red, green, blue
