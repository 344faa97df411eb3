"""Questions whose answer is one card: what a tap means, and what the help says and shows."""

import re
from random import Random

import pytest

from tabinet.learning.attempts import Effort
from tabinet.learning.fading import Help
from tabinet.learning.own_numbers import own_puzzle
from tabinet.learning.skills import LEVELS
from tabinet.learning.syllabus import ALL_WAYS, MISSING_ADDEND, MORE_AND_LESS, TAKING_AWAY
from tabinet.play.exercise import puzzle_exercise
from tabinet.rules import Move

PUZZLES = [
    skill.make_puzzle(level, Random(seed))
    for skill in (MORE_AND_LESS, MISSING_ADDEND, TAKING_AWAY)
    for level in range(LEVELS)
    for seed in range(12)
]


def tap(exercise, card):
    choice = exercise.selection
    exercise.select(choice.pick(card) if card in exercise.game.table else choice.choose(card))
    return exercise.offer(Move(exercise.selection.card, exercise.selection.picks))


def numbers(line):
    return [int(number) for number in re.findall(r"\d+", str(line))]


def test_a_tap_is_right_exactly_when_its_card_has_the_number_asked_for():
    assert len({puzzle.question for puzzle in PUZZLES}) == 7
    for puzzle in PUZZLES:
        for card in {*puzzle.game.hands[0], *puzzle.game.table} - {puzzle.start, *puzzle.given}:
            exercise = puzzle_exercise(puzzle, Help.PIPS)
            assert tap(exercise, card).right == (card.value == puzzle.number_asked) == exercise.is_solved
            assert exercise.effort == Effort() or not exercise.is_solved


def test_a_second_card_takes_the_place_of_the_first_and_makes_no_sum_with_it():
    for puzzle in PUZZLES:
        exercise = puzzle_exercise(puzzle, Help.PIPS)
        cards = puzzle.game.table if puzzle.start else puzzle.game.hands[0]
        wrong = next(card for card in cards if card not in puzzle.given and card.value != puzzle.number_asked)
        assert not tap(exercise, wrong).right
        assert tap(exercise, exercise.card_to_tap).right


def test_neither_the_strip_nor_the_first_hint_names_the_answer():
    for puzzle in PUZZLES:
        exercise = puzzle_exercise(puzzle, Help.PIPS)
        hint = exercise.next_hint()
        assert set(numbers(hint.line)) <= set(numbers(puzzle.asking) or [1])
        if change := exercise.change:
            assert (str(change), change.counted) == (puzzle.written, 0)
            assert change.result == puzzle.number_asked


def test_the_hint_for_a_missing_number_counts_exactly_the_circles_that_are_white():
    for puzzle in (each for each in PUZZLES if each.start and not each.question.step):
        exercise = puzzle_exercise(puzzle, Help.UNAIDED)
        assert exercise.next_hint().text.endswith("Count the white circles.")
        assert (exercise.help, exercise.selection.unfinished.missing) == (Help.TRACK, puzzle.number_asked)


def test_the_smallest_number_comes_first_in_counting_and_the_biggest_last():
    """The hint asks for no pips, since large cards have none."""
    for puzzle in (each for each in PUZZLES if not each.given):
        first, *_others, last = sorted(card.value for card in puzzle.game.table)
        found = {
            "Count from 1. Which card do you reach first?": first,
            "Count from 1. Which card do you reach last?": last,
        }
        assert found[puzzle.hints()[0].text] == puzzle.number_asked


def test_at_first_the_smaller_part_is_taken_away_and_later_either():
    def takes_the_larger(levels):
        own = (each for each in PUZZLES if each.topic == TAKING_AWAY.key and each.level in levels)
        return {puzzle.part > puzzle.rest for puzzle in own}

    assert (takes_the_larger(range(3)), takes_the_larger(range(3, LEVELS))) == ({False}, {False, True})


def test_taking_away_is_explained_as_taking_away():
    puzzle = own_puzzle("10 - 2", Random(1))
    counting = "From 10 we take away 2. Count the ones that are left."
    assert [hint.text for hint in puzzle.hints()] == [counting, "10 − 2 = 8,  8 + 2 = 10"]
    assert (puzzle.change().pips, puzzle.change().step.value) == (10, 2)
    for card in set(puzzle.game.table) - set(puzzle.answer.taken):
        exercise = puzzle_exercise(puzzle, Help.PIPS)
        way, sign = ("many", "<") if card.value > 8 else ("few", ">")
        assert tap(exercise, card).text == f"That is too {way}. {counting}"
        assert str(exercise.change) == f"10 − 2 {sign} {card.value}"
        exercise.put_back()
        assert str(exercise.change) == "10 − 2 = ?"


@pytest.mark.parametrize(
    ("text", "answered", "split"),
    [
        ("13-5", "13 − 5 = 8", "13 − 3 − 2"),
        ("14-4", "14 − 4 = 10", ""),
        ("14-3", "14 − 3 = 11", ""),
        ("14-11", "14 − 11 = 3", ""),
        ("11-2", "11 − 2 = 9", "11 − 1 − 1"),
    ],
)
def test_taking_away_past_ten_goes_by_way_of_ten(text, answered, split):
    exercise = puzzle_exercise(own_puzzle(text, Random(1)), Help.PIPS)
    assert tap(exercise, exercise.card_to_tap).right
    assert (str(exercise.change), exercise.change.by_way_of_ten) == (answered, split)


def test_in_a_puzzle_the_hints_keep_her_card_where_another_has_its_value():
    tried = 0
    for seed in range(20):
        puzzle = ALL_WAYS.make_puzzle(seed % LEVELS, Random(seed))
        values = {card.value for card in puzzle.answer.taken}
        for twin in (
            card for card in puzzle.game.table if card not in puzzle.answer.taken and card.value in values
        ):
            exercise, tried = puzzle_exercise(puzzle, Help.PIPS), tried + 1
            exercise.select(exercise.selection.choose(puzzle.card).pick(twin))
            _question, start, whole = (exercise.next_hint() for _step in range(3))
            assert (start.table_cards, exercise.has_strayed) == ((twin,), False)
            assert twin in whole.move.taken
            assert exercise.offer(whole.move).right
    assert tried > 10
