"""Small pictures that say without words what a lesson or a skill is, and how far a child has come."""

from pygame import FRect

from tabinet.learning.mastery import STAR_LEVELS, SkillRecord
from tabinet.play.adding_up import AddingUp
from tabinet.play.courses import Course
from tabinet.play.exercise import Exercise
from tabinet.resources.texts import _
from tabinet.rules import Card
from tabinet.ui.parts import Bubble, Face, Part, ProgressBar, Row, Text
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import Point
from tabinet.ui.render.theme import GREEN, INK, RED, Colour

_SIGNS = ("+", "=", "−", ">")
_SIGN_WIDTH = 0.46  # In card widths.


def draw_card_row(
    canvas: Canvas, box: FRect, text: str, ink: Colour = INK, *, is_tight: bool = False
) -> None:
    """Cards and signs in a row, as in "2S + 3D = 5H". A "?" is a card face down.

    Where room `is_tight`, only one side of a long equation is shown.
    """
    words = text.split()
    if is_tight and len(words) > 3:
        words = words[: words.index("=")] if words.index("=") > 2 else words[2:5]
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


def draw_stars(canvas: Canvas, centre: Point, size: float, record: SkillRecord) -> None:
    for index in range(len(STAR_LEVELS)):
        place = (centre[0] + (index - 1) * size * 1.1, centre[1])
        is_won = index < record.stars
        canvas.picture("star" if is_won else "star_empty", place, size if is_won else size * 0.72)


def progress_dots(course: Course[Exercise] | Course[AddingUp]) -> Part:
    label = _("{done} of {count} done").format(done=course.done, count=course.length)
    return ProgressBar(course.done / course.length, label, steps=course.length, grow=1)


def owl_words(text: str, figures: str = "", *, is_right: bool = False) -> Part:
    """The owl with a bubble. `figures` stand large at its end."""
    words = Text(text, "title" if is_right and "=" in text else "heading", GREEN if is_right else INK, grow=1)
    question = Text(figures.replace(" ", "\xa0"), "title", RED) if figures else None
    return Bubble(Row(words, question, gap="wide"), speaker=Face("owl", 84), grow=1)
