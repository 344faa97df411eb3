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
    robot.type("9 + 9")
    robot.key(pygame.K_RETURN)
    assert says(robot, "from 1 to 14")
    robot.press("erase", "key:4", "show")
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


@pytest.mark.parametrize("text", ["", "7+", "abc", "²+1", "9+9", "0+3", "4-7", "4-4", "3+4=8", "1+1+1+1+1"])
def test_numbers_that_no_cards_make_are_refused_in_words(text):
    with pytest.raises(ValueError, match=r"^[A-Z].*\.$"):
        own_puzzle(text, Random(1))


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
