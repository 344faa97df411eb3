"""At the table: questions that one card answers, the pips that leave, and leaving by Esc."""

from random import Random

import pygame
import pytest

from build_scripts.gallery.tours.learn import follow_the_hand, visit
from build_scripts.gallery.tours.one_card import wrong_card
from tabinet.learning import questions
from tabinet.learning.fading import Help
from tabinet.learning.journey import STOPS, Contest
from tabinet.learning.own_numbers import own_puzzle
from tabinet.learning.syllabus import TAKING_AWAY
from tabinet.play.courses import Course
from tabinet.play.exercise import puzzle_exercise
from tabinet.play.projector import ProjectorCourse
from tabinet.ui.scenes.learn.exercise import ExerciseScene
from tabinet.ui.scenes.learn.opening import open_stop
from tabinet.ui.scenes.players.projector import ProjectorScene
from tests.learning.test_one_card import PUZZLES

NAMES = ("BIGGEST", "SMALLEST", "SO_MANY_MORE", "SO_MANY_LESS", "DIFFERENCE", "MISSING_NUMBER", "TAKE_AWAY")
ONE_OF_EACH = {name: next(p for p in PUZZLES if p.question is getattr(questions, name)) for name in NAMES}
each_question = pytest.mark.parametrize("puzzle", ONE_OF_EACH.values(), ids=NAMES)


class Twice(Course):
    def __init__(self, puzzle, degree):
        self.puzzle, self.degree, self.written = puzzle, degree, puzzle.written
        super().__init__(2)

    def _make(self):
        return puzzle_exercise(self.puzzle, self.degree)


def ask(robot, puzzle, degree=Help.PIPS):
    robot.app.push(scene := ExerciseScene(robot.app, Twice(puzzle, degree)))
    robot.settle()
    return scene.exercise


def drawn(robot, monkeypatch):
    """How many pips lie on the strip, how many of them are crossed out, and the numbers on them."""
    canvas, calls = robot.app.canvas, {"disc": [], "icon": [], "text": []}
    with monkeypatch.context() as patch:
        for name, seen in calls.items():
            patch.setattr(canvas, name, lambda first, *rest, seen=seen, **more: seen.append(first))
        robot.table.strip.draw(canvas)
    return (
        len(calls["disc"]),
        calls["icon"].count("cancel"),
        [text for text in calls["text"] if text.isdigit()],
    )


@each_question
@pytest.mark.parametrize("degree", Help)
def test_one_tap_answers_and_there_is_no_button(robot, puzzle, degree):
    exercise = ask(robot, puzzle, degree)
    assert not robot.has("take")
    assert not robot.has("cancel")
    robot.click(robot.at(puzzle.card_asked))
    assert (exercise.is_solved, exercise.is_touched) == (True, False)
    assert robot.voice.heard[-1] == puzzle.answering


@pytest.mark.parametrize("name", ["BIGGEST", "SMALLEST"])
def test_the_card_in_the_hand_answers_as_well(robot, name):
    exercise = ask(robot, puzzle := ONE_OF_EACH[name])
    robot.click(robot.at(puzzle.card))
    assert (exercise.is_solved, exercise.is_touched) == (True, False)


@pytest.mark.parametrize("text", ["8 - 4", "4 + ? = 8"])
def test_of_two_cards_with_the_right_number_the_one_that_is_picked_already_answers_too(robot, text):
    exercise = ask(robot, puzzle := own_puzzle(text, Random(1)))
    robot.click(robot.at(wrong_card(puzzle)))
    robot.wait(3)
    robot.app.scene.right_click()
    assert exercise.is_as_asked
    robot.click(robot.at(puzzle.given[0]))
    assert (exercise.is_solved, exercise.mistakes) == (True, 1)


@each_question
def test_the_card_may_also_be_dragged_as_in_a_game(robot, puzzle):
    exercise = ask(robot, puzzle)
    robot.drag(robot.at(puzzle.card), robot.at(puzzle.groups[0][-1].card))
    assert (exercise.is_solved, exercise.mistakes) == (True, 0)


