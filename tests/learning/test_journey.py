from dataclasses import replace
from random import Random

import pytest

from build_scripts.bench._children import FLAWLESS, LEARNERS, travel
from tabinet.learning.attempts import Attempt, Effort
from tabinet.learning.journey import (
    FIRST_OF_THE_TABLES,
    STOPS,
    Contest,
    Practice,
    finished_stops,
    gifts_won,
    growth,
    keepsakes,
    lesson_before,
    next_stop,
    open_stops,
    skills_met,
    stop_of,
)
from tabinet.learning.lessons import LESSONS, Lesson
from tabinet.learning.progress import Progress
from tabinet.learning.rounds import Round
from tabinet.learning.strength import strength_of
from tabinet.learning.syllabus import CROSSING_TEN, MATCHES, MISSING_ADDEND, SKILLS
from tabinet.people.profile import SetTask

AT = {stop.key: stop for stop in STOPS}


def star(skill):
    return Attempt(kind="star", topic=skill, outcome="right", level=1)


def answers(skill, outcomes, kind="puzzle", level=2):
    outcome = {"+": "right", "-": "missed"}
    return [
        Attempt(kind=kind, topic=skill, outcome=outcome[each], level=level, chance=0.15) for each in outcomes
    ]


def walk_up_to(key, progress=None):
    """As a child who is sure of every skill on the way."""
    progress = progress or Progress()
    for stop in STOPS[: STOPS.index(AT[key])] if key else STOPS:
        progress.record([stop.finished(), *(answers(stop.skill.key, "+" * 8) if stop.skill else ())])
    return progress


def play(stop, progress, right=lambda number: True, seed=1):
    round_, random, puzzles = Round(stop, progress), Random(seed), []
    while len(round_.results) < round_.length:
        puzzles.append(round_.next_puzzle(random))
        attempt = puzzles[-1].attempt(Effort(), missed=not right(len(puzzles)))
        progress.record(round_.entries_for(replace(attempt, occasion=stop.key)))
        round_.note(attempt.outcome == "right")
    return round_, puzzles


def test_the_path_has_every_lesson_and_skill_and_the_first_game_follows_the_second_lesson():
    assert [stop.activity for stop in STOPS[:3]] == [*LESSONS[:2], Contest("beginner", 5)]
    assert {stop.activity for stop in STOPS if isinstance(stop.activity, Lesson)} == set(LESSONS)
    skills = {stop.activity.skill for stop in STOPS if isinstance(stop.activity, Practice)}
    assert skills - {None} == set(SKILLS.values()) - {MATCHES, MISSING_ADDEND}
    assert len(AT) == len({stop.gift for stop in STOPS}) == len(STOPS)
    assert all(step.game.rules.highest == 5 for lesson in LESSONS[:2] for step in lesson.steps)


def test_stops_come_in_order_and_then_the_last_two_take_turns():
    progress = Progress()
    for place, stop in enumerate(STOPS):
        assert (next_stop(progress), open_stops(progress)) == (stop, list(STOPS[: place + 1]))
        progress.record([stop.finished(), *(answers(stop.skill.key, "+" * 8) if stop.skill else ())])
    again = []
    for _ in range(4):
        again.append(next_stop(progress))
        progress.record([again[-1].finished()])
    assert again == [AT["all-families"], AT["master-tables"]] * 2


@pytest.mark.parametrize("skill", ["making-ten", "all-ways"])
def test_after_the_last_stop_the_skill_that_she_needs_help_with_comes_first(skill):
    progress = Progress([*(stop.finished() for stop in STOPS), *answers(skill, "-" * 6)])
    assert next_stop(progress) is AT[skill]


def test_she_has_the_gift_but_stays_until_she_is_sure():
    progress = walk_up_to("to-ten")
    progress.record([*answers("to-ten", "++-+-+"), AT["to-ten"].finished()])
    assert (next_stop(progress), open_stops(progress)[-1]) == (AT["to-ten"], AT["to-ten"])
    assert ("well" in gifts_won(progress), growth(progress)["well"]) == (True, 0)
    progress.record([*answers("to-ten", "+" * 6), AT["to-ten"].finished()])
    assert (next_stop(progress), growth(progress)["well"], keepsakes(progress)) == (AT["beginner-10"], 2, 1)


