"""The real window and its loop."""

import os
import sys
import time

import pygame

from tabinet.play.sitting import Sitting
from tabinet.resources import asset
from tabinet.resources.texts import _, set_language
from tabinet.storage.settings import system_language
from tabinet.storage.store import Store
from tabinet.ui.app import App
from tabinet.ui.router import Router, load_scenes

SMALLEST_WINDOW = (800, 600)
_FRAME_SECONDS = 1 / 60
_DOZING_SECONDS = 1 / 25  # After a second without input or movement.
_LONGEST_STEP = 0.1  # After a stall, animations go on from where they were.


def open_window(store: Store, sitting: Sitting | None = None) -> None:
    """Run the game until its window is closed. Raises OSError if there is no display."""
    frame = Frame(store)
    try:
        frame.app.go_home()
        if sitting:
            frame.app.go.open_sitting(sitting)
        elif len(store.profiles.all()) > 1:
            frame.app.go.who()
        frame.run()
    finally:
        frame.app.close()
        frame.window.destroy()


def _create_window(store: Store) -> pygame.Window:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "tabinet")
    # SDL would drop the click that brings the window back to the front.
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    set_language(store.settings.language or system_language())
    if sys.platform == "linux":
        # With no screen SDL would fall back to a driver that shows nothing, and the game would seem to hang.
        os.environ.setdefault(
            "SDL_VIDEODRIVER", "x11,wayland" if os.environ.get("WAYLAND_DISPLAY") else "x11"
        )
    try:
        pygame.display.init()
        if pygame.display.get_driver() == "x11":
            # SDL would load OpenGL just to copy the picture, and misplace it when starting in full screen.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        limits = zip(
            store.settings.window_size, SMALLEST_WINDOW, pygame.display.get_desktop_sizes()[0], strict=True
        )
        size = [max(least, min(wanted, most)) for wanted, least, most in limits]
        window = pygame.Window("Tabinet", size, resizable=True, allow_high_dpi=True)
    except pygame.error as error:
        raise OSError(_("There is no display to open the window on.")) from error
    pygame.font.init()
    pygame.key.set_repeat(400, 70)
    window.minimum_size = SMALLEST_WINDOW
    return window


class Frame:
    """Keeps the window and the app in step, and draws only when something changed."""

    def __init__(self, store: Store) -> None:
        self.window = _create_window(store)
        self.app = App(store, self.window.get_surface(), Router)
        self._size = self.app.canvas.surface.size
        self._is_fullscreen = False
        self._failures = 0
        self._idle_seconds = 0.0
        self.unloaded = load_scenes()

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

    def step(self, seconds: float) -> None:
        app = self.app
        events = pygame.event.get()
        if events or not self._idle_seconds:
            self._follow_window()
        for event in events:
            if event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
                app.canvas.painter.forget()
                app.redraw()
            app.handle(event)
        app.update(seconds)
        self._idle_seconds = 0 if events or app.needs_drawing else self._idle_seconds + seconds
        if app.needs_drawing:
            app.draw()
            self.window.flip()
        else:
            next(self.unloaded, None)

    def _follow_window(self) -> None:
        app, window = self.app, self.window
        if app.settings.fullscreen != self._is_fullscreen:
            self._is_fullscreen = app.settings.fullscreen
            window.set_fullscreen(desktop=True) if self._is_fullscreen else window.set_windowed()
        surface = window.get_surface()
        app.pixels_per_point = surface.width / window.size[0]
        if surface.size != self._size or surface is not app.canvas.surface:
            self._size = surface.size
            app.resize(surface)
            if not self._is_fullscreen:
                app.store.change_settings(window_size=window.size)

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
