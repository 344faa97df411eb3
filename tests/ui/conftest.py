from contextlib import closing

import pytest

from build_scripts.robot import Robot
from tabinet.resources.texts import set_language


@pytest.fixture
def robot(tmp_path):
    with closing(Robot(tmp_path / "home")) as robot:
        yield robot
    set_language("en")
