"""Where the window opens, and how large."""

import sys

import pygame
from pygame import Rect

Size = tuple[int, int]

SMALLEST_WINDOW = (800, 480)  # Fits a screen of 1024 by 600 with a title bar and a panel or two.
_COMFORTABLE = (1280, 720)
_SHARE_OF_SCREEN = 0.8


def work_area() -> Rect:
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


def place(saved: Size | None, area: Rect) -> Rect:
    """The inside of the window, such that its frame fits the work area too."""
    bar = title_bar_room(area)
    room = Rect(area.x + bar // 8, area.y + bar, area.w - bar // 4, area.h - bar)
    if saved and saved[0] <= area.w and saved[1] <= area.h:
        width, height = max(saved[0], SMALLEST_WINDOW[0]), max(saved[1], SMALLEST_WINDOW[1])
    else:  # A share, not a number of pixels, is what suits a screen at 150% or 200% too.
        height = max(round(area.h * _SHARE_OF_SCREEN), _COMFORTABLE[1])
        width = max(min(round(area.w * _SHARE_OF_SCREEN), height * 16 // 9), _COMFORTABLE[0])
    window = Rect(0, 0, min(width, room.w), min(height, room.h))
    window.center = room.center
    return window
