"""What is said of a child is true of her, whoever she is."""

from dataclasses import replace

import pytest

from build_scripts.bench._children import FOLLOWS_THE_HAND, GUESSERS, LEARNERS, travel
from tabinet.learning.attempts import Attempt
from tabinet.learning.facts import Fact
from tabinet.learning.journey import STOPS
from tabinet.learning.knowledge import Knowledge, SkillStatus
from tabinet.learning.progress import Progress
from tabinet.learning.syllabus import SKILLS, TO_FIVE, TO_TEN
from tabinet.people.profile import SetTask

OUTCOMES = {"+": "right", "-": "missed", "?": "hinted"}


def answers(outcomes, topic="to-ten", sums="3+4", chance=0.15):
    return [
        Attempt(kind="puzzle", topic=topic, outcome=OUTCOMES[each], sums=sums, chance=chance)
        for each in outcomes
    ]


def test_three_misses_are_enough_once_she_is_not_new():
    assert Knowledge(answers("+" * 20, "to-five", "2+3") + answers("---")).needs_help == [TO_TEN]


def test_right_answers_that_luck_would_give_count_for_less():
    assert Knowledge(answers("++-" * 7, chance=0.5)).needs_help == [TO_TEN]
    assert Knowledge(answers("+" * 20, chance=1)).status(TO_TEN) is SkillStatus.NOT_MET


def test_a_child_who_slips_needs_help_and_keeps_her_star():
    progress = Progress(answers("+" * 20 + "-" * 20))
    assert (progress.knowledge.needs_help, progress.stars) == ([TO_TEN], 1)


def test_a_sum_that_she_has_since_got_right_is_not_to_practise():
    log = [*answers("-" * 8), *answers("--", sums="2+6"), *answers("+", "taking-away")]
    assert Knowledge(log).verdict(TO_TEN).to_practise == (Fact.of_parts(2, 6),)


def test_only_puzzles_and_games_are_answers():
    log = [
        *answers("+-"),
        *answers("+", "pile", ""),
        Attempt(kind="game", topic="", outcome="right", chance=1),
    ]
    assert Knowledge([*log, STOPS[0].finished()]).answers == 4


@pytest.mark.parametrize("child", [*GUESSERS.values(), FOLLOWS_THE_HAND])
@pytest.mark.parametrize("seed", range(4))
def test_nothing_goes_well_for_one_who_guesses_or_follows_the_hand(child, seed):
    knowledge = Knowledge()
    for answer in travel(child, 100, seed)[1]:
        knowledge.add(answer)
        assert knowledge.skills_that(SkillStatus.SURE) == []
    assert TO_FIVE in knowledge.needs_help


@pytest.mark.parametrize("seed", range(6))
def test_the_strong_are_told_from_the_weak(seed):
    half = sum(not skill.families for skill in SKILLS.values()) / 2
    strong, weak = (travel(LEARNERS[name], 130, seed)[0].knowledge for name in ("strong", "weak"))
    assert len(strong.skills_that(SkillStatus.SURE)) > half > len(weak.skills_that(SkillStatus.SURE))
    assert [skill for skill in strong.needs_help if not skill.families] == []  # She has yet to learn those.
    assert weak.needs_help or weak.skills_that(SkillStatus.COMING_ALONG)


def test_laying_down_all_through_a_game_is_no_need_of_help():
    overlooked = [Attempt(kind="game", topic="to-ten", outcome="missed", sums=f"1+{n}") for n in (5, 6, 7, 8)]
    assert Knowledge(overlooked * 6).status(TO_TEN) is SkillStatus.TOO_EARLY


def test_an_unknown_outcome_counts_neither_in_a_skill_nor_in_a_task():
    log = [replace(each, occasion="task") for each in answers("+++++")]
    knowledge, task = Knowledge([replace(log[0], outcome="rigth"), *log[1:]]), SetTask("task", "to-ten", 5, 0)
    assert (knowledge.verdict(TO_TEN).percent, knowledge.work_on(task)) == (100, (5, 4, 4))
    assert knowledge.puzzles_left(task) == 1
