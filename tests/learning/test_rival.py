from statistics import mean

import pytest

from build_scripts.bench._children import LEARNERS, play_fair_games
from tabinet.learning.rival import DuelResult, Rival, fair_rival, rival_up_to
from tabinet.play.result_lines import done_well
from tabinet.rules import Move, Rules
from tabinet.rules.positions import position


def test_the_first_game_is_the_smallest():
    assert fair_rival([])[:2] == (5, "beginner")


def test_the_pack_and_the_opponent_are_remembered():
    assert fair_rival([DuelResult(5, "beginner", 3), DuelResult(10, "easy", 1)])[:2] == (10, "easy")


def test_losses_bring_a_head_start_and_then_a_gentler_opponent():
    assert fair_rival([DuelResult(14, "easy", -4)] * 8) == Rival(14, "easy", 5)
    assert fair_rival([DuelResult(14, "easy", -12)] * 8).level == "beginner"
    assert rival_up_to("master", 14, [DuelResult(14, "easy", -12)] * 8).level == "easy"
    assert rival_up_to("hard", 14, [DuelResult(14, "easy", -2)] * 8) == Rival(14, "hard", 8)


def test_clear_wins_bring_the_next_opponent():
    assert fair_rival([DuelResult(10, "beginner", 12)] * 3).level == "easy"
    assert fair_rival([DuelResult(10, "master", 20)] * 9) == Rival(10, "master", 0)


@pytest.mark.parametrize("name", ["weak", "average"])
def test_simulated_children_win_a_little_over_half(name):
    games = [game for child in range(10) for game in play_fair_games(LEARNERS[name], 10, 15, child)]
    assert 0.45 <= mean(won for _rival, won in games) <= 0.65


@pytest.mark.parametrize(
    ("table", "move", "praise"),
    [
        ("4S 5D", "9H x 4S 5D", "You made a tablă. That is not easy!"),
        ("2S 3D 4C 8C", "9H x 2S 3D 4C", "You found a long sum! 4 + 3 + 2 = 9"),
        ("4S 5D 9C 8C", "9H x 4S 5D 9C", "You took several groups with one card!"),
        ("2C 7D 8C", "9H x 2C 7D", "You caught a cow!"),
        ("4S 5D 8C", "9H x 4S 5D", "You found a good sum! 5 + 4 = 9"),
        ("9S 8C", "9H x 9S", "You spotted 1 match."),
        ("8C", "9H", "You played to the very end. Well done!"),
    ],
)
def test_a_loss_ends_with_something_that_she_really_did(table, move, praise):
    game = position("9H", "8S", table=table, rules=Rules(highest=10)).apply(Move.parse(move))
    game = game.apply(Move.parse("8S x 8C" if "8C" in table else "8S"))
    assert done_well(game, 0).text == praise
