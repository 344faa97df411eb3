"""The Fox's den: the way to her challenges, and to the player's own results."""

from functools import partial

from pygame import FRect

from tabinet.learning.journey import SAFE_CARD_STOP
from tabinet.learning.syllabus import SAFE_CARD
from tabinet.resources.texts import _, ngettext
from tabinet.ui.app import App
from tabinet.ui.parts import Bubble, Cards, Column, Content, Drawing, Grid, Part, Picture, Row, Text, Tile
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import box_at
from tabinet.ui.render.theme import GREEN, RED, SAND, WHITE
from tabinet.ui.scenes.den.calendar import CalendarScene, month_name
from tabinet.ui.scenes.den.dated import DatedScene
from tabinet.ui.scenes.den.grades import GradesScene
from tabinet.ui.scenes.den.second_chance import OwnMistakes
from tabinet.ui.scenes.den.statistics import StatisticsScene
from tabinet.ui.scenes.history.history import HistoryScene
from tabinet.ui.scenes.learn.opening import open_stop
from tabinet.ui.scenes.learn.pictures import draw_card_row

_tile = partial(Tile, look="paper", lines=1)


class DenScene(DatedScene):
    _has_played_today = False
    _rating: int | None = None
    _waiting = 0  # Unfinished games.

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.mistakes = OwnMistakes(self)

    def enter(self) -> None:
        super().enter()
        store, results = self.app.store, self.app.statistics()
        self._has_played_today = self.today in results.daily_deals()
        self.mistakes.look(results, self.today)
        self._rating = next(reversed(results.ratings()), None)
        self._waiting = len(store.games.unfinished(store.profile_id))

    def build(self) -> Content:
        side = partial(Grid, across=1, width=290)
        challenges = side(self._daily(), self._puzzles(), self._safe_card())
        own = side(self._second_chance(), self._statistics(), self._games())
        return self.page(_("The Fox's den"), Row(challenges, self._fox(), own, grow=1))

    def _fox(self) -> Part:
        bubble = Column(Bubble(Text(self._foxs_words()), below=True, height=116), pad="wide")
        return Column(bubble, Drawing(_draw_den, "", height=420), gap="none", justify="end", grow=1)

    def _foxs_words(self) -> str:
        mistakes = self.mistakes
        if mistakes.was_right is not None:
            if mistakes.was_right:
                return _("You found it! That one will not come back.")
            return _("I'll bring that one back in a few days.")
        if not self._has_played_today:
            return _("I've played today's deal. Can you do better with my cards?")
        if mistakes.chances.waiting:
            return _("I've kept a move from one of your games. Can you do better now?")
        return _("A new deal comes tomorrow. How about a puzzle?")

    def _second_chance(self) -> Part:
        chances, begin = self.mistakes.chances, self._explain_second_chances
        picture = Drawing(self._draw_second_chance, "", height=104, grow=1)
        if count := len(chances.waiting):
            line = ngettext("{count} move to put right", "{count} moves to put right", count).format(
                count=count
            )
            begin = self.mistakes.open_next
        elif chances.to_search:
            line = _("Looking at your games…")
        else:
            line = _("Done for today") if chances.answered_today else _("Nothing to put right today")
        return _tile(_("Second chance"), picture, begin, line, name="second_chance")

    def _explain_second_chances(self) -> None:
        words = _(
            "A few days after a game with the whole pack, the Fox brings back your costliest move, "
            "until you find a good one. She brings up to three a day."
        )
        if count := self.mistakes.chances.put_right:
            words += "\n" + _("Put right so far: {count}").format(count=count)
        self.app.tell(words, "replay")

    def _draw_second_chance(self, canvas: Canvas, box: FRect) -> None:
        height, chances = min(120, box.h - 16), self.mistakes.chances
        canvas.card(None, (box.centerx - height * 0.5, box.centery), int(height / 1.45), 8)
        canvas.badge(
            "replay",
            (box.centerx + height * 0.25, box.centery),
            height * 0.8,
            RED if chances.waiting else GREEN,
        )

    def _daily(self) -> Part:
        leaf, line = Drawing(self._draw_leaf, "", grow=1), _("The same cards for everyone")
        if self._has_played_today:
            line = _("Played today. Missed a day?")
        return _tile(_("Deal of the day"), leaf, self.opens(CalendarScene), line, name="daily", default=True)

    def _puzzles(self) -> Part:
        cards, line = Cards("KS 9H 5C"), _("Win from here")
        return _tile(_("Endgame puzzles"), cards, self.opens(GradesScene), line, name="puzzles")

    def _safe_card(self) -> Part:
        line, begin = _("Which one can nobody take?"), partial(open_stop, self.app, SAFE_CARD_STOP)
        return _tile(SAFE_CARD_STOP.title, Drawing(_draw_safe_card, "", grow=1), begin, line, name="safe")

    def _statistics(self) -> Part:
        trophy, line = Picture("trophy", 104, grow=1), _("Rating, wins and records")
        if self._rating is not None:
            line = _("Your rating: {rating}").format(rating=self._rating)
        return _tile(_("Statistics"), trophy, self.opens(StatisticsScene), line, name="statistics")

    def _games(self) -> Part:
        line = _("Watch them again")
        if count := self._waiting:
            line = ngettext("One waits for you", "{count} wait for you", count).format(count=count)
        return _tile(
            _("My games"), Picture("play", 104, grow=1), self.opens(HistoryScene), line, name="games"
        )

    def _draw_leaf(self, canvas: Canvas, box: FRect) -> None:
        """Of a tear-off calendar."""
        side, today = min(168, box.h - 8), self.today
        leaf = box_at(box.center, 168, side)
        band = FRect(leaf.topleft, (leaf.w, 40))
        canvas.panel(leaf.inflate(6, 6), SAND, 19)
        canvas.panel(leaf, WHITE)
        canvas.panel(band, RED)
        canvas.block(FRect(band.midleft, (leaf.w, band.h / 2)), RED)
        canvas.write(month_name(today), band.inflate(-8, 0), "strong", WHITE)
        canvas.text(str(today.day), FRect(band.bottomleft, (leaf.w, side - band.h)), side * 0.42, bold=True)
        if self._has_played_today:
            canvas.badge("check", (leaf.right - 6, leaf.bottom - 14), 48, GREEN)


def _draw_safe_card(canvas: Canvas, box: FRect) -> None:
    row = box.inflate(0, -8)
    draw_card_row(canvas, row, SAFE_CARD.picture)
    canvas.badge("check", (row.centerx + row.h * 1.05, row.bottom - 18), 40, GREEN)


def _draw_den(canvas: Canvas, box: FRect) -> None:
    side = min(box.size)
    canvas.picture("den/den", (box.centerx, box.bottom - side / 2), side)
    canvas.portrait("master", (box.centerx, box.bottom - side * 0.36), side * 0.45, "happy")
