import pytest

from tabinet import Rules
from tabinet.rules import Reason
from tabinet.rules.positions import position
from tests.positions import play, refusal


@pytest.mark.parametrize(
    ("card", "table"),
    [("JH", "AS AH"), ("2S", "AS AH"), ("QS", "AS 2D AH JC"), ("AC", "AS"), ("AC", "AS AH 10C 6D 5D")],
)
def test_each_ace_on_the_table_is_1_or_11_on_its_own(card, table):
    assert play(position(card, "3D", table=table), f"{card} x {table}").table == ()


def test_in_a_small_game_the_ace_is_only_1():
    game = position("AC", "3D", table="AS 6D 5D", rules=Rules(highest=10))
    assert refusal(game, "AC x 6D 5D") is Reason.WRONG_SUM
    assert play(game, "AC x AS").scores == (2, 0)
