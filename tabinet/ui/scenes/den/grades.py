"""The choice of a last-hand puzzle's grade."""

from collections import Counter
from functools import partial
from random import randrange

from pygame import FRect

from tabinet.learning.endgame_stars import GRADES, stars_by_grade
from tabinet.opponents.worker import Job
from tabinet.play.last_hands import LastHand, find_last_hand
from tabinet.resources.texts import _, ngettext
from tabinet.ui.app import App
from tabinet.ui.jobs import Watch
from tabinet.ui.parts import Bubble, Column, Drawing, Face, Part, Picture, Row, Text, Tile
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.scene import Scene
from tabinet.ui.scenes.coach.marks import COACH
from tabinet.ui.scenes.den.last_hand import LastHandScene


class GradesScene(Scene):
    """It keeps the next puzzle of a grade coming, so that nobody waits for one twice."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._coming: dict[int, Job[LastHand]] = {}
        self._wanted: int | None = None
        self._stars: Counter[int] = Counter()

    def enter(self) -> None:
        store = self.app.store
        self._wanted, self._stars = None, stars_by_grade(store.attempts(store.profile_id))

    def _choose(self, cards: int) -> None:
        """Here, or by "Another puzzle" at the table. Only the scene on top hears of a job, so it waits."""
        if self._wanted != cards:
            self._wanted = cards
            search = self._coming.pop(cards, None) or self._search(cards)
            self.app.jobs.add(Watch(search, self.app.scene, self._show))

    def _show(self, puzzle: LastHand) -> None:
        cards, top = puzzle.grade, self.app.scene
        self._coming[cards] = self.watch(self._search(cards))
        if self._wanted == cards:
            self._wanted = None
            if isinstance(top, LastHandScene):
                top.go_on_with(puzzle)
            else:
                self.app.push(LastHandScene(self.app, puzzle, partial(self._choose, cards)))

    def _search(self, cards: int) -> Job[LastHand]:
        return self.app.worker.run(find_last_hand, cards, randrange(1 << 30))

    def build(self) -> Part:
        line = _(
            "The deal is nearly over, and you can see my cards. One move wins, whatever I do. "
            "But it isn't the one that grabs the most points!"
        )
        titles = (_("Warming up"), _("Tricky"), _("Crafty"), _("Sly as a fox"))
        fox = Face(COACH, 150, "alert")
        bubble = Bubble(Column(Text(line, "strong", align="left"), pad="normal"), speaker=fox)
        grades = Row(map(self._grade, GRADES, titles), even=True, height=380)
        return self.page(_("Endgame puzzles"), bubble, grades)

    def _grade(self, cards: int, title: str) -> Part:
        line = ngettext("{count} card in hand", "{count} cards in hand", cards).format(count=cards)
        stars = self._stars[cards]
        earned = Row(Picture("star" if stars else "star_empty", 52), Text(str(stars), "title"), height=84)
        picture = Column(Drawing(partial(_draw_fan, cards), "", grow=1), earned, grow=1)
        line, choose = _("Dealing…") if cards == self._wanted else line, partial(self._choose, cards)
        is_first = cards == GRADES[0]
        tile = Tile(title, picture, choose, line, look="paper", name=f"grade:{cards}", default=is_first)
        tile.label += ". " + _("Stars: {count}").format(count=stars)
        return tile


def _draw_fan(cards: int, canvas: Canvas, box: FRect) -> None:
    for index in range(cards):
        step = index - (cards - 1) / 2
        canvas.card(None, (box.centerx + 19 * step, box.centery + 3 * step**2), 88, -8 * step)
