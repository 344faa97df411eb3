"""A child meets no tablă that is not explained, and loses none, before its lesson."""

import pytest

from tabinet.learning.journey import STOPS, Contest
from tabinet.learning.lessons import LESSONS
from tabinet.learning.progress import Progress
from tabinet.learning.strength import strength_of
from tabinet.play.next_game import fair_game
from tabinet.play.sitting import Player, Sitting
from tabinet.rules import Move, Rules
from tabinet.rules.positions import position
from tabinet.ui.scenes.learn.opening import open_stop

[LESSON] = (lesson for lesson in LESSONS if lesson.key == "tabla")
EXPLAINED = "The table is empty! That is a tablă, and it is worth one more point."


@pytest.mark.parametrize(("log", "first"), [([], EXPLAINED), ([LESSON.finished()], "Tablă!")])
def test_before_its_lesson_the_first_tabla_of_a_deal_is_explained(robot, log, first):
    robot.app.change_settings(table="learner")
    robot.app.store.add_attempts(None, log)
    game = position("5H 2S 4C", "2D 2H 2C", table="AS 4D", rules=Rules(highest=5, tabla="keep"))
    robot.sit(Sitting((Player(), Player(level="beginner")), [game]))
    for move in ("5H x AS 4D", "2S x {}"):
        robot.make(Move.parse(move.format(*robot.table.board.sight.table)))
        robot.settle()
    assert [line.text for line in robot.voice.heard if "ablă" in line.text] == [first, "Tablă!"]


@pytest.mark.parametrize(("log", "rule"), [([], "keep"), ([LESSON.finished()], "lift")])
def test_her_small_games_lift_a_tabla_only_after_its_lesson(log, rule):
    strength = strength_of(Progress(log), [])
    assert fair_game(Player(), Rules(), strength).game.rules.tabla == rule
    assert fair_game(Player(), Rules(), strength._replace(highest=14)).game.rules.tabla == "lift"


def test_the_games_on_the_path_lift_tablas_from_the_lesson_on(robot):
    rules = []
    for stop in STOPS:
        if stop.activity is LESSON:
            robot.app.store.add_attempts(None, [LESSON.finished()])
        elif isinstance(stop.activity, Contest) and not stop.activity.families:
            open_stop(robot.app, stop)
            rules.append(robot.game.sitting.game.rules.tabla)
            robot.app.go_home()
    assert rules == ["keep"] * 3 + ["lift"] * 3


def test_the_table_is_called_empty_only_while_it_is_however_she_hurries(robot):
    robot.app.change_settings(table="learner")
    game = position("5H 2S 4C", "2D 2H 2C", table="AS 4D", rules=Rules(highest=5, tabla="keep"))
    robot.sit(Sitting((Player(), Player(level="beginner")), [game]))
    robot.make(Move.parse("5H x AS 4D"))
    robot.wait_until(lambda: robot.table.note == EXPLAINED)
    robot.wait(3)
    assert (robot.table.note, robot.table.board.sight.table) == (EXPLAINED, ())
    while not robot.table.board.sight.table:
        robot.game.on_hurry()
        robot.frame()
    assert robot.table.note != EXPLAINED
