import pytest

from tabinet import Move, Rules
from tabinet.learning.coaching.remarks import remark_on
from tabinet.play.sitting import Player, Sitting
from tabinet.rules.positions import position
from tabinet.ui.scenes.coach.debrief import DebriefScene
from tabinet.ui.scenes.coach.retry import RetryScene
from tests.ui.games.support import deal, fumble, says


def retry(robot, played="3H", rules=None, on_answer=None):
    game = position("KS KH 3H 4D", "2D 2H 6C 7C", table="10D 4C", stock="JC JD", rules=rules)
    move = Move.parse(played)
    sitting = Sitting((Player(), Player(level="easy")), [game, game.apply(move)], 1)
    robot.app.push(RetryScene(robot.app, sitting, remark_on(game.view(0), move), on_answer))
    robot.settle()
    return robot.app.scene


def make(robot, move):
    robot.make(Move.parse(move))
    robot.wait()
    robot.settle()


def test_only_the_seats_own_hand_shows(robot):
    retry(robot)
    assert robot.table.board.sight.open_seats == {0}
    assert says(robot, "In the game: lay down the 3.")


@pytest.mark.parametrize("king", ["KS", "KH"])
def test_a_weak_try_is_explained_and_any_move_as_good_as_the_best_is_right(robot, king):
    scene = retry(robot)
    make(robot, "4D x 4C")
    assert scene.moment.solution is None
    assert says(robot, "Look again at what you can take.")
    assert not says(robot, "king")
    assert not robot.table.selection
    make(robot, f"{king} x 10D 4C")
    assert says(robot, "Yes, that is the best move!")
    assert robot.table.board.sight.table == ()
    robot.press("play_on")
    again = robot.game.sitting
    assert (str(again.game.moves[0]), again.helped) == (f"{king} x 10D 4C", True)


def test_the_hint_shows_the_foxs_choice(robot):
    retry(robot)
    robot.press("hint")
    assert [card.value for card in robot.table.hinted] == [14, 10, 4]


@pytest.mark.parametrize(
    ("first", "is_right"),
    [
        (lambda robot: None, True),
        (lambda robot: make(robot, "4D x 4C"), False),
        (lambda robot: robot.press("hint"), False),
        (lambda robot: robot.press("lines", "back"), False),
    ],
)
def test_only_a_first_try_without_help_counts_as_right(robot, first, is_right):
    answers = []
    retry(robot, on_answer=answers.append)
    first(robot)
    make(robot, "KS x 10D 4C")
    assert answers == [is_right]


def test_an_illegal_try_says_why(robot):
    scene = retry(robot, "4D x 4C", Rules(must_capture=True))
    make(robot, "3H")
    assert says(robot, "if you can take, you must")
    assert scene.moment.solution is None


def test_every_turning_point_can_be_solved_and_leads_back(robot):
    sitting = deal(3)
    robot.app.go.debrief(sitting)
    robot.wait()
    for number in (1, 2, 3):
        robot.press(f"retry:{number}")
        robot.settle()
        robot.press("hint")
        make(robot, str(robot.table.hint.move))
        robot.press("done")
        assert isinstance(robot.app.scene, DebriefScene)


def test_random_input_breaks_nothing(robot):
    sitting = deal(3, rules=Rules(highest=10))

    def open_retry(app):
        app.go.replay(sitting)
        app.go.debrief(sitting)
        robot.wait()
        robot.press("retry:1")

    assert {"RetryScene", "DebriefScene"} <= fumble(robot, 1, [open_retry], steps=120)
