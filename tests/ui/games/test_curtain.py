"""Between two people at one screen, only a press that is meant for the curtain lifts it."""

import pygame
import pytest

from tabinet.play.sitting import Player, Sitting
from tabinet.rules import Move, Rules

PEOPLE = (Player("Ana"), Player("Ion"))


@pytest.fixture
def curtained(robot):
    robot.sit(Sitting.start(PEOPLE, Rules(highest=10), number=1))
    robot.wait(1.5)
    return robot


def presser(robot, device):
    spot = robot.part("lift").box.center
    return (lambda: robot.click(spot)) if device == "mouse" else (lambda: robot.key(pygame.K_RETURN))


@pytest.mark.parametrize("gap", [0.1, 0.3])
@pytest.mark.parametrize("device", ["mouse", "keys"])
def test_presses_that_run_on_after_a_move_show_nobody_the_next_hand(curtained, device, gap):
    robot, press = curtained, presser(curtained, device)
    robot.press("lift")
    robot.settle()
    robot.wait(1.5)
    deal = robot.game.deal
    robot.make(Move(deal.view.hand[0]))
    assert deal.sitting.cursor == 1
    for _press in range(round(4 / gap)):
        press()
        robot.wait(gap - 0.06)
        assert deal.is_curtained
    robot.wait(1.5)
    press()
    assert not deal.is_curtained


@pytest.mark.parametrize("gap", [0.1, 0.3])
@pytest.mark.parametrize("device", ["mouse", "keys"])
def test_presses_that_run_on_after_the_lifting_touch_no_card(curtained, device, gap):
    robot, press = curtained, presser(curtained, device)
    x, y = robot.part("lift").box.center
    for _press in range(6):
        robot.click((x + 60, y)) if device == "mouse" else press()
        robot.wait(gap - 0.06)
    assert (robot.game.deal.is_curtained, robot.game.sitting.cursor) == (False, 0)
    assert not robot.table.selection