@each_question
def test_a_wrong_card_is_explained_and_goes_back_and_after_two_the_hand_shows_one_tap(robot, puzzle):
    exercise = ask(robot, puzzle)
    for mistakes in (1, 2):
        robot.click(robot.at(wrong_card(puzzle)))
        assert exercise.mistakes == mistakes
        assert robot.voice.heard[-1].text == puzzle.judge(puzzle.move_with(wrong_card(puzzle))).text
        robot.wait(3)
        assert (robot.table.selection.card, robot.table.selection.picks) == (puzzle.start, puzzle.given)
    follow_the_hand(robot)
    assert (exercise.is_solved, exercise.mistakes) == (True, 2)


@each_question
def test_a_child_who_only_follows_the_hand_is_never_led_to_a_wrong_card(robot, puzzle):
    exercise = ask(robot, puzzle)
    for _gesture in range(3):
        follow_the_hand(robot)
    assert (exercise.is_solved, exercise.mistakes) == (True, 0)


@each_question
def test_impatient_taps_do_not_answer_the_next_puzzle(robot, puzzle):
    first, scene = ask(robot, puzzle), robot.app.scene
    point = robot.at(puzzle.card_asked)
    for _tap in range(40):
        robot.click(point)
        robot.wait(0.15)
    assert scene.exercise is not first
    assert robot.table.awaits_move
    assert (scene.exercise.is_solved, scene.exercise.mistakes) == (False, 0)


def test_ten_pips_are_laid_out_two_leave_and_none_has_a_number_until_she_answers(robot, monkeypatch):
    puzzle, seen = own_puzzle("10 - 2", Random(1)), []
    robot.after_frame = lambda: seen.append(drawn(robot, monkeypatch))
    ask(robot, puzzle)
    robot.wait(5)
    assert [*dict.fromkeys(crossed for pips, crossed, _numbers in seen if pips == 10)] == [0, 1, 2]
    robot.press("hint")
    assert not any(numbers for _pips, _crossed, numbers in seen)
    assert robot.part("sum").label == "10 − 2 = ?"
    robot.click(robot.at(puzzle.card_asked))
    robot.wait(0.2)
    assert seen[-1] == (10, 2, list("12345678"))


@pytest.mark.parametrize(("degree", "pips"), [(Help.TRACK, 13), (Help.WRITTEN, 0), (Help.UNAIDED, 0)])
def test_the_pips_fade_with_the_help_and_a_hint_brings_them_back(robot, monkeypatch, degree, pips):
    ask(robot, own_puzzle("13 - 5", Random(1)), degree)
    assert drawn(robot, monkeypatch)[0] == pips
    robot.press("hint")
    assert drawn(robot, monkeypatch) == (13, 5, [])


def test_the_projector_takes_away_too_and_counts_what_is_left_with_the_answer(robot, monkeypatch):
    robot.app.push(
        ProjectorScene(robot.app, ProjectorCourse(TAKING_AWAY, Random(1), own_puzzle("7-3", Random(1))))
    )
    robot.settle()
    robot.wait(5)
    assert drawn(robot, monkeypatch) == (7, 3, [])
    robot.press("advance")
    assert (robot.part("sum").label, drawn(robot, monkeypatch)) == ("7 − 3 = 4", (7, 3, list("1234")))


@each_question
def test_esc_leaves_a_question_whose_cards_start_picked(robot, puzzle):
    ask(robot, puzzle)
    robot.key(pygame.K_ESCAPE)
    assert not isinstance(robot.app.scene, ExerciseScene)


@pytest.mark.parametrize(
    "stop", [s for s in STOPS if not isinstance(s.activity, Contest)], ids=lambda s: s.key
)
def test_esc_drops_her_own_cards_and_then_leaves_any_exercise(robot, stop):
    home = robot.app.scene
    open_stop(robot.app, stop)
    robot.settle()
    if isinstance(scene := robot.app.scene, ExerciseScene) and not scene.exercise.card_to_tap:
        robot.click(robot.at(scene.exercise.answer.card))
        robot.key(pygame.K_ESCAPE)
        assert (robot.app.scene, robot.table.selection.card) == (scene, None)
    robot.key(pygame.K_ESCAPE)
    assert robot.app.scene is home


@pytest.mark.parametrize(("key", "has_button"), [("to-five", True), ("taking-away", False)])
def test_her_first_puzzle_tells_of_the_yellow_button_only_if_it_needs_one(robot, key, has_button):
    assert ("yellow button" in visit(robot, key).line.text) == has_button
