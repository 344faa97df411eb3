import pytest

from build_scripts.gallery.tours.learn import retry, solve
from tabinet.learning.review import retries
from tabinet.opponents import choose_move
from tabinet.play.sitting import Player, Sitting
from tabinet.rules import Move, Rules
from tabinet.ui.scenes.playing.count import CountScene


def review(robot, *retries):
    players = Player("Ana"), Player("Bunicul")
    robot.app.go.review(Sitting.start(players, Rules(), number=1), retries)
    robot.settle()
    return robot.app.scene


def test_the_misses_of_a_real_game_are_tried_again_and_lead_back_to_the_count(robot):
    sitting = Sitting.start((Player(), Player(level="easy")), Rules(offer=False), number=1)
    while not (game := sitting.game).is_over:
        sitting.play(choose_move(game.view(1), "easy", seed=1) if game.turn else Move(game.hands[0][0]))
    robot.app.change_settings(table="learner")
    robot.app.go_home(count := CountScene(robot.app, sitting))
    robot.wait()
    robot.press("skip", "puzzle")
    missed = retries(sitting.games, sitting.people)
    assert len(missed) == 3
    for again in missed:
        robot.settle()
        robot.make(again.missed.better)
        robot.settle()
        robot.press("next")
    assert robot.app.scene is count
    assert robot.app.store.attempts(None) == ()


@pytest.mark.parametrize(("move", "is_right"), [("KH x KS", True), ("QH x QS", True), ("4D x 4C", False)])
def test_any_equally_good_capture_is_right(robot, move, is_right):
    scene = review(robot, retry("KH QH 4D", "KS QS 4C", "4D", "KH x KS"))
    assert scene.line.text == "Ana: Here you laid down 4. What could you have taken?"
    solve(robot, Move.parse(move))
    assert (scene.exercise.is_solved, scene.exercise.mistakes) == (is_right, not is_right)


def test_a_review_says_whose_move_it_shows(robot):
    scene = review(robot, retry("KH 4D", "KS 5C", "4D", "KH x KS", seat=1))
    assert scene.line.text.startswith("Bunicul: ")


def test_a_review_can_be_skipped(robot):
    home = robot.app.scene
    review(robot, *[retry("KH 4D", "KS 5C", "4D", "KH x KS")] * 2)
    robot.press("skip", "skip")
    assert robot.app.scene is home
