"""The process that thinks, and the game's handle on it."""

import multiprocessing
import os
import signal
import sys
from contextlib import suppress
from typing import Any

from tabinet.opponents.levels import choose_move
from tabinet.rules import Move, View

_BELOW_NORMAL_PRIORITY_CLASS = 0x4000


def _give_way_to_drawing() -> None:
    if sys.platform == "win32":
        from ctypes import c_void_p, windll

        this_process = c_void_p(-1)
        windll.kernel32.SetPriorityClass(this_process, _BELOW_NORMAL_PRIORITY_CLASS)
    else:
        with suppress(OSError):
            os.nice(5)


def _serve(pipe: Any) -> None:
    """Answer until the pipe closes, which it does however the game ends."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C reaches the whole group, and is the game's affair.
    _give_way_to_drawing()
    # A fault ends the process quietly too: the game then meets it itself, and can report it.
    with suppress(Exception):
        while True:
            pipe.send(choose_move(*pipe.recv()))


class Worker:
    """Every method may block, and raises OSError or EOFError once the process is gone."""

    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")  # A fork would copy the window.
        self._pipe, far_end = context.Pipe()
        self._process = context.Process(target=_serve, args=(far_end,), name="thinker", daemon=True)
        with far_end:
            self._process.start()

    def send(self, view: View, level: str, seed: int | None) -> None:
        self._pipe.send((view, level, seed))

    def receive(self, seconds: float) -> Move | None:
        return self._pipe.recv() if self._pipe.poll(seconds) else None

    def stop(self) -> None:
        self._process.kill()
        self._process.join()
        self._pipe.close()
