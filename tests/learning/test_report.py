"""The parent's sentence and the thing to do together are true of the child, whoever she is."""

import re
from itertools import islice

import pytest

from build_scripts.bench._children import (
    CANNOT_ADD_PAST_FIVE,
    FLAWLESS,
    FOLLOWS_THE_HAND,
    GUESSERS,
    LEARNERS,
    Learner,
    Traveller,
    travel,
)
from build_scripts.gallery.tours.players import schooling
from tabinet.learning.attempts import Attempt, write_sums
from tabinet.learning.choosing_sums import TABINET_SUMS
from tabinet.learning.facts import Fact
from tabinet.learning.journey import STOPS, next_stop
from tabinet.learning.knowledge import Knowledge, SkillStatus
from tabinet.learning.mastery import Standing
from tabinet.learning.progress import Progress
from tabinet.learning.report import make_report
from tabinet.learning.sentence import sentence
from tabinet.learning.syllabus import MISSING_ADDEND, SKILLS, TO_TEN, skill_of
from tabinet.people.profile import SetTask
from tabinet.resources.texts import in_language

OUTCOMES = {"+": "right", "-": "missed", "?": "hinted", "~": "searched"}
CHILDREN = {**LEARNERS, **GUESSERS, "follows the hand": FOLLOWS_THE_HAND, "stuck": CANNOT_ADD_PAST_FIVE}


def answers(outcomes, topic="to-ten", sums="3+4"):
    return [
        Attempt(kind="puzzle", topic=topic, outcome=OUTCOMES[each], sums=sums, level=2, chance=0.15)
        for each in outcomes
    ]


def sure_to_five():
    return answers("+" * 20, "to-five", "2+3")


def activity(log):
    found = make_report(Progress(log)).activity
    return f"{found.title}. {found.text}".replace("\xa0", " ")


@pytest.mark.parametrize(
    ("outcomes", "said"),
    [
        ("", "No sums have been answered yet."),
        ("+++", "The answers are right so far, but it is too early to tell."),
        ("---", "It is too early to tell."),
        ("-" * 6, "Does not yet manage to add past 5."),
        ("?" * 6, "Still needs hints to add past 5."),
        ("~" * 6, "Still tries card after card to add past 5."),
        ("++-" * 6 + "+", "Is learning to add past 5."),
        ("+" * 5, "The answers are right so far, but it is too early to tell."),
        ("-" * 20 + "+" * 20, "Adds up to 9 with confidence."),
        ("+" * 20 + "-" * 20, "No longer manages to add past 5."),
    ],
)
def test_the_sentence(outcomes, said):
    assert sentence(Knowledge(answers(outcomes))) == said


def test_easy_answers_do_not_hide_a_hard_skill():
    log = [*answers("+" * 100, "matches", "4"), *sure_to_five(), *answers("-" * 8)]
    assert sentence(Knowledge(log)) == "Adds up to 5 with confidence, but does not yet manage to add past 5."
    assert (
        sentence(Knowledge(log[:-6]))
        == "Adds up to 5 with confidence; for the rest, it is too early to tell."
    )


def test_a_later_skill_is_not_praised_over_a_gap_and_the_paths_skill_is_named_first():
    log = [*sure_to_five(), *answers("+" * 20, "making-ten", "1+9"), *answers("-" * 8)]
    log += answers("-" * 8, "more-and-less", "2+6")
    assert sentence(Knowledge(log)) == "Adds up to 5 with confidence, but does not yet manage to add past 5."


def test_a_child_with_277_of_283_is_told_of_her_one_shaky_fact():
    def asked(outcomes, fact):
        return answers(outcomes, (skill_of(fact) or MISSING_ADDEND).key, write_sums([fact]))

    log = [*asked("-----", (4, 6)), *(each for fact in TABINET_SUMS for each in asked("+" * 6, fact.parts))]
    log += [*asked("+" * 18, (4, 6)), *asked("-+", (6, 7))]
    assert (sum(each.outcome == "right" for each in log), len(log)) == (277, 283)
    report = make_report(Progress(log))
    assert (report.sentence, report.activity.facts) == (
        "Adds past 10 with confidence.",
        (Fact.of_parts(6, 7),),
    )
    assert activity(log).startswith("Practise together: 7 + 6. Lay out the cards 7 and 6.")


