from contextlib import closing

import pytest

from build_scripts.gallery.tours.den import store_days_ago
from build_scripts.robot import Robot
from tabinet.learning.progress import Progress
from tabinet.play.second_chances import remark_to_retry
from tabinet.play.sitting import Player, Sitting
from tabinet.rules import Rules
from tabinet.storage.figures import mistake_key
from tests.play.support import played_out
from tests.ui.den.support import pass_days
from tests.ui.games.support import says


@pytest.fixture
def game(robot):
    """Ana played it badly three days ago, and never opened its review."""
    store = robot.app.store
    store.profiles.create("Ana")
    sitting = played_out(Sitting.start((robot.app.person, Player(level="easy")), Rules(), number=3))
    store_days_ago(store, sitting, 3)
    return sitting


def to_den(robot):
    robot.app.go_home()
    robot.wait()
    robot.press("den")


def answer(robot, *, is_right):
    """Opens the puzzle that waits, answers it and leaves."""
    (mistake,) = robot.app.scene.mistakes.chances.waiting
    robot.press("second_chance")
    robot.settle()
    assert (robot.table.board.sight.open_seats, robot.table.options.shows_cards_seen) == ({0}, True)
    verdict = remark_to_retry(robot.app.scene.sitting, 0, mistake.move).verdict
    robot.make(verdict.best if is_right else verdict.played)
    robot.wait()
    robot.settle()
    robot.press("back")


def test_a_mistake_comes_back_on_any_computer_until_it_is_put_right(
    robot, game, monkeypatch, tmp_path_factory
):
    to_den(robot)
    assert says(robot, "1 move to put right")
    answer(robot, is_right=False)
    assert (says(robot, "Done for today"), says(robot, "bring that one back")) == (True, True)
    pass_days(monkeypatch, 2)
    robot.wait()
    assert says(robot, "1 move to put right")

    home, ana = robot.app.store, robot.app.store.profile_id
    with closing(Robot(tmp_path_factory.mktemp("school"))) as school:
        school.app.store.exports.merge(home.exports.player_file(ana))
        school.app.store.profiles.choose(ana)
        to_den(school)
        answer(school, is_right=True)
        assert says(school, "You found it!")
        home.exports.merge(school.app.store.exports.player_file(ana))
    pass_days(monkeypatch, 30)
    robot.wait()
    robot.press("second_chance")
    assert says(robot, "Put right so far: 1")

    progress = Progress(home.attempts(ana))
    assert (len(home.attempts(ana)), progress.knowledge.answers, progress.puzzles) == (2, 0, 0)
    assert (home.needs(ana).is_learner, home.statistics(ana).games) == (False, 1)


def test_a_stored_move_that_is_no_mistake_is_dropped(robot, game):
    robot.app.store.figures.keep(mistake_key(game.id, 0), 999)
    to_den(robot)
    robot.press("second_chance")
    assert says(robot, "Nothing to put right today")
