from dataclasses import replace
from random import Random

import pytest

from build_scripts.bench._children import FLAWLESS, LEARNERS, travel
from tabinet.learning.attempts import Attempt, Effort
from tabinet.learning.journey import (
    STOPS,
    Contest,
    Practice,
    finished_stops,
    next_stop,
    open_stops,
    stop_of,
)
from tabinet.learning.lessons import LESSONS, Lesson
from tabinet.learning.progress import Progress
from tabinet.learning.rounds import Round
from tabinet.learning.syllabus import CROSSING_TEN, MATCHES, SKILLS
from tabinet.people.profile import SetTask

AT = {stop.key: stop for stop in STOPS}


def star(skill):
    return Attempt(kind="star", topic=skill, outcome="right", level=1)


def play(stop, progress, right=lambda number: True, seed=1):
    round_, random, puzzles = Round(stop, progress), Random(seed), []
    while len(round_.results) < round_.length:
        puzzles.append(round_.next_puzzle(random))
        round_.note(right(len(puzzles)))
        attempt = puzzles[-1].attempt(Effort(), missed=not round_.results[-1])
        progress.record([replace(attempt, occasion=stop.key)])
    return round_, puzzles


def test_the_path_has_every_lesson_and_skill_and_the_first_game_follows_the_second_lesson():
    assert [stop.activity for stop in STOPS[:3]] == [*LESSONS[:2], Contest("beginner", 5)]
    assert {stop.activity for stop in STOPS if isinstance(stop.activity, Lesson)} == set(LESSONS)
    skills = {stop.activity.skill for stop in STOPS if isinstance(stop.activity, Practice)}
    assert skills - {None} == set(SKILLS.values()) - {MATCHES}
    assert len(AT) == len({stop.gift for stop in STOPS}) == len(STOPS)
    assert all(step.game.rules.highest == 5 for lesson in LESSONS[:2] for step in lesson.steps)


def test_stops_come_in_order_and_then_the_least_played_comes_again():
    progress = Progress()
    for place, stop in enumerate(STOPS):
        assert (next_stop(progress), open_stops(progress)) == (stop, list(STOPS[: place + 1]))
        progress.record([stop.finished()])
    again = []
    for _ in range(10):
        again.append(next_stop(progress))
        progress.record([again[-1].finished()])
    assert len(set(again)) == 10


def test_after_the_last_stop_the_skill_that_she_needs_help_with_comes_first():
    missed = [Attempt(kind="puzzle", topic="making-ten", outcome="missed") for _ in range(6)]
    progress = Progress([*(stop.finished() for stop in STOPS), *missed])
    assert next_stop(progress) is AT["making-ten"]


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
    progress = Progress([star("to-five"), star("making-ten")])
    assert next_stop(progress) is AT["taking-away"]
    assert finished_stops(progress) == [AT["to-five"], AT["making-ten"]]
    assert STOPS[0] in open_stops(progress)
    progress.record([AT["taking-away"].finished(), star("ace")])
    assert next_stop(progress) is AT["lesson-long-sum"]


def test_a_parent_chooses_the_start_and_nothing_is_taken_back():
    progress = Progress([STOPS[0].finished(), STOPS[20].made_next()])
    assert next_stop(progress) is STOPS[20]
    progress.record([STOPS[20].finished()])
    assert next_stop(progress) is STOPS[21]
    progress.record([STOPS[0].made_next()])
    assert next_stop(progress) is STOPS[0]
    progress.record([STOPS[0].finished()])
    assert next_stop(progress) is STOPS[1]
    assert STOPS[20] in finished_stops(progress)


def test_a_task_is_the_next_stop_until_its_puzzles_are_done():
    progress, tasks, lengths = Progress(), [SetTask("t1", "crossing-ten", 19, 0)], []
    while (stop := next_stop(progress, tasks)).task:
        _, puzzles = play(stop, progress, lambda number: number % 2 == 0)
        assert {puzzle.topic for puzzle in puzzles} == {CROSSING_TEN.key}
        lengths.append(len(puzzles))
    assert (lengths, progress.knowledge.answers_at["t1"], stop) == ([6, 6, 7], 19, STOPS[0])


def test_a_child_who_knows_more_leaps_in_her_first_round():
    progress = Progress(stop.finished() for stop in STOPS[:3])
    round_, puzzles = play(next_stop(progress), progress)
    assert (round_.leap, len(puzzles)) == (AT["lesson-long-sum"], 8)


@pytest.mark.parametrize("missed", [1, 3, 4, 5])
def test_one_lucky_answer_ahead_is_no_leap(missed):
    progress = Progress(stop.finished() for stop in STOPS[:3])
    round_, puzzles = play(next_stop(progress), progress, lambda number: number != missed)
    assert (round_.leap, len(puzzles)) == (None, 6)


@pytest.mark.parametrize("learner", [FLAWLESS, LEARNERS["weak"]])
def test_no_court_comes_before_its_lesson(learner):
    for stop in STOPS[: STOPS.index(AT["lesson-courts"])]:
        if isinstance(stop.activity, Practice):
            progress = Progress([*travel(learner, 12, 1)[1], stop.made_next()])
            _, puzzles = play(stop, progress, lambda number: learner is FLAWLESS)
            assert puzzles[0].topic == stop.activity.skill.key
            assert 6 <= len(puzzles) <= 9
            assert all(puzzle.game.rules.is_small for puzzle in puzzles)


def test_a_game_names_its_stop():
    assert stop_of("journey:beginner-5") is STOPS[2]
    assert stop_of("beginner-5") is stop_of("journey:moon") is stop_of("") is None
