import re
from itertools import combinations
from random import Random

import pytest

from tabinet.learning.facts import FACTS, Fact, facts_in
from tabinet.learning.feedback import judge_capture
from tabinet.learning.lessons import LESSONS
from tabinet.learning.own_numbers import own_puzzle
from tabinet.learning.questions import BIGGEST, SMALLEST
from tabinet.learning.safe_card import make_safe_puzzle
from tabinet.learning.skills import LEVELS
from tabinet.learning.syllabus import (
    ACE,
    ALL_WAYS,
    CLEAR_TABLE,
    CROSSING_TEN,
    GROUPS,
    LONG_SUMS,
    MAKING_TEN,
    MATCHES,
    MISSING_ADDEND,
    MORE_AND_LESS,
    SKILLS,
    TAKING_AWAY,
    TO_FIVE,
    TO_TEN,
    skill_for,
)
from tabinet.rules import Card, Move
from tabinet.rules.cards import NumberCard
from tabinet.rules.legality import objection
from tabinet.rules.positions import position
from tabinet.rules.sums import best_capture, can_capture


def is_pair(puzzle, totals):
    return [len(values) for values in puzzle.sums] == [2] and sum(puzzle.sums[0]) in totals


def answers_in_words(puzzle):
    """Works out the answer from the words that the child hears."""
    numbers = [int(number) for number in re.findall(r"\d+", puzzle.asking.text)]
    [*found] = (card.value for card in puzzle.answer.taken if card not in puzzle.given)
    table = [card.value for card in puzzle.game.table]
    if "biggest" in puzzle.asking.text or "smallest" in puzzle.asking.text:
        return found == [max(table) if "biggest" in puzzle.asking.text else min(table)]
    if "less than" in puzzle.asking.text:
        return found == [numbers[1] - numbers[0]]
    if "How much more" in puzzle.asking.text:
        return found == [numbers[0] - numbers[1]]
    return "more than" in puzzle.asking.text and puzzle.start is None and puzzle.card.value == sum(numbers)


def is_true(text):
    return eval(text.translate(str.maketrans({"−": "-", "×": "*", "÷": "/", "=": "=="})))


def asks_one_of_its_facts(puzzle):
    """The cards that are still to be chosen, put in the place of each "?", make the question true."""
    text = puzzle.written
    for card in (puzzle.card,) if puzzle.question.is_hand_card_asked else puzzle.answer.taken:
        text = text if card in puzzle.given else text.replace("?", str(card.value), 1)
    return is_true(text) and facts_in(puzzle.logged)[0] in SKILLS[puzzle.topic].numbers.facts


def card_of(word):
    return (NumberCard if word.islower() else Card).parse(word)


def values(move):
    return move.card.value, sorted(card.value for card in move.taken)


EXERCISES = {
    MATCHES: lambda p: len(p.answer.taken) == 1,
    TO_FIVE: lambda p: is_pair(p, range(6)),
    TO_TEN: lambda p: is_pair(p, range(6, 11)),
    MAKING_TEN: lambda p: is_pair(p, [10]),
    CROSSING_TEN: lambda p: is_pair(p, range(11, 15)) and max(p.sums[0]) < 10,
    MISSING_ADDEND: lambda p: is_pair(p, range(15)) and len(set(p.given) & set(p.answer.taken)) == 1,
    TAKING_AWAY: lambda p: p.written == f"{p.card.value} − {p.given[0].value} = ?" and p.start == p.card,
    MORE_AND_LESS: lambda p: answers_in_words(p),
    ALL_WAYS: lambda p: set(p.sums) == {(n, p.card.value - n) for n in range(1, 10) if 2 * n <= p.card.value},
    LONG_SUMS: lambda p: len(p.sums) == 1 and len(p.sums[0]) >= 3,
    ACE: lambda p: any(c.is_ace for c in (p.card, *p.answer.taken)) and not p.game.rules.is_small,
    GROUPS: lambda p: len(p.sums) > 1 and p.game.apply(p.answer).table,
    CLEAR_TABLE: lambda p: p.game.apply(p.answer).tablas == (1, 0) and len(p.game.hands[0]) > 2,
} | {skill: asks_one_of_its_facts for skill in SKILLS.values() if skill.families}


def captures(game):
    tries = (
        Move(card, taken)
        for card in game.hands[0]
        for size in range(1, len(game.table) + 1)
        for taken in combinations(game.table, size)
    )
    return [move for move in tries if objection(game.view(0), move) is None]


