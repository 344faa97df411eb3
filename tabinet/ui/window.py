"""The real window: where it opens, and its size and state, kept in step with the settings."""

import os
import sys
from time import monotonic

import pygame
from pygame import Rect
from pygame.event import Event

from tabinet.resources.texts import _
from tabinet.storage.store import Store

_SMALLEST = (800, 480)  # Fits a screen of 1024 by 600 with a title bar and a panel or two.
_COMFORTABLE = (1280, 720)
_SHARE_OF_SCREEN = 0.8
_SETTLING_SECONDS = 0.3


def _work_area() -> Rect:
    """The main screen without its panels, taskbar or dock. pygame does not pass on this call of SDL's."""
    try:
        import ctypes

        # Outside Windows, a library's symbols include those of the libraries that it links to.
        sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.display.__file__)
        bounds = (ctypes.c_int * 4)()
        if sdl.SDL_GetDisplayUsableBounds(0, bounds) == 0 and (area := Rect(*bounds)):
            return area
    except (ImportError, OSError, AttributeError):  # Python can be built without ctypes.
        pass
    return Rect((0, 0), pygame.display.get_desktop_sizes()[0])


def title_bar_room(area: Rect) -> int:
    """No system tells the height before the window shows, so this allows for the tallest, at any scaling."""
    return max(40, round(area.h * 0.07))


def place(saved: tuple[int, int] | None, area: Rect) -> Rect:
    """The inside of the window, such that its frame fits the work area too."""
    bar = title_bar_room(area)
    room = Rect(area.x + bar // 8, area.y + bar, area.w - bar // 4, area.h - bar)
    if saved and saved[0] <= area.w and saved[1] <= area.h:
        width, height = max(saved[0], _SMALLEST[0]), max(saved[1], _SMALLEST[1])
    else:  # A share, not a number of pixels, is what suits a screen at 150% or 200% too.
        height = max(round(area.h * _SHARE_OF_SCREEN), _COMFORTABLE[1])
        width = max(min(round(area.w * _SHARE_OF_SCREEN), height * 16 // 9), _COMFORTABLE[0])
    window = Rect(0, 0, min(width, room.w), min(height, room.h))
    window.center = room.center
    return window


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
            area = _work_area()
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
                hidden=True,  # Until screen readers can be served.
            )
        except pygame.error as error:
            raise OSError(_("There is no display to open the window on.")) from error
        self.minimum_size = min(box.w, _SMALLEST[0]), min(box.h, _SMALLEST[1])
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
