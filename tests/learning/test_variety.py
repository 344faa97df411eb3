from itertools import islice, pairwise
from random import Random

import pytest

from tabinet.learning.attempts import write_sums
from tabinet.learning.skills import LEVELS
from tabinet.learning.syllabus import GROUPS, LONG_SUMS, MATCHES, MORE_AND_LESS, SKILLS, TAKING_AWAY, TO_FIVE
from tabinet.learning.variety import varied_puzzles


def sums(skill, level, count, seed=0):
    return [write_sums(puzzle.sums) for puzzle in islice(varied_puzzles(skill, [level], Random(seed)), count)]


@pytest.mark.parametrize("level", range(LEVELS))
def test_all_six_sums_to_five_come_before_any_returns(level):
    asked = sums(TO_FIVE, level, 18)
    for lap in range(3):
        assert set(asked[6 * lap : 6 * lap + 6]) == {"1+1", "1+2", "1+3", "1+4", "2+2", "2+3"}


@pytest.mark.parametrize("skill", SKILLS.values(), ids=SKILLS)
def test_no_sum_returns_until_the_others_have_come(skill):
    for level in range(LEVELS):
        asked = sums(skill, level, 20, seed=level)
        different = len(set(asked))
        assert different >= 5
        assert len(set(asked[:different])) == different
        assert all(one != other for one, other in pairwise(asked))


def test_a_borrowed_sum_is_laid_out_at_the_chosen_level():
    assert {puzzle.level for puzzle in islice(varied_puzzles(TO_FIVE, [1], Random(1)), 6)} == {1}


def test_an_easy_level_borrows_no_sum_past_ten():
    for skill in (MATCHES, MORE_AND_LESS, LONG_SUMS, GROUPS, TAKING_AWAY):
        assert all(puzzle.game.rules.is_small for puzzle in islice(varied_puzzles(skill, [0], Random(1)), 20))