def test_a_skill_on_which_nothing_is_built_does_not_hold_her():
    progress = walk_up_to("all-ways")
    progress.record([*answers("all-ways", "-" * 6), AT["all-ways"].finished()])
    assert next_stop(progress) is AT["lesson-tabla"]


def test_a_lost_skill_calls_her_back_until_it_is_sure_again_and_nothing_shrinks():
    progress = walk_up_to("crossing-ten")
    before = gifts_won(progress), growth(progress), open_stops(progress)[:-2]
    progress.record(answers("to-ten", "---"))
    assert next_stop(progress) is AT["crossing-ten"]
    progress.record(answers("to-ten", "---"))
    assert next_stop(progress) is AT["to-ten"]
    assert (gifts_won(progress), growth(progress), open_stops(progress)[: len(before[2])]) == before
    progress.record(answers("to-ten", "+++++"))
    assert next_stop(progress) is AT["to-ten"]
    progress.record(answers("to-ten", "+++"))
    assert next_stop(progress) is AT["crossing-ten"]


def test_sums_passed_over_in_games_call_nobody_back():
    progress = walk_up_to("crossing-ten")
    progress.record(answers("to-ten", "-" * 20, kind="game"))
    assert next_stop(progress) is AT["crossing-ten"]


def test_slips_with_small_sums_send_back_nobody_who_adds_to_ten():
    progress = walk_up_to("")
    progress.record(answers("to-five", "-" * 10))
    assert next_stop(progress) is AT["all-families"]


def test_a_stored_child_who_only_attended_keeps_everything_and_only_her_stone_moves():
    keys = [*AT, "pile", "memory"]
    stops = [Attempt(kind="stop", topic=key, outcome="right") for key in keys]
    progress = Progress(
        [*stops, *answers("to-five", "+" * 9), *answers("to-ten", "-" * 8), *answers("groups", "-" * 8)]
    )
    assert next_stop(progress) is AT["to-ten"]
    assert finished_stops(progress) == open_stops(progress) == list(STOPS)
    assert len(set(gifts_won(progress))) == len(STOPS) + 2


@pytest.mark.parametrize(
    ("key", "gift", "successor"), [("pile", "oven", "lesson-cows"), ("memory", "kite", "score")]
)
def test_a_stop_that_has_left_the_path_keeps_its_gift_and_its_place(key, gift, successor):
    assert gifts_won(Progress([Attempt(kind="stop", topic=key, outcome="right")])) == [gift]
    assert gift in gifts_won(Progress([AT[successor].finished()]))
    assert next_stop(Progress([Attempt(kind="placed", topic=key, outcome="right")])) is AT[successor]


def test_a_stored_leap_brings_the_gifts_that_it_passed_and_never_leads_back():
    leap = [*(stop.finished() for stop in STOPS[:4]), AT["lesson-long-sum"].made_next()]
    progress = Progress([*leap, *(stop.finished() for stop in STOPS[STOPS.index(AT["lesson-long-sum"]) :])])
    assert (finished_stops(progress), next_stop(progress)) == (list(STOPS), AT["all-families"])


def test_a_grown_up_can_place_a_child_past_what_she_finds_hard():
    progress = walk_up_to("groups")
    progress.record([*answers("groups", "-" * 8), AT["groups"].finished(), AT["lesson-courts"].made_next()])
    assert next_stop(progress) is AT["lesson-courts"]
    progress.record([AT["lesson-courts"].finished()])
    assert next_stop(progress) is AT["crossing-ten"]


def test_a_withdrawn_task_and_one_of_a_later_release_are_passed_over():
    tasks = [SetTask("old", "to-ten", 5, 0, withdrawn=True), SetTask("new", "fractions", 5, 1)]
    assert next_stop(Progress(), tasks) is STOPS[0]


def test_playing_a_stop_again_does_not_move_the_child_back():
    progress = Progress([*(stop.finished() for stop in STOPS[:5]), STOPS[1].finished()])
    assert next_stop(progress) is STOPS[5]


