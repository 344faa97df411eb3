from statistics import mean

import pytest

from build_scripts.bench._children import practise
from build_scripts.bench._games import PLAYERS, play_fair_games
from tabinet.learning.journey import STOPS
from tabinet.learning.progress import Progress
from tabinet.learning.rival import DuelResult, Rival, Strength, fair_rival, rival_up_to
from tabinet.learning.strength import strength_of
from tabinet.play.result_lines import done_well
from tabinet.rules import Move, Rules
from tabinet.rules.family_rules import sums_to, times_tables
from tabinet.rules.positions import position

FOX_BEATEN = DuelResult(14, "master", 2, is_won=True)


def placed_at(key):
    return Progress([next(stop for stop in STOPS if stop.key == key).made_next()])


def test_the_first_game_is_the_smallest():
    assert fair_rival(strength_of(Progress(), []))[:2] == (5, "beginner")


@pytest.mark.parametrize(("key", "highest"), [("to-ten", 5), ("making-ten", 10), ("ace", 10), ("score", 14)])
def test_her_pack_is_that_of_the_last_game_on_her_way_whatever_she_played_last(key, highest):
    duels = [DuelResult(14, "easy", 1, is_won=True), DuelResult(5, "beginner", 3, is_won=True)]
    assert fair_rival(strength_of(placed_at(key), duels)).highest == highest


@pytest.mark.parametrize("since", [[], [DuelResult(10, "easy", 1)], [DuelResult(5, "beginner", -3)] * 3])
def test_a_child_who_has_beaten_the_fox_keeps_the_whole_pack_and_a_real_opponent(since):
    rival = fair_rival(strength_of(Progress(), [FOX_BEATEN, *since]))
    assert rival.highest == 14
    assert rival.level not in ("beginner", "easy")


def test_she_is_ready_for_the_fox_in_her_stretch_or_after_a_real_win_with_the_whole_pack():
    assert strength_of(placed_at("score"), []).is_ready_for_the_fox
    assert strength_of(Progress(), [FOX_BEATEN]).is_ready_for_the_fox
    not_enough = [DuelResult(14, "master", -9), DuelResult(10, "hard", 9, is_won=True)]
    assert not strength_of(placed_at("ace"), not_enough).is_ready_for_the_fox


def after(*duels, highest=14):
    return Strength(duels, highest=highest)


def test_losses_bring_a_head_start_and_then_a_gentler_opponent():
    assert fair_rival(after(*[DuelResult(14, "easy", -3)] * 20)) == Rival(14, "easy", 4)
    lost_badly = after(DuelResult(14, "easy", 1, is_won=True), *[DuelResult(14, "easy", -12)] * 12)
    assert fair_rival(lost_badly).level == "beginner"
    assert rival_up_to("master", 14, lost_badly).level == "easy"
    assert rival_up_to("hard", 14, after(*[DuelResult(14, "easy", -2)] * 8)) == Rival(14, "hard", 8)


def test_clear_wins_bring_the_next_opponent():
    assert fair_rival(after(*[DuelResult(10, "beginner", 12)] * 3, highest=10)).level == "easy"
    assert fair_rival(after(*[DuelResult(10, "master", 20)] * 9, highest=10))[:3] == (10, "master", 0)


def test_wins_with_a_smaller_pack_spare_her_the_head_start_in_her_first_game_with_all_the_cards():
    wins = [DuelResult(10, level, 11, is_won=True) for level in ("beginner", "easy", "medium")]
    assert rival_up_to("hard", 14, Strength(wins)) == Rival(14, "hard", 0)
    assert rival_up_to("hard", 14, Strength([*wins, DuelResult(14, "hard", -6)])).head_start > 0


def test_a_child_who_adds_well_is_given_less_before_any_game():
    weak, strong = (strength_of(practise(PLAYERS[name], 60, 1)[0], []) for name in ("weak", "strong"))
    assert rival_up_to("medium", 10, strong).head_start + 4 < rival_up_to("medium", 10, weak).head_start


@pytest.mark.parametrize(("rules", "lost_by"), [(sums_to(20), 12), (times_tables((6, 7, 8, 9)), 17)])
def test_a_child_who_is_slow_at_sums_is_given_what_she_loses_by_in_her_first_number_families(rules, lost_by):
    slow, quick = (rival_up_to("easy", rules, Strength(from_her_sums=guess)) for guess in (0.05, 0.5))
    assert lost_by < slow.head_start <= lost_by + 5
    assert quick.head_start == 0


@pytest.mark.parametrize("name", ["weak", "average"])
def test_simulated_children_win_a_little_over_half(name):
    games = [game for child in range(10) for game in play_fair_games(PLAYERS[name], 10, 15, child)]
    assert 0.45 <= mean(game.is_won for game in games) <= 0.65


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
