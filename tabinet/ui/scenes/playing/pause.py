"""The menu at the table, and the last capture shown again."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from tabinet.learning.naming import card_name
from tabinet.play.naming import name_at
from tabinet.play.scoreboard import Scoreboard
from tabinet.play.sitting import Sitting
from tabinet.resources.texts import _
from tabinet.rules import Turn
from tabinet.rules.adding import capture_sums
from tabinet.ui.app import App
from tabinet.ui.parts import Answer, Button, Column, Dialog, Drawing, Part, Text, overlay
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.scene import Scene
from tabinet.ui.table.grid import fit_cards


def last_capture(history: Sequence[Turn]) -> Turn | None:
    return next((turn for turn in reversed(history) if turn.move.taken), None)


class PauseScene(Scene):
    is_overlay = True

    def __init__(self, app: App, sitting: Sitting) -> None:
        super().__init__(app)
        self.sitting = sitting

    def build(self) -> Part:
        app, score = self.app, Scoreboard.of(self.sitting)
        open_sheet = partial(app.go.score_sheet, self.sitting)
        return overlay(
            "",
            Button(_("Back to the game"), "play", self.back, size="large", look="go", name="resume"),
            Column(
                Button(_("Score sheet"), "table", open_sheet) if score.has_totals else None,
                Button(_("Rules"), "rules", app.go.rules),
                Button(_("Settings"), "settings", app.go.settings),
                None if score.is_over else Button(_("Give up"), "flag", self._ask_to_give_up),
                Button(_("Home"), "home", app.go_home),
            ),
            width=460,
        )

    def _ask_to_give_up(self) -> None:
        if self.sitting.target:
            question = _("Give up the whole match? You cannot continue it later.")
        else:
            question = _("Give up this game? You cannot continue it later.")
        stay = Answer(_("Back to the game"), "play", look="go")
        give_up = Answer(_("Give up"), "flag", self._give_up)
        self.app.replace(Dialog(self.app, question, [stay, give_up], "flag"))

    def _give_up(self) -> None:
        store = self.app.store
        store.games.save(self.sitting, store.profile_id, given_up=True)
        self.app.go_home()


class LastCaptureScene(Scene):
    is_overlay = True

    def __init__(self, app: App, sitting: Sitting, turn: Turn) -> None:
        super().__init__(app)
        self.rules, self.sitting, self.turn = sitting.game.rules, sitting, turn
        self.sums = capture_sums(turn.move, self.rules)

    def build(self) -> Part:
        taken = ", ".join(card_name(card, self.rules) for card in self.turn.move.taken)
        sums = "      ".join(str(made).replace(" ", "\xa0") for made in self.sums)
        return overlay(
            _("Last capture: {name}").format(name=name_at(self.sitting, self.turn.seat)),
            Drawing(self._draw_cards, taken, height=240),
            Text(sums, "heading", may_cut=True),
            Button(_("OK"), "check", self.back, look="go", width=280),
            width=900,
        )

    def _draw_cards(self, canvas: Canvas, box: FRect) -> None:
        taken = [card for made in self.sums for card in made.cards]
        width, centres = fit_cards(FRect(box.x + 220, box.y, box.w - 220, box.h), len(taken))
        left = min(x for x, _y in centres) - width / 2
        canvas.card(self.turn.move.card, (left - 150, box.centery), 128, 4)
        canvas.icon("arrow", (left - 42, box.centery), 44)
        for card, (x, y) in zip(taken, centres, strict=False):
            canvas.card(card, (x, y), width)
