"""The rating, and its course over time beside the five animals."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from pygame import FRect

from tabinet.opponents.characters import CHARACTERS
from tabinet.opponents.rating import FIRST_GUESS, LEVEL_RATINGS, SETTLED_AFTER, nearest_level
from tabinet.resources.texts import _, ngettext
from tabinet.ui.parts import Action, Button, Column, Drawing, Panel, Part, Row, Text
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.theme import CREAM, GOLD, GREEN, SAND, SOFT_INK, mix

_MOST_DOTS = 60
_FACE = 56
_LEGEND = 140  # Beside the lines: an animal's face and its rating.


def rating_page(ratings: Sequence[int], waiting: int, play: Action) -> Part:
    """`ratings` has one for each rated game, oldest first. Of those games, some may be `waiting`."""
    rating, games = ratings[-1], len(ratings)
    standing = _("Nearest to you: {name}").format(name=_(CHARACTERS[nearest_level(rating)].name))
    if (missing := SETTLED_AFTER - games) > 0:
        standing = ngettext(
            "A first guess. Play {count} more game.", "A first guess. Play {count} more games.", missing
        ).format(count=missing)
    source = ngettext("From {count} game", "From {count} games", games).format(count=games)
    if settled := ratings[SETTLED_AFTER - 1 :]:
        source += " · " + _("highest: {rating}").format(rating=max(settled))
    else:
        source += " · " + _("it began at {rating}").format(rating=FIRST_GUESS)
    rule = _("Every point counts, even in a lost game. A rated game counts however it ends.")
    if waiting:
        rule = ngettext(
            "A game waits in My games. It counts as given up until you finish it.",
            "{count} games wait in My games. They count as given up until you finish them.",
            waiting,
        ).format(count=waiting)
    words = Column(
        Column(Text(_("Your rating"), "heading"), Text(str(rating), "figure", GREEN), gap="none"),
        Text(standing, "strong"),
        Text(source, "small"),
        Text(rule, "small"),
        Button(_("Play a rated game"), "play", play, look="go", size="small"),
        grow=1,
    )
    label = _("Your rating game by game, beside the animals' ratings: {first} at first, and {now} now.")
    graph = Drawing(partial(_draw_course, ratings), label.format(first=ratings[0], now=rating), grow=2.2)
    return Panel(Row(words, graph, gap="wide", grow=1), colour=mix(CREAM, SAND, 0.5), grow=1)


def _draw_course(ratings: Sequence[int], canvas: Canvas, box: FRect) -> None:
    """From the first game to the last. Of many games, evenly spaced ones stand for the rest."""
    chart = FRect(box.x, box.y + _FACE / 2, box.w - _LEGEND, box.h - _FACE)
    dots = min(len(ratings), _MOST_DOTS)
    shown = [ratings[(index + 1) * len(ratings) // dots - 1] for index in range(dots)]
    low, high = min(*shown, *LEVEL_RATINGS.values()), max(*shown, *LEVEL_RATINGS.values())

    def height_of(rating: int) -> float:
        return chart.bottom - chart.h * (rating - low) / (high - low)

    for level, rating in LEVEL_RATINGS.items():
        y = height_of(rating)
        canvas.block(FRect(chart.x, y - 1, chart.w + 12, 2), mix(SAND, SOFT_INK, 0.2))
        canvas.portrait(level, (chart.right + 8 + _FACE / 2, y), _FACE)
        canvas.write(str(rating), FRect(box.right - 70, y - 18, 70, 36), "small", SOFT_INK, align="left")
    step = chart.w / max(dots, 12)
    points = [(chart.x + step * (index + 0.5), height_of(rating)) for index, rating in enumerate(shown)]
    for (x, y), (next_x, next_y) in pairwise(points):
        canvas.block(FRect(x, y - 1.5, next_x - x + 1.5, 3), GREEN)
        canvas.block(FRect(next_x - 1.5, min(y, next_y), 3, abs(next_y - y) + 1.5), GREEN)
    canvas.disc(points[-1], 22, GREEN)
    canvas.disc(points[-1], 13, GOLD)
