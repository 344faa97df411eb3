import pygame
import pytest

from build_scripts.gallery.tours.learn import follow_the_hand
from tabinet.learning.lessons import LESSONS
from tabinet.learning.progress import Progress
from tabinet.rules import Move
from tabinet.ui.scenes.learn.cheer import CheerScene
from tabinet.ui.scenes.learn.lesson import LessonScene
from tabinet.ui.scenes.learn.path import LearnScene
from tabinet.ui.scenes.learn.small_games import SmallGamesScene
from tabinet.ui.scenes.playing.game import GameScene


def done(robot):
    return Progress(robot.app.store.attempts(None)).lessons_done


def start(robot, key):
    robot.app.push(LessonScene(robot.app, next(lesson for lesson in LESSONS if lesson.key == key)))
    robot.settle()
    return robot.app.scene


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
def test_the_hand_alone_leads_from_learn_through_every_lesson_into_a_small_game(robot, settings):
    robot.app.change_settings(**settings)
    robot.press("learn")
    for _gesture in range(150):
        if isinstance(robot.app.scene, GameScene):
            break
        follow_the_hand(robot)
    assert robot.app.scene.sitting.game.rules.highest == 5
    assert done(robot) == {lesson.key for lesson in LESSONS}
    assert "oops" not in robot.sounds.heard
    assert robot.sounds.heard.count("lift") == 2


@pytest.mark.parametrize("muddle", ["4C 5H", "4C 2S 3D", "2S 3D", "5H"])
def test_the_hand_leads_on_from_any_muddle(robot, muddle):
    lesson = start(robot, "sum")
    robot.pick(muddle)
    for _gesture in range(3):
        if not lesson.praise:
            follow_the_hand(robot)
    assert lesson.praise
    assert not lesson.mistakes


def test_a_wrong_sum_is_explained_and_moves_no_card(robot):
    lesson = start(robot, "sum")
    robot.pick("5H 4C 3D")
    robot.press("take")
    assert lesson.note == "3 + 4 = 7, but you need 5. That is 2 too many."
    assert lesson.board.game.table == lesson.step.game.table
    assert robot.app.store.attempts(None) == ()
    robot.pick("4C")
    assert lesson.note == ""


def test_on_the_childs_turn_the_hand_waits_for_a_pause_or_a_mistake(robot):
    lesson = start(robot, "courts")
    for index, provoke in ((1, lambda: robot.wait(5)), (2, lambda: robot.make(Move(lesson.step.move.card)))):
        robot.make(lesson.step.move)
        robot.wait_until(lambda index=index: lesson.index == index and lesson.awaits_move)
        robot.wait(2)
        assert lesson.guide.shown is None
        provoke()
        robot.wait()
        assert lesson.guide.shown
        robot.press("cancel")


def test_the_hand_comes_to_rest_and_stays_in_view(robot):
    lesson = start(robot, "match")
    assert frames_drawn(robot, 8) > 50
    assert frames_drawn(robot, 20) == 0
    assert lesson.guide.shown


def test_with_reduced_motion_the_hand_never_moves(robot):
    robot.app.change_settings(reduced_motion=True)
    lesson = start(robot, "match")
    assert lesson.guide.shown.end
    assert frames_drawn(robot, 8) == 0


def test_learn_starts_the_first_unfinished_lesson_with_the_others_one_back_away(robot):
    robot.app.store.add_attempts(None, [LESSONS[0].finished(), LESSONS[2].finished()])
    robot.press("learn")
    assert robot.app.scene.lesson is LESSONS[1]
    robot.press("back")
    assert isinstance(robot.app.scene, LearnScene)
    robot.press("lesson:match")
    assert robot.app.scene.lesson is LESSONS[0]


def test_whoever_has_finished_the_last_lesson_gets_the_choice(robot):
    robot.app.store.add_attempts(None, [LESSONS[-1].finished()])
    robot.press("learn")
    assert isinstance(robot.app.scene, LearnScene)


def test_skipped_lessons_are_not_marked_and_any_opponent_plays_the_small_games(robot):
    robot.press("learn", *["skip"] * len(LESSONS))
    assert isinstance(robot.app.scene, SmallGamesScene)
    assert done(robot) == set()
    robot.press("level:hard", "up-to:10")
    sitting = robot.app.scene.sitting
    assert (sitting.game.rules.highest, sitting.players[1].level) == (10, "hard")


def test_a_finished_lesson_can_be_repeated(robot):
    start(robot, "groups")
    while not isinstance(robot.app.scene, CheerScene):
        robot.make(robot.table.step.move)
        robot.wait(5)
    robot.press("again")
    assert (robot.app.scene.lesson.key, robot.app.scene.index) == ("groups", 0)


def test_impatient_keys_after_a_right_move_skip_nothing(robot):
    lesson = start(robot, "match")
    robot.key(pygame.K_SPACE)
    lesson.focus = "card:3S"
    robot.key(pygame.K_SPACE)
    robot.settle()
    assert lesson.praise
    robot.key(pygame.K_RETURN)
    robot.settle()
    assert (robot.app.scene, lesson.index) == (lesson, 1)
