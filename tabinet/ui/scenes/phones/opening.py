"""The two ways into a game with phones: from a sitting that has such seats, and from the command line."""

import socket
from dataclasses import replace
from functools import partial

from tabinet.play.head_starts import HeadStarts, evened_out
from tabinet.play.last_tables import game_like, recalled
from tabinet.play.next_deal import next_deal
from tabinet.play.sitting import Sitting, has_phones
from tabinet.play.summary import to_invite_to
from tabinet.remote.chairs import FREE_SEAT
from tabinet.ui.app import App
from tabinet.ui.parts import Action
from tabinet.ui.scenes.phones.at_table import PhoneGameScene
from tabinet.ui.scenes.phones.hosting import Hosting
from tabinet.ui.scenes.phones.invitation import InvitationScene


def play_with_phones(app: App, sitting: Sitting) -> None:
    """Guests who are at the table already play on. Any others are invited first."""
    hosting = app.hosting
    if isinstance(hosting, Hosting) and hosting.party.goes_on_with(sitting):
        app.go_home(PhoneGameScene(app, sitting, hosting))
    else:
        _invite(app, sitting)


def invite_anyone(app: App, listener: socket.socket) -> None:
    """To the game with phones that is waiting, and otherwise to a new one."""
    app.invitation_address, waiting = listener.getsockname(), _waiting_game(app)
    if waiting and has_phones(waiting.players):
        sitting = app.store.seated(next_deal(waiting) if waiting.game.is_over else waiting)
        _invite(app, sitting, listener, start_anew=partial(_invite_to_new_game, app, waiting))
    else:
        _invite_to_new_game(app, waiting, listener)


def _invite_to_new_game(app: App, waiting: Sitting | None, listener: socket.socket | None = None) -> None:
    """To the last table if it had phones, and otherwise to one of phones alone."""
    store, settings = app.store, app.settings
    last = recalled(store.companies().last_table(), store.games.load)
    if last and has_phones(last.players):
        game = game_like(last, HeadStarts(store), settings.rules)
    else:
        game = Sitting.start((FREE_SEAT, FREE_SEAT), settings.rules, target=settings.target)
    players = tuple(FREE_SEAT if player.remote else player for player in game.players)
    sitting = store.seated(evened_out(store, replace(game, players=players)))
    chairs = _invite(app, sitting, listener, waiting).party.chairs
    chairs.last_in = {chair: player for chair, player in enumerate(game.players) if player.proof}


def _waiting_game(app: App) -> Sitting | None:
    """The command passes by home, where Continue would have shown it."""
    games = app.store.games
    game = to_invite_to(games.unfinished(app.store.profile_id))
    return games.load(game.id) if game else None


def _invite(
    app: App,
    sitting: Sitting,
    listener: socket.socket | None = None,
    waiting: Sitting | None = None,
    start_anew: Action | None = None,
) -> Hosting:
    if app.hosting:  # Its game cannot be returned to, once its guests are sent away.
        app.stop_hosting()
        app.go_home()
    app.hosting = hosting = Hosting(app, sitting)
    hosting.serve_on(listener) if listener else hosting.listen()
    hosting.invitation = InvitationScene(app, hosting, waiting, start_anew)
    app.push(hosting.invitation)
    return hosting
