"""The two ways into a game with phones: from a sitting that has such seats, and from the command line."""

import socket

from tabinet.play.sitting import Sitting
from tabinet.remote.party import FREE_SEAT
from tabinet.ui.app import App
from tabinet.ui.scenes.phones.at_table import PhoneGameScene
from tabinet.ui.scenes.phones.hosting import Hosting
from tabinet.ui.scenes.phones.invitation import InvitationScene


def play_with_phones(app: App, sitting: Sitting) -> None:
    """Guests who are at the table already play on. Any others are invited first."""
    hosting = app.hosting
    if isinstance(hosting, Hosting) and hosting.goes_on_with(sitting):
        app.go_home(PhoneGameScene(app, sitting, hosting))
    else:
        _invite(app, sitting)


def invite_anyone(app: App, listener: socket.socket) -> None:
    """To the seats of the last new game if it had phones, and otherwise to a table of phones alone."""
    settings, app.invitation_address = app.settings, listener.getsockname()
    players = settings.players if FREE_SEAT in settings.players else (FREE_SEAT, FREE_SEAT)
    _invite(app, app.store.seated(Sitting.start(players, settings.rules, target=settings.target)), listener)


def _invite(app: App, sitting: Sitting, listener: socket.socket | None = None) -> None:
    if app.hosting:  # Its game cannot be returned to, once its guests are sent away.
        app.stop_hosting()
        app.go_home()
    app.hosting = hosting = Hosting(app, sitting)
    hosting.serve_on(listener) if listener else hosting.listen()
    hosting.invitation = InvitationScene(app, hosting)
    app.push(hosting.invitation)
