"""A few children of each kind on the real journey. The benchmark `journey` runs a hundred."""

from statistics import median

import pytest

from build_scripts.bench import journey as simulated
from build_scripts.bench._children import (
    CANNOT_ADD_PAST_FIVE,
    FOLLOWS_THE_HAND,
    GUESSERS,
    KNOWS_IT_ALL,
    LEARNERS,
    success,
)
from tabinet.learning.journey import ERRAND, SMALL_GAMES, gifts_won, keepsakes
from tabinet.learning.sentence import skill_to_work_on
from tabinet.learning.syllabus import DIVIDING_3_4, TABLES_2_5_10, TABLES_6_9

SEEDS = range(3)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("learner", [FOLLOWS_THE_HAND, *GUESSERS.values()])
def test_who_follows_the_hand_or_guesses_stays_in_the_first_stretch(learner, seed):
    assert simulated.furthest_stretch(simulated.walked(learner, seed, 200)) == 0


def test_following_the_hand_finishes_no_round_and_no_errand():
    progress = simulated.walked(FOLLOWS_THE_HAND, 0, 100).progress()
    assert (gifts_won(progress), progress.stars) == (["house", "cat", "goat"], 0)
    assert progress.knowledge.answers_at[ERRAND.key] > progress.stops_done[ERRAND.key] == 0


def test_who_stays_has_variety_success_and_things_to_win():
    answers = []
    for seed in SEEDS:
        child = simulated.walked(CANNOT_ADD_PAST_FIVE, seed, 200)
        assert simulated.furthest_stretch(child) == 0
        assert simulated.is_told_of_as_stuck_at_five(child)
        assert {child.stop, ERRAND} < set(child.steps[-12:]) <= {child.stop, ERRAND, *SMALL_GAMES.values()}
        assert simulated.own_share(child) > 0.7
        assert keepsakes(child.progress()) > 25
        answers += [each for each in child.log if each.kind == "puzzle"][30:]
    assert 0.75 <= success(answers) <= 0.9


@pytest.mark.parametrize("seed", SEEDS)
def test_who_learns_gets_on(seed):
    assert 0 < simulated.answers_until_she_gets_on(seed) <= 30


def test_who_forgets_is_noticed():
    waits = [simulated.answers_until_she_is_noticed(seed) for seed in SEEDS]
    assert median(waits) <= 50 and max(waits) <= 70


@pytest.mark.parametrize("seed", SEEDS)
def test_a_strong_child_gets_no_sum_far_below_her(seed):
    assert simulated.small_sums_beyond_the_first_stretch(LEARNERS["strong"], seed) == 0


@pytest.mark.parametrize("seed", SEEDS)
def test_who_knows_it_all_is_at_the_tables_within_ten_minutes(seed):
    assert simulated.minutes_to_the_tables(KNOWS_IT_ALL, seed) <= 10


def test_who_learns_the_tables_is_still_stretched_after_a_thousand_answers():
    child = simulated.learning_the_tables(0)
    knowledge, puzzles = child.progress().knowledge, [each for each in child.log if each.kind == "puzzle"]
    assert 0.75 <= success(puzzles[30:]) <= 0.9
    assert child.stop.skill is skill_to_work_on(knowledge) is TABLES_6_9
    assert set(knowledge.needs_help) <= {TABLES_6_9}
    assert (
        simulated.share_remembered(child, TABLES_6_9) < 0.5 < simulated.share_remembered(child, DIVIDING_3_4)
    )
    assert knowledge.is_sure(TABLES_2_5_10)
    assert simulated.longest_run_of_small_sums(child) == 1