def test_lessons_done_before_the_journey_are_finished_stops():
    progress = Progress(lesson.finished() for lesson in LESSONS)
    assert next_stop(progress) is STOPS[2]
    assert len(finished_stops(progress)) == len(LESSONS)


def test_stars_earned_before_the_journey_place_the_child_and_later_ones_do_not():
    progress = Progress([star("to-five"), *answers("making-ten", "+" * 8), star("making-ten")])
    assert next_stop(progress) is AT["taking-away"]
    assert finished_stops(progress) == [AT["to-five"], AT["making-ten"]]
    assert STOPS[0] in open_stops(progress)
    progress.record([AT["taking-away"].finished(), *answers("taking-away", "+" * 8), star("ace")])
    assert next_stop(progress) is AT["lesson-long-sum"]


def test_a_parent_chooses_the_start_and_nothing_is_taken_back():
    progress = Progress([STOPS[0].finished(), STOPS[22].made_next()])
    assert next_stop(progress) is STOPS[22]
    progress.record([STOPS[22].finished()])
    assert next_stop(progress) is STOPS[23]
    progress.record([STOPS[0].made_next()])
    assert next_stop(progress) is STOPS[0]
    progress.record([STOPS[0].finished()])
    assert next_stop(progress) is STOPS[1]
    assert STOPS[22] in finished_stops(progress)


def test_a_task_is_the_next_stop_until_its_puzzles_are_done():
    progress, tasks, lengths = Progress(), [SetTask("t1", "crossing-ten", 19, 0)], []
    while (stop := next_stop(progress, tasks)).task:
        _, puzzles = play(stop, progress, lambda number: number % 2 == 0)
        assert {puzzle.topic for puzzle in puzzles} == {CROSSING_TEN.key}
        lengths.append(len(puzzles))
    assert (lengths, progress.knowledge.answers_at["t1"], stop) == ([19], 19, STOPS[0])


def test_a_child_who_knows_more_leaps_in_her_first_round():
    progress = Progress(stop.finished() for stop in STOPS[:3])
    round_, puzzles = play(next_stop(progress), progress, lambda number: number <= 10)
    assert (round_.leapt_over, len(puzzles)) == (list(STOPS[4:11]), 11)


@pytest.mark.parametrize(("right", "last"), [(16, "taking-away"), (17, "easy-families-20")])
def test_only_a_child_who_also_multiplies_leaps_to_the_tables(right, last):
    progress = Progress(stop.finished() for stop in STOPS[:3])
    round_, puzzles = play(next_stop(progress), progress, lambda number: number <= right)
    assert (round_.leapt_over[-1], len(puzzles)) == (AT[last], 17)
    assert len({puzzle.logged for puzzle in puzzles[-7:]}) == 7
    assert sum(record.tried for skill, record in progress.skills.items() if skill.families) == 7 * (
        right == 17
    )


def test_the_far_leap_is_tried_only_twice():
    progress = Progress([*(stop.finished() for stop in STOPS[:3]), *answers("to-twenty", "--", "untaught")])
    _, puzzles = play(next_stop(progress), progress)
    assert not any(puzzle.game.rules.families for puzzle in puzzles)


def leapt_to_the_tables():
    passed = (entry for stop in STOPS[3 : STOPS.index(FIRST_OF_THE_TABLES)] for entry in stop.leapt_over())
    return Progress([*(stop.finished() for stop in STOPS[:3]), *passed, FIRST_OF_THE_TABLES.made_next()])


def lessons_taken_before(key, progress):
    taken = []
    while lesson := lesson_before(progress, AT[key]):
        progress.record([lesson.finished(), lesson.activity.finished()])
        taken.append(lesson.activity.key)
    return taken


def test_a_lesson_that_she_leapt_over_is_taught_before_it_is_needed():
    progress = leapt_to_the_tables()
    assert (strength_of(progress, []).highest, strength_of(progress, []).is_ready_for_the_fox) == (10, False)
    assert CROSSING_TEN not in skills_met(progress)
    assert (
        lessons_taken_before("tables-2-5-10", progress) == lessons_taken_before("beginner-10", progress) == []
    )
    assert lessons_taken_before("medium-tables", progress) == ["equal-groups", "dividing"]
    assert lessons_taken_before("easy-families-20", progress) == ["families", "to-twenty"]
    assert lessons_taken_before("groups", progress) == ["long-sum", "groups"]
    assert lessons_taken_before("hard-14", progress) == ["tabla", "courts", "ace", "cows"]
    assert (strength_of(progress, []).highest, strength_of(progress, []).is_ready_for_the_fox) == (14, True)


