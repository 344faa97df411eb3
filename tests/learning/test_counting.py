from random import Random

import pytest

from tabinet.learning.counting import ColumnSum, PileCount, make_pile, make_score
from tabinet.learning.skills import LEVELS
from tabinet.opponents import choose_move
from tabinet.rules import Game, Rules
from tabinet.rules.house import TABLIC


@pytest.mark.parametrize("rules", [Rules(), Rules(highest=5), TABLIC])
@pytest.mark.parametrize("seed", range(5))
def test_a_pile_adds_up_to_its_score(rules, seed):
    game = Game.start(Random(seed).sample(rules.pack, len(rules.pack)), 2, rules)
    while not game.is_over:
        game = game.apply(choose_move(game.view(game.turn), "medium", seed))
    assert tuple(PileCount.of(game, side).asks[0].answer for side in (0, 1)) == game.scores


def test_made_up_piles_grow_to_23_and_the_question_gives_no_figure():
    totals = [[make_pile(level, Random(seed)) for seed in range(30)] for level in range(LEVELS)]
    for pile in (pile for piles in totals for pile in piles):
        cards = [item.card for item in pile.items]
        assert len(set(cards)) == len(cards)
        assert pile.asks[0].answer == Rules().total(cards)
        assert not any(map(str.isdigit, pile.asks[0].line.text))
    assert max(pile.total for pile in totals[0]) == 6
    assert max(pile.total for pile in totals[-1]) == 23


def test_every_column_sum_comes_out_right():
    for before in range(160):
        for points in range(45):
            digits = [str(ask.answer) for ask in ColumnSum(before, points).asks]
            assert digits[::-1] == list(str(before + points))


def test_a_carry_is_said_and_then_added():
    ones, tens = ColumnSum(37, 15).asks
    assert (ones.answer, ones.whole, ones.praise.text) == (2, 12, "Write 2, and carry 1.")
    assert (tens.answer, tens.praise.text) == (5, "37 + 15 = 52")
    assert tens.line.text == "Now add the tens. Remember the 1 that you carried!"


@pytest.mark.parametrize("level", range(LEVELS))
def test_scores_carry_from_the_second_level_and_pass_101_at_the_last(level):
    for seed in range(30):
        score = make_score(level, Random(seed))
        assert bool(score.asks[0].whole) == (level > 0)
        assert (score.total >= 101) == (level == LEVELS - 1)
