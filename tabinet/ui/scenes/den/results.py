"""The results of one kind of game: a row for each opponent, and the best games."""

from collections.abc import Mapping
from typing import NamedTuple

from pygame import FRect

from tabinet.learning.coaching.words import decimal
from tabinet.opponents.characters import CHARACTERS
from tabinet.play.statistics import BestOf, Statistics
from tabinet.resources.texts import _
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import columns, rows
from tabinet.ui.render.theme import CREAM, GREEN, SAND, SOFT_INK, WHITE, mix
from tabinet.ui.widgets.faces import draw_face

_NAME_WIDTH, _SHARE_WIDTH = 170, 190


class Row(NamedTuple):
    share_won: float
    figures: tuple[str, ...]

    @classmethod
    def of(cls, games: Statistics) -> "Row":
        matches = games.matches
        figures = (
            f"{games.wins} / {len(games.first_tries)}",
            f"{sum(matches)} / {len(matches)}" if matches else "–",
            decimal(games.mean_points),
            games.tablas,
        )
        return cls(games.share_won, tuple(map(str, figures)))


class Best(NamedTuple):
    title: str
    figure: str = "–"
    level: str | None = None
    game_id: str = ""


class Results(NamedTuple):
    """Worked out once, since a frame must not add up ten thousand games."""

    rows: dict[str | None, Row]
    bests: list[Best]

    @classmethod
    def of(cls, games: Statistics) -> "Results":
        bests = []
        titles: dict[BestOf, str] = {
            "margin": _("Biggest win"),
            "points": _("Most points"),
            "tablas": _("Most tablas"),
        }
        for name, title in titles.items():
            if result := games.best(name):
                figure = decimal(getattr(result, name), signed=name == "margin")
                bests.append(Best(title, figure, result.level, result.game_id))
            else:
                bests.append(Best(title))
        bests.append(Best(_("Wins in a row"), str(games.longest_run)))
        return cls({level: Row.of(part) for level, part in games.by_level().items()}, bests)


def _cells(row: FRect) -> list[FRect]:
    left = _NAME_WIDTH + _SHARE_WIDTH
    return columns(FRect(row.x + left, row.y, row.w - left, row.h), 4, 4)


def draw_results(levels: Mapping[str | None, Row], canvas: Canvas, box: FRect) -> None:
    head = FRect(box.topleft, (box.w, 48))
    titles = (
        _("Deals won"),
        _("Matches won"),
        _("Average points"),
        _("Tablas made"),
    )
    share = FRect(head.x + _NAME_WIDTH, head.y, _SHARE_WIDTH - 12, head.h)
    for place, title in zip((share, *_cells(head)), (_("Share of wins"), *titles), strict=True):
        canvas.text(title, place, 17, SOFT_INK, bold=True)
    places = rows(FRect(box.x, head.bottom + 2, box.w, box.h - head.h - 2), 5, 5)
    for place, (level, row) in zip(places, levels.items(), strict=False):
        canvas.panel(place, mix(CREAM, SAND, 0.6), 14)
        draw_face(canvas, level or "", (place.x + 32, place.centery), 50)
        name = _(CHARACTERS[level].name) if level else _("People")
        canvas.text(
            name, FRect(place.x + 66, place.y, _NAME_WIDTH - 68, place.h), 21, align="left", bold=True
        )
        bar = FRect(share.x, place.centery - 8, share.w - 66, 16)
        canvas.panel(bar, WHITE, 8)
        if row.share_won:
            canvas.panel(FRect(bar.topleft, (max(bar.h, bar.w * row.share_won), bar.h)), GREEN, 8)
        canvas.text(
            f"{row.share_won:.0%}", FRect(bar.right, place.y, 66, place.h), 22, align="right", bold=True
        )
        for cell, figure in zip(_cells(place), row.figures, strict=True):
            canvas.text(figure, cell, 22, bold=True)


def draw_best(best: Best, canvas: Canvas, face: FRect) -> None:
    canvas.text(best.title, FRect(face.x + 8, face.y + 6, face.w - 16, 26), 18, SOFT_INK, bold=True)
    figure = FRect(face.x + 64, face.y + 32, face.w - 128, face.h - 36)
    canvas.text(best.figure, figure, 36, bold=True)
    if best.game_id:
        draw_face(canvas, best.level or "", (face.x + 38, figure.centery), 44)
        canvas.icon("eye", (face.right - 36, figure.centery), 28)