@pytest.mark.parametrize(
    ("topic", "sums", "said"),
    [
        ("matches", "4", "Practise together. Lay out a few cards, with the 4 among them."),
        ("to-five", "2+3", "Practise together: 3 + 2. Show 3 on the fingers of one hand and 2 on the other."),
        ("missing-addend", "1+6", "Practise together: 6 + ? = 7. Lay out the cards 6 and A, the second"),
        ("taking-away", "2+8", "Practise together: 10 − 2. Count out 10 cards"),
        ("long-sums", "2+3+4", "Practise together. Lay out the cards 4, 3 and 2."),
        ("groups", "12 5+7", "Practise together. Lay out the cards J, 7 and 5, mixed up."),
        ("ace", "2+11", "Practise together. Lay out the cards A and 2."),
        ("groups", "", "Practise together. Play a game with real cards, from the ace to 5."),
        ("groups", "99 0", "Practise together. Play a game with real cards, from the ace to 5."),
    ],
)
def test_the_activity_is_made_of_what_she_missed(topic, sums, said):
    assert activity(answers("-" * 6, topic, sums)).startswith(said)


def test_a_shaky_sum_is_advised_though_she_got_it_right_last_and_a_sure_one_never():
    assert activity(answers("------+")).startswith("Practise together: 4 + 3.")
    assert "Play a game" in activity(answers("-" * 6 + "+" * 20))


def test_with_nothing_shaky_they_play_with_the_pack_that_the_path_has_reached():
    packs = [re.findall(r"\d+", activity([stop.made_next()])) for stop in (STOPS[0], STOPS[8], STOPS[-1])]
    assert packs == [["5"], ["10"], []]


def test_a_task_is_told_beside_her_stop():
    report = make_report(Progress(), [SetTask("task", "ace", 5, 0)])
    assert (report.task.title, report.next_stop) == (SKILLS["ace"].title, STOPS[0])
    assert make_report(Progress()).task is None


@pytest.mark.parametrize("name", CHILDREN)
def test_all_along_the_journey_the_report_agrees_with_the_verdicts_the_grid_and_the_path(name):
    child = Traveller(CHILDREN[name], 1)
    for _puzzle in islice(child.puzzles(), 120):
        report, knowledge = make_report(child.progress()), child.progress().knowledge
        said = report.sentence.lower()
        praised = [skill for skill in SKILLS.values() if skill.wording.known in said]
        named = [skill for skill in SKILLS.values() if said.endswith(f" to {skill.wording.aim}.")]
        assert all(knowledge.status(skill) is SkillStatus.SURE for skill in praised)
        assert all(knowledge.status(skill) is not SkillStatus.SURE for skill in named)
        assert bool(set(named) & set(knowledge.needs_help)) == bool(knowledge.needs_help)
        shown = {fact: standing for grid in report.grids for fact, standing in grid.standings.items()}
        assert all(shown[fact] is Standing.SHAKY for fact in report.activity.facts)
        assert not report.activity.text.startswith("Play ") or Standing.SHAKY not in shown.values()
        assert report.next_stop is next_stop(child.progress())


@pytest.mark.parametrize("seed", range(6))
def test_one_who_cannot_add_past_five_is_told_of_as_such(seed):
    progress, _log = travel(CANNOT_ADD_PAST_FIVE, 130, seed)
    with in_language("ro"):
        report = make_report(progress)
    assert report.sentence == "Adună sigur până la 5, dar încă nu reușește să adune peste 5."
    assert report.next_stop.skill is TO_TEN
    assert TO_TEN in progress.knowledge.needs_help
    assert min(fact.whole for fact in report.activity.facts) > 5


@pytest.mark.parametrize(
    ("child", "said"),
    [
        (FOLLOWS_THE_HAND, "Still needs hints to add up to 5."),
        (GUESSERS["guesses"], "Does not yet manage to add up to 5."),
    ],
)
def test_one_who_guesses_or_follows_the_hand_is_praised_for_nothing(child, said):
    report = make_report(travel(child, 100, 1)[0])
    assert report.sentence == said
    assert "fingers" in report.activity.text