@pytest.mark.parametrize("level", range(LEVELS))
@pytest.mark.parametrize("skill", SKILLS.values(), ids=SKILLS)
def test_every_puzzle_has_one_answer_which_needs_its_skill(skill, level):
    random = Random(f"{skill} {level}")
    for _ in range(4 if skill is ALL_WAYS else 20):
        puzzle = skill.make_puzzle(level, random)
        legal = captures(puzzle.game)
        right = [move for move in legal if puzzle.judge(move).right]
        assert right == [move for move in legal if values(move) == values(puzzle.answer)]
        assert right == [puzzle.answer] or (skill is ALL_WAYS and puzzle.answer in right)
        if puzzle.question in (BIGGEST, SMALLEST):
            assert [len(move.taken) for move in legal] == [1, 1, 1]
        else:
            assert all(len(move.taken) < len(puzzle.answer.taken) for move in legal if move not in right)
            assert len(legal) == 1 or len(puzzle.sums) > 1
        assert set(puzzle.given) <= set(puzzle.answer.taken)
        assert puzzle.asking.clips
        assert puzzle.answering.clips
        assert EXERCISES[skill](puzzle)
        assert puzzle.chance <= 0.5
        assert puzzle.hints()[-1].move == puzzle.answer
        assert all(set(hint.table_cards) <= set(puzzle.answer.taken) for hint in puzzle.hints()[1:])


@pytest.mark.parametrize("level", range(LEVELS))
def test_every_fact_can_be_asked(level):
    for fact in FACTS:
        puzzle = skill_for(fact).make_puzzle(level, Random(level), fact)
        assert sorted(puzzle.sums[0]) == list(fact.parts)
        assert facts_in(puzzle.logged) == (fact,)
        assert puzzle.game.apply(puzzle.answer).piles[0]


@pytest.mark.parametrize("skill", SKILLS.values(), ids=SKILLS)
def test_the_example_that_is_shown_is_true(skill):
    def figure(word):
        return word if len(word) == 1 else str(11 if word[0] == "A" else card_of(word).value)

    example = " ".join(map(figure, skill.picture.split()))
    assert any(is_true(example.replace("?", str(number))) for number in range(1, 11))


@pytest.mark.parametrize("pictured", [*SKILLS.values(), *LESSONS])
def test_a_picture_has_each_card_once(pictured):
    cards = [card_of(word) for word in pictured.picture.split() if len(word) > 1]
    assert len(set(cards)) == len(cards) > 0


def test_taking_away_is_shown_beside_its_addition():
    puzzle = TAKING_AWAY.make_puzzle(0, Random(1), Fact.of_parts(4, 9, is_inverse=True))
    assert (puzzle.asking.text, puzzle.answering.text) == ("What is 13 minus 4?", "13 − 4 = 9,  9 + 4 = 13")


def test_a_puzzle_can_be_made_of_given_numbers():
    assert sorted(map(sorted, own_puzzle("9 + 4 = 6 + 7", Random(1)).sums)) == [[4, 9], [6, 7]]
    refusals = {"": "examples", "9+9+9": "14", "1+2=2+2": "not equal", "1+1+1+1+1": "one pack"}
    for text, reason in refusals.items():
        with pytest.raises(ValueError, match=reason):
            own_puzzle(text, Random(1))


@pytest.mark.parametrize(
    ("move", "text"),
    [
        ("QH x 9S 6C", "9 + 6 = 15, but you need 13. That is 2 too many."),
        ("QH x 6C 4H", "4 + 6 = 10, but you need 13. 3 are missing."),
        ("QH x 9S 4H 6C", "You picked 6, but you need 13. 7 are missing."),
        ("QH x AS 4H", "4 + 1 = 5, but you need 13. 8 are missing."),
        ("QH x 9S 4H", "Good so far! More cards make 13."),
        ("4S x 4H", "That adds up, but another card takes more."),
        ("QH", "You can take something. Look again!"),
    ],
)
def test_a_wrong_or_partial_answer_is_explained(move, text):
    view = position("QH 4S", "3S", table="9S 4H 6C 7D AS").view(0)
    verdict = judge_capture(view, Move.parse(move), Move.parse("QH x 9S 4H 6C 7D"))
    assert (verdict.right, verdict.text) == (False, text)


@pytest.mark.parametrize("level", range(LEVELS))
def test_exactly_one_card_is_safe(level):
    random = Random(level)
    for _ in range(20):
        puzzle = make_safe_puzzle(level, random)
        game, view = puzzle.game, puzzle.game.view(0)
        assert sorted(view.unseen) == sorted((*game.hands[1], *game.stock))
        assert sorted((*view.unseen, *view.hand, *view.table, *sum(view.piles, ()))) == sorted(
            game.rules.pack
        )
        assert puzzle.hints()[-1].move == puzzle.answer
        for card in view.hand:
            table = game.apply(Move(card)).table
            is_safe = not any(best_capture(other, table, game.rules, [card]) for other in view.unseen)
            assert is_safe == puzzle.judge(Move(card)).right == (card == puzzle.card)
            assert not can_capture(card, game.table, game.rules)
