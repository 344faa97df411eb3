"""The table under unsteady, doubled and impatient hands."""

import pygame
import pytest

from tabinet.rules import Card, Move
from tests.positions import cards
from tests.ui.test_gestures import played, sit


def double_click(robot, point):
    robot.click(point)
    robot.frame()
    robot.click((point[0] + 2, point[1] - 2))
    robot.wait()


def test_a_double_click_on_a_card_counts_once(robot):
    table = sit(robot, "QH 8S", "9S 6C 4D")
    for card, chosen, picks in (("QH", "QH", ""), ("6C", "QH", "6C"), ("6C", "QH", ""), ("QH", "None", "")):
        double_click(robot, robot.at(card))
        assert (str(table.selection.card), cards(table.selection.picks)) == (chosen, picks)


def test_a_drag_may_follow_a_click_at_once(robot):
    sit(robot, "9H 8S", "9S 6C")
    start = robot.at("9H")
    robot.click(start)
    robot.drag(start, robot.at("9S"))
    assert played(robot) == ["9H x 9S"]


def choose_while_the_computer_plays(robot):
    table = sit(robot, "3C 7H 9H", "7S 2D")
    robot.make(Move.parse("3C"))
    robot.wait()
    robot.pick("7H")
    assert not table.awaits_move
    return table


def test_impatient_clicks_on_a_table_card_pick_it_and_leave_the_taking_to_her(robot):
    table = choose_while_the_computer_plays(robot)
    while not table.awaits_move:
        robot.pick("7S")
        robot.frame()
    robot.pick("7S 7S")
    assert (cards(table.selection.picks), len(robot.game.sitting.game.moves)) == ("7S", 2)
    robot.wait(0.7)
    robot.click(robot.part("take").box.center)
    assert str(robot.game.sitting.game.moves[2]) == "7H x 7S"


def test_a_button_answers_as_soon_as_the_turn_has_come(robot):
    table = choose_while_the_computer_plays(robot)
    robot.key(pygame.K_SPACE)
    robot.wait_until(lambda: table.awaits_move)
    robot.press("menu")
    assert robot.has("resume")


def test_a_card_that_waits_over_its_target_shows_the_capture_when_the_turn_comes(robot):
    table = choose_while_the_computer_plays(robot)
    robot.carry(robot.at("7H"), robot.at("7S"), steps=1)
    robot.wait_until(lambda: table.awaits_move)
    robot.frame()
    assert (cards(table.board.selection.picks), table.gestures.landing) == ("7S", None)


@pytest.mark.parametrize(("kind", "moves"), [("plain", ["3C"]), ("learner", [])])
def test_a_card_that_takes_nothing_may_brush_its_neighbour_on_the_plain_table(robot, kind, moves):
    robot.app.change_settings(table=kind)
    table = sit(robot, "3C 7H", "9S KD")
    x, y = robot.at("KD")
    robot.drag(robot.at("3C"), (x + table.board.grid.width * 0.7, y))
    assert played(robot) == moves


@pytest.mark.parametrize(("seconds", "moves"), [(0.3, []), (1, ["7H"])])
def test_a_card_that_could_take_is_laid_in_the_only_free_place_if_it_waits_there(robot, seconds, moves):
    table = sit(robot, "3C 7H", "7S 9S KD QD JD")
    (free,) = table.board.grid.free
    robot.carry(robot.at("7H"), free)
    robot.wait(seconds)
    assert bool(table.gestures.landing) == bool(moves)
    robot.up(free)
    assert played(robot) == moves


def test_the_felt_between_the_table_and_the_hand_takes_a_card_too(robot):
    table = sit(robot, "3C 7H", "9S KD")
    robot.drag(robot.at("3C"), (table.layout.lane.centerx, table.layout.lane.y + 20))
    assert played(robot) == ["3C"]


def test_the_number_pad_chooses_cards(robot):
    table = sit(robot, "3C 7H", "9S KD")
    robot.key(pygame.K_KP7)
    assert table.selection.card == Card.parse("7H")
