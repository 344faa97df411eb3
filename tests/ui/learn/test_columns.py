"""Adding in columns, a digit at a time."""

import pytest

from build_scripts.gallery.tours.learn import follow_the_hand
from tabinet.learning.counting import ColumnSum
from tabinet.play.adding_up import AddingUp
from tabinet.play.courses import OwnTallies
from tabinet.ui.scenes.learn.adding_up import AddingUpScene
from tests.play.test_courses import write


@pytest.mark.parametrize("typed", ["5 0 1", "15 0 1", "5 10", "15 10", "105"])
def test_the_digit_is_right_and_so_is_all_that_she_has_worked_out(typed):
    work = AddingUp(ColumnSum(96, 9))
    for number in typed.split():
        assert not work.is_solved
        verdict = write(work, number)
        assert verdict.right
    assert (work.is_solved, work.is_touched, verdict.text) == (True, False, "96 + 9 = 105")


def test_the_ten_is_carried_twice():
    work = AddingUp(ColumnSum(96, 9))
    carried = "Remember the 1 that you carried!"
    assert write(work, 5).text == f"Write 5, and carry 1. Now add the tens. {carried}"
    assert write(work, 0).text == f"Write 0, and carry 1. Now the hundreds. {carried}"


@pytest.mark.parametrize(
    ("given", "text"),
    [
        (14, "That is too few. Count once more!"),
        (16, "That is too many. Count once more!"),
        (9, "Count once more! Write only the last digit."),
        (1, "Count once more! Write only the last digit."),
    ],
)
def test_a_correction_is_true_however_she_meant_her_number(given, text):
    assert write(AddingUp(ColumnSum(96, 9)), given).text == text


def test_the_hand_writes_one_digit_in_each_box(robot):
    work = AddingUp(ColumnSum(96, 9), is_shown=True)
    robot.app.push(AddingUpScene(robot.app, OwnTallies([work], None)))
    robot.wait()
    assert work.asking.text == "First add the ones. 6 + 9 = 15. Now write 5."
    for digit in "501":
        work.show()
        robot.app.scene.refresh()
        follow_the_hand(robot)
        assert work.typed == digit
        follow_the_hand(robot)
    assert (work.is_solved, work.mistakes) == (True, 0)
