"""A hand of one card leaves nothing to choose."""

import pygame
import pytest

from tabinet.learning.attempts import RIGHT
from tabinet.learning.syllabus import TO_FIVE
from tests.ui.learn.test_practice import decoy, outcomes, sit


@pytest.mark.parametrize("taps_her_card_too", [False, True])
def test_with_one_card_in_the_hand_picking_brings_take_at_once(robot, taps_her_card_too):
    scene = sit(robot, TO_FIVE)
    puzzle = scene.course.puzzle
    assert len(puzzle.game.hands[0]) == 1
    for card in puzzle.answer.taken:
        robot.click(robot.at(card))
    robot.wait()
    if taps_her_card_too:
        robot.click(robot.at(puzzle.card))
        robot.wait()
    robot.press("take")
    assert outcomes(robot) == [RIGHT]


def test_escape_puts_back_the_card_that_a_pick_chose(robot):
    scene = sit(robot, TO_FIVE)
    robot.click(robot.at(decoy(scene)))
    assert robot.table.selection.card == scene.course.puzzle.card
    robot.key(pygame.K_ESCAPE)
    robot.wait()
    assert robot.app.scene is scene
    assert not robot.table.selection
