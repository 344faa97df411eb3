"""How soon the first picture shows, beside a bare pygame-ce window started the same way.

The clock runs from starting the process until the X server holds a picture, so the game needs no hook.
"""

import statistics
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from pygame import Rect

from build_scripts.desktop.screen import Command, Screen, missing_programs
from build_scripts.downloads.contents import ROOT
from build_scripts.downloads.freezing import BUILD, emptied, freeze
from tabinet.storage.store import Store
from tabinet.ui.window import place

ROUNDS = 15
TARGET = 2.0

SIZE = place(None, Rect(0, 0, 1920, 1080)).size  # What a new player gets on this screen.

BARE_WINDOW = f"""\
import os

import pygame

os.environ["SDL_FRAMEBUFFER_ACCELERATION"] = "0"  # As the game does; OpenGL would slow this start.
pygame.display.init()
window = pygame.Window("bare", {SIZE}, resizable=True, allow_high_dpi=True)
surface = window.get_surface()
surface.fill("darkgreen")
pygame.draw.circle(surface, "white", surface.get_rect().center, 100)
window.flip()
while pygame.event.wait().type != pygame.QUIT:
    window.flip()
"""


def first_picture(screen: Screen, command: Command, home: str) -> float:
    # A user's Python keeps what it has compiled.
    env = {"TABINET_HOME": home, "PYTHONDONTWRITEBYTECODE": None}
    started = time.perf_counter()
    window = screen.window_of(screen.start(command, env, ROOT), pause=0.002)
    seconds = time.perf_counter() - started
    window.close()
    return seconds


def compare(screen: Screen, title: str, bare: Command, game: Command) -> None:
    with tempfile.TemporaryDirectory() as home:
        with closing(Store(Path(home))) as store:  # So that the picture is home, and not the first question.
            store.change_settings(tabla_explained=True)
        # In turns, so that a busy moment slows both. The first round only warms the caches.
        rounds = [
            [first_picture(screen, command, home) for command in (bare, game)] for _ in range(ROUNDS + 1)
        ]
    bare_time, game_time = (statistics.median(times) for times in zip(*rounds[1:], strict=True))
    ratio = game_time / bare_time
    verdict = "met" if ratio <= TARGET else "MISSED"
    figures = f"bare window {bare_time * 1000:4.0f} ms, Tabinet {game_time * 1000:4.0f} ms, {ratio:.2f} times"
    print(f"{title:12} {figures} (target: at most {TARGET:g}, {verdict})", flush=True)


def frozen(work: Path, *options: str) -> Path:
    return freeze(work, *options) / "tabinet"


def main() -> None:
    if sys.platform != "linux" or missing_programs():
        print("Skipped: this benchmark needs Linux with Xvfb and xdotool.")
        return
    work = emptied(BUILD / "startup")
    script = work / "bare.py"
    script.write_text(BARE_WINDOW, encoding="utf-8")
    print(f"First picture, median of {ROUNDS} starts", flush=True)
    with Screen() as screen:
        compare(screen, "from source", [sys.executable, script], [sys.executable, "-m", "tabinet"])
        bare = frozen(work / "bare", "--script", str(script))
        compare(screen, "one file", [bare], [frozen(work / "game")])


if __name__ == "__main__":
    main()
