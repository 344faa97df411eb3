from contextlib import closing

import pytest
from pygame import FRect

from build_scripts.gallery import tours
from build_scripts.gallery.audit import faults
from build_scripts.gallery.ear import ear_faults
from build_scripts.robot import Robot
from tabinet.resources.texts import set_language
from tabinet.ui.parts import At, Button, Drawing, Panel, Text
from tabinet.ui.render.theme import SAND


@pytest.mark.parametrize("tour", tours.NAMES)
@pytest.mark.parametrize(
    ("size", "settings"),
    [
        ((800, 480), {"language": "ro", "large_cards": True}),
        ((1280, 720), {"language": "ro"}),
        ((1024, 600), {"language": "en", "light_cloth": True}),
    ],
    ids=["small-ro-large-text", "usual-ro", "small-en-light"],
)
def test_text_fits_and_stands_out_and_every_target_can_be_reached(tmp_path, tour, size, settings):
    with closing(Robot(tmp_path, size, **settings)) as robot:
        found = {scene: faults(robot.app) for scene in tours.walk(tour, robot)}
    set_language("en")
    assert found
    assert {scene: listed for scene, listed in found.items() if listed} == {}


def test_the_audit_sees_planted_faults(robot):
    robot.app.scene.build = lambda: [
        At(FRect(100, 100, 300, 100), Panel()),
        At(FRect(100, 100, 60, 30), Text("Far too long for this box")),
        At(FRect(100, 150, 200, 30), Text("Faint", colour=SAND)),
        At(FRect(300, 150, 80, 30), Text("Squeezed")),
        At(FRect(700, 5, 30, 30), Button("Tiny", "plus", print, hidden=True, name="tiny")),
        At(FRect(800, 5, 60, 60), Drawing(lambda canvas, box: None, "", print, name="mute")),
    ]
    robot.app.scene.refresh()
    found = " ".join(faults(robot.app))
    assert "overflows its box: 'Far too long" in found
    assert "contrast of 1.2: 'Faint'" in found
    assert "shrunk to 78%: 'Squeezed'" in found
    assert "target of 30 by 30: tiny" in found
    assert "no label: mute" in found


def test_the_audit_hears_planted_faults(robot):
    def graph(canvas, box):
        canvas.text("12", box)

    robot.app.scene.build = lambda: [
        At(FRect(100, 100, 200, 60), Button("Remove", "plus", print, name="one")),
        At(FRect(100, 200, 200, 60), Button("Remove", "plus", repr, name="other")),
        At(FRect(100, 300, 200, 60), Button("KH", "plus", print, name="card")),
        At(FRect(400, 100, 200, 60), Text("?"), Text("On top")),
        At(FRect(400, 300, 200, 60), Drawing(graph, "", name="graph")),
    ]
    robot.app.scene.refresh()
    assert list(ear_faults(robot.app)) == [
        "2 controls sound alike: 'Remove'",
        "a code for a label: 'KH'",
        "a text that readers skip: '?'",
        "Tab sticks at (400.0, 100.0, 200.0, 60.0)",
        "a picture of figures or cards without words: graph",
    ]
