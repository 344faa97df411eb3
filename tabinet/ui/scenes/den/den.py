"""The Fox's den: the way to her challenges, and to the player's own results."""

from collections.abc import Iterator
from datetime import date
from functools import partial

from pygame import FRect

from tabinet.resources.texts import _, ngettext
from tabinet.ui.app import App
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import box_at, rows
from tabinet.ui.render.theme import CREAM, GREEN, INK, RED, SAND, WHITE
from tabinet.ui.scene import Scene
from tabinet.ui.scenes.den.calendar import CalendarScene, month_name
from tabinet.ui.scenes.den.grades import GradesScene
from tabinet.ui.scenes.den.statistics import StatisticsScene
from tabinet.ui.scenes.setup.tiles import Tile, draw_cards
from tabinet.ui.widgets.controls import Drawing, Widget

_TILE_WIDTH = 290


class DenScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._has_played_today = False
        self._rating: int | None = None
        self._waiting = 0

    def enter(self) -> None:
        store = self.app.store
        results = store.statistics(store.profile_id)
        self._has_played_today = date.today() in results.daily_deals()
        self._rating = next(reversed(results.ratings()), None)
        self._waiting = len(store.games.unfinished(store.profile_id))

    def build(self) -> Iterator[Widget]:
        app, body = self.app, self.body.inflate(0, -16)
        yield from self.heading(_("The Fox's den"))
        yield Drawing(body.inflate(-2 * _TILE_WIDTH - 24, 0), self._draw_den)
        daily, puzzles = rows(FRect(body.topleft, (_TILE_WIDTH, body.h)), 2, 20)
        results, games = (place.move(body.w - _TILE_WIDTH, 0) for place in (daily, puzzles))

        line = (
            _("Played today. Missed a day?") if self._has_played_today else _("The same cards for everyone")
        )
        tile = Tile(_("Deal of the day"), line, self._draw_leaf, "paper")
        button = tile.upright(daily, lambda: app.push(CalendarScene(app)), "daily", words=72)
        button.default = True
        yield button
        tile = Tile(_("Endgame puzzles"), _("Win from here"), partial(draw_cards, "KS 9H 5C"), "paper")
        yield tile.upright(puzzles, lambda: app.push(GradesScene(app)), "puzzles", words=72)
        line = _("Rating, wins and records")
        if self._rating is not None:
            line = _("Your rating: {rating}").format(rating=self._rating)
        tile = Tile(_("Statistics"), line, _draw_trophy, "paper")
        yield tile.upright(results, lambda: app.push(StatisticsScene(app)), "statistics", words=72)
        line = ngettext("One waits for you", "{count} wait for you", self._waiting)
        line = line.format(count=self._waiting) if self._waiting else _("Watch them again")
        tile = Tile(_("My games"), line, lambda canvas, box: canvas.picture("play", box.center, 170), "paper")
        yield tile.upright(games, app.go.history, "games", words=72)

    def _draw_den(self, canvas: Canvas, box: FRect) -> None:
        den = FRect(box.x, box.bottom - box.w, box.w, box.w)
        canvas.picture("den/den", den.center, den.h)
        canvas.portrait("master", (den.centerx, den.y + den.h * 0.64), den.w * 0.45, "happy")
        words = _("I've played today's deal. Can you do better with my cards?")
        if self._has_played_today:
            words = _("A new deal comes tomorrow. How about a puzzle?")
        bubble = box_at((box.centerx, box.y + 86), box.w - 40, 116)
        canvas.icon("diamond", (bubble.centerx, bubble.bottom), 44, CREAM)
        canvas.panel(bubble, CREAM, 26)
        canvas.text(words, bubble.inflate(-36, -12), 25, INK)

    def _draw_leaf(self, canvas: Canvas, box: FRect) -> None:
        """Of a tear-off calendar."""
        leaf, today = box_at(box.center, 168, 168), date.today()
        canvas.panel(leaf.inflate(6, 6), SAND, 19)
        canvas.panel(leaf, WHITE)
        band = FRect(leaf.topleft, (leaf.w, 50))
        canvas.panel(band, RED)
        canvas.block(FRect(band.x, band.centery, band.w, band.h / 2), RED)
        canvas.text(month_name(today), band.inflate(-12, 0), 23, WHITE, bold=True)
        canvas.text(str(today.day), FRect(band.bottomleft, (leaf.w, leaf.h - band.h)), 80, bold=True)
        if self._has_played_today:
            canvas.disc((leaf.right - 6, leaf.bottom - 10), 48, GREEN)
            canvas.icon("check", (leaf.right - 6, leaf.bottom - 10), 28, WHITE)


def _draw_trophy(canvas: Canvas, box: FRect) -> None:
    canvas.picture("trophy", box.center, 160)
