"""What is said of a child is true of her, whoever she is."""

import re

import pytest

from build_scripts.bench._children import CANNOT_ADD_PAST_FIVE, FOLLOWS_THE_HAND, GUESSERS, LEARNERS, travel
from tabinet.learning.attempts import Attempt
from tabinet.learning.journey import STOPS
from tabinet.learning.knowledge import Knowledge, SkillStatus
from tabinet.learning.mastery import Standing
from tabinet.learning.progress import Progress
from tabinet.learning.report import make_report, sentence
from tabinet.learning.syllabus import SKILLS, TO_FIVE, TO_TEN

OUTCOMES = {"+": "right", "-": "missed", "?": "hinted"}


def answers(outcomes, topic="to-ten", sums="3+4", chance=0.15):
    return [
        Attempt(kind="puzzle", topic=topic, outcome=OUTCOMES[each], sums=sums, chance=chance)
        for each in outcomes
    ]


@pytest.mark.parametrize(
    ("outcomes", "said"),
    [
        ("", "No sums have been answered yet."),
        ("+++", "It is too early to tell."),
        ("---", "It is too early to tell."),
        ("?" * 6, "Help is needed with “Sums to 10”."),
        ("++-" * 7, "“Sums to 10” is coming along."),
        ("-" * 20 + "+" * 20, "Everything tried so far is going well, up to “Sums to 10”."),
        ("+" * 20 + "-" * 20, "Help is needed with “Sums to 10”."),
    ],
)
def test_the_sentence(outcomes, said):
    assert sentence(Knowledge(answers(outcomes))) == said


def test_easy_answers_do_not_hide_a_hard_skill():
    log = [*answers("+" * 100, "matches", "4"), *answers("+" * 16, "to-five", "2+3"), *answers("-" * 8)]
    assert sentence(Knowledge(log)) == "“Sums to 5” is going well, but help is needed with “Sums to 10”."
    assert (
        sentence(Knowledge(log[:-6]))
        == "“Sums to 5” is going well; for some exercises it is too early to tell."
    )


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
    assert Knowledge(log).verdict(TO_TEN).to_practise == ((2, 6),)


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
    assert sentence(knowledge).startswith("Help is needed, first of all with")


@pytest.mark.parametrize("seed", range(6))
def test_one_who_cannot_add_past_five_is_told_of_as_such(seed):
    progress, _log = travel(CANNOT_ADD_PAST_FIVE, 130, seed)
    report = make_report(progress)
    assert progress.knowledge.status(TO_FIVE) is SkillStatus.SURE
    assert re.fullmatch("“(Sums to 5|More and less)” is going well, but help is needed.*", report.sentence)
    assert TO_TEN in progress.knowledge.needs_help
    to_practise = [fact for row in report.to_practise for fact in row.verdict.to_practise]
    assert to_practise
    assert all(report.grid[fact] is Standing.SHAKY for fact in to_practise)


@pytest.mark.parametrize("seed", range(6))
def test_the_strong_are_told_from_the_weak(seed):
    strong, weak = (travel(LEARNERS[name], 130, seed)[0].knowledge for name in ("strong", "weak"))
    assert (
        len(strong.skills_that(SkillStatus.SURE)) > len(SKILLS) / 2 > len(weak.skills_that(SkillStatus.SURE))
    )
    assert strong.needs_help == []
    assert "help is needed" in sentence(weak).lower() or "coming along" in sentence(weak)


@pytest.mark.parametrize("child", [*LEARNERS.values(), *GUESSERS.values()])
def test_nothing_is_said_of_one_who_has_hardly_played(child):
    assert sentence(travel(child, 3, 1)[0].knowledge) == "It is too early to tell."
