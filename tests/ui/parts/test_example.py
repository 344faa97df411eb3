import re
from pathlib import Path

import pygame

from build_scripts.gallery.audit import faults
from tabinet.resources.texts import _
from tabinet.ui import parts
from tabinet.ui.app import App
from tabinet.ui.scene import Scene

ARCHITECTURE = Path(__file__).parents[3] / "docs" / "architecture.md"


def test_the_screen_in_the_docs_works(robot):
    names = {**vars(parts), "Scene": Scene, "App": App, "_": _}
    exec(re.search(r"(?s)```python\n(.*?)```", ARCHITECTURE.read_text(encoding="utf-8"))[1], names)
    robot.app.scene.opens(names["GreetingScene"])()
    assert faults(robot.app) == []
    robot.type("Ana")
    robot.key(pygame.K_RETURN)
    assert robot.labels() == ["Ana", "OK"]
