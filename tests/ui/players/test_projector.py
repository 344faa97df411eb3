from random import Random

import pygame
import pytest

from build_scripts.gallery.audit import faults
from tabinet.learning.attempts import write_sums
from tabinet.learning.own_numbers import own_puzzle
from tabinet.learning.skills import LEVELS
from tabinet.learning.syllabus import CROSSING_TEN, SKILLS, TO_FIVE, TO_TEN
from tabinet.play.projector import ProjectorCourse
from tabinet.ui.scenes.players.projector import ProjectorMenuScene, ProjectorScene
from tests.ui.games.support import says


def project(robot, skill=TO_TEN, own=None):
    course = ProjectorCourse(skill, Random(1), own and own_puzzle(own, Random(1)))
    robot.app.push(ProjectorScene(robot.app, course))
    robot.settle()
    return course


def take(robot, course, *, wrongly=False):
    answer = course.puzzle.answer
    for card in (answer.card, *answer.taken[wrongly:]):
        robot.click(robot.at(card))
        robot.wait(1)
    robot.press("take")
    robot.settle()


def test_space_reveals_and_then_brings_the_next_and_nobody_is_rated(robot):
    robot.app.push(ProjectorMenuScene(robot.app))
    robot.wait()
    robot.press("skill:crossing-ten", "plus")
    course = robot.app.scene.course
    assert robot.app.scene.keeps_screen_awake
    for _round in range(5):
        robot.settle()
        puzzle = course.puzzle
        assert (puzzle.topic, course.level, course.is_revealed) == (CROSSING_TEN.key, 2, False)
        robot.key(pygame.K_SPACE)
        robot.settle()
        assert (course.puzzle, course.is_revealed) == (puzzle, True)
        assert set(robot.table.selection.picks) == set(puzzle.answer.taken)
        robot.press("advance")
        assert course.puzzle.sums != puzzle.sums
    robot.settle()
    take(robot, course)
    assert course.current.is_solved
    robot.press("back", "back")
    assert robot.app.store.attempts(None) == ()


def test_no_sum_returns_even_when_the_level_changes():
    course, asked = ProjectorCourse(TO_FIVE, Random(1)), set()
    for level in (1, 1, 2, 3, 3, 0):
        asked.add(write_sums(course.puzzle.sums))
        course.change_level(level)
        course.advance()
    assert len(asked) == 6


def test_a_wrong_answer_passes_the_turn_and_the_team_that_solves_it_scores(robot):
    course = project(robot, own="3+4")
    robot.press("teams")
    robot.settle()
    assert (course.puzzle.sums, course.turn) == (((4, 3),), 0)
    take(robot, course, wrongly=True)
    robot.wait(2)
    assert (course.turn, course.teams.scores) == (1, [0, 0])
    robot.table.cancel()
    take(robot, course)
    assert course.teams.scores == [0, 1]
    robot.press("advance")
    robot.settle()
    assert course.turn == 1
    robot.press("advance")
    robot.settle()
    robot.press("take", "team:0:minus", "team:0:plus")
    assert (course.current.is_solved, course.teams.scores) == (True, [1, 1])


def test_the_teacher_sets_her_own_numbers(robot):
    course = project(robot)
    robot.press("own")
    robot.type("19 + 9")
    robot.key(pygame.K_RETURN)
    assert says(robot, "up to 20")
    robot.press(*["erase"] * 6, "key:9", "key:+", "key:4", "show")
    robot.settle()
    take(robot, course)
    assert (course.puzzle.sums, course.current.is_solved) == (((9, 4),), True)


@pytest.mark.parametrize(
    ("text", "sums", "written"),
    [
        ("7+5", "5+7", ""),
        (" 7 + 5 = 12", "5+7", ""),
        ("5+6=?", "5+6", ""),
        ("2+3+4", "2+3+4", ""),
        ("3+4=2+5", "3+4 2+5", ""),
        ("13 − 4", "4+9", "13 − 4 = ?"),
        ("13-9=", "4+9", "13 − 9 = ?"),
        ("9-2=7", "2+7", "9 − 2 = ?"),
        ("2+?=9", "2+7", "2 + ? = 9"),
        ("?+3=14", "3+11", "3 + ? = 14"),
    ],
)
def test_own_numbers_become_a_puzzle(text, sums, written):
    puzzle = own_puzzle(text, Random(1))
    assert (write_sums(puzzle.sums), puzzle.written) == (sums, written)
    assert puzzle.game.apply(puzzle.answer).piles[0]


