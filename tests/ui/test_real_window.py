import sys
from contextlib import closing
from pathlib import Path

import pygame

from tabinet import Rules
from tabinet.storage.store import Store
from tests.ui.real_deal import play_to_the_count
from tests.xvfb import virtual_screen, wait_until


def test_a_deal_is_played_to_the_count_with_a_real_pointer(tmp_path):
    home = tmp_path / "home"
    with closing(Store(home)) as store:
        store.change_settings(speed="fast", tabla_explained=True, rules=Rules(highest=5))
    with virtual_screen() as screen:
        window = screen.open([sys.executable, "-m", "tabinet", "--deal", "7"], {"TABINET_HOME": str(home)})
        game = play_to_the_count(window, home, tmp_path / "twin")
        window.wait_until_still(quiet=1.5)
        assert window.close() == 0
    with closing(Store(home)) as store:
        (listed,) = store.games.results(None)
        assert store.games.load(listed.game.id).game == game
    assert any(turn.move.taken for turn in game.history if turn.seat == 0)


def test_a_resized_window_is_filled_and_its_size_remembered(tmp_path):
    command, env = [sys.executable, "-m", "tabinet"], {"TABINET_HOME": str(tmp_path)}

    def is_filled():
        picture = pygame.image.load(window.screenshot(tmp_path / "shot.png"))
        return picture.get_at((1597, 897)).r > 100  # The stitched border, not black.

    with virtual_screen() as screen:
        window = screen.open(command, env)
        window.resize((1600, 900))
        wait_until(is_filled, "the picture to fill the window")
        assert window.close() == 0
        assert screen.open(command, env).size == (1600, 900)


def test_the_window_loads_no_opengl(tmp_path):
    with virtual_screen() as screen:
        window = screen.open([sys.executable, "-m", "tabinet"], {"TABINET_HOME": str(tmp_path)})
        libraries = Path(f"/proc/{window.program.process.pid}/maps").read_text()
    assert "libSDL2" in libraries
    assert "libGL" not in libraries


def test_a_process_that_outlives_its_program_is_noticed():
    with virtual_screen((320, 240)) as screen:
        program = screen.start(["sh", "-c", "sleep 60 & echo $!"])
        assert program.process.wait() == 0
        assert program.living() == [int(program.output())]
