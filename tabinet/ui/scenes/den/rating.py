"""The rating over time beside the five animals."""

from collections.abc import Sequence
from itertools import pairwise

from pygame import FRect

from tabinet.opponents.characters import CHARACTERS
from tabinet.opponents.rating import LEVEL_RATINGS, SETTLED_AFTER, nearest_level
from tabinet.resources.texts import _, ngettext
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.theme import CREAM, GOLD, GREEN, SAND, SOFT_INK, mix

_MOST_DOTS = 60
_WORDS_WIDTH = 290
_GROUND = mix(CREAM, SAND, 0.5)


def _split(canvas: Canvas, box: FRect) -> tuple[FRect, FRect]:
    """The place for words, and that for a chart."""
    canvas.panel(box, _GROUND)
    words = FRect(box.x + 16, box.y + 10, _WORDS_WIDTH - 16, box.h - 20)
    return words, FRect(words.right + 24, box.y + 26, box.w - _WORDS_WIDTH - 144, box.h - 52)


def draw_rating(ratings: Sequence[int], canvas: Canvas, box: FRect) -> None:
    words, chart = _split(canvas, box)
    rating, games = ratings[-1], len(ratings)
    canvas.text(_("Your rating"), FRect(words.topleft, (words.w, 34)), 22, bold=True)
    canvas.text(str(rating), FRect(words.x, words.y + 32, words.w, 84), 68, GREEN, bold=True)
    if (missing := SETTLED_AFTER - games) > 0:
        line = ngettext(
            "A first guess. Play {count} more game.", "A first guess. Play {count} more games.", missing
        )
        line = line.format(count=missing)
    else:
        line = _("Nearest to you: {name}").format(name=_(CHARACTERS[nearest_level(rating)].name))
    canvas.text(line, FRect(words.x, words.y + 118, words.w, 54), 21, bold=True)
    line = ngettext("From {count} game", "From {count} games", games).format(count=games)
    if settled := ratings[SETTLED_AFTER - 1 :]:
        line += " · " + _("highest: {rating}").format(rating=max(settled))
    canvas.text(line, FRect(words.x, words.y + 174, words.w, 28), 18, SOFT_INK)
    line = _("Every point counts, even in a lost game. Only new deals count, one on one and without help.")
    canvas.text(line, FRect(words.x, words.y + 214, words.w, words.h - 214), 18, SOFT_INK)
    _draw_course(canvas, chart, ratings)


def _draw_course(canvas: Canvas, chart: FRect, ratings: Sequence[int]) -> None:
    """From the first game to the last. Of many games, evenly spaced ones stand for the rest."""
    dots = min(len(ratings), _MOST_DOTS)
    shown = [ratings[(index + 1) * len(ratings) // dots - 1] for index in range(dots)]
    low, high = min(*shown, *LEVEL_RATINGS.values()), max(*shown, *LEVEL_RATINGS.values())

    def height_of(rating: int) -> float:
        return chart.bottom - chart.h * (rating - low) / (high - low)

    for level, rating in LEVEL_RATINGS.items():
        y = height_of(rating)
        canvas.block(FRect(chart.x, y - 1, chart.w + 12, 2), mix(SAND, SOFT_INK, 0.2))
        canvas.portrait(level, (chart.right + 34, y), 44)
        canvas.text(str(rating), FRect(chart.right + 60, y - 13, 56, 26), 18, SOFT_INK, align="left")
    step = chart.w / max(dots, 12)
    points = [(chart.x + step * (index + 0.5), height_of(rating)) for index, rating in enumerate(shown)]
    for (x, y), (next_x, next_y) in pairwise(points):
        canvas.block(FRect(x, y - 1.5, next_x - x + 1.5, 3), GREEN)
        canvas.block(FRect(next_x - 1.5, min(y, next_y), 3, abs(next_y - y) + 1.5), GREEN)
    canvas.disc(points[-1], 22, GREEN)
    canvas.disc(points[-1], 13, GOLD)
