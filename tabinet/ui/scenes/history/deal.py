"""What can be done with a finished deal."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from tabinet.play.naming import side_name
from tabinet.play.sitting import Sitting
from tabinet.resources.texts import _
from tabinet.ui.app import App
from tabinet.ui.exporting import export
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import columns, rows
from tabinet.ui.render.theme import SOFT_INK
from tabinet.ui.scene import Scene
from tabinet.ui.scenes.history.replay import ReplayScene
from tabinet.ui.widgets.controls import Action, Drawing, Label, Panel, Widget
from tabinet.ui.widgets.faces import draw_face, picture_of
from tabinet.ui.widgets.page_parts import explained_button, pack_name


class DealScene(Scene):
    def __init__(self, app: App, sitting: Sitting) -> None:
        super().__init__(app)
        self.sitting = sitting

    def build(self) -> Iterator[Widget]:
        app, sitting = self.app, self.sitting
        yield from self.heading(_("This deal"))
        yield Panel(self.body)
        left, right = columns(self.body.inflate(-56, -56), 2, 32)
        yield from self._number(FRect(left.topleft, (left.w, 230)))
        yield Drawing(FRect(left.x + 20, left.y + 260, left.w - 40, left.h - 260), self._draw_result)
        review, watch, again, swap, save = rows(right, 5, 10)
        line = _("The Fox tells play from luck, and shows the turning points.")
        yield explained_button(
            review, _("How it went"), line, "chart", partial(app.go.debrief, sitting), "review"
        )
        line = _("Move by move, with every hand shown if you wish.")
        yield explained_button(watch, _("Watch the replay"), line, "eye", self._watch, "watch")
        line = _("The same cards, in the same order.")
        yield explained_button(again, _("Play this deal again"), line, "replay", self._again(False), "again")
        yield explained_button(swap, *self._swap_words(), "swap", self._again(True), "swap")
        saving = partial(export, app, partial(app.store.exports.game, sitting))
        line = _("A small file that opens in Tabinet on any computer.")
        yield explained_button(save, _("Export as a record"), line, "export", saving, "export")

    def _number(self, box: FRect) -> Iterator[Widget]:
        number, rules = self.sitting.number, self.sitting.game.rules
        title = _("Deal number") + (f" · {pack_name(rules.highest)}" if rules.is_small else "")
        yield Label(FRect(box.x, box.y + 10, box.w, 34), title, 23, SOFT_INK)
        yield Label(
            FRect(box.x, box.y + 46, box.w, 84), "–" if number is None else str(number), 62, bold=True
        )
        if number is None:
            line = _("This deal came from a record, and has no number.")
        else:
            line = _("It gives the same cards on every computer. Type it under My games, More.")
        yield Label(FRect(box.x + 20, box.y + 140, box.w - 40, 84), line, 19, SOFT_INK, top=True)

    def _draw_result(self, canvas: Canvas, box: FRect) -> None:
        sitting, scores = self.sitting, self.sitting.scores
        for side, row in enumerate(rows(box, 4, 4)[: len(scores)]):
            picture = picture_of(sitting.players[side], self.app.store.profiles)
            draw_face(canvas, picture, (row.x + 32, row.centery), 60)
            name = side_name(sitting.players, sitting.game.rules, side)
            words = FRect(row.x + 76, row.y, row.w - 156, row.h)
            canvas.text(name, words, 23, align="left", bold=True, may_cut=True)
            canvas.text(str(scores[side]), FRect(words.right, row.y, 80, row.h), 38, align="right", bold=True)

    def _swap_words(self) -> tuple[str, str]:
        sitting = self.sitting
        if len(sitting.players) > 2:
            return _("Move on by a seat"), _("The same deal, and everyone gets a neighbour's cards.")
        if len(sitting.people) == 1:
            return _("Swap with the computer"), _("You get its cards, and it gets yours.")
        return _("Swap seats"), _("Each gets the other's cards.")

    def _again(self, swap_seats: bool) -> Action:
        return lambda: self.app.go.play(self.sitting.same_deal(swap_seats=swap_seats))

    def _watch(self) -> None:
        """A replay that led here is taken up again, so that the way back stays short."""
        app = self.app
        if any(isinstance(scene, ReplayScene) for scene in app.scenes):
            while not isinstance(app.scene, ReplayScene):
                app.pop()
            app.scene.go_to(0)
        else:
            app.push(ReplayScene(app, self.sitting))
