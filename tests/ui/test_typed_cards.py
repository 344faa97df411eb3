"""Playing by the keys: values are typed, and Enter does what the screen marks."""

import pygame
import pytest

from build_scripts.gallery.tours.table import in_progress
from tabinet.rules.family_rules import TABLES, times_tables
from tabinet.rules.positions import position
from tests.positions import cards
from tests.ui.test_gestures import played, sit


def keys(robot, text):
    for sign in text:
        robot.key({"↓": pygame.K_DOWN}.get(sign) or ord(sign))


def marked(robot):
    """The name of the part that wears Enter."""
    caps = [part.box for part in robot.app.scene.parts if part.name == "enter"]
    return next((part.name for part in robot.app.scene.targets if part.box.collidelist(caps) >= 0), None)


@pytest.mark.parametrize(
    ("hand", "table", "typed", "move"),
    [
        ("9H 8S", "4C 5D KD", "945", "9H x 4C 5D"),
        ("9H 8S", "4C 5D KD", "9 4+5", "9H x 4C 5D"),
        ("9H 8S", "4C 5D KD", "8945", "9H x 4C 5D"),
        ("QH AS", "10C 3D KD", "13103", "QH x 10C 3D"),
        ("QH AS", "JC AD KD", "qja", "QH x AD JC"),
        ("QH AS", "JC AD KD", "d121", "QH x AD JC"),
        ("QH AS", "JC AD 2D", "q1 2", None),
        ("QH AS", "8C 3D KD", "1 83", "AS x 3D 8C"),
        ("QH AS", "8C 3D KD", "1183", "AS x 3D 8C"),
        ("2H 8S", "AC AD KD", "211", "2H x AC AD"),
        ("9H QS", "AC 3D 5D", "9135", "9H x 3D 5D AC"),
        ("10H 10D", "6C 4D KD", "1064", "10D x 4D 6C"),
        ("10H 10D", "KD", "10\r", "10H"),
        ("10H 10D", "KD", "1010\r", "10D"),
        ("9H 8S", "4C 5D 3D", "93\b45", "9H x 4C 5D"),
        ("9H 8S", "4C 5D KD", "9↓\r", "9H"),
        ("9H 8S", "4C 4D 5D 5S", "945\r", "9H x 4C 5D"),
    ],
)
def test_values_are_typed(robot, hand, table, typed, move):
    robot.app.change_settings(always_confirm=move is None)
    sit(robot, hand, table)
    keys(robot, typed)
    assert played(robot) == ([move] if move else [])
    assert move or cards(robot.table.selection.picks) == "AD 2D"


@pytest.mark.parametrize(
    ("typed", "move"),
    [("10010 10", "100A x 10B 10C"), ("4267", "42A x 6A 7A"), ("4 24 6", "4A x 24A 6A"), ("10 10010", None)],
)
def test_number_cards_are_typed_up_to_100(robot, typed, move):
    game = position("100A 42A 4A 10A", "1A", table="10B 10C 6A 7A 24A", rules=times_tables(TABLES))
    robot.sit(in_progress(game))
    keys(robot, typed)
    assert [set(made.split()) for made in played(robot)] == ([set(move.split())] if move else [])


def test_a_value_that_could_go_on_waits_and_shows_its_cards(robot):
    table = sit(robot, "AS QH 8S", "KD")
    keys(robot, "1")
    robot.wait(5)
    assert (table.selection.card, cards(table.half_typed), marked(robot)) == (None, "AS QH", "card:AS")
    keys(robot, "\r\r")
    assert (str(table.selection.card), played(robot)) == ("AS", [])


def test_a_value_that_no_card_has_chooses_nothing(robot):
    table = sit(robot, "QH 5S", "KD")
    keys(robot, "715")
    assert (table.selection.card, robot.sounds.heard[-2:]) == (None, ["oops", "oops"])


def test_values_that_are_typed_ahead_choose_but_do_not_pick(robot):
    table = sit(robot, "3C 8H 4H", "4S 4D")
    keys(robot, "3\r844")
    assert (moves := robot.game.sitting.game.moves) and str(moves[0]) == "3C"
    assert (str(table.selection.card), table.selection.picks) == ("8H", ())


def test_with_quick_capture_enter_takes_what_is_lit(robot):
    robot.app.change_settings(quick_capture=True)
    table = sit(robot, "9H KS", "4C 5D QD")
    keys(robot, "9")
    assert (cards(table.board.selection.picks), marked(robot)) == ("4C 5D", "take")
    keys(robot, "\r")
    assert played(robot) == ["9H x 4C 5D"]
    assert robot.app.store.attempts(None) == ()


@pytest.mark.parametrize("kind", ["plain", "learner"])
def test_enter_lays_down_only_a_card_that_can_take_nothing(robot, kind):
    robot.app.change_settings(table=kind, nudge=False)
    table = sit(robot, "9H KS", "4C 5D QD")
    keys(robot, "9")
    assert (marked(robot), robot.part("down").label) == (None, "Down arrow")
    keys(robot, "\r")
    assert played(robot) == [] and table.note.startswith("Type the cards")
    keys(robot, "k")
    assert marked(robot) == "lay_down" and table.landing
    keys(robot, "\r")
    assert played(robot) == ["KS"]


@pytest.mark.parametrize(
    ("kind", "hints", "typed", "moves"),
    [
        ("plain", "h", "9", ["9H x 4C 5D"]),
        ("plain", "h", "2", []),
        ("learner", "hh", "9", []),
        ("learner", "hhhh", "9", ["9H x 4C 5D"]),
    ],
)
def test_after_a_hint_enter_makes_its_move_or_none(robot, kind, hints, typed, moves):
    robot.app.change_settings(table=kind)
    sit(robot, "9H 2S", "4C 5D")
    keys(robot, hints)
    robot.frame()
    keys(robot, f"{typed}\r")
    assert played(robot) == moves


def test_after_the_pointer_the_first_enter_only_shows_what_it_would_do(robot):
    sit(robot, "9H KS", "QD")
    robot.pick("9H")
    keys(robot, "\r\r")
    assert (played(robot), marked(robot)) == ([], "lay_down")
    robot.wait(1)
    keys(robot, "\r")
    assert played(robot) == ["9H"]
