"""A question that comes by itself takes no press that was meant for something else."""

import pygame
import pytest

from tabinet.ui.parts import Answer, Dialog
from tests.ui.test_gestures import played, sit


def ask(robot):
    votes = []
    answers = (
        Answer("No", "cancel", lambda: votes.append("no")),
        Answer("I agree", "check", lambda: votes.append("yes")),
    )
    robot.app.pop_up(Dialog(robot.app, "Undo?", "undo", *answers))
    return votes


@pytest.mark.parametrize("gap", [0.1, 0.4, 1])
@pytest.mark.parametrize("key", [None, pygame.K_RETURN, pygame.K_SPACE, pygame.K_ESCAPE])
def test_it_takes_no_press_until_the_presses_pause(robot, key, gap):
    robot.key(pygame.K_LSHIFT)
    votes = ask(robot)
    for _press in range(6):
        robot.wait(gap)
        robot.key(key) if key else robot.click(robot.part("check").box.center)
    assert (votes, robot.part("check").state) == ([], "unavailable")
    robot.wait(1.3)
    assert robot.part("check").state == ""
    robot.click(robot.part("check").box.center)
    assert votes == ["yes"]


def test_a_lone_click_that_was_already_on_its_way_does_not_answer(robot):
    robot.wait(5)
    votes = ask(robot)
    robot.wait(0.4)
    robot.click(robot.part("check").box.center)
    assert votes == []


def test_a_click_for_a_question_that_has_just_gone_plays_no_card(robot):
    sit(robot, "7H 8S", "7S KD")
    robot.pick("7H")
    ask(robot)
    robot.wait(2)
    robot.app.pop()
    robot.wait(0.4)
    robot.pick("7S")
    assert played(robot) == []
    robot.wait(1)
    robot.pick("7S")
    assert played(robot) == ["7H x 7S"]
