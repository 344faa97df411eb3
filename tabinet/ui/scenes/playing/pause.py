"""The menu at the table, and the last capture shown again."""

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import FRect

from tabinet.play.naming import player_name
from tabinet.play.scoreboard import Scoreboard
from tabinet.play.sitting import Sitting
from tabinet.resources.texts import _
from tabinet.rules import Turn
from tabinet.rules.adding import capture_sums
from tabinet.ui.app import App
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import box_at, rows
from tabinet.ui.scene import Scene
from tabinet.ui.table.grid import fit_cards
from tabinet.ui.widgets.controls import Action, Button, Drawing, Label, Panel, Widget
from tabinet.ui.widgets.dialog import Answer, Dialog


def last_capture(history: Sequence[Turn]) -> Turn | None:
    return next((turn for turn in reversed(history) if turn.move.taken), None)


class PauseScene(Scene):
    is_overlay = True

    def __init__(self, app: App, sitting: Sitting) -> None:
        super().__init__(app)
        self.sitting = sitting

    def build(self) -> Iterator[Widget]:
        app, score = self.app, Scoreboard.of(self.sitting)
        box = box_at(app.canvas.box.center, 500, 540)
        yield Panel(box)
        entries: list[tuple[str, str, Action]] = [
            (_("Rules"), "rules", app.go.rules),
            (_("Settings"), "settings", app.go.settings),
        ]
        if score.has_totals:
            entries.insert(0, (_("Score sheet"), "table", partial(app.go.score_sheet, self.sitting)))
        if not score.is_over:
            entries.append((_("Give up"), "flag", self._ask_to_give_up))
        entries.append((_("Home"), "home", app.go_home))
        resume, *places = rows(box.inflate(-60, -60), len(entries) + 1)
        yield Button(resume, _("Back to the game"), "play", look="go", action=self.back, name="resume")
        for place, (label, icon, action) in zip(places, entries, strict=True):
            yield Button(place, label, icon, action=action, name=icon)

    def _ask_to_give_up(self) -> None:
        if self.sitting.target:
            question = _("Give up the whole match? You cannot continue it later.")
        else:
            question = _("Give up this game? You cannot continue it later.")
        answers = [
            Answer(_("Back to the game"), "play", look="go"),
            Answer(_("Give up"), "flag", self._give_up),
        ]
        self.app.replace(Dialog(self.app, question, answers, "flag"))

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

    def build(self) -> Iterator[Widget]:
        box = box_at(self.app.canvas.box.center, 900, 520)
        name = player_name(self.sitting.players, self.sitting.chair_of(self.turn.seat))
        yield Panel(box)
        title = _("Last capture: {name}").format(name=name)
        yield Label(FRect(box.x + 30, box.y + 20, box.w - 60, 48), title, 30, bold=True, may_cut=True)
        yield Drawing(FRect(box.x + 30, box.y + 80, box.w - 60, 250), self._draw_cards)
        sums = "      ".join(str(made).replace(" ", "\xa0") for made in self.sums)
        yield Label(FRect(box.x + 30, box.y + 336, box.w - 60, 90), sums, 28, bold=True, may_cut=True)
        button = box_at((box.centerx, box.bottom - 54), 280, 62)
        yield Button(button, _("OK"), "check", look="go", action=self.back, name="check")

    def _draw_cards(self, canvas: Canvas, box: FRect) -> None:
        taken = [card for made in self.sums for card in made.cards]
        width, centres = fit_cards(FRect(box.x + 220, box.y, box.w - 220, box.h), len(taken))
        left = min(x for x, _y in centres) - width / 2
        canvas.card(self.turn.move.card, (left - 150, box.centery), 128, 4)
        canvas.icon("arrow", (left - 42, box.centery), 44)
        for card, (x, y) in zip(taken, centres, strict=False):
            canvas.card(card, (x, y), width)