def stored_stops(last):
    """As the release before number families logged them."""
    keys = [stop.key for stop in STOPS[: STOPS.index(AT[last]) + 1] if stop.key != "easy-families-10"]
    keys = ["missing-addend" if key == "lesson-families" else key for key in keys]
    return [Attempt(kind="stop", topic=key, outcome="right") for key in keys]


def test_a_stored_child_who_had_finished_the_path_goes_on_with_all_that_she_had():
    again = [Attempt(kind="stop", topic=key, outcome="right") for key in ["taking-away-past-ten"] * 3]
    progress = Progress([*stored_stops("master-14"), *again, *answers("missing-addend", "+" * 8)])
    assert next_stop(progress) is AT["lesson-to-twenty"]
    assert (len(gifts_won(progress)), keepsakes(progress), growth(progress)["dog"]) == (31, 2, 2)
    assert lesson_before(progress, AT["easy-families-20"]) is AT["lesson-families"]


@pytest.mark.parametrize(
    ("last", "following"), [("lesson-families", "lesson-families"), ("easy-10", "lesson-groups")]
)
def test_a_stored_child_meets_families_to_ten_only_if_they_lie_before_her(last, following):
    progress = Progress(stored_stops(last))
    assert (next_stop(progress), "dog" in gifts_won(progress)) == (AT[following], True)


@pytest.mark.parametrize("skill", SKILLS)
def test_a_task_of_any_skill_can_be_finished(skill):
    progress, tasks = Progress(), [SetTask("t", skill, 5, 0)]
    _, puzzles = play(next_stop(progress, tasks), progress)
    assert ([puzzle.topic for puzzle in puzzles], next_stop(progress, tasks)) == ([skill] * 5, STOPS[0])


@pytest.mark.parametrize("missed", [1, 3, 4, 5, 6, 7])
def test_a_few_lucky_answers_ahead_are_no_leap(missed):
    progress = Progress(stop.finished() for stop in STOPS[:3])
    round_, puzzles = play(next_stop(progress), progress, lambda number: number != missed)
    assert (round_.leapt_over, len(puzzles)) == ([], max(6, missed))


@pytest.mark.parametrize("learner", [FLAWLESS, LEARNERS["weak"]])
def test_no_court_comes_before_its_lesson(learner):
    for stop in STOPS[: STOPS.index(AT["lesson-courts"])]:
        if isinstance(stop.activity, Practice):
            progress = Progress([*travel(learner, 12, 1)[1], stop.made_next()])
            _, puzzles = play(stop, progress, lambda number: learner is FLAWLESS)
            assert puzzles[0].topic == stop.activity.skill.key
            assert 4 <= len(puzzles) <= 17
            assert all(puzzle.game.rules.highest != 14 for puzzle in puzzles)


@pytest.mark.parametrize("stop", [stop for stop in STOPS if stop.skill], ids=lambda stop: stop.key)
def test_a_round_holds_its_own_skill_however_badly_it_goes(stop):
    _, puzzles = play(stop, walk_up_to(stop.key), lambda number: False)
    assert [puzzle.topic == stop.skill.key for puzzle in puzzles] == [True, True, True, False]


def test_a_game_names_its_stop():
    assert stop_of("journey:beginner-5") is STOPS[2]
    assert stop_of("beginner-5") is stop_of("journey:moon") is stop_of("") is None


def test_a_game_at_which_she_was_placed_brings_no_earlier_gift_until_a_round_does():
    progress = Progress([AT["medium-10"].made_next(), AT["medium-10"].finished()])
    assert gifts_won(progress) == ["sheep"]
    progress.record([AT["crossing-ten"].finished()])
    assert {"house", "cart", "stork"} < set(gifts_won(progress))
