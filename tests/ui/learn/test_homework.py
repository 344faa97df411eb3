"""A teacher's task, as the child meets it."""

import pytest

from tabinet.rules import Move
from tabinet.ui.scenes.learn.cheer import CheerScene
from tests.ui.learn.test_practice import await_next, decoy, solve


@pytest.fixture
def ana(robot):
    (ana,) = robot.app.store.classes.enrol("I A", ["Pop Ana"], "en")
    robot.app.store.classes.set_task([ana], "to-ten", 10)
    robot.app.go.who()
    robot.wait()
    robot.press(f"player:{ana.id}")
    robot.wait()
    return ana


def left_is(robot, count):
    return any(label.startswith(f"Your task: {count} exercise") for label in robot.labels())


def test_she_sees_and_hears_of_it_as_soon_as_she_has_picked_her_picture(robot, ana):
    assert robot.part("next").label == "Your task: 10 exercises left"
    assert robot.app.scene.line.text.startswith("Your teacher has left you some sums.")
    robot.app.change_settings(table="plain")
    robot.app.go_home()
    assert robot.part("learn").label == "Learn: Your task: 10 exercises left"


def test_home_forgets_the_task_of_a_pupil_who_was_deleted_in_a_scene_above_it(robot, ana):
    robot.app.change_settings(table="plain")
    robot.app.go_home()
    robot.app.tell("Above home")
    robot.app.store.profiles.delete(robot.app.store.profile_id)
    robot.app.pop()
    assert robot.part("learn").label == "Learn: The game and its sums, step by step"


def test_it_counts_down_to_one_celebration_and_a_puzzle_that_she_leaves_is_still_to_do(robot, ana):
    robot.press("next")
    for left in range(10, 0, -1):
        robot.settle()
        scene = robot.app.scene
        if left == 1:
            solve(robot, Move(scene.course.puzzle.card, (decoy(scene),)))
            robot.press("back", "back", "next")
            robot.settle()
            scene = robot.app.scene
        assert left_is(robot, left)
        solve(robot, scene.course.puzzle.answer)
        await_next(robot, scene)
    assert isinstance(robot.app.scene, CheerScene) and robot.app.scene.prize.is_earned
    robot.press("next", "back")
    assert robot.part("next").label == "Let's go!"
