"""Whole lessons and rounds, played without pygame."""

import subprocess
import sys
from dataclasses import replace

import pytest

from tabinet.learning.attempts import HINTED, MISSED, PUZZLE, RIGHT, SEARCHED, Attempt, Effort
from tabinet.learning.counting import ColumnSum, PileCount
from tabinet.learning.fading import Help
from tabinet.learning.journey import (
    SAFE_CARD_STOP,
    STOPS,
    Contest,
    Practice,
    finished_stops,
    gifts_won,
    next_stop,
)
from tabinet.learning.lessons import Lesson
from tabinet.learning.rival import Strength
from tabinet.learning.syllabus import SAFE_CARD
from tabinet.opponents import choose_move
from tabinet.play.adding_up import AddingUp, tallies_of
from tabinet.play.courses import LessonCourse, MemoryCourse, PuzzleCourse, TallyCourse
from tabinet.play.events import OPENING, Lifted, Played, TablaMade
from tabinet.play.exercise import Exercise
from tabinet.play.keeping import Logbook, kept_deal
from tabinet.play.selection import Selection
from tabinet.play.sitting import Player, Sitting
from tabinet.play.stops import game_at, game_prize
from tabinet.rules import Move, Rules
from tabinet.rules.dealing import numbered_deck
from tests.play.support import MemoryKeeper, Thinker

AT = {stop.key: stop for stop in STOPS}


@pytest.fixture
def keeper():
    return MemoryKeeper()


@pytest.fixture
def log(keeper):
    return keeper.logs["current"]


@pytest.fixture
def logbook(keeper):
    return Logbook(keeper)


def course_at(stop, logbook):
    if isinstance(stop.activity, Lesson):
        return LessonCourse(stop, logbook)
    if isinstance(stop.activity, Practice):
        return PuzzleCourse(stop, logbook)
    return (MemoryCourse if stop.activity is SAFE_CARD else TallyCourse)(stop, logbook)


def write(work, number):
    for digit in str(number):
        work.type(digit)
    return work.check()


def solve(work):
    if isinstance(work, Exercise):
        assert work.offer(work.problem.answer).right
    while not work.is_solved:
        assert write(work, work.ask.answer).right


def finish(course):
    solve(course.current)
    while not course.is_over:
        course.advance()
        solve(course.current)
    return course.prize


def play_out(sitting, keeper=None):
    deal = kept_deal(keeper or MemoryKeeper(), sitting, Thinker())
    deal.start()
    while not deal.is_over:
        deal.lift_curtain()
        if deal.awaits_person:
            deal.propose(choose_move(deal.view, "easy", seed=1), Effort())
        deal.poll()
    return sitting


def outcomes(log):
    return [attempt.outcome for attempt in log if attempt.kind == PUZZLE]


def bar_the_far_leap(logbook):
    logbook.write(
        *(Attempt(kind="untaught", topic="to-twenty", outcome=MISSED, sums=sums) for sums in ("7+8", "8+9"))
    )


def test_the_whole_journey_is_walked_and_every_stop_gives_its_gift_once(keeper):
    visited, gifts, logbook = [], [], Logbook(keeper)
    bar_the_far_leap(logbook)
    while len(finished_stops(logbook.progress)) < len(STOPS):
        visited.append(stop := next_stop(logbook.progress))
        if isinstance(stop.activity, Contest):
            sitting = game_at(stop, Player(), Strength())
            assert sitting.game.deck == tuple(numbered_deck(sitting.number, sitting.game.rules))
            play_out(sitting, keeper)
            logbook = Logbook(keeper)
            prize = game_prize(sitting, logbook.progress)
            gifts += prize.gifts
            assert prize.is_feast == (stop.key in ("master-14", "master-tables"))
        else:
            course = course_at(stop, logbook)
            gifts += finish(course).gifts
            assert 2 <= course.done <= 12
    assert sorted(visited, key=STOPS.index) == visited != list(STOPS)  # She leapt, and never went back.
    assert sorted(gifts) == sorted(gifts_won(logbook.progress))
    assert len(set(gifts)) == len(STOPS) + 2
    again = finish(course_at(STOPS[0], logbook))
    assert (again.gifts, again.has_keepsake) == ((), False)


def test_a_leap_hands_over_all_that_it_passes(logbook):
    logbook.write(*(stop.finished() for stop in STOPS[:3]))
    bar_the_far_leap(logbook)
    prize = finish(course_at(AT["to-five"], logbook))
    assert prize.gifts == tuple(stop.gift for stop in STOPS[3:11])
    assert (prize.card_backs, prize.has_leapt, next_stop(logbook.progress)) == (
        ["sunflower"],
        True,
        STOPS[11],
    )


@pytest.mark.parametrize(("shown", "is_earned"), [(2, True), (3, False)])
def test_a_round_that_the_hand_mostly_showed_earns_nothing(logbook, shown, is_earned):
    logbook.write(*(stop.finished() for stop in STOPS[:3]))
    course = course_at(AT["to-five"], logbook)
    for _puzzle in range(shown):
        while not course.current.is_shown:
            course.current.next_hint()
        solve(course.current)
        course.advance()
    prize = finish(course)
    assert (prize.is_earned, prize.gifts) == (is_earned, ("apple-tree",) * is_earned)
    assert (AT["to-five"] in finished_stops(logbook.progress)) == is_earned


def test_in_the_lesson_on_cows_she_counts_piles_of_her_own(logbook):
    course = course_at(AT["lesson-cows"], logbook)
    assert finish(course).gifts == ("cow", "oven")
    counting, shown = course.counting(), []
    for pile in range(counting.length):
        if pile:
            counting.advance()
        shown.append(counting.current.is_shown)
        solve(counting.current)
    assert shown == [True, False, False]