@pytest.mark.parametrize("text", ["", "7+", "abc", "²+1", "0+3", "4-7", "4-4", "3+4=8", "1+1+1+1+1"])
def test_numbers_that_no_cards_make_are_refused_in_words(text):
    with pytest.raises(ValueError, match=r"^[A-Z].*\.$"):
        own_puzzle(text, Random(1))


@pytest.mark.parametrize(
    ("text", "written", "answer"),
    [
        ("9 + 8", "9 + 8 = ?", 17),
        ("17 = 9 + 8", "9 + 8 = ?", 17),
        ("? + 8 = 17", "8 + ? = 17", 9),
        ("17 – 3 = ?", "17 − 3 = ?", 14),
        ("13 - ? = 9", "13 − ? = 9", 4),
        ("6x?=42", "6 × ? = 42", 7),
        *((f"6 {sign} 7", "6 × 7 = ?", 42) for sign in "xX*×·"),
        *((f"42{sign}6=7", "42 ÷ 6 = ?", 7) for sign in ":/÷"),
    ],
)
def test_larger_numbers_come_as_number_cards(text, written, answer):
    puzzle = own_puzzle(text, Random(1))
    assert (puzzle.written, puzzle.card_asked.value) == (written, answer)


def test_every_sum_to_twenty_and_every_product_is_taken_with_its_inverse():
    sums = [(a, "+", "-", b, a + b) for a in range(1, 20) for b in range(1, 21 - a)]
    products = [(a, "x", ":", b, a * b) for a in range(1, 11) for b in range(1, 11)]
    for a, sign, inverse, b, whole in sums + products:
        for text in (
            f"{a}{sign}{b}",
            f"{a}{sign}?={whole}",
            f"{whole}{inverse}{a}",
            f"{whole}{inverse}?={b}",
        ):
            puzzle = own_puzzle(text, Random(1))
            assert (sorted(puzzle.sums[0]), puzzle.total) == (sorted((a, b)), whole), text
            assert puzzle.judge(puzzle.answer).right, text
            assert puzzle.game.apply(puzzle.answer).piles[0], text


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("15 + 6", "up to 20"),
        ("21 - 5", "up to 20"),
        ("12 x 3", "10 × 10"),
        ("66 : 6", "10 × 10"),
        ("42 : 5", "remainder"),
        ("5 x ? = 42", "remainder"),
        ("6 : 0", "at least 1"),
        ("9 + ? = 4", "at least 1"),
        ("6 x 7 = 41", "not equal"),
        ("5 + 6 + 7", "two numbers"),
        ("2 x 3 x 4", "examples"),
        ("1 2 + 3", "examples"),
    ],
)
def test_a_refusal_says_why(text, why):
    with pytest.raises(ValueError, match=why):
        own_puzzle(text, Random(1))


@pytest.mark.parametrize("text", ["9 + 8", "19 + 1", "20 - 19", "13 - ? = 9", "1 x 1", "10 x 10", "42 : 6"])
def test_own_numbers_are_answered_by_a_tap_and_the_next_puzzle_follows(robot, text):
    course = project(robot, own=text)
    assert faults(robot.app) == []
    robot.click(robot.at(course.puzzle.card_asked))
    robot.settle()
    assert course.current.is_solved
    robot.press("advance")
    assert course.puzzle.topic == TO_TEN.key


@pytest.mark.parametrize("skill", SKILLS.values(), ids=SKILLS)
def test_the_answers_of_every_skill_fit_the_smallest_projector(robot, skill):
    robot.app.resize(pygame.Surface((800, 600), depth=32))
    robot.app.change_settings(language="ro")
    project(robot, skill)
    robot.press("teams")
    for _level in range(LEVELS - 1):
        robot.key(pygame.K_PAGEDOWN)
        robot.settle()
        assert faults(robot.app) == []
        robot.press("plus")
