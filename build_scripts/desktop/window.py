"""One X window: the pointer and the keys on it, and what it shows."""

import os
import subprocess
import time
from pathlib import Path
from typing import TYPE_CHECKING

from Xlib import X
from Xlib.display import Display
from Xlib.error import XError
from Xlib.protocol.event import ClientMessage
from Xlib.xobject.drawable import Window as XWindow

if TYPE_CHECKING:
    from build_scripts.desktop.screen import Program

Point = tuple[float, float]

_ALL_PLANES = 0xFFFFFFFF
_DRAG_STEPS = 8
_BEAT = ("sleep", "0.04")


class Window:
    """Points are in the window's own pixels."""

    def __init__(self, display: Display, window: XWindow, program: "Program") -> None:
        self._display, self._window, self.program = display, window, program

    @property
    def size(self) -> tuple[int, int]:
        geometry = self._window.get_geometry()
        return geometry.width, geometry.height

    @property
    def corner(self) -> tuple[int, int]:
        place = self._display.screen().root.translate_coords(self._window, 0, 0)
        return place.x, place.y

    @property
    def outline(self) -> tuple[int, int, int, int]:
        """Left, top, right and bottom on the screen, with the window manager's frame."""
        frame = self._window.get_full_property(
            self._display.intern_atom("_NET_FRAME_EXTENTS"), X.AnyPropertyType
        )
        left, right, top, bottom = frame.value if frame else (0, 0, 0, 0)
        (x, y), (width, height) = self.corner, self.size
        return x - left, y - top, x + width + right, y + height + bottom

    def xdotool(self, *words: object) -> None:
        environment = {**os.environ, "DISPLAY": self._display.get_display_name()}
        subprocess.run(["xdotool", *map(str, words)], env=environment, check=True, timeout=30)

    def _move(self, point: Point) -> tuple[object, ...]:
        x, y = self.corner
        return "mousemove", x + round(point[0]), y + round(point[1]), *_BEAT

    def focus(self) -> None:
        self.xdotool("windowfocus", "--sync", self._window.id)
        time.sleep(0.3)  # A new scene takes no click at first.

    def click(self, point: Point, button: int = 1) -> None:
        self.xdotool(*self._move(point), "mousedown", button, *_BEAT, "mouseup", button, *_BEAT)

    def drag(self, start: Point, end: Point) -> None:
        words = [*self._move(start), "mousedown", 1, *_BEAT]
        for step in range(1, _DRAG_STEPS + 1):
            share = step / _DRAG_STEPS
            words += self._move(
                (start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share)
            )
        self.xdotool(*words, "mouseup", 1, *_BEAT)

    def press(self, *keys: str) -> None:
        """Keys by their X names: "Return", "Escape", "ctrl+z"."""
        self.xdotool("key", "--delay", 80, *keys)

    def resize(self, size: tuple[int, int]) -> None:
        self.xdotool("windowsize", "--sync", self._window.id, *size)

    def toggle_maximised(self) -> None:
        """As the title bar's button does. It needs a window manager."""
        atom, toggle = self._display.intern_atom, 2
        states = atom("_NET_WM_STATE_MAXIMIZED_VERT"), atom("_NET_WM_STATE_MAXIMIZED_HORZ")
        request = ClientMessage(
            window=self._window, client_type=atom("_NET_WM_STATE"), data=(32, [toggle, *states, 1, 0])
        )
        self._display.screen().root.send_event(request, X.SubstructureRedirectMask | X.SubstructureNotifyMask)
        self._display.flush()

    def _pixels(self, x: int, y: int, width: int, height: int) -> bytes:
        return bytes(self._window.get_image(x, y, width, height, X.ZPixmap, _ALL_PLANES).data)

    def pixels(self) -> bytes:
        return self._pixels(0, 0, *self.size)

    def is_drawn(self) -> bool:
        """Whether the middle row or column has two colours; cheap enough to ask every few milliseconds."""
        try:
            width, height = self.size
            lines = [self._pixels(0, height // 2, width, 1), self._pixels(width // 2, 0, 1, height)]
        except XError:
            return False
        return any(line[4:] != line[:-4] for line in lines)

    def wait_until_still(self, quiet: float = 0.7, seconds: float = 20) -> bool:
        """Wait until nothing has moved for `quiet` seconds. False if things still move after `seconds`."""
        started = changed = time.monotonic()
        picture = b""
        while (now := time.monotonic()) - started < seconds:
            if (latest := self.pixels()) != picture:
                picture, changed = latest, now
            elif now - changed >= quiet:
                return True
            time.sleep(0.1)
        return False

    def screenshot(self, path: Path) -> Path:
        import pygame

        pixels = bytearray(self.pixels())
        pixels[3::4] = b"\xff" * (len(pixels) // 4)
        path.parent.mkdir(parents=True, exist_ok=True)
        pygame.image.save(pygame.image.frombuffer(pixels, self.size, "BGRA"), path)
        return path

    def close(self) -> int:
        """Ask as the title bar's close button does. The exit status, once no process is left."""
        atom = self._display.intern_atom
        request = (32, [atom("WM_DELETE_WINDOW"), X.CurrentTime, 0, 0, 0])
        self._window.send_event(
            ClientMessage(window=self._window, client_type=atom("WM_PROTOCOLS"), data=request)
        )
        self._display.flush()
        return self.program.wait()
