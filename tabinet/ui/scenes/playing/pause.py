"""The menu at the table, and the last capture shown again."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from tabinet.learning.naming import sums_line
from tabinet.play.naming import name_at
from tabinet.play.narration import taken_in_words
from tabinet.play.scoreboard import Scoreboard
from tabinet.play.sitting import Sitting
from tabinet.resources.texts import _
from tabinet.rules import Turn
from tabinet.rules.adding import capture_sums
from tabinet.ui.app import App
from tabinet.ui.parts import Answer, Button, Column, Dialog, Drawing, Part, ReadAs, Text, overlay
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.scene import Menu, Scene
from tabinet.ui.scenes.playing.sheet import ScoreSheetScene
from tabinet.ui.scenes.playing.stakes import cost_of_giving_up
from tabinet.ui.scenes.setup.rules import RulesScene
from tabinet.ui.table.grid import fit_cards


def last_capture(history: Sequence[Turn]) -> Turn | None:
    return next((turn for turn in reversed(history) if turn.move.taken), None)


def pause(app: App, sitting: Sitting) -> None:
    def describe(menu: Scene) -> Part:
        score, open_sheet = Scoreboard.of(sitting), menu.opens(ScoreSheetScene, sitting)
        resume = Button(_("Back to the game"), "play", menu.back, size="large", look="go", name="resume")
        others = Column(
            Button(_("Score sheet"), "table", open_sheet) if score.has_totals else None,
            Button(_("Rules"), "rules", menu.opens(RulesScene, sitting.game.rules)),
            Button(_("Settings"), "settings", app.go.settings),
            None if score.is_over else Button(_("Give up"), "flag", partial(_ask_to_give_up, app, sitting)),
            Button(_("Home"), "home", app.go_home),
        )
        return overlay("", resume, others, width=460)

    app.push(Menu(app, describe, is_overlay=True, name=_("Menu")))


def _ask_to_give_up(app: App, sitting: Sitting) -> None:
    def give_up() -> None:
        app.store.games.save(sitting, app.store.profile_id, given_up=True)
        app.go_home()

    if sitting.target:
        question = _("Give up the whole match? You cannot continue it later.")
    else:
        question = _("Give up this game? You cannot continue it later.")
    question = f"{question}\n{cost_of_giving_up(app, sitting)}".strip()
    answers = [Answer(_("Back to the game"), "play", look="go"), Answer(_("Give up"), "flag", give_up)]
    app.replace(Dialog(app, question, "flag", *answers))


def show_capture(app: App, sitting: Sitting, turn: Turn) -> None:
    rules = sitting.game.rules
    sums = capture_sums(turn.move, rules)
    taken = [card for made in sums for card in made.cards]

    def draw_cards(canvas: Canvas, box: FRect) -> None:
        width, centres = fit_cards(FRect(box.x + 220, box.y, box.w - 220, box.h), len(taken))
        left = min(x for x, _y in centres) - width / 2
        canvas.card(turn.move.card, (left - 150, box.centery), 128, 4)
        canvas.icon("arrow", (left - 42, box.centery), 44)
        for card, centre in zip(taken, centres, strict=False):
            canvas.card(card, centre, width)

    def describe(menu: Scene) -> Part:
        title = _("Last capture: {name}").format(name=name_at(sitting, turn.seat))
        cards = Drawing(draw_cards, taken_in_words(turn.move, rules), height=240)
        written = "      ".join(str(made).replace(" ", "\xa0") for made in sums)
        close = Button(_("OK"), "check", menu.back, look="go", width=280)
        return overlay(
            title,
            cards,
            ReadAs(sums_line(sums).words, Text(written, "heading", may_cut=True)),
            close,
            width=900,
        )

    menu = Menu(app, describe, is_overlay=True)
    menu.rules = rules
    app.push(menu)
