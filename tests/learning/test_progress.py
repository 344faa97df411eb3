import re
from dataclasses import replace
from random import Random
from statistics import mean

import pytest

from build_scripts.bench._children import (
    FLAWLESS,
    GUESSERS,
    LEARNERS,
    mixed_puzzle,
    most_repeats,
    open_skills,
    practise,
    success,
    travel,
)
from tabinet.learning.attempts import Attempt, Effort
from tabinet.learning.facts import FACTS
from tabinet.learning.fading import Help
from tabinet.learning.knowledge import SkillStatus
from tabinet.learning.mastery import Standing
from tabinet.learning.progress import Progress
from tabinet.learning.report import make_report, weak_facts
from tabinet.learning.safe_card import make_safe_puzzle
from tabinet.learning.syllabus import CROSSING_TEN, MATCHES, SAFE_CARD, SKILLS
from tabinet.rules import Rules

DAY = 86400


def answer(outcome, **fields):
    return Attempt(kind="puzzle", topic="to-five", outcome=outcome, sums="2+3", chance=0.2, **fields)


@pytest.mark.parametrize("name", LEARNERS)
@pytest.mark.parametrize("way", [practise, travel])
def test_simulated_learners_settle_within_30_puzzles_and_no_sum_wears_out(name, way):
    logs = [way(LEARNERS[name], 130, seed)[1] for seed in range(5)]
    assert 0.75 <= mean(success(log[30:]) for log in logs) <= 0.9
    assert max(map(most_repeats, logs)) <= 3


@pytest.mark.parametrize("way", [practise, travel])
def test_twenty_of_twenty_earns_three_stars_and_shows_no_weakness(way):
    for seed in range(10):
        progress, _ = way(FLAWLESS, 20, seed)
        report = make_report(progress)
        assert progress.stars >= 3
        assert weak_facts(progress) == []
        assert Standing.RIGHT_SO_FAR in map(progress.standing, FACTS)
        assert (report.activity.facts, progress.knowledge.needs_help) == ((), [])
        assert re.search("with confidence|is sure of|right so far", report.sentence, re.IGNORECASE)


def test_help_fades_with_right_sums_and_returns_after_misses():
    progress, small, degrees = Progress(), Rules(highest=10), []
    for outcome in ["right"] * 16 + ["missed", "right", "hinted", "missed", "searched"]:
        progress.record([answer(outcome)])
        degrees.append(progress.help_with(small))
    assert degrees[:15] == [Help.PIPS] * 4 + [Help.TRACK] * 5 + [Help.WRITTEN] * 5 + [Help.UNAIDED]
    assert degrees[16:] == [Help.UNAIDED, Help.UNAIDED, Help.WRITTEN, Help.WRITTEN, Help.TRACK]
    assert progress.help_with(Rules()) is Help.PIPS


def test_matches_do_not_fade_the_help():
    progress = Progress(replace(answer("right"), topic="matches", sums="4") for _ in range(20))
    assert progress.help_with(Rules(highest=5)) is Help.PIPS


@pytest.mark.parametrize("seed", range(4))
def test_the_report_names_a_planted_weakness(seed):
    progress, _ = travel(LEARNERS["weak at crossing ten"], 200, seed)
    # A lucky run can take her on to the fair, where she crosses ten again.
    is_past_it = progress.knowledge.is_sure(CROSSING_TEN)
    assert make_report(progress).sentence.endswith("to add up to 20." if is_past_it else "to add past 10.")
    assert progress.knowledge.status(SKILLS["to-twenty"]) is not SkillStatus.SURE
    assert any(fact.whole > 10 for fact in weak_facts(progress)[:3])


@pytest.mark.parametrize("name", GUESSERS)
@pytest.mark.parametrize("way", [practise, travel])
def test_a_guesser_masters_nothing(name, way):
    progress, _ = way(GUESSERS[name], 400, 1)
    assert (progress.stars, progress.sure_facts) == (0, 0)


def test_the_path_opens_from_its_start():
    assert open_skills(Progress())[0] is MATCHES
    assert len(open_skills(Progress())) < 3
    assert open_skills(practise(LEARNERS["strong"], 80, 1)[0]) == [
        s for s in SKILLS.values() if not s.families
    ]


def test_a_missed_fact_returns_later_but_not_at_once():
    random, progress = Random(1), Progress()
    progress.record([*(answer("right") for _ in range(12)), replace(answer("missed"), sums="1+1")])
    asked = []
    for _ in range(10):
        entry = mixed_puzzle(progress, random).attempt(Effort())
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
    assert make_report(daily) == make_report(seldom)
    assert daily.sure_facts > 0


def test_the_memory_puzzle_has_a_level_of_its_own():
    puzzle = make_safe_puzzle(0, Random(1))
    progress = Progress(puzzle.attempt(Effort()) for _ in range(8))
    assert (progress.level_in(SAFE_CARD), progress.rating.general) == (2, 0)
    progress.record([puzzle.attempt(Effort(), missed=True)])
    assert progress.level_in(SAFE_CARD) == 1


@pytest.mark.parametrize("seed", range(4))
def test_a_strong_child_is_not_sent_back_to_matches(seed):
    progress, _ = practise(LEARNERS["strong"], 130, seed)
    assert MATCHES not in progress.knowledge.needs_help


def test_progress_catches_up_with_a_longer_log_but_not_with_a_merged_one():
    whole, log = practise(LEARNERS["average"], 40, 2)
    progress = Progress(log[:30])
    assert progress.catch_up(log)
    assert make_report(progress) == make_report(whole)
    assert not progress.catch_up([*log, answer("missed", time=1)])
    assert not progress.catch_up(log[1:])
