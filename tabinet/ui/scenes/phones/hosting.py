"""Keeps the server and the guests going, whatever scene is on top, until their game is left."""

import socket
from collections.abc import Callable
from concurrent.futures import Future

from pygame import Surface

from tabinet.play.sitting import Sitting
from tabinet.remote import addresses
from tabinet.remote.addresses import Address, CannotListen, Network
from tabinet.remote.party import Party
from tabinet.remote.screens import Stage
from tabinet.remote.server_thread import ServerThread
from tabinet.remote.words import words_file
from tabinet.ui.app import App
from tabinet.ui.parts.layer import Layer
from tabinet.ui.scenes.phones.page_art import PageArt
from tabinet.ui.scenes.playing.count import CountScene
from tabinet.ui.scenes.playing.game import GameScene


class Hosting:
    def __init__(self, app: App, sitting: Sitting) -> None:
        self.party = Party(sitting, app.settings, app.thinker, app.picture_of)
        self.server: ServerThread | None = None
        self.trouble: CannotListen | None = None  # Why there is no server.
        self.networks: list[Network] = []
        self.address: Address | None = None  # The last one that was tried.
        self.qr_code: Future[Surface] | None = None
        self.invitation: Layer | None = None  # Until the game starts, that scene keeps the server alive.
        self.after_update: Callable[[], None] = lambda: None  # For the table, once there is one.
        self._app = app
        self.art = PageArt(app.deck_style(sitting.game.rules), sitting.game.rules)
        self._words: Future[bytes] = Future()
        self._words.set_result(words_file())

    def listen(self, address: Address | None = None) -> None:
        """By default where the command line said, or else on the likeliest home network."""
        self._stop_server()
        try:
            if address is None and self._app.invitation_address:
                address = Address(*self._app.invitation_address)
            elif address is None:
                self.networks = addresses.networks()
                address = addresses.usual_address(self.networks)
            self.address = address
            self.serve_on(addresses.listen(address))
        except CannotListen as trouble:
            self.trouble = trouble

    def serve_on(self, listener: socket.socket) -> None:
        self.server = ServerThread(listener, {**self.art.sheets, "/words.json": self._words})
        self.address, self.trouble = self.server.address, None
        self.qr_code = self.art.qr_code(self.address.url)

    def goes_on_with(self, sitting: Sitting) -> bool:
        """The same people sit down to the same cards, so nobody has to be invited."""
        ours = self.party.sitting
        is_same = (sitting.players, sitting.game.rules) == (ours.players, ours.game.rules)
        return is_same and self.party.stage is not Stage.INVITING

    def _stage(self) -> Stage | None:
        """None once the game is left."""
        for scene in self._app.scenes:
            if scene is self.invitation:
                return Stage.INVITING
            if isinstance(scene, GameScene) and scene.sitting is self.party.sitting:
                return Stage.PLAYING if scene is self._app.scene else Stage.PAUSED
            if isinstance(scene, CountScene) and scene.sitting is self.party.sitting:
                return Stage.COUNTING
        return None

    def update(self) -> None:
        app, party, stage = self._app, self.party, self._stage()
        if stage is None:
            app.stop_hosting()
            return
        self.art.advance()
        has_news = party.update(self.server.arrivals() if self.server else (), stage)
        self.after_update()
        if has_news:
            app.scene.refresh()
        if isinstance(app.scene, CountScene) and stage is Stage.COUNTING and party.all_are_ready:
            app.go.play(party.sitting)

    def _stop_server(self) -> None:
        if server := self.server:
            self.server = self.qr_code = None
            server.stop()
            for guest in list(self.party.guests):
                if guest.connection:
                    self.party.guests.leave(guest.connection)

    def close(self) -> None:
        self._stop_server()
        self.art.close()
