import pygame
import pytest

from build_scripts.gallery.tours.learn import follow_the_hand, solve, visit
from tabinet.learning.lessons import LESSONS
from tabinet.learning.progress import Progress
from tabinet.rules import Move
from tabinet.ui.scenes.learn.cheer import CheerScene
from tabinet.ui.table.guide import tap_on_card


def done(robot):
    return Progress(robot.app.store.attempts(None)).lessons_done


def frames_drawn(robot, seconds):
    drawn = 0
    for _frame in range(round(seconds / robot.frame_seconds)):
        robot.app.needs_drawing = False
        robot.frame()
        drawn += robot.app.needs_drawing
    return drawn


@pytest.mark.parametrize(
    "settings", [{}, {"always_confirm": True, "reduced_motion": True, "count_myself": True}]
)
def test_the_hand_alone_leads_through_every_lesson(robot, settings):
    robot.app.change_settings(**settings)
    for lesson in LESSONS:
        visit(robot, f"lesson-{lesson.key}")
        while not isinstance(robot.app.scene, CheerScene):
            follow_the_hand(robot)
            robot.settle()
            robot.wait(1.5)
        follow_the_hand(robot)
    assert done(robot) == {lesson.key for lesson in LESSONS}
    assert "oops" not in robot.sounds.heard
    assert robot.sounds.heard.count("lift") == 2
    said = [line.text for line in robot.voice.heard]
    assert all(step.asking.text in said for lesson in LESSONS for step in lesson.steps)


@pytest.mark.parametrize("muddle", ["4C 5H", "4C 2S 3D", "2S 3D", "5H"])
def test_the_hand_leads_on_from_any_muddle(robot, muddle):
    exercise = visit(robot, "lesson-sum").exercise
    robot.pick(muddle)
    for _gesture in range(3):
        if not exercise.is_solved:
            follow_the_hand(robot)
    assert exercise.is_solved
    assert not exercise.mistakes


def test_a_wrong_card_comes_back_and_the_hand_shows_the_right_one(robot):
    lesson = visit(robot, "lesson-match")
    robot.pick("3H 5D")
    robot.wait(0.8)
    assert lesson.guide.shown is None
    assert robot.voice.heard[-1].text == "Not that card. Watch the hand!"
    robot.wait(2)
    assert robot.table.selection.picks == ()
    assert lesson.guide.shown == tap_on_card(robot.table.board, lesson.course.step.answer.taken[0])


def test_a_wrong_sum_is_explained_and_moves_no_card(robot):
    lesson = visit(robot, "lesson-sum")
    robot.pick("5H 4C 3D")
    robot.press("take")
    assert lesson.line.text == "3 + 4 = 7, but you need 5. That is 2 too many."
    assert robot.voice.heard[-1] == lesson.line
    assert robot.table.board.sight.table == lesson.course.step.game.table
    assert robot.app.store.attempts(None) == ()


def test_on_the_childs_turn_the_hand_waits_for_a_pause_or_a_mistake(robot):
    lesson = visit(robot, "lesson-courts")
    course = lesson.course
    for provoke in (lambda: robot.wait(6), lambda: solve(robot, Move(course.step.answer.card))):
        step = course.step
        robot.make(step.answer)
        robot.wait_until(lambda step=step: course.step is not step and robot.table.awaits_move)
        robot.wait(2)
        assert lesson.guide.shown is None
        provoke()
        robot.wait(0.6)
        assert lesson.guide.shown


def test_the_hand_comes_to_rest_and_stays_in_view(robot):
    lesson = visit(robot, "lesson-match")
    assert frames_drawn(robot, 8) > 50
    assert frames_drawn(robot, 20) == 0
    assert lesson.guide.shown


def test_with_reduced_motion_the_hand_never_moves(robot):
    robot.app.change_settings(reduced_motion=True)
    lesson = visit(robot, "lesson-match")
    assert lesson.guide.shown.end
    assert frames_drawn(robot, 8) == 0


def test_the_owl_repeats_her_question(robot):
    lesson = visit(robot, "lesson-sum")
    robot.pick("5H 2S")
    assert robot.voice.heard[-1].text == "2 + ? = 5"
    robot.press("repeat")
    assert robot.voice.heard[-1] == lesson.course.step.asking


def test_impatient_keys_after_a_right_move_skip_nothing(robot):
    lesson = visit(robot, "lesson-match")
    robot.make(lesson.course.step.answer)
    for _press in range(12):
        robot.key(pygame.K_RETURN)
        robot.wait(0.1)
    robot.settle()
    assert (robot.app.scene, lesson.course.done, lesson.exercise.is_solved) == (lesson, 1, False)


def test_a_lessons_note_keeps_out_of_the_way_of_the_hand(robot):
    scene = visit(robot, "lesson-cows")
    robot.wait_until(lambda: scene.guide.shown)
    gesture = scene.guide.shown
    assert robot.part("note").box.bottom < min(gesture.start[1], gesture.end[1]) - 48
