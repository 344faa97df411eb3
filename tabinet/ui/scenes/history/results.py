"""The table of statistics: a row for each level, with a small chart."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pygame import FRect

from tabinet.opponents.characters import CHARACTERS
from tabinet.resources.texts import _, language
from tabinet.storage.statistics import Statistics
from tabinet.ui.old_table.furniture import Sitter, draw_face
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import columns, rows
from tabinet.ui.render.theme import CREAM, GREEN, SAND, SOFT_INK, mix

_BARS = 20
_NAME_WIDTH, _CHART_WIDTH = 210, 230


class Figures(NamedTuple):
    """Worked out once, since a frame must not add up ten thousand games."""

    games: int
    wins: int
    mean_points: float
    tablas: int
    helped: int
    series: Sequence[float]

    @classmethod
    def of(cls, part: Statistics) -> "Figures":
        return cls(part.games, part.wins, part.mean_points, part.tablas, part.helped, part.series(_BARS))

    def written(self) -> list[str]:
        mean = f"{self.mean_points:.1f}".replace(".", "," if language() == "ro" else ".")
        return [str(self.games), str(self.wins), mean, str(self.tablas), str(self.helped)]


def _figure_cells(row: FRect) -> list[FRect]:
    return columns(FRect(row.x + _NAME_WIDTH, row.y, row.w - _NAME_WIDTH - _CHART_WIDTH - 16, row.h), 5, 4)


def draw_results(levels: Mapping[str | None, Figures], canvas: Canvas, box: FRect) -> None:
    head = FRect(box.topleft, (box.w, 46))
    titles = (_("Games"), _("Wins"), _("Average"), _("Tablas"), _("With help"))
    for place, title in zip(_figure_cells(head), titles, strict=True):
        canvas.text(title, place, 18, SOFT_INK, bold=True)
    over_time = FRect(head.right - _CHART_WIDTH - 8, head.y, _CHART_WIDTH, head.h)
    canvas.text(_("Points over time"), over_time, 18, SOFT_INK, bold=True)
    highest = max(1.0, *(points for figures in levels.values() for points in figures.series))
    places = rows(FRect(box.x, head.bottom + 4, box.w, box.h - head.h - 4), max(5, len(levels)), 6)
    for row, (level, figures) in zip(places, levels.items(), strict=False):
        canvas.panel(row, mix(CREAM, SAND, 0.6), 14)
        _draw_opponent(canvas, row, level)
        for place, text in zip(_figure_cells(row), figures.written(), strict=True):
            canvas.text(text, place, 26, bold=True)
        _draw_chart(
            canvas, FRect(over_time.x, row.y + 8, over_time.w - 6, row.h - 16), figures.series, highest
        )


def _draw_opponent(canvas: Canvas, row: FRect, level: str | None) -> None:
    draw_face(canvas, Sitter("", level or ""), (row.x + 36, row.centery), 52)
    words = FRect(row.x + 72, row.centery - 27, _NAME_WIDTH - 76, 30)
    if level is None:
        canvas.text(_("People"), words.move(0, 12), 22, align="left", bold=True)
        return
    canvas.text(_(CHARACTERS[level].name), words, 22, align="left", bold=True)
    below = FRect(words.x, words.bottom, words.w, 24)
    canvas.text(_(CHARACTERS[level].level_name), below, 17, SOFT_INK, align="left")


def _draw_chart(canvas: Canvas, box: FRect, series: Sequence[float], highest: float) -> None:
    """All rows have one scale, so that they can be compared."""
    canvas.block(FRect(box.x, box.bottom, box.w, 1.5), SOFT_INK)
    for place, points in zip(columns(box, _BARS, 3), series, strict=False):
        height = max(2, box.h * points / highest)
        canvas.block(FRect(place.x, box.bottom - height, place.w, height), GREEN)
