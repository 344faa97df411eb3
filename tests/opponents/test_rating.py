from functools import cache
from statistics import fmean

import pytest

from build_scripts.simulate_ratings import HABITS, course, played_deals, settled
from tabinet.opponents import LEVELS
from tabinet.opponents.rating import LEVEL_RATINGS, nearest_level, ratings, stake


@pytest.mark.parametrize("level", LEVELS)
def test_drawing_with_a_level_leads_to_its_rating(level):
    assert ratings([(level, 0)] * 300)[-1] == LEVEL_RATINGS[level]


def test_a_narrow_loss_to_the_fox_is_worth_more_than_a_narrow_win_over_the_goat():
    assert ratings([("master", -1)]) > ratings([("beginner", 1)])


def test_losing_every_point_for_ever_has_a_floor():
    assert ratings([("beginner", -25)] * 500)[-1] == 500


def test_old_games_fade():
    assert nearest_level(ratings([("beginner", 0)] * 500 + [("hard", 0)] * 120)[-1]) == "hard"


@cache
def deals_of(level):
    return played_deals(level, LEVELS[:3], 240)


@pytest.mark.parametrize("level", LEVELS[:3])
def test_a_simulated_player_settles_near_its_level(level):
    assert fmean(settled(course(deals_of(level)))) == pytest.approx(LEVEL_RATINGS[level], abs=60)


@pytest.mark.parametrize("level", [LEVELS[0], LEVELS[2]])
def test_no_habit_of_leaving_gains_more_than_25(level):
    means = {name: fmean(settled(course(deals_of(level), habit))) for name, habit in HABITS.items()}
    assert max(means.values()) <= means["plays on"] + 25
    assert means["behind"] < means["plays on"]


def test_whoever_leaves_keeps_her_points_and_the_other_gets_the_rest():
    for _opponent, seat, positions in deals_of("easy")[:12]:
        game = positions[13]  # The offer, and six cards each.
        hers, in_the_pack = game.scores[seat], game.rules.total(game.deck) + game.rules.most_cards
        assert stake(game, seat) == hers - (in_the_pack + sum(game.tablas) - hers)


def test_the_first_hand_is_free_unless_she_has_played_and_is_behind():
    for _opponent, seat, positions in deals_of("easy")[:12]:
        assert stake(positions[2 if seat else 1], seat) is None
        for game in positions[3:12]:
            assert (stake(game, seat) is None) == (game.scores[seat] >= game.scores[1 - seat])
