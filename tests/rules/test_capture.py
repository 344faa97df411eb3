import pytest

from tabinet import Rules
from tabinet.rules import Reason
from tabinet.rules.positions import position
from tests.positions import cards, play, refusal


def test_one_card_takes_several_groups():
    game = play(position("9H", "3D", table="2C 7S 4D 5S KH"), "9H x 2C 7S 4D 5S")
    assert cards(game.table) == "KH"
    assert sorted(cards(game.piles[0]).split()) == ["2C", "4D", "5S", "7S", "9H"]


def test_nobody_has_to_take_every_group_or_any():
    game = position("9H", "3D", table="9S 4D 5S")
    assert cards(play(game, "9H x 9S").table) == "4D 5S"
    assert cards(play(game, "9H").table) == "9S 4D 5S 9H"


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("10S x 6S 6H 6D 2C", Reason.WRONG_SUM),
        ("10S x 6S 4C 6H", Reason.WRONG_SUM),
        ("10S x 5C 5C", Reason.TAKEN_TWICE),
        ("10S x 10H", Reason.NOT_ON_TABLE),
        ("3D", Reason.NOT_IN_HAND),
    ],
)
def test_an_illegal_move_says_why_and_changes_nothing(move, reason):
    game = position("10S", "3D", table="6S 6H 6D 2C 4C 5C")
    assert refusal(game, move) is reason
    assert game == position("10S", "3D", table="6S 6H 6D 2C 4C 5C")


def test_the_house_may_make_capturing_compulsory():
    rules = Rules(must_capture=True)
    assert refusal(position("9H 3C", "3D", table="4D 5S", rules=rules), "3C") is Reason.MUST_CAPTURE
    assert cards(play(position("8H 3C", "3D", table="4D 5S", rules=rules), "3C").table) == "4D 5S 3C"
