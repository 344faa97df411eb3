"""A child's way through a screen reader: nothing stale, no empty hint, and no words that need eyes."""

import re

import pygame
import pytest

from build_scripts.gallery.tours.learn import visit
from tabinet.learning.family_words import counting_hint
from tabinet.learning.gift_names import GIFT_NAMES
from tabinet.learning.hints import capture_hints
from tabinet.learning.lessons import LESSONS
from tabinet.learning.village import GIFTS
from tabinet.rules import Move, Rules
from tabinet.rules.equations import FIRST, RESULT, SECOND, Equation
from tabinet.rules.families import Operation
from tabinet.ui.scenes.learn.lesson import LessonScene
from tests.ui.test_playing_by_ear import heard, listen

NEEDS_EYES = re.compile(r"yellow|golden|coin|dots|\brows?\b|circles|this card", re.IGNORECASE)


def test_a_lesson_opened_from_home_begins_with_its_task_and_not_with_the_path(robot):
    listen(robot).app.go.next_stop()
    assert heard(robot) == ["A 3 takes another 3.", "To choose a card, type its number."]


def test_a_dialog_does_not_silence_the_scene_below(robot):
    listen(robot).app.go.next_stop()
    robot.app.tell("The disk is full")
    assert "A 3 takes another 3." in heard(robot)


def test_enter_leads_on_after_every_lesson_and_each_gift_has_a_name(robot):
    robot.frame_seconds = 0.5
    robot.app.go.learn()
    path = robot.app.scene
    for _lesson in range(2):
        robot.wait()
        robot.walk_to(f"stop:{path.next.key}")
        path.focus = path.focused.identity
        robot.key(pygame.K_RETURN)
        lesson = robot.app.scene
        while isinstance(robot.app.scene, LessonScene):
            robot.wait_until(lambda: robot.table.awaits_move)
            step = lesson.exercise
            robot.make(step.answer)
            robot.wait_until(lambda at=step, its=lesson: robot.app.scene is not its or its.exercise is not at)
        robot.wait()
        robot.press("next")
        assert path.focused.name == f"stop:{path.next.key}"
    robot.wait()
    robot.press("village")
    assert robot.part("thing:cat").label == "The cat"
    assert GIFT_NAMES.keys() == GIFTS.keys()


@pytest.mark.parametrize("key", ["h", "u"])
def test_asking_in_a_lesson_tells_the_pending_step_every_time(robot, key):
    visit(listen(robot), f"lesson-{LESSONS[1].key}")
    robot.wait_until(lambda: robot.table.awaits_move)
    heard(robot, "5", "2")
    for _time in range(2):
        robot.wait()
        said = heard(robot, key)
        robot.wait()
        assert " ".join(said + heard(robot)).count("Choose 3 of diamonds on the table.") == 1


def test_no_lesson_needs_eyes():
    said = [step.asking.words for lesson in LESSONS for step in lesson.steps]
    assert not list(filter(NEEDS_EYES.search, said))


@pytest.mark.parametrize(
    ("asked", "words"),
    [
        (Equation(Operation.PRODUCTS, 5, 4, 20, unknown=RESULT), "Count in steps of 5, 4 times."),
        (Equation(Operation.PRODUCTS, 5, 4, 20, unknown=SECOND), "Count in steps of 5, up to 20."),
        (Equation(Operation.PRODUCTS, 20, 5, 4, True, FIRST), "Count in steps of 5, 4 times."),
        (Equation(Operation.PRODUCTS, 20, 5, 4, True, SECOND), "Count in steps of 4, up to 20."),
        (Equation(Operation.PRODUCTS, 20, 5, 4, True, RESULT), "Count in steps of 5, up to 20."),
        (Equation(Operation.SUMS, 9, 4, 13, unknown=SECOND), "Start at 9, and count on to 13."),
        (Equation(Operation.SUMS, 13, 9, 4, True, RESULT), "Start at 13, and count back 9."),
    ],
)
def test_a_hint_to_count_gives_the_known_numbers_in_place_of_the_picture(asked, words):
    assert counting_hint(asked).words.startswith(words)


def test_a_hint_names_its_card_first():
    line = capture_hints(Move.parse("5H x 2S 3D"), Rules())[0].line
    assert line.words == "Play 5 of hearts. Which cards make 5 together?"
    assert line.text.startswith("Play this card.")
