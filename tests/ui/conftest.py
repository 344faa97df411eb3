from contextlib import closing
from functools import cache

import pygame
import pytest

from build_scripts.robot import Robot
from build_scripts.voice import catalogue
from tabinet.resources.lines import PAUSE
from tabinet.resources.texts import LANGUAGES, set_language
from tabinet.ui.sound import Sounds


@cache
def known_clips():
    return {PAUSE}.union(*map(catalogue.clips, LANGUAGES))


@pytest.fixture
def robot(tmp_path):
    with closing(Robot(tmp_path / "home")) as robot:
        yield robot
    set_language("en")
    # A text marked with N_ instead of S_ would be said without ever being rendered.
    assert not [line for line in robot.voice.heard if not known_clips().issuperset(line.clips)]


@pytest.fixture
def sounds(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    pygame.mixer.quit()
    made = Sounds()
    yield made
    made.close()
