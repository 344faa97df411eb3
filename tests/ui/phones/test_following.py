"""The phones follow what happens at the computer: its count and its questions."""

import pygame
import pytest

from build_scripts.guest import hosting_of, join, wait_for
from tabinet import Move
from tabinet.play.sitting import Player, Sitting
from tabinet.remote.screens import Stage
from tabinet.rules.positions import position
from tabinet.ui.scenes.playing.count import CountScene
from tests.ui.games.support import says

COUNTED_THERE = "The points are being counted at the computer."


def lay_first_card(robot, game):
    robot.app.go.play(Sitting((Player(remote=True), Player("Vlad")), [game]))
    ana = join(robot, "Ana")
    robot.press("start")
    wait_for(robot, lambda: ana.screen.get("may", {}).get("move"))
    ana.act("lay", card="2S")
    wait_for(robot, lambda: robot.game.sitting.cursor == 1)
    return ana


def count_on(robot):
    while not robot.app.scene.is_announced:
        robot.press("count")
        robot.wait(5)


@pytest.mark.parametrize(
    "end", [count_on, lambda robot: robot.press("skip"), lambda robot: robot.key(pygame.K_ESCAPE)]
)
def test_phones_get_the_result_when_the_computer_shows_it(robot, monkeypatch, end):
    monkeypatch.setattr(type(robot.app), "is_learner", True)
    ana = lay_first_card(robot, position("2S", "KD", table="KS"))
    robot.wait(5)
    robot.make(Move.parse("KD x KS"))
    wait_for(robot, lambda: isinstance(robot.app.scene, CountScene))
    wait_for(robot, lambda: ana.screen.get("note") == COUNTED_THERE)
    assert [side["score"] for side in ana.screen["sides"]] == [None, None]
    assert not (ana.screen["may"]["undo"] or says(robot, "waiting"))
    robot.wait()  # A scene that has only just opened takes no click.
    end(robot)
    wait_for(robot, lambda: ana.screen["screen"] == "count")
    assert says(robot, "For the next deal, we are waiting for: Ana.")


def test_the_question_of_an_undo_is_no_pause(robot):
    ana = lay_first_card(robot, position("2S 3S", "KD 4D", table="KS"))
    wait_for(robot, lambda: ana.screen["may"]["undo"])
    table = robot.app.scene
    ana.act("undo")
    wait_for(robot, lambda: robot.app.scene is not table)
    robot.wait()
    wait_for(robot, lambda: ana.screen["question"])
    assert hosting_of(robot).party.stage is Stage.PLAYING and not ana.screen["pause"]
    robot.press("cancel")
    robot.press("menu")
    wait_for(robot, lambda: ana.screen["pause"])
