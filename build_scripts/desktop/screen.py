"""Starts Xvfb, runs programs on it and finds their windows."""

import os
import shutil
import signal
import subprocess
import tempfile
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Self, TypeVar

from Xlib import X, Xatom, Xutil
from Xlib.display import Display
from Xlib.error import BadDrawable, BadWindow
from Xlib.xobject.drawable import Window as XWindow

from build_scripts.desktop.window import Window

T = TypeVar("T")
Command = Sequence[str | Path]
Changes = Mapping[str, str | None]

# SDL and Wine also make helper windows of a pixel or so.
_SMALLEST_WINDOW = 50


def missing_programs(*more: str) -> list[str]:
    return [name for name in ("Xvfb", "xdotool", *more) if not shutil.which(name)]


def wait_until(found: Callable[[], T | None], what: str, seconds: float = 60, pause: float = 0.05) -> T:
    """Ask until the answer is true, and return that answer."""
    deadline = time.monotonic() + seconds
    while not (answer := found()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited {seconds:g} s for {what}")
        time.sleep(pause)
    return answer


class Program:
    """A started command, and every process that it starts in turn."""

    def __init__(self, process: subprocess.Popen[bytes], log: Path) -> None:
        self.process, self._log = process, log

    def output(self) -> str:
        return self._log.read_text(encoding="utf-8", errors="replace")

    def living(self) -> list[int]:
        pids = []
        for stat in Path("/proc").glob("[0-9]*/stat"):
            with suppress(OSError, ValueError):
                state, _parent, _group, session = stat.read_text().rpartition(")")[2].split()[:4]
                if int(session) == self.process.pid and state != "Z":
                    pids.append(int(stat.parent.name))
        return pids

    def wait(self, seconds: float = 30) -> int:
        """The exit status, once no process of the program is left."""
        status = self.process.wait(seconds)
        wait_until(lambda: not self.living(), "the program's other processes to end", seconds=10)
        return status

    def kill(self) -> None:
        for pid in self.living():
            with suppress(ProcessLookupError):
                os.kill(pid, signal.SIGKILL)
        self.process.wait()


class Screen:
    """A bare X screen of its own, with no session bus. Leaving the `with` ends all that was started."""

    def __init__(self, size: tuple[int, int] = (1920, 1080)) -> None:
        with ExitStack() as stack:
            self._logs = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            shape = "{}x{}x24".format(*size)
            command = ["Xvfb", "-displayfd", "1", "-screen", "0", shape, "-nolisten", "tcp", "-noreset"]
            server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
            stack.enter_context(server)
            stack.callback(server.terminate)
            number = server.stdout.readline().strip() if server.stdout else ""
            if not number:
                raise RuntimeError("Xvfb did not start")
            self.name = f":{number}"
            # Given no address, SDL's D-Bus library starts a bus that outlives the game. This one is dead.
            self.env = {"DISPLAY": self.name, "DBUS_SESSION_BUS_ADDRESS": f"unix:path={self._logs}/no-bus"}
            self.display = Display(self.name)
            stack.callback(self.display.close)
            self._stack = stack.pop_all()
        self._is_managed = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self._stack.close()

    def start(self, command: Command, env: Changes | None = None, cwd: Path | None = None) -> Program:
        """Run a command here. `env` changes the environment; None as a value removes the variable."""
        wanted = {
            **os.environ,
            **self.env,
            "WAYLAND_DISPLAY": None,
            "SDL_VIDEODRIVER": None,
            "SDL_AUDIODRIVER": "dummy",
            "SDL_FRAMEBUFFER_ACCELERATION": None,
            **(env or {}),
        }
        with tempfile.NamedTemporaryFile(dir=self._logs, delete=False) as log:
            process = subprocess.Popen(
                command,
                env={name: value for name, value in wanted.items() if value is not None},
                cwd=cwd,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        program = Program(process, Path(log.name))
        self._stack.callback(program.kill)
        return program

    def start_desktop(self, panel_height: int) -> None:
        """Openbox, with a panel along the bottom."""
        self.start(["openbox", "--sm-disable"], {"XDG_CONFIG_HOME": str(self._logs), "HOME": str(self._logs)})
        wait_until(lambda: self._root_property("_NET_WORKAREA"), "the window manager")
        self._is_managed = True
        screen, atom = self.display.screen(), self.display.intern_atom
        top = screen.height_in_pixels - panel_height
        panel = screen.root.create_window(0, top, screen.width_in_pixels, panel_height, 0, X.CopyFromParent)
        panel.set_wm_normal_hints(flags=Xutil.USPosition)
        panel.change_property(atom("_NET_WM_WINDOW_TYPE"), Xatom.ATOM, 32, [atom("_NET_WM_WINDOW_TYPE_DOCK")])
        panel.change_property(atom("_NET_WM_STRUT"), Xatom.CARDINAL, 32, [0, 0, 0, panel_height])

        def has_room_for_panel() -> bool:
            panel.map()  # Again and again: Openbox can miss a window that appears while it starts.
            return bool(self._root_property("_NET_WORKAREA")[3] == top)

        wait_until(has_room_for_panel, "the panel")

    def _root_property(self, name: str) -> list[int]:
        found = self.display.screen().root.get_full_property(
            self.display.intern_atom(name), X.AnyPropertyType
        )
        return list(found.value) if found else []

    def windows(self) -> list[XWindow]:
        shown = []
        # A window manager wraps each window in a frame of its own, and lists the real ones.
        managed = self._root_property("_NET_CLIENT_LIST_STACKING")
        listed = [self.display.create_resource_object("window", number) for number in managed]
        for window in listed if self._is_managed else self.display.screen().root.query_tree().children:
            with suppress(BadWindow, BadDrawable):
                is_mapped = window.get_attributes().map_state == X.IsViewable
                if is_mapped and window.get_geometry().height >= _SMALLEST_WINDOW:
                    shown.append(window)
        return shown

    def window_of(self, program: Program, pause: float = 0.05) -> Window:
        """Wait until the topmost window shows a picture."""

        def drawn() -> Window | None:
            if program.process.poll():
                raise RuntimeError(f"exit status {program.process.returncode}:\n{program.output()}")
            for shown in self.windows()[-1:]:
                window = Window(self.display, shown, program)
                if window.is_drawn():
                    return window
            return None

        try:
            return wait_until(drawn, "a window with a picture", pause=pause)
        except TimeoutError as error:
            error.add_note(program.output())
            raise

    def open(self, command: Command, env: Changes | None = None, cwd: Path | None = None) -> Window:
        """Run a command, and return its window with the keyboard's focus."""
        window = self.window_of(self.start(command, env, cwd))
        window.focus()
        return window
