from statistics import fmean

import pytest

from build_scripts.simulate_ratings import simulated_ratings
from tabinet.opponents import LEVELS
from tabinet.opponents.rating import LEVEL_RATINGS, nearest_level, ratings


@pytest.mark.parametrize("level", LEVELS)
def test_drawing_with_a_level_leads_to_its_rating(level):
    assert ratings([(level, 0)] * 300)[-1] == LEVEL_RATINGS[level]


def test_a_narrow_loss_to_the_fox_is_worth_more_than_a_narrow_win_over_the_goat():
    assert ratings([("master", -1)]) > ratings([("beginner", 1)])


def test_losing_every_point_for_ever_has_a_floor():
    assert ratings([("beginner", -25)] * 500)[-1] == 500


def test_old_games_fade():
    assert nearest_level(ratings([("beginner", 0)] * 500 + [("hard", 0)] * 120)[-1]) == "hard"


@pytest.mark.parametrize("level", LEVELS[:3])
def test_a_simulated_player_settles_near_its_level(level):
    course = simulated_ratings(level, LEVELS[:3], 240)
    assert fmean(course[80:]) == pytest.approx(LEVEL_RATINGS[level], abs=60)
