from queue import Queue
from random import Random
from unittest.mock import patch

import pygame
import pytest
from pygame.event import Event

from build_scripts.gallery.tours.games import played
from tabinet.play.sitting import Player, Sitting
from tabinet.rules import Rules
from tabinet.ui import exporting
from tabinet.ui.render.canvas import Canvas

DUEL = (Player(), Player(level="easy"))
KEYS = [
    getattr(pygame, f"K_{name}")
    for name in (
        "LEFT",
        "RIGHT",
        "UP",
        "DOWN",
        "TAB",
        "SPACE",
        "RETURN",
        "BACKSPACE",
        "HOME",
        "END",
        "ESCAPE",
    )
]


@pytest.fixture(autouse=True)
def opened(monkeypatch):
    """What the system would have been asked to open."""
    paths = Queue()
    monkeypatch.setattr(exporting, "launch", lambda path: paths.put(path) or True)
    return paths


def deal(number=1, players=DUEL, rules=None, moves=99, **more):
    return played(Sitting.start(players, rules or Rules(), number=number, **more), moves)


def texts(robot):
    """Every text that is drawn, in order."""
    with patch.object(Canvas, "text") as text:
        robot.app.draw()
    return [call.args[0] for call in text.call_args_list if call.args[0]]


def says(robot, words):
    return any(words in text for text in texts(robot))


def drop(robot, path, *, knows_the_gate=True):
    robot.app.handle(Event(pygame.DROPFILE, file=str(path)))
    robot.wait()
    if knows_the_gate and type(robot.app.scene).__name__ == "GateScene":
        robot.pass_gate()


def files_of(store):
    store.flush()
    return {path: path.read_bytes() for path in store.home.rglob("*.json*")}


def fumble(robot, seed, ways_in, steps=250):
    """Random clicks, keys and letters. Leaving these screens leads back by one of `ways_in`."""
    chance, app, seen = Random(seed), robot.app, set()
    for step in range(steps):
        if not any(
            f".{part}." in type(scene).__module__ for scene in app.scenes for part in ("history", "players")
        ):
            app.go_home()
            chance.choice(ways_in)(app)
            robot.wait()
        seen.add(type(app.scene).__name__)
        roll, targets = chance.random(), app.scene.targets
        if roll < 0.55 and targets:
            robot.click(chance.choice(targets).box.center)
        elif roll < 0.65:
            robot.click((chance.uniform(0, 1280), chance.uniform(0, 720)))
        elif roll < 0.9:
            robot.key(chance.choice(KEYS))
        else:
            robot.type(chance.choice(["Ș", "я", "7", " ", "²", "\0", "<b>", "=1+1", "🙂", "W" * 50]))
        robot.wait(chance.choice([0, 0.35, 0.35, 0.35]))
        if step % 5 == 0:
            app.draw()
    return seen
