"""A rated deal at the table: its sign, and what she is told before she does something that costs it."""

from functools import partial

from tabinet.play.naming import name_at
from tabinet.play.rated import can_be_rated, can_turn_friendly, counts_if_finished, left_waiting
from tabinet.play.sitting import Sitting
from tabinet.resources.texts import _
from tabinet.ui.app import App
from tabinet.ui.parts import Action, Answer, Button, Dialog, Part, Text, overlay
from tabinet.ui.scene import Menu, Scene
from tabinet.ui.scenes.setup.rated import rated_switch


def cost_of_leaving(sitting: Sitting) -> str:
    """Empty if it costs nothing."""
    if sitting.stake is None:
        return ""
    text = _("For your rating, it will count as if {name} took all the cards that are left.")
    return text.format(name=name_at(sitting, 1 - sitting.people[0]))


def ask_before_help(app: App, sitting: Sitting, label: str, icon: str, take_help: Action) -> None:
    if cost := cost_of_leaving(sitting):
        text = _("This game is rated, so taking help is like giving up.") + "\n" + cost
        alone = Answer(_("Back to the game"), "play", look="go")
        app.push(Dialog(app, text, "chart", alone, Answer(label, icon, take_help)))
    else:
        take_help()


def tell_of_waiting_game(app: App, sitting: Sitting) -> None:
    """At the start of a rated deal, if that would drop another."""
    games, player = app.store.games, app.store.profile_id
    is_new = sitting.rated and len(sitting.games) == 1
    at_stake = [each for each in games.unfinished(player) if each.game.stake is not None] if is_new else []
    waiting = left_waiting(at_stake, app.statistics().rated) if at_stake else None
    if waiting and (other := games.load(waiting.game.id)):

        def go_back() -> None:
            if not sitting.earlier or not sitting.target:  # A match keeps its next deal.
                games.give_up(sitting.id, throw_away=True)
            app.go.play(other)

        text = _(
            "A rated game with {name} waits for you. "
            "If you play this one, it counts as given up until you finish it."
        )
        text = text.format(name=name_at(other, 1 - other.people[0]))
        answers = Answer(_("Finish that one"), "history", go_back, "go"), Answer(_("Play this one"), "play")
        app.pop_up(Dialog(app, text, "chart", *answers))


def rated_sign(app: App, sitting: Sitting, *, is_learner: bool) -> Part | None:
    """Only where a game could be either. A child is not told of a rating that she has not asked for."""
    if not can_be_rated(sitting.players, sitting.game.rules) or (is_learner and not sitting.rated):
        return None
    label, icon, _words = _terms(sitting)
    explain = Menu(app, partial(_explanation, sitting), is_overlay=True)
    return Button(label, icon, partial(app.push, explain), look="dark", size="small", name="terms")


def _terms(sitting: Sitting) -> tuple[str, str, str]:
    """Their name, icon and meaning."""
    if sitting.forfeit is not None:
        return _("With help"), "flag", _("You took help, so your rating has counted this game as given up.")
    if not counts_if_finished(sitting):
        return _("Friendly game"), "sun", _("It does not change your rating, whatever you do.")
    words = _("It counts only if you finish it without help.")
    if sitting.rated:
        words = _(
            "Once the first hand is played, or you fall behind, it counts however it ends. "
            "A hint or an undo is then like giving up. You can always close the game and go on later."
        )
    return _("Rated game"), "chart", words


def _explanation(sitting: Sitting, menu: Scene) -> Part:
    app, (title, _icon, words) = menu.app, _terms(sitting)
    is_free = can_turn_friendly(sitting)

    def make_friendly() -> None:
        if is_free and not app.settings.rated:
            sitting.rated = False
            app.store.save(sitting)

    line = _("This one too.") if is_free and app.settings.rated else _("From the next game on.")
    choice = rated_switch(app, line, make_friendly)
    tutor = None if sitting.rated else Text(_("Games are friendly while “Sure?” is asked."), "small")
    back = Button(_("Back to the game"), "play", menu.back, look="go", name="resume", default=True)
    return overlay(title, Text(words), choice or tutor, back)
