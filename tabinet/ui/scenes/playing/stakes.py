"""A rated deal at the table: its sign, and what she is told before she does something that costs it."""

from functools import partial
from typing import Literal

from tabinet.play.naming import name_at
from tabinet.play.rated import can_be_rated, can_turn_friendly, counts_if_finished, left_waiting
from tabinet.play.sitting import Sitting
from tabinet.resources.texts import _
from tabinet.ui.app import App
from tabinet.ui.parts import Action, Answer, Button, Dialog, Part, Text, overlay
from tabinet.ui.scene import Menu, Scene
from tabinet.ui.scenes.setup.rated import rated_switch


def _rating_if_left(app: App, game_id: str) -> str:
    now, then = app.statistics().rating_if_left(game_id)
    if now == then:
        return _("Your rating would stay at {rating}.").format(rating=now)
    return _("Your rating would go from {now} to {then}.").format(now=now, then=then)


def _cost_of_leaving(app: App, sitting: Sitting) -> str:
    """Empty if it costs nothing."""
    if sitting.stake is None:
        return ""
    text = _("For your rating, it will count as if {name} took all the cards that are left.")
    return text.format(name=name_at(sitting, 1 - sitting.people[0])) + "\n" + _rating_if_left(app, sitting.id)


def cost_of_giving_up(app: App, sitting: Sitting) -> str:
    """Empty if it costs nothing."""
    if cost := _cost_of_leaving(app, sitting):
        return cost
    if sitting.match_id and any(deal.game.match == sitting.match_id for deal in app.statistics().rated):
        return _("The match will count as lost. Your rating stays as it is.")
    return "" if sitting.forfeit is None else _("The game will count as lost. Your rating stays as it is.")


def _is_rated(app: App, sitting: Sitting) -> bool:
    """A deal from an earlier release has no terms that would keep the tutor out of it."""
    if sitting.rated is None and app.store.needs(app.store.profile_id).wants_help:
        return False
    return counts_if_finished(sitting)


class _HelpQuestion(Dialog):
    def back(self) -> None:
        self._answer(self.answers[0].action)


def _words_for(kind: Literal["hint", "undo"]) -> tuple[str, str, str]:
    """Its button, the question, and what a listener is told if she declines."""
    if kind == "hint":
        return _("Hint"), _("Do you want a hint?"), _("You go on without a hint.")
    return _("Undo"), _("Take the move back?"), _("The move was not taken back.")


def ask_before_help(app: App, sitting: Sitting, kind: Literal["hint", "undo"], take_help: Action) -> None:
    """Help never changes what a deal counts as unless she has agreed to that."""
    if sitting.forfeit is not None or not _is_rated(app, sitting):
        take_help()
        return
    if cost := _cost_of_leaving(app, sitting):
        text = _("This game is rated, so taking help is like giving up.") + "\n" + cost
    elif sitting.target and sitting.rated:
        text = _("With help, the rest of this match becomes friendly. Your rating stays as it is.")
    else:
        text = _("With help, this game becomes friendly. Your rating stays as it is.")
    label, question, declined = _words_for(kind)
    alone = Answer(_("Back to the game"), "play", partial(app.narrator.tell, declined), "go")
    app.push(_HelpQuestion(app, f"{question}\n{text}", "chart", alone, Answer(label, kind, take_help)))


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
        text = text.format(name=name_at(other, 1 - other.people[0])) + "\n" + _rating_if_left(app, other.id)
        answers = Answer(_("Finish that one"), "history", go_back, "go"), Answer(_("Play this one"), "play")
        app.pop_up(Dialog(app, text, "chart", *answers))


def rated_sign(app: App, sitting: Sitting, *, is_learner: bool) -> Part | None:
    """Only where a game could be either. A child is not told of a rating that she has not asked for."""
    if not can_be_rated(sitting.players, sitting.game.rules) or (is_learner and not sitting.rated):
        return None
    label, icon, _words = _terms(app, sitting)
    explain = Menu(app, partial(_explanation, sitting), is_overlay=True)
    return Button(label, icon, partial(app.push, explain), look="dark", size="small", name="terms")


def _terms(app: App, sitting: Sitting) -> tuple[str, str, str]:
    """Their name, icon and meaning."""
    if sitting.forfeit is not None:
        return _("With help"), "flag", _("For the rating, you left the game when you took help.")
    if not _is_rated(app, sitting):
        return _("Friendly"), "sun", _("It does not change your rating, whatever you do.")
    words = _("It counts only if you finish it without help.")
    if sitting.rated:
        words = _(
            "Once the first hand is played, or you play a card and are behind, it counts however it ends. "
            "A hint or an undo is then like giving up. You can always close the game and go on later."
        )
    return _("Rated"), "chart", words


def _explanation(sitting: Sitting, menu: Scene) -> Part:
    app = menu.app
    title, _icon, words = _terms(app, sitting)
    is_free = can_turn_friendly(sitting)

    def make_friendly() -> None:
        if is_free and not app.settings.rated:
            sitting.rated = False
            app.store.save(sitting)

    line = _("After this match.") if sitting.target else _("From the next game on.")
    if is_free and app.settings.rated:
        line = _("The rest of this match too.") if sitting.target else _("This one too.")
    choice = rated_switch(app, line, make_friendly)
    tutor = None if sitting.rated else Text(_("Games are friendly while “Sure?” is asked."), "small")
    back = Button(_("Back to the game"), "play", menu.back, look="go", name="resume", default=True)
    return overlay(title, Text(words), choice or tutor, back)
