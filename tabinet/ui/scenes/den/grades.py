"""The choice of a last-hand puzzle's grade."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from random import randrange

from pygame import FRect

from tabinet.learning.endgame_stars import GRADES, stars_by_grade
from tabinet.opponents.worker import Job
from tabinet.play.last_hands import LastHand, find_last_hand
from tabinet.resources.texts import _, ngettext
from tabinet.ui.app import App
from tabinet.ui.parts import Bubble, Column, Drawing, Face, Part, Picture, Row, Text, Tile
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.scene import Scene
from tabinet.ui.scenes.coach.speech import COACH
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
        def show(puzzle: LastHand) -> None:
            if self._wanted == cards:
                self.app.push(LastHandScene(self.app, puzzle, partial(self._deal, cards)))

        if self._wanted != cards:
            self._wanted = cards
            self._deal(cards, self, show)

    def _deal(self, cards: int, waiting: Scene, then: Callable[[LastHand], None]) -> None:
        def hand_over(puzzle: LastHand) -> None:
            self._coming[cards] = self.watch(self._search(cards))
            then(puzzle)

        waiting.watch(self._coming.pop(cards) if cards in self._coming else self._search(cards), hand_over)

    def _search(self, cards: int) -> Job[LastHand]:
        return self.app.worker.run(find_last_hand, cards, randrange(1 << 30))

    def build(self) -> Part:
        line = _(
            "The deal is nearly over, and you can see my cards. One move wins, whatever I do. "
            "But it isn't the one that grabs the most points!"
        )
        titles = (_("Warming up"), _("Tricky"), _("Crafty"), _("Sly as a fox"))
        return self.page(
            _("Endgame puzzles"),
            Bubble(
                Column(Text(line, "strong", align="left"), pad="normal"), speaker=Face(COACH, 150, "alert")
            ),
            Row(map(self._grade, GRADES, titles), even=True, height=380),
        )

    def _grade(self, cards: int, title: str) -> Part:
        line = ngettext("{count} card in hand", "{count} cards in hand", cards).format(count=cards)
        stars = self._stars[cards]
        picture = Column(
            Drawing(partial(_draw_fan, cards), "", grow=1),
            Row(Picture("star" if stars else "star_empty", 52), Text(str(stars), "title"), height=84),
            grow=1,
        )
        line, choose = _("Dealing…") if cards == self._wanted else line, partial(self._choose, cards)
        tile = Tile(
            title, picture, choose, line, look="paper", name=f"grade:{cards}", default=cards == GRADES[0]
        )
        tile.label += ". " + _("Stars: {count}").format(count=stars)
        return tile


def _draw_fan(cards: int, canvas: Canvas, box: FRect) -> None:
    for index in range(cards):
        step = index - (cards - 1) / 2
        canvas.card(None, (box.centerx + 19 * step, box.centery + 3 * step**2), 88, -8 * step)
