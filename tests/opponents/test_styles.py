"""Each level plays as its line says."""

from dataclasses import replace

import pytest

from tabinet import Move, Rules, choose_move
from tabinet.rules import PACK
from tabinet.rules.positions import parse_cards, position


def choices(game, level, seeds=40):
    return [str(choose_move(game.view(game.turn), level, seed, 60)) for seed in range(seeds)]


def last_hand(*hands, table):
    """All other cards have been taken, so that the hidden hands hold just what is written."""
    game = position(*hands, table=table)
    gone = tuple(card for card in PACK if card not in parse_cards(" ".join((*hands, table))))
    return replace(game, piles=(gone, *game.piles[1:]))


def test_the_beginner_always_sees_a_twin():
    assert set(choices(position("7H KS", "2H 3H", table="7C 9D 5S"), "beginner")) == {"7H x 7C"}


def test_the_beginner_sees_small_sums_more_often_than_large_ones():
    small = choices(position("5H", "2H", table="2S 3D"), "beginner", 200).count("5H x 2S 3D")
    large = choices(position("KH", "2H", table="8S 6D"), "beginner", 200).count("KH x 6D 8S")
    assert 0 < 2 * large < small < 200


def test_the_beginner_never_sees_three_cards_unless_it_must():
    assert set(choices(position("9H", "2H", table="2S 3D 4C"), "beginner")) == {"9H"}
    bound = position("9H", "2H", table="2S 3D 4C", rules=Rules(must_capture=True))
    assert set(choices(bound, "beginner")) == {"9H x 2S 3D 4C"}


def test_easy_takes_one_group():
    assert set(choices(position("9H", "2H", table="9S 4D 5C"), "easy")) == {"9H x 9S"}


def test_medium_takes_the_best_capture():
    assert set(choices(position("9H KH", "2H 3H", table="9S 10D 4C QS"), "medium")) == {"KH x 10D 4C"}


def test_medium_leaves_no_obvious_tabla():
    assert set(choices(position("3H 4S 9H", "2H 3C 4C", table="8S"), "medium")) == {"9H"}


@pytest.mark.parametrize("level", ["hard", "master"])
class TestTheLevelsThatCount:
    def test_they_lay_down_what_no_card_left_can_take(self, level):
        game = last_hand("3H 4S", "QH 8C", table="10S")
        assert choices(game, level, 1) == ["4S"]

    def test_they_save_a_capture_for_last_to_win_the_leftovers(self, level):
        game = last_hand("3H 9S", "8C", table="3C 8S KS QS JS")
        assert choices(game, level, 1) == ["9S"]


@pytest.mark.parametrize(("highest", "move"), [(5, "4S"), (14, "4S x 4H")])
def test_with_a_small_pack_the_beginner_takes_no_lone_card_twice_running(highest, move):
    game = position("3H 4H 5H", "3S 4S", rules=Rules(highest=highest))
    for played in ("3H", "3S x 3H", "4H"):
        game = game.apply(Move.parse(played))
    assert set(choices(game, "beginner")) == {move}
