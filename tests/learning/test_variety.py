from itertools import islice, pairwise
from random import Random

import pytest

from build_scripts.gallery.tours.players import schooling
from tabinet.learning.attempts import GAME, MISSED, PUZZLE, Attempt, write_sums
from tabinet.learning.facts import facts_in
from tabinet.learning.journey import STOPS
from tabinet.learning.lessons import Lesson
from tabinet.learning.progress import Progress
from tabinet.learning.report import weak_facts
from tabinet.learning.skills import LEVELS
from tabinet.learning.syllabus import CROSSING_TEN, SKILLS, TO_FIVE
from tabinet.learning.variety import own_puzzles, varied_puzzles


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


def highest_card(puzzles):
    games = [puzzle.game for puzzle in islice(puzzles, 60)]
    return max(game.rules.target(card) for game in games for card in (*game.hands[0], *game.table))


@pytest.mark.parametrize("levels", [[0], [0, 1]])
def test_an_easy_level_borrows_no_sum_past_ten(levels):
    for skill in (skill for skill in SKILLS.values() if not skill.needs_full_pack and not skill.families):
        assert highest_card(varied_puzzles(skill, levels, Random(1))) <= 10


def test_her_own_easy_sums_pass_ten_only_once_she_has_met_the_courts():
    def missed(kind):
        return [Attempt(kind=kind, topic=CROSSING_TEN.key, outcome=MISSED, sums="5+8") for _try in range(3)]

    def highest(log, levels):
        return highest_card(own_puzzles(Progress(log), levels, Random(1)))

    placed = next(stop for stop in STOPS if stop.key == CROSSING_TEN.key).made_next()
    assert highest(missed(GAME), (0, 1)) <= 10
    assert highest(missed(GAME), (2, 3)) > 10
    assert highest(missed(PUZZLE), (0, 1)) > 10
    assert highest([*missed(GAME), placed], (0, 1)) > 10


def test_her_own_sums_keep_up_with_her_and_do_not_run_ahead():
    def asked(progress):
        return [*islice(own_puzzles(progress, (0, 1), Random(1)), 24)]

    at_tables = Progress(schooling())
    assert [facts_in(puzzle.logged)[0] for puzzle in asked(at_tables)[:8]] == weak_facts(at_tables)[:8]
    assert sum(bool(SKILLS[puzzle.topic].families) for puzzle in asked(at_tables)) >= 20
    before_tables = Progress(schooling(skills=[*SKILLS].index("tables-2-5-10")))
    assert not any(set(puzzle.logged) & set("*:") for puzzle in asked(before_tables))


@pytest.mark.parametrize(
    ("key", "lowest"),
    [("crossing-ten", "to-ten"), ("tables-2-5-10", "to-twenty"), ("tables-6-9", "tables-2-5-10")],
)
def test_the_sheet_of_a_child_who_was_placed_fills_up_from_where_she_stands(key, lowest):
    placed = next(stop for stop in STOPS if stop.key == key).made_next()
    lessons = [stop.activity.finished() for stop in STOPS if isinstance(stop.activity, Lesson)]
    puzzles = islice(own_puzzles(Progress([*lessons, placed]), (0, 1), Random(1)), 24)
    assert min([*SKILLS].index(puzzle.topic) for puzzle in puzzles) >= [*SKILLS].index(lowest)