def test_courses_load_no_pygame():
    code = "import sys, tabinet.play.courses, tabinet.play.stops; sys.exit('pygame' in sys.modules)"
    assert subprocess.call([sys.executable, "-c", code]) == 0


def test_the_tabla_lesson_comes_out_as_events(logbook, log):
    course, events = course_at(AT["lesson-tabla"], logbook), []
    for step in range(3):
        if step:
            course.advance()
        course.current.listeners.append(events.extend)
        course.current.start()
        solve(course.current)
    assert tuple(events[:2]) == OPENING
    assert [event.seat for event in events if isinstance(event, TablaMade)] == [0, 1, 0]
    assert [event.seat for event in events if isinstance(event, Lifted)] == [1, 0]
    assert sum(isinstance(event, Played) for event in events) == 4
    assert (logbook.progress.lessons_done, outcomes(log)) == ({"tabla"}, [])


def test_a_lesson_that_is_left_is_not_done(logbook, log):
    course = course_at(STOPS[0], logbook)
    solve(course.current)
    course.leave()
    assert (log, course.prize) == ([], None)


def decoy(exercise):
    return next(card for card in exercise.game.table if card not in exercise.problem.answer.taken)


def try_a_wrong_card(exercise):
    exercise.select(exercise.selection.pick(decoy(exercise)))
    exercise.select(exercise.selection.unpick(decoy(exercise)))


@pytest.mark.parametrize(
    ("spoil", "outcome"),
    [
        (lambda exercise: None, RIGHT),
        (Exercise.next_hint, HINTED),
        (try_a_wrong_card, SEARCHED),
        (lambda exercise: exercise.offer(Move(exercise.problem.answer.card, (decoy(exercise),))), MISSED),
    ],
)
@pytest.mark.parametrize("leaves", [False, True])
def test_only_an_unaided_first_try_is_right_and_leaving_hides_nothing(logbook, log, spoil, outcome, leaves):
    course = course_at(AT["to-ten"], logbook)
    spoil(course.current)
    if not leaves:
        solve(course.current)
    course.leave()
    assert outcomes(log) == ([] if leaves and outcome == RIGHT else [outcome])
    assert {attempt.occasion for attempt in log} <= {"to-ten"}


def test_without_help_a_change_of_mind_is_no_search_and_a_mistake_brings_the_track_back(logbook):
    exercise = Exercise(course_at(AT["to-ten"], logbook).puzzle, Help.UNAIDED)
    try_a_wrong_card(exercise)
    assert (exercise.effort, exercise.help) == (Effort(), Help.UNAIDED)
    wrong = Move(exercise.problem.answer.card, (decoy(exercise),))
    exercise.offer(wrong)
    assert (exercise.help, exercise.is_shown) == (Help.TRACK, False)
    exercise.offer(wrong)
    assert exercise.is_shown


def test_picking_every_card_is_not_turned_into_the_answer(logbook):
    exercise = course_at(AT["to-ten"], logbook).current
    exercise.select(Selection(exercise.game.rules, exercise.problem.answer.card, exercise.game.table))
    exercise.put_back()
    assert exercise.selection.picks == ()


def test_demonstrations_are_not_logged(logbook, log):
    for stop in (SAFE_CARD_STOP, AT["score"]):
        course = course_at(stop, logbook)
        assert course.current.is_shown
        finish(course)
    assert outcomes(log) == [RIGHT] * 8
    assert [attempt.topic for attempt in log if attempt.kind == "stop"] == ["score"]


def test_the_child_does_the_counting_until_she_has_missed_twice():
    game = play_out(Sitting.start((Player(), Player()), Rules(offer=False), number=3)).game
    work, total = AddingUp(PileCount.of(game, 0)), game.scores[0]
    assert not work.touch(0)
    assert write(work, total + 1).text == "That is too many. Count once more!"
    assert write(work, total - 1).text == "Let's count together. Touch each card."
    said = [work.touch(index).text for index in work.unmarked]
    assert said[0] == "1"
    assert said[-1] == f"{total} Now write {total}."
    assert write(work, total).right
    assert work.attempt().outcome == MISSED


def test_in_a_match_she_keeps_her_own_score():
    sitting = Sitting.start(
        (Player(), Player(level="easy")), Rules(offer=False), number=3, target=101, first=1
    )
    sitting = play_out(replace(sitting, earlier=((38, 20),)))
    pile, score = (work.tally for work in tallies_of(sitting, 0))
    assert (pile.total, score) == (sitting.scores[0], ColumnSum(38, sitting.scores[0]))
    assert len(tallies_of(replace(sitting, target=None), 0)) == 1


def test_the_first_puzzle_from_ahead_is_announced_as_a_harder_one(logbook):
    logbook.write(*(stop.finished() for stop in STOPS[:3]))
    course, dares = course_at(AT["to-five"], logbook), []
    for _puzzle in range(5):
        dares.append(course.asking.text.startswith("Let's try a harder one!"))
        solve(course.current)
        course.advance()
    assert dares == [False, False, False, True, False]


@pytest.mark.parametrize(("solved", "passed"), [(5, 3), (6, 4), (8, 6)])
def test_leaving_a_round_that_has_grown_keeps_the_stop_and_the_leap_so_far(logbook, solved, passed):
    logbook.write(*(stop.finished() for stop in STOPS[:3]))
    course = course_at(AT["to-five"], logbook)
    for _puzzle in range(solved):
        solve(course.current)
        course.advance()
    course.leave()
    assert finished_stops(logbook.progress)[:passed] == list(STOPS[:passed])
    assert (AT["to-five"] in finished_stops(logbook.progress)) == (solved >= 6)
