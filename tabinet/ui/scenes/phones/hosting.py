"""Keeps the server and the guests going, whatever scene is on top, until their game is left."""

import socket
from collections.abc import Callable
from concurrent.futures import Future

from pygame import Surface

from tabinet.play.head_starts import HeadStarts
from tabinet.play.sitting import Sitting
from tabinet.remote import addresses
from tabinet.remote.adapters import Network
from tabinet.remote.addresses import Address, CannotListen
from tabinet.remote.guest_book import GuestBook
from tabinet.remote.party import Party
from tabinet.remote.screens import Stage
from tabinet.remote.server_thread import ServerThread
from tabinet.remote.words import words_file
from tabinet.ui.app import App
from tabinet.ui.parts.layer import Layer
from tabinet.ui.scenes.phones.page_art import PageArt
from tabinet.ui.scenes.phones.questions import ask_about_knock
from tabinet.ui.scenes.playing.count import CountScene
from tabinet.ui.scenes.playing.game import GameScene


class Hosting:
    def __init__(self, app: App, sitting: Sitting) -> None:
        store = app.store
        book = GuestBook(
            app.settings.guests, store.profiles.get, lambda now: store.change_settings(guests=now)
        )
        self.party = Party(sitting, book, app.settings, app.picture_of, store.save, HeadStarts(store))
        self.server: ServerThread | None = None
        self.trouble: CannotListen | None = None  # Why there is no server.
        self.networks: list[Network] = []
        self.address: Address | None = None  # The last one that was tried.
        self.qr_code: Future[Surface] | None = None
        self.invitation: Layer | None = None  # Until the game starts, that scene keeps the server alive.
        self.undo_dialog: Layer | None = None  # It covers the table, but is no pause.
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

    def as_now_seated(self, sitting: Sitting) -> Sitting:
        return self.party.as_now_seated(sitting)

    def readiness(self) -> str:
        return self.party.readiness

    def _stage(self) -> Stage | None:
        """None once the game is left."""
        sitting = self.party.playing and self.party.playing.sitting
        for scene in self._app.scenes:
            if scene is self.invitation:
                return Stage.INVITING
            if isinstance(scene, GameScene) and scene.sitting is sitting:
                return Stage.PLAYING if self._app.scene in (scene, self.undo_dialog) else Stage.PAUSED
            if isinstance(scene, CountScene) and scene.sitting is sitting:
                return Stage.COUNTING if scene.is_announced else Stage.ADDING_UP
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
        if isinstance(count := app.scene, CountScene) and stage is Stage.COUNTING:
            if party.door.knocking:
                ask_about_knock(app, party, party.door.knocking[0])
            elif party.all_are_ready:
                app.go.play(count.sitting)

    def _stop_server(self) -> None:
        if server := self.server:
            self.server = self.qr_code = None
            server.stop()
            for guest in list(self.party.door):
                if guest.connection:
                    self.party.door.hang_up(guest.connection)

    def close(self) -> None:
        self._stop_server()
        self.art.close()
