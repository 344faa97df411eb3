"""The menu at the table, and the last capture shown again."""

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import FRect

from tabinet.play.naming import player_name
from tabinet.play.sitting import Sitting
from tabinet.resources.texts import _
from tabinet.rules import Turn
from tabinet.rules.adding import capture_sums
from tabinet.ui.app import App
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import box_at, cells
from tabinet.ui.scene import Scene
from tabinet.ui.scenes.language import language_buttons
from tabinet.ui.table.grid import fit_cards
from tabinet.ui.widgets.controls import Action, Button, Drawing, Label, Panel, Widget


def last_capture(history: Sequence[Turn]) -> Turn | None:
    return next((turn for turn in reversed(history) if turn.move.taken), None)


class PauseScene(Scene):
    is_overlay = True

    def __init__(self, app: App, sitting: Sitting) -> None:
        super().__init__(app)
        self.sitting = sitting

    def build(self) -> Iterator[Widget]:
        app, sitting = self.app, self.sitting
        box = box_at(app.canvas.box.center, 660, 540)
        yield Panel(box)
        resume = FRect(box.x + 30, box.y + 30, box.w - 60, 76)
        yield Button(
            resume, _("Back to the game"), "play", look="go", size=26, action=self.back, name="resume"
        )
        is_muted, has_sheet = app.settings.muted, bool(sitting.target or sitting.earlier)
        turn = last_capture(sitting.game.history)
        entries: list[tuple[str, str, Action | None]] = [
            (_("Last capture"), "eye", partial(self._show, turn) if turn else None),
            (_("Score sheet"), "table", partial(app.go.score_sheet, sitting) if has_sheet else None),
            (_("Rules"), "rules", app.go.rules),
            (_("Keys"), "keyboard", app.go.keys),
            (_("Settings"), "settings", app.go.settings),
            (
                _("Sound on") if is_muted else _("Sound off"),
                "sound" if is_muted else "mute",
                partial(app.change_settings, muted=not is_muted),
            ),
            (_("New game"), "cards", app.go.new_game),
            (_("Home"), "home", app.go_home),
        ]
        places = cells(FRect(resume.x, resume.bottom + 18, resume.w, 300), 2, 4)
        for place, (label, icon, action) in zip(places, entries, strict=True):
            yield Button(place, label, icon, action=action, name=icon)
        yield from language_buttons(app, box_at((box.centerx, box.bottom - 62), 400, 56))

    def _show(self, turn: Turn) -> None:
        self.app.replace(LastCaptureScene(self.app, self.sitting, turn))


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
