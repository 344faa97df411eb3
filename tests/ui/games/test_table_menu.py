import pygame
import pytest

from tests.ui.games.support import deal, says


@pytest.mark.parametrize(("target", "sheet"), [(None, []), (101, ["table"])])
def test_it_offers_only_what_can_be_used(robot, target, sheet):
    robot.sit(deal(moves=5, target=target))
    robot.press("menu")
    names = [part.name for part in robot.app.scene.targets]
    assert names == ["resume", *sheet, "rules", "settings", "flag", "home"]


@pytest.mark.parametrize("key", [pygame.K_ESCAPE, pygame.K_RETURN])
def test_a_stray_key_gives_nothing_up(robot, key):
    robot.sit(sitting := deal(moves=5, target=101))
    robot.press("menu", "flag")
    assert says(robot, "Give up the whole match?")
    robot.key(key)
    assert robot.game.sitting == sitting == robot.app.store.unfinished()


def test_giving_up_leaves_nothing_to_continue_and_keeps_the_answers(robot):
    robot.app.change_settings(table="learner")
    robot.sit(deal(moves=0))
    robot.play_deal(moves=5)
    answers = robot.app.store.attempts(None)
    assert answers
    robot.press("menu", "flag", "flag")
    assert (len(robot.app.scenes), says(robot, "Continue")) == (1, False)
    assert robot.app.store.attempts(None) == answers


def test_a_double_click_does_not_answer_the_question(robot):
    robot.sit(deal(moves=5))
    robot.press("menu")
    robot.click(robot.part("flag").box.center)
    robot.frame()
    robot.click(robot.part("flag").box.center)
    assert says(robot, "Give up this game?")


def test_nor_does_a_slow_one_that_lands_on_the_answer(robot):
    robot.sit(deal(moves=5))
    robot.press("menu")
    asking = robot.part("flag").box
    robot.press("flag")
    both = asking.clip(robot.part("flag").box)
    assert both
    robot.press("play")
    if not robot.has("flag"):
        robot.press("menu")
    robot.click(both.center)
    robot.wait(0.5)
    robot.click(both.center)
    assert says(robot, "Give up this game?")
    robot.wait(0.5)
    robot.click(both.center)
    assert robot.app.store.unfinished() is None
