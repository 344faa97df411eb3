"""Starts the user's browser or file manager with nothing inherited from the game."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

# PyInstaller's would make another packaged program take itself for a part of this one.
_OUR_VARIABLES = ("_PYI_", "SDL_", "PYGAME_")


def launch(path: Path) -> bool:
    """Wait for the system to open a file or a folder, and say whether it did."""
    from subprocess import DEVNULL, call

    try:
        if sys.platform == "win32":
            with _as_on_the_windows_desktop():
                os.startfile(path)
            return True
        command = ["open" if sys.platform == "darwin" else "xdg-open", str(path)]
        environment = _users_environment()
        return not call(
            command, stdin=DEVNULL, stdout=DEVNULL, stderr=DEVNULL, env=environment, start_new_session=True
        )
    except OSError:
        return False


def _users_environment() -> dict[str, str]:
    environment = {name: value for name, value in os.environ.items() if not name.startswith(_OUR_VARIABLES)}
    if getattr(sys, "frozen", False):  # An executable points the loader at its own libraries.
        environment.pop("LD_LIBRARY_PATH", None)
        if original := environment.pop("LD_LIBRARY_PATH_ORIG", None):
            environment["LD_LIBRARY_PATH"] = original
    return environment


@contextmanager
def _as_on_the_windows_desktop() -> Iterator[None]:
    """`os.startfile` takes no environment, so our variables and DLL folder are put aside meanwhile."""
    ours = {name: os.environ.pop(name) for name in os.environ.keys() - _users_environment().keys()}
    _set_dll_folder(None)
    try:
        yield
    finally:
        os.environ.update(ours)
        _set_dll_folder(getattr(sys, "_MEIPASS", None))


def _set_dll_folder(folder: str | None) -> None:
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.kernel32.SetDllDirectoryW(folder)
