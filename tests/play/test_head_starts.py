"""The head start between people, and what is said when their game ends."""

from itertools import pairwise
from random import Random
from statistics import mean

import pytest

from build_scripts.bench.family import evenings
from tabinet.learning.rival import GROWN_UP, Strength, even_head_starts
from tabinet.play.companies import Standing
from tabinet.play.naming import player_name
from tabinet.play.result_lines import consolations, result_aloud
from tabinet.play.scoreboard import Scoreboard
from tabinet.play.sitting import Player, Sitting
from tabinet.rules import Move, Rules
from tabinet.rules.family_rules import sums_to, times_tables
from tabinet.rules.positions import position

CHILD, BEAR = Strength(), Player(level="easy")
ANA, ION = Player("Ana"), Player("Ion")


def suggested(sides, *scores, target=None):
    return even_head_starts(sides, [(14, each) for each in scores], Rules(), target)


def test_it_follows_the_results_and_only_a_child_gets_one():
    pair = [[CHILD], [GROWN_UP]]
    assert suggested(pair, *[(7, 15)] * 30) == [8, 0]
    assert suggested(pair, *[(18, 6)] * 30) == [0, 0]
    assert suggested([[CHILD], [CHILD]], *[(15, 7)] * 30) == [0, 8]
    assert suggested([[GROWN_UP], [GROWN_UP]], *[(18, 6)] * 30) == [0, 0]


@pytest.mark.parametrize("count", [2, 3, 4])
@pytest.mark.parametrize(
    ("rules", "points"), [(Rules(highest=5), 21), (Rules(), 22), (sums_to(20), 36), (times_tables([2]), 36)]
)
def test_it_starts_modest_follows_each_result_gently_and_never_passes_an_even_share(rules, points, count):
    sides, share, random = [[CHILD], *[[GROWN_UP]] * (count - 1)], points // count, Random(count)
    weights = [1, *[5] * (count - 1)]
    takers = [random.choices(range(count), weights, k=points) for _deal in range(12)]
    takers += [random.choices(range(count), weights[::-1], k=points) for _deal in range(3)] + [
        [0] * points
    ] * 3
    deals = [
        (rules.families or rules.highest, [each.count(side) for side in range(count)]) for each in takers
    ]
    given = [even_head_starts(sides, deals[:played], rules, None)[0] for played in range(len(deals) + 1)]
    assert 0 < given[0] <= share / 2 + 0.5
    assert given[0] < max(given) <= share
    for (before, after), (_pack, (hers, *others)) in zip(pairwise(given), deals, strict=True):
        assert abs(after - before) <= max(1, round(share / 5))
        assert (after - before) * (max(others) - hers - before) >= 0


def test_a_child_who_gets_better_soon_needs_less():
    assert suggested([[CHILD], [GROWN_UP]], *[(6, 18)] * 100, *[(12, 12)] * 15)[0] <= 3


def test_in_a_match_it_makes_up_for_every_deal():
    given, _none = suggested([[CHILD], [GROWN_UP]], *[(7, 17)] * 30, target=102)
    assert given + 6 * 7 == pytest.approx(102, abs=5)


def test_a_weak_child_wins_about_half_against_a_stronger_one():
    games = [
        game for seed in range(10) for game in evenings(("weak", "strong"), Rules(highest=10), None, 8, seed)
    ]
    won, without, _given = map(mean, zip(*games, strict=True))
    assert without < 0.3
    assert 0.38 < won < 0.62


@pytest.mark.parametrize(
    ("players", "names"),
    [
        ((Player(profile="a", picture="bee"), BEAR), ["You", "Bear"]),
        ((Player(profile="a", picture="bee"), Player()), ["Little Bee", "Host"]),
        ((Player(), Player(), Player(remote=True)), ["Host", "Guest 1", "Guest 2"]),
        ((Player(picture="stork", remote=True), BEAR), ["Stork", "Bear"]),
    ],
)
def test_nobody_is_called_by_a_number_alone(players, names):
    assert [player_name(players, chair) for chair in range(len(players))] == names


@pytest.mark.parametrize(
    ("players", "pictures", "listener", "said"),
    [
        ((ANA, ION), ("bee:red", "stork"), 1, "the-winner-is little-bee"),
        ((ANA, ION, ION, ANA), ("bee", "cat", "dog", "owl"), 1, "the-winners-are little-bee and puppy"),
        ((ANA, ION, BEAR, BEAR), ("bee", "cat", "easy", "easy"), 1, "the-winner-is little-bee"),
        ((ANA, ION), ("bee:red", "bee:blue"), 0, "you-won"),
        ((Player(), ION), ("", "bee"), 1, "this-time-the-other-side-won"),
        ((BEAR, ION, BEAR, ANA), ("easy", "bee", "easy", "cat"), 1, "this-time-the-other-side-won"),
    ],
)
def test_the_owl_calls_the_winners_by_their_pictures_where_that_tells_them_apart(
    players, pictures, listener, said
):
    clips = " ".join(result_aloud(Scoreboard(players, (15, 11), (0, 0)), pictures, listener).clips)
    assert clips == f"{said} . the-score-is fifteen to eleven"


@pytest.mark.parametrize(
    ("others", "last_time", "praise"),
    [
        (["3H"], 9, "You came second!"),
        ([], 1, "You made more points than last time!"),
        ([], 2, "You spotted 1 match."),
    ],
)
def test_a_good_result_is_told_before_a_mere_match(others, last_time, praise):
    game = position("4H", "5H", *others, table="4S 5S 5D AS", rules=Rules(highest=5))
    for move in ("4H x 4S", "5H x 5S 5D", *others):
        game = game.apply(Move.parse(move))
    sitting = Sitting((ANA, ION, BEAR)[: 2 + len(others)], [game])
    standing = Standing((0, 2), 0, [(5, (last_time, 12)), (5, game.scores)])
    (line,) = consolations(sitting, [0], ["bee", "cat", "easy"], standing)
    assert line.text == f"Ana! {praise}"
