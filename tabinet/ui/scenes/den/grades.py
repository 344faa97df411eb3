"""The choice of a last-hand puzzle's grade."""

from collections.abc import Callable, Iterator
from functools import partial
from random import randrange

from pygame import FRect

from tabinet.learning.endgame_stars import GRADES, stars_by_grade
from tabinet.opponents.worker import Job
from tabinet.play.last_hands import LastHand, find_last_hand
from tabinet.resources.texts import _, ngettext
from tabinet.ui.app import App
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import columns
from tabinet.ui.scene import Scene
from tabinet.ui.scenes.den.last_hand import LastHandScene
from tabinet.ui.scenes.setup.tiles import Tile
from tabinet.ui.widgets.controls import Drawing, Label, Panel, Widget


class GradesScene(Scene):
    """It keeps the next puzzle of a grade coming, so that nobody waits for one twice."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._coming: dict[int, Job[LastHand]] = {}
        self._wanted: int | None = None

    def enter(self) -> None:
        self._wanted = None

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

    def build(self) -> Iterator[Widget]:
        yield from self.heading(_("Endgame puzzles"))
        store = self.app.store
        body, solved = self.body, stars_by_grade(store.attempts(store.profile_id))
        top = FRect(body.x, body.y + 10, body.w, 170)
        yield Panel(top)
        yield Drawing(
            top, lambda canvas, box: canvas.portrait("master", (box.x + 96, box.centery), 140, "alert")
        )
        line = _(
            "The deal is nearly over, and you can see my cards. One move wins, whatever I do. "
            "But it isn't the one that grabs the most points!"
        )
        yield Label(FRect(top.x + 190, top.y + 10, top.w - 220, top.h - 20), line, 26, align="left")
        titles = (_("Warming up"), _("Tricky"), _("Crafty"), _("Sly as a fox"))
        places = columns(FRect(body.x, top.bottom + 28, body.w, 380), len(GRADES), 16)
        for place, cards, title in zip(places, GRADES, titles, strict=True):
            line = ngettext("{count} card in hand", "{count} cards in hand", cards).format(count=cards)
            paint = partial(_draw_grade, cards, solved.get(cards, 0))
            tile = Tile(title, _("Dealing…") if cards == self._wanted else line, paint, "paper")
            button = tile.upright(place, partial(self._choose, cards), f"grade:{cards}", words=76)
            button.default = cards == GRADES[0]
            yield button


def _draw_grade(cards: int, solved: int, canvas: Canvas, box: FRect) -> None:
    for index in range(cards):
        step = index - (cards - 1) / 2
        canvas.card(None, (box.centerx + 19 * step, box.y + 100 + 3 * step**2), 88, -8 * step)
    canvas.picture("star" if solved else "star_empty", (box.centerx - 28, box.bottom - 46), 52)
    canvas.text(str(solved), FRect(box.centerx + 6, box.bottom - 72, 96, 52), 36, align="left", bold=True)
