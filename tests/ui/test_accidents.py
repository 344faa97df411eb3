import os
import random
import subprocess
import sys
import time
from contextlib import closing

import pygame

from tabinet import Rules
from tabinet.play.sitting import Player, Sitting
from tabinet.storage.store import Store
from tabinet.ui.main import Loop
from tabinet.ui.scenes.setup.home import HomeScene

UNSEEN = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}


def test_fifty_kills_of_the_game_lose_at_most_the_move_in_flight(tmp_path):
    chance = random.Random(1)
    with closing(Store(tmp_path)) as store:
        store.change_settings(window_size=(800, 600), tabla_explained=True)
        store.save(Sitting.start((Player(level="easy"),) * 2, Rules(), number=1, target=1000))
    command, env = [sys.executable, "-m", "tests.ui.self_playing"], os.environ | UNSEEN
    for kills in range(1, 200):
        with subprocess.Popen(
            command, env=env | {"TABINET_HOME": str(tmp_path)}, stdout=subprocess.PIPE
        ) as game:
            lines = [game.stdout.readline()]
            time.sleep(chance.uniform(0, 0.1))
            game.kill()
            lines += [line for line in game.stdout if line.endswith(b"\n")]
        with closing(Store(tmp_path)) as store:
            resumed = store.unfinished()
            assert (len(resumed.earlier), resumed.cursor) >= tuple(map(int, lines[-1].split()))
            assert store.take_notices() == []
        if kills >= 50 and resumed.earlier:  # On a busy machine it takes more to get into the second deal.
            break
    assert resumed.earlier


def test_an_unexpected_error_is_logged_and_told_and_the_game_can_be_resumed(tmp_path, monkeypatch):
    for name, value in UNSEEN.items():
        monkeypatch.setenv(name, value)
    with closing(Store(tmp_path)) as store:
        store.change_settings(language="en")
        loop = Loop(store)
        loop.app.go.play(sitting := Sitting.start((Player(), Player()), Rules(), number=1))
        loop.app.scene.update = lambda seconds: 1 / 0
        loop.guarded_step(0.1)
        (log,) = tmp_path.rglob("*.log")
        assert "ZeroDivisionError" in log.read_text(encoding="utf-8")
        assert str(log) in loop.app.scene.text
        loop.app.pop()
        assert loop.app.scene.unfinished.game == sitting.game
        loop.app.close()
        loop.window.destroy()
        pygame.display.quit()


def test_a_damaged_file_is_told_once_in_the_window(robot):
    robot.app.store.flush()
    (robot.app.store.home / "autosave.json").write_text("{")
    robot.app.store = Store(robot.app.store.home)
    robot.app.go_home()
    robot.wait()
    assert "autosave.json" in robot.app.scene.text
    robot.press("check")
    assert len(robot.app.scenes) == 1


def test_a_game_can_be_left_on_a_python_without_ctypes(robot, monkeypatch):
    robot.press("play")
    monkeypatch.setitem(sys.modules, "ctypes", None)
    robot.app.go_home()
    assert isinstance(robot.app.scene, HomeScene)


def test_a_folder_that_goes_is_a_warning_and_its_return_is_not(robot, tmp_path_factory):
    store, away, icons = robot.app.store, tmp_path_factory.mktemp("away") / "stick", []
    assert store.flush()
    for source, place in ((store.home, away), (away, store.home)):
        source.rename(place)
        store.change_settings(muted=not store.settings.muted)
        store.flush()
        robot.wait()
        icons.append(robot.app.scene.icon)
        robot.press("check")
    assert icons == ["warning", "check"]
