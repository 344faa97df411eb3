from itertools import count

import pygame
import pytest
from pygame import Surface


def pixels(robot):
    return hash(pygame.image.tobytes(robot.app.canvas.surface, "RGB"))


def let_each_drawing_take(monkeypatch, seconds):
    clock = count(1, seconds)
    for module in ("app", "render.deadline"):
        monkeypatch.setattr(f"tabinet.ui.{module}.perf_counter", lambda: next(clock))


def frames_until_complete(robot):
    for frames in range(1, 500):
        robot.app.draw()
        if not robot.app.needs_drawing:
            return frames
    pytest.fail("the picture is never complete")


@pytest.mark.parametrize("seconds", [0.001, 1])
def test_a_slow_computer_gets_the_same_page_in_more_frames(robot, monkeypatch, seconds):
    robot.picture()
    let_each_drawing_take(monkeypatch, seconds)
    robot.app.go.settings()
    assert frames_until_complete(robot) > 1
    slowly = pixels(robot)
    let_each_drawing_take(monkeypatch, 0)
    robot.app.resize(Surface(robot.app.canvas.surface.size, depth=32))
    assert frames_until_complete(robot) == 1
    assert pixels(robot) == slowly


def test_a_window_that_is_being_resized_keeps_its_words(robot, monkeypatch):
    robot.app.go.settings()
    let_each_drawing_take(monkeypatch, 1)
    robot.app.resize(Surface((900, 700), depth=32))
    assert frames_until_complete(robot) == 1


def test_a_late_frame_keeps_what_the_last_one_showed(robot, monkeypatch):
    robot.picture()
    before = pixels(robot)
    let_each_drawing_take(monkeypatch, 1)
    assert frames_until_complete(robot) == 1
    assert pixels(robot) == before