def test_one_who_has_forgotten_is_told_from_one_who_never_knew():
    child = Traveller(Learner(0.01, stuck_at_five=range(60)), 1)
    knowledge, puzzles = child.progress().knowledge, islice(child.puzzles(), 300)
    assert any(knowledge.is_sure(TO_TEN) for _puzzle in puzzles)
    child.learner = CANNOT_ADD_PAST_FIVE
    assert any(TO_TEN in knowledge.needs_help for _puzzle in puzzles)
    assert sentence(knowledge).endswith("o longer manages to add past 5.")


def test_one_who_leapt_is_praised_only_for_what_she_showed():
    progress = Progress([*sure_to_five(), *answers("++", "making-ten", "4+6"), STOPS[12].made_next()])
    report = make_report(progress)
    assert report.sentence == "Adds up to 5 with confidence; for the rest, it is too early to tell."
    assert report.next_stop is STOPS[12]


def test_a_skill_that_a_leap_left_behind_is_not_what_she_is_learning():
    log = [*answers("-++++", "to-five", "2+3"), *answers("+" * 10, "crossing-ten", "6+7")]
    assert Knowledge(log).status(SKILLS["to-five"]) is SkillStatus.COMING_ALONG
    assert sentence(Knowledge(log)) == "Adds past 10 with confidence."


def test_a_recent_shaky_sum_comes_before_a_slip_in_one_that_she_has_outgrown():
    log = [*answers("-", "to-five", "2+2"), *answers("+" * 10), *answers("-", sums="4+5")]
    log += answers("-", "to-five", "1+3")
    assert make_report(Progress(log)).activity.facts == (Fact.of_parts(4, 5),)


@pytest.mark.parametrize("child", [FLAWLESS, *CHILDREN.values()])
def test_nothing_is_said_of_one_who_has_hardly_played(child):
    assert sentence(Knowledge(travel(child, 3, 1)[1])).endswith(" is too early to tell.")


def test_only_the_grids_that_she_has_reached_are_shown_and_each_is_whole():
    def grids(log):
        return [(grid.sign, len(grid.standings)) for grid in make_report(Progress(log)).grids]

    assert grids([]) == grids(answers("+-+")) == [("+", 55)]
    assert grids(answers("+", "taking-away", "7-3")) == [("+", 55), ("−", 55)]
    assert grids(answers("-", "tables-6-9", "6*7")) == [("+", 55), ("×", 45)]
    assert grids(schooling()) == [("+", 55), ("−", 55), ("×", 45), ("÷", 45)]
    for grid in make_report(Progress(schooling())).grids:
        assert {grid.fact_at(row, column) for row in grid.parts for column in grid.parts} == {*grid.standings}


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    ("lacking", "named"),
    [((7, 8), "7 and 8"), ((7,), "7"), ((6, 9), "6 and 9"), ((4,), "4"), ((6, 7, 8, 9), "6, 7, 8 and 9")],
)
def test_the_report_names_the_tables_that_she_lacks_and_practises_them(lacking, named, seed):
    progress = Progress(schooling(lacking, seed=seed))
    report = make_report(progress)
    assert report.sentence.endswith((f" to multiply by {named}.", f" to divide by {named}."))
    assert report.activity.facts
    assert all(set(fact.parts) & set(lacking) for fact in report.activity.facts)
    assert report.leading_grid.standings[report.activity.facts[0]] is Standing.SHAKY


@pytest.mark.parametrize("seed", range(6))
def test_slips_are_no_lacking_table(seed):
    assert not re.search(r" to (multiply|divide) by \d+\.", sentence(Knowledge(schooling((), seed=seed))))


def test_a_run_of_easy_products_does_not_hide_a_lacking_table():
    log = [each for sums in ("6*7", "7*7", "7*9") for each in answers("--", "tables-6-9", sums)]
    log += [each for sums in ("6*6", "6*8", "8*8", "6*9") for each in answers("+++", "tables-6-9", sums)]
    assert Knowledge(log).is_sure(SKILLS["tables-6-9"])
    assert sentence(Knowledge(log)) == "Is learning to multiply by 7."
    log += answers("-" * 8, "tables-6-9", "7*8")
    assert sentence(Knowledge(log)) == "Does not always manage to multiply by 7."


