"""The menu at the table, and the last capture shown again."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from tabinet.play.naming import player_name
from tabinet.play.selection import Selection
from tabinet.play.sitting import Sitting
from tabinet.resources.texts import _
from tabinet.rules import Game, Turn
from tabinet.ui.app import App
from tabinet.ui.old_table.grid import fit_cards
from tabinet.ui.old_table.wording import finished_sum
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import box_at, cells
from tabinet.ui.scene import Scene
from tabinet.ui.scenes.language import language_buttons
from tabinet.ui.widgets.controls import Action, Button, Drawing, Label, Panel, Widget


def last_capture(game: Game) -> Turn | None:
    return next((turn for turn in reversed(game.history) if turn.move.taken), None)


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
        entries: list[tuple[str, str, Action | None]] = [
            (_("Last capture"), "eye", self._last_capture if last_capture(sitting.game) else None),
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

    def _last_capture(self) -> None:
        self.app.replace(LastCaptureScene(self.app, self.sitting, self.sitting.game))


class LastCaptureScene(Scene):
    is_overlay = True

    def __init__(self, app: App, sitting: Sitting, game: Game) -> None:
        super().__init__(app)
        turn = last_capture(game)
        assert turn and turn.move.card
        self.rules, self.sitting, self.seat = game.rules, sitting, turn.seat
        self.selection = Selection(game.rules, turn.move.card, tuple(sorted(turn.move.taken, reverse=True)))

    def build(self) -> Iterator[Widget]:
        box = box_at(self.app.canvas.box.center, 900, 520)
        name = player_name(self.sitting.players, self.sitting.chair_of(self.seat))
        yield Panel(box)
        title = _("Last capture: {name}").format(name=name)
        yield Label(FRect(box.x + 30, box.y + 20, box.w - 60, 48), title, 30, bold=True, may_cut=True)
        yield Drawing(FRect(box.x + 30, box.y + 80, box.w - 60, 250), self._draw_cards)
        sums = "      ".join(finished_sum(group).replace(" ", "\xa0") for group in self.selection.groups)
        yield Label(FRect(box.x + 30, box.y + 336, box.w - 60, 90), sums, 28, bold=True, may_cut=True)
        button = box_at((box.centerx, box.bottom - 54), 280, 62)
        yield Button(button, _("OK"), "check", look="go", action=self.back, name="check")

    def _draw_cards(self, canvas: Canvas, box: FRect) -> None:
        taken = [term.card for group in self.selection.groups for term in group]
        width, centres = fit_cards(FRect(box.x + 220, box.y, box.w - 220, box.h), len(taken))
        left = min(x for x, _y in centres) - width / 2
        canvas.card(self.selection.card, (left - 150, box.centery), 128, 4)
        canvas.icon("arrow", (left - 42, box.centery), 44)
        for card, (x, y) in zip(taken, centres, strict=False):
            canvas.card(card, (x, y), width)
