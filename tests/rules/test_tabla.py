import pytest

from tabinet import Rules
from tabinet.rules.positions import position
from tests.positions import play

ONE_EACH = ("5H x 5S", "6C", "7H", "QC x 6C 7H")


@pytest.mark.parametrize(("rule", "tablas"), [("lift", (0, 1)), ("net", (0, 0)), ("keep", (1, 1))])
def test_a_tabla_lifts_that_of_the_other_side(rule, tablas):
    game = position("5H 7H 3C", "6C QC 4C", table="5S", rules=Rules(tabla=rule))
    assert play(game, ONE_EACH[0]).tablas == (1, 0)
    assert play(game, *ONE_EACH).tablas == tablas


def test_a_side_never_lifts_its_own():
    game = position("5H 3C", "6C 4C", "6H 8C", "9C 9D", table="5S")
    assert play(game, "5H x 5S", "6C", "6H x 6C").tablas == (2, 0)


def test_only_the_latest_tabla_of_another_side_is_lifted():
    game = position("5H 7H 3C", "6C 7C 4C", "6H 8C 9C", table="5S")
    game = play(game, "5H x 5S", "6C", "6H x 6C", "7H", "7C x 7H")
    assert game.tablas == (0, 1, 0)


@pytest.mark.parametrize(("counts", "tablas"), [(True, (0, 1)), (False, (1, 0))])
def test_the_house_decides_about_the_very_last_card(counts, tablas):
    game = position("5H 7H", "6C QC", table="5S", rules=Rules(last_move_tabla=counts))
    assert play(game, *ONE_EACH).tablas == tablas


def test_the_card_turned_up_is_one_taken_from_the_table():
    game = play(position("QH 3C", "6C", table="9S 4D"), "QH x 9S 4D")
    assert [str(tabla.card) for tabla in game.face_up] == ["9S"]
