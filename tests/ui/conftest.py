from contextlib import closing

import pygame
import pytest

from build_scripts.robot import Robot
from tabinet.resources.texts import set_language
from tabinet.ui.sound import Sounds


@pytest.fixture
def robot(tmp_path):
    with closing(Robot(tmp_path / "home")) as robot:
        yield robot
    set_language("en")


@pytest.fixture
def sounds(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    pygame.mixer.quit()
    made = Sounds()
    yield made
    made.close()
