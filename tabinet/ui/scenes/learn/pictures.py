"""Small pictures that say without words what a lesson or a skill is, and how far a child has come."""

from pygame import FRect

from tabinet.learning.mastery import STAR_LEVELS, SkillRecord
from tabinet.rules import Card
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import Point, box_at
from tabinet.ui.render.theme import GOLD, GREEN, INK, MINT, MOSS, WHITE, Colour

_SIGNS = ("+", "=", "−", ">")
_SIGN_WIDTH = 0.46  # In card widths.


def draw_card_row(canvas: Canvas, box: FRect, text: str, ink: Colour = INK) -> None:
    """Cards and signs in a row, as in "2S + 3D = 5H". A "?" is a card face down."""
    words = text.split()
    shares = [_SIGN_WIDTH if word in _SIGNS else 1.04 for word in words]
    width = min(box.h / 1.4, box.w / sum(shares))
    x = box.centerx - width * sum(shares) / 2
    for word, share in zip(words, shares, strict=True):
        place = FRect(x, box.y, width * share, box.h)
        if word in _SIGNS:
            canvas.text(word, place, width * 0.62, ink, bold=True)
        else:
            canvas.card(None if word == "?" else Card.parse(word), place.center, width)
        x = place.right


def draw_fan(canvas: Canvas, centre: Point, cards: str, width: float, spread: float = 0.62) -> None:
    words = cards.split()
    for index, word in enumerate(words):
        offset = index - (len(words) - 1) / 2
        place = (centre[0] + offset * width * spread, centre[1] + offset**2 * width * 0.035)
        canvas.card(None if word == "?" else Card.parse(word), place, width, -offset * 6)


def draw_tick(canvas: Canvas, centre: Point, size: float) -> None:
    canvas.disc(centre, size + 6, WHITE)
    canvas.disc(centre, size, GREEN)
    canvas.icon("check", centre, size * 0.66, WHITE)


def draw_stars(canvas: Canvas, centre: Point, size: float, record: SkillRecord) -> None:
    for index in range(len(STAR_LEVELS)):
        place = (centre[0] + (index - 1) * size * 1.1, centre[1])
        is_won = index < record.stars
        canvas.picture("star" if is_won else "star_empty", place, size if is_won else size * 0.72)


def draw_bar(canvas: Canvas, box: FRect, share: float) -> None:
    canvas.panel(box, MOSS, box.h)
    if share > 0:
        canvas.panel(FRect(box.topleft, (max(box.h, box.w * share), box.h)), GOLD, box.h)


def draw_dots(canvas: Canvas, centre: Point, done: int, count: int) -> None:
    """A dot for each step: ticked, the current one in gold, or empty."""
    for index in range(count):
        place = (centre[0] + (index - (count - 1) / 2) * 30, centre[1])
        if index < done:
            draw_tick(canvas, place, 20)
        elif index == done:
            canvas.disc(place, 20, GOLD)
        else:
            canvas.ring(box_at(place, 18, 18), MINT, 9, 2)
