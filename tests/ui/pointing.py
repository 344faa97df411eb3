"""Where to click in a real window, worked out on a copy of the game that has none."""

import copy
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

from build_scripts.robot import Robot


@contextmanager
def _robot(window_size, sitting=None):
    with tempfile.TemporaryDirectory() as home, closing(Robot(Path(home), window_size)) as robot:
        if sitting:
            robot.sit(copy.deepcopy(sitting))
        yield robot


def gesture(sitting, move, window_size):
    """The clicks that make a move on a freshly opened or resumed table."""
    with _robot(window_size, sitting) as robot:
        clicks, click = [], robot.click
        robot.click = lambda point: (clicks.append(robot.pixel(point)), click(point))
        robot.make(move)
        return clicks


def drag(sitting, move, window_size):
    """From the hand card to the first card that it takes, or to clear felt."""
    with _robot(window_size, sitting) as robot:
        end = robot.at(move.taken[0]) if move.taken else robot.clear_felt()
        return robot.pixel(robot.at(move.card)), robot.pixel(end)


def home_play_button(window_size):
    with _robot(window_size) as robot:
        return robot.pixel(robot.part("play").box.center)
