"""The loop that runs the game in the real window."""

import time
from typing import TYPE_CHECKING

import pygame

from tabinet.play.sitting import Sitting
from tabinet.resources import asset
from tabinet.resources.texts import _, set_language
from tabinet.storage.store import Store
from tabinet.ui.app import App
from tabinet.ui.router import Router, load_scenes
from tabinet.ui.screen_reader import ScreenReader
from tabinet.ui.system_language import system_language
from tabinet.ui.window import Window

if TYPE_CHECKING:
    from socket import socket

_FRAME_SECONDS = 1 / 60
_DOZING_SECONDS = 1 / 25  # After a second without input or movement.
_LONGEST_STEP = 0.1  # After a stall, animations go on from where they were.


def open_window(
    store: Store, sitting: Sitting | None = None, *, learn: bool = False, listener: "socket | None" = None
) -> None:
    """Run the game until its window is closed. Raises OSError if there is no display."""
    loop = Loop(store)
    try:
        Router(loop.app).begin(sitting, listener, learn=learn)
        loop.run()
    finally:
        loop.app.close()
        loop.screen_reader.close()
        loop.window.destroy()


class Loop:
    """Keeps the window and the app in step, and draws only when something changed."""

    def __init__(self, store: Store) -> None:
        set_language(store.settings.language or system_language())
        self.window = Window(store)
        pygame.font.init()
        pygame.key.set_repeat(400, 70)
        self.app = App(store, self.window.get_surface(), Router)
        self.screen_reader = ScreenReader(self.window, self.app)
        self.window.show()
        self.unloaded = load_scenes()
        self._size = self.app.canvas.surface.size
        self._failures = 0
        self._idle_seconds = 0.0

    def run(self) -> None:
        self.guarded_step(0)
        # What the first picture can do without comes after it.
        self.window.set_icon(pygame.image.load(asset("icon", "tabinet.png")))
        self.app.sounds.prepare()
        last = time.perf_counter()
        while self.app.is_running:
            # Sleeping and polling costs less than pygame.event.wait().
            period = _FRAME_SECONDS if self._idle_seconds < 1 else _DOZING_SECONDS
            time.sleep(max(0.001, last + period - time.perf_counter()))
            now = time.perf_counter()
            self.guarded_step(min(now - last, _LONGEST_STEP))
            last = now
        self.window.remember()

    def step(self, seconds: float) -> None:
        app = self.app
        events = pygame.event.get()
        if events or not self._idle_seconds:
            self._follow_window()
        for event in events:
            if event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
                app.canvas.painter.forget()
                app.redraw()
            self.window.notice(event)
            app.handle(event)
        self.screen_reader.take_requests()
        app.update(seconds)
        self.screen_reader.follow(events)
        self.window.remember_if_settled()
        self.window.keep_screen_awake(app.keeps_screen_awake)
        self._idle_seconds = 0 if events or app.needs_drawing else self._idle_seconds + seconds
        if app.needs_drawing:
            app.draw()
            self.window.flip()
        else:
            next(self.unloaded, None)

    def _follow_window(self) -> None:
        app, window = self.app, self.window
        window.follow_settings()
        surface = window.get_surface()
        app.pixels_per_point = surface.width / window.size[0]
        if surface.size != self._size or surface is not app.canvas.surface:
            self._size = surface.size
            app.resize(surface)

    def guarded_step(self, seconds: float) -> None:
        try:
            self.step(seconds)
        except Exception as error:
            self._failures += 1
            text = _("Something went wrong, and we are sorry. Your game is saved: press Continue.")
            if log := self.app.store.log_crash(error):
                text += "\n" + _("The details are in {path}").format(path=log)
            if self._failures > 1:  # Not even home and the message can be drawn.
                pygame.display.message_box("Tabinet", text, message_type="error")
                raise
            self.app.go_home()
            self.app.tell(text, "warning")
        else:
            self._failures = 0
