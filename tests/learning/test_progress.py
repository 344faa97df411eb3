from dataclasses import replace
from random import Random
from statistics import mean

import pytest

from build_scripts.bench.learning import GUESSERS, LEARNERS, practise, success
from tabinet.learning.attempts import Attempt
from tabinet.learning.evidence import Effort
from tabinet.learning.practice import next_puzzle, open_skills
from tabinet.learning.progress import Progress
from tabinet.learning.report import make_report, weak_facts
from tabinet.learning.safe_card import make_safe_puzzle
from tabinet.learning.skills import Skill

DAY = 86400


def answer(outcome, **fields):
    return Attempt(kind="puzzle", topic="to-five", outcome=outcome, sums="2+3", chance=0.2, **fields)


@pytest.mark.parametrize("name", LEARNERS)
def test_simulated_learners_settle_within_30_puzzles(name):
    assert 0.75 <= mean(success(practise(LEARNERS[name], 70, seed)[1][30:]) for seed in range(8)) <= 0.9


@pytest.mark.parametrize("seed", range(4))
def test_the_report_names_a_planted_weakness(seed):
    progress, _ = practise(LEARNERS["weak at crossing ten"], 130, seed)
    assert Skill.CROSSING_TEN in [advice.skill for advice in make_report(progress).advice]
    assert any(sum(fact) > 10 for fact in weak_facts(progress)[:3])


@pytest.mark.parametrize("name", GUESSERS)
def test_a_guesser_masters_nothing(name):
    progress, _ = practise(GUESSERS[name], 600, 1)
    assert (progress.stars, progress.sure_facts) == (0, 0)


def test_the_path_opens_from_its_start():
    assert open_skills(Progress())[0] is Skill.MATCHES
    assert len(open_skills(Progress())) < 3
    assert open_skills(practise(LEARNERS["strong"], 80, 1)[0]) == list(Skill)


def test_a_missed_fact_returns_later_but_not_at_once():
    random, progress = Random(1), Progress()
    progress.record([*(answer("right") for _ in range(12)), replace(answer("missed"), sums="1+1")])
    asked = []
    for _ in range(10):
        entry = next_puzzle(progress, random).attempt(Effort())
        progress.record([entry])
        asked.append(entry.sums)
    assert "1+1" in asked[1:]
    assert asked[0] != "1+1"


def test_one_at_a_time_equals_all_at_once_in_any_order():
    progress, log = practise(LEARNERS["average"], 100, 2)
    again = Progress([*reversed(log), *log])
    assert make_report(again) == make_report(progress)
    assert (again.rating.own, again.stars) == (progress.rating.own, progress.stars)


def test_stars_survive_misses_and_a_merge_that_breaks_the_run():
    stored = Progress().record(answer("right", time=1000 + 2 * n) for n in range(12))
    elsewhere = [answer("missed", time=1001 + 2 * n) for n in range(40)]
    assert Progress(stored).stars == Progress(stored + elsewhere).stars == 1
    assert Progress([entry for entry in stored if entry.kind != "star"] + elsewhere).stars == 0


def test_days_off_change_nothing_and_are_not_shown():
    _, log = practise(LEARNERS["average"], 60, 3)
    daily = Progress(replace(entry, time=1.8e9 + n * DAY) for n, entry in enumerate(log))
    seldom = Progress(replace(entry, time=1.8e9 + n * 30 * DAY) for n, entry in enumerate(log))
    assert (daily.rating.general, daily.stars) == (seldom.rating.general, seldom.stars)
    assert [period.tried for period in make_report(seldom).periods] == [1] * 12
    assert sum(period.tried for period in make_report(daily).periods) == 60


def test_the_memory_puzzle_has_a_level_of_its_own():
    puzzle = make_safe_puzzle(0, Random(1))
    progress = Progress(puzzle.attempt(Effort()) for _ in range(8))
    assert (progress.memory_level, progress.rating.general) == (2, 0)
    progress.record([puzzle.attempt(Effort(), missed=True)])
    assert progress.memory_level == 1


@pytest.mark.parametrize("seed", range(4))
def test_a_strong_child_is_not_sent_back_to_matches(seed):
    progress, _ = practise(LEARNERS["strong"], 130, seed)
    assert Skill.MATCHES not in [advice.skill for advice in make_report(progress).advice]
