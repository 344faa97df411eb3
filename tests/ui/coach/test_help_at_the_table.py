import pygame
import pytest

from build_scripts.gallery.tours.table import in_progress
from tabinet import Game, Move, Rules
from tabinet.learning.coaching import remarks
from tabinet.rules import KEEP
from tabinet.rules.positions import position
from tests.positions import deck_from
from tests.ui.coach.test_debrief import SlowWorker

TABLA, WEAK, WEAKER = (Move.parse(text) for text in ("KS x 10D 4C", "4D x 4C", "3H"))


def sit(robot, *, tutor=True, rules=None):
    robot.app.change_settings(table="plain", nudge=tutor)
    game = position("KS 9H 3H 4D", "2D 2H 6C 7C", table="10D 4C", stock="JC JD", rules=rules)
    robot.sit(in_progress(game))
    return robot.game.sitting


def make(robot, move):
    robot.make(move)
    robot.wait()


def test_the_hint_gives_the_foxs_move_with_its_reason_and_marks_the_deal(robot):
    sitting = sit(robot, tutor=False)
    robot.press("hint")
    assert robot.table.hint.move == TABLA
    assert "clears the table" in robot.table.note
    assert sitting.helped
    make(robot, TABLA)
    assert robot.app.store.attempts(None) == ()  # Asking the Fox is no sign of trouble with sums.


def test_without_the_tutor_a_costly_move_is_played_and_the_deal_is_unhelped(robot):
    sitting = sit(robot, tutor=False)
    make(robot, WEAKER)
    assert (sitting.game.moves[0], sitting.helped) == (WEAKER, False)


def test_the_tutor_lets_a_good_move_pass_but_the_deal_counts_as_helped(robot):
    sitting = sit(robot)
    make(robot, TABLA)
    assert (sitting.game.moves[0], sitting.helped) == (TABLA, True)


@pytest.mark.parametrize("move", [WEAK, WEAKER])
def test_the_tutor_asks_before_a_costly_move_and_the_player_may_insist(robot, move):
    sitting = sit(robot)
    make(robot, move)
    assert robot.table.note.startswith("Sure? Costs ")
    assert " on average. " in robot.table.note
    assert "king" not in robot.table.note  # It would give the answer away.
    assert (sitting.game.moves, sitting.helped) == ((), True)
    robot.press("insist")
    assert sitting.game.moves[0] == move


@pytest.mark.parametrize(
    "think_again",
    [
        lambda robot: robot.press("think"),
        lambda robot: robot.key(pygame.K_ESCAPE),
        lambda robot: robot.key(pygame.K_RETURN),
    ],
)
def test_the_tutor_asks_about_each_costly_move_once(robot, think_again):
    sitting = sit(robot)
    for move in (WEAK, WEAKER):
        make(robot, move)
        assert robot.has("insist")
        robot.wait(2)
        think_again(robot)
        robot.wait()
        assert (sitting.game.moves, robot.table.note, robot.has("insist")) == ((), "", False)
    make(robot, WEAK)
    assert sitting.game.moves[0] == WEAK


def test_choosing_another_card_answers_the_question(robot):
    sit(robot)
    make(robot, WEAKER)
    robot.pick("KS")
    assert (robot.has("insist"), robot.table.selection.card) == (False, TABLA.card)


def test_an_illegal_move_is_refused_and_not_weighed(robot):
    sitting = sit(robot, rules=Rules(must_capture=True))
    make(robot, WEAKER)
    assert (robot.table.note, sitting.helped) == ("House rule: if you can take, you must.", False)


def test_a_hint_that_comes_after_the_move_is_dropped(robot):
    robot.app.worker = worker = SlowWorker()
    sitting = sit(robot, tutor=False)
    robot.press("hint")
    make(robot, WEAKER)
    worker.step()
    robot.settle()
    assert (robot.table.hint, sitting.helped) == (None, False)


def test_the_offer_can_be_thought_over_too(robot, monkeypatch):
    monkeypatch.setattr(remarks, "COSTLY", 0.5)
    robot.app.change_settings(table="plain", nudge=True)
    robot.sit(in_progress(Game.start(deck_from("10D 9C 8H 7S"))))
    robot.press("refuse")
    assert robot.table.note.startswith("Sure?")
    robot.press("think", "keep")
    assert robot.game.sitting.game.moves == (KEEP,)
