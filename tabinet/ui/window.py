"""The real window: its size and state, kept in step with the settings."""

import os
import sys
from time import monotonic

import pygame
from pygame.event import Event

from tabinet.resources.texts import _
from tabinet.storage.store import Store
from tabinet.ui.placement import SMALLEST_WINDOW, place, title_bar_room, work_area

_SETTLING_SECONDS = 0.3


def _start_video() -> None:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "tabinet")
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    # SDL would drop the click that brings the window back to the front.
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    if sys.platform == "linux":
        # With no screen SDL would fall back to a driver that shows nothing, and the game would seem to hang.
        drivers = "x11,wayland" if os.environ.get("WAYLAND_DISPLAY") else "x11"
        os.environ.setdefault("SDL_VIDEODRIVER", drivers)
    pygame.display.init()
    if pygame.display.get_driver() == "x11":
        # SDL would load OpenGL just to copy the picture, and misplace it when starting in full screen.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")


class Window(pygame.Window):
    def __init__(self, store: Store) -> None:
        """Raises OSError if there is no display."""
        self._store = store
        self._is_maximised = store.settings.maximised
        self._is_fullscreen = self._keeps_screen_awake = False
        try:
            _start_video()
            area = work_area()
            box = place(store.settings.window_size, area)
            if pygame.display.get_driver() == "x11":  # There the position is that of the title bar.
                box.y -= title_bar_room(area)
            super().__init__(
                "Tabinet",
                box.size,
                box.topleft,
                resizable=True,
                maximized=self._is_maximised,
                allow_high_dpi=True,
            )
        except pygame.error as error:
            raise OSError(_("There is no display to open the window on.")) from error
        self.minimum_size = min(box.w, SMALLEST_WINDOW[0]), min(box.h, SMALLEST_WINDOW[1])
        self._remembered_size = box.size
        self._changed_at: float | None = None

    def notice(self, event: Event) -> None:
        if event.type in (pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED, pygame.WINDOWSIZECHANGED):
            self._changed_at = monotonic()
            if event.type != pygame.WINDOWSIZECHANGED and not self._is_fullscreen:
                self._is_maximised = event.type == pygame.WINDOWMAXIMIZED

    def remember_if_settled(self) -> None:
        """A new size can arrive before the news that it is the maximised one."""
        if self._changed_at and monotonic() - self._changed_at > _SETTLING_SECONDS:
            self.remember()

    def follow_settings(self) -> None:
        if self._store.settings.fullscreen != self._is_fullscreen:
            self.remember()
            self._is_fullscreen = self._store.settings.fullscreen
            self.set_fullscreen(desktop=True) if self._is_fullscreen else self.set_windowed()

    def keep_screen_awake(self, wanted: bool) -> None:
        if wanted != self._keeps_screen_awake:
            self._keeps_screen_awake = wanted
            pygame.display.set_allow_screensaver(not wanted)

    def remember(self) -> None:
        self._changed_at = None
        if self._is_fullscreen:
            return
        if self._is_maximised != self._store.settings.maximised:
            self._store.change_settings(maximised=self._is_maximised)
        # Only a size that the player chose is kept, so that another screen still gets its own share.
        if not self._is_maximised and self.size != self._remembered_size:
            self._remembered_size = self.size
            self._store.change_settings(window_size=self.size)