def test_a_beginner_who_misses_two_sevens_is_told_of_her_first_tables():
    log = [each for sums in ("2*7", "5*7") for each in answers("---", "tables-2-5-10", sums)]
    assert sentence(Knowledge(log)) == "Does not yet manage to multiply by 2, 5 and 10."


@pytest.mark.parametrize(
    ("topic", "sums", "said"),
    [
        ("to-twenty", "8+9", "9 + 8. Put 9 beans in one heap and 8 in another."),
        ("from-twenty", "17-8", "17 − 8. Lay out 17 beans, 10 of them in one row. Take 8 away"),
        ("tables-2-5-10", "3*10", "10 × 3. Lay out 3 rows of 10 beans."),
        ("dividing-2-5-10", "30:3", "30 ÷ 10. Count out 30 beans together. Lay them in rows of 10,"),
    ],
)
def test_the_activity_with_beans_shows_the_sum_of_its_title(topic, sums, said):
    assert activity(answers("-" * 6, topic, sums)).startswith(f"Practise together: {said}")


@pytest.mark.parametrize("skill", SKILLS.values(), ids=SKILLS)
def test_every_romanian_aim_can_follow_its_verb(skill):
    with in_language("ro"):
        assert sentence(Knowledge(answers("-" * 6, skill.key, ""))).startswith("Încă nu reușește să ")


class LacksSevensAndEights(Learner):
    def remembers(self, family, done, child):
        return not {7, 8} & {family.small, family.large} or bool({2, 5, 10} & {family.small, family.large})


def test_on_the_journey_one_who_knows_all_but_two_tables_is_told_of_those():
    child = Traveller(LacksSevensAndEights(0.003), 1)
    assert any(child.answers >= 600 for _puzzle in child.puzzles())
    assert make_report(child.progress()).sentence.endswith(" by 7 and 8.")


def test_two_hard_facts_name_no_table_and_three_do():
    log = [each for sums in ("4*10", "7*10") for each in answers("--", "tables-2-5-10", sums)]
    assert sentence(Knowledge(log)) == "Does not yet manage to multiply by 2, 5 and 10."
    log += answers("-", "tables-2-5-10", "8*10")
    assert sentence(Knowledge(log)) == "Does not yet manage to multiply by 10."


@pytest.mark.parametrize("more", ["", "-"], ids=["too early to tell", "needs help"])
def test_the_thing_to_do_leads_with_a_miss_and_not_with_a_hint(more):
    log = [*answers("?", "tables-2-5-10", "2*3"), *answers("-" + more, "tables-2-5-10", "2*7")]
    log += answers("?" + "?" * len(more), "tables-2-5-10", "7*10")
    assert activity(log).startswith("Practise together: 2 × 7.")


def test_the_most_missed_sum_leads_though_she_got_it_right_last_until_it_has_been_sure():
    slip = answers("-", sums="4+5")
    assert activity([*answers("---+"), *slip]).startswith("Practise together: 4 + 3.")
    log = [*answers("-" * 6 + "+" * 30 + "-"), *slip, *answers("-", sums="4+5")]
    assert activity(log).startswith("Practise together: 5 + 4.")


def test_the_grids_of_inverses_say_that_two_squares_are_one_fact():
    said = [grid.how_to_read.replace("\xa0", " ") for grid in make_report(Progress(schooling())).grids]
    assert said[1].startswith("7 − 3 is the 7 in the row −3. It counts as one with 7 − 4")
    assert said[3].startswith("12 ÷ 3 is the 12 in the row ÷3. It counts as one with 12 ÷ 4")


def test_praise_for_dividing_does_not_hide_that_multiplying_is_not_sure():
    log = [*answers("+" * 20, "tables-3-4", "3*4"), *answers("+" * 10, "dividing-6-9", "42:6")]
    log += answers("+-++-+-+", "tables-6-9", "6*7")
    said = "Multiplies by 3 and 4 with confidence, and is learning to multiply by 6, 7, 8 and 9."
    assert sentence(Knowledge(log)) == said
