import pytest

from tabinet.learning.lessons import LESSONS
from tabinet.learning.review import richest_capture
from tabinet.rules import Move

STEPS = [step for lesson in LESSONS for step in lesson.steps]
BY_KEY = {lesson.key: lesson for lesson in LESSONS}


@pytest.mark.parametrize("step", STEPS, ids=lambda step: step.play)
def test_the_demonstrated_move_is_legal_best_and_accepted(step):
    game = step.game
    cards = [card for place in (*game.hands, *game.piles, game.table) for card in place]
    assert len(set(cards)) == len(cards)
    assert richest_capture(game.view(0)) == (step.answer if step.answer.taken else None)
    assert step.judge(step.answer).right
    assert not step.judge(Move(step.answer.card, (game.table or game.hands[1])[-1:] * 2)).right
    after = game.apply(step.answer)
    assert after.is_over == step.counts
    assert after.history[-1].is_tabla == (step in BY_KEY["tabla"].steps and not step.reply)


def test_a_tabla_is_made_lifted_and_lifted_back():
    made, lifted, back = BY_KEY["tabla"].steps
    assert made.game.apply(made.answer).tablas == lifted.game.tablas == (1, 0)
    assert lifted.game.apply(lifted.answer).apply(lifted.reply).tablas == back.game.tablas == (0, 1)
    assert back.game.apply(back.answer).tablas == (1, 0)


def test_the_child_wins_the_count_with_both_cows():
    step = BY_KEY["cows"].steps[-1]
    assert step.game.apply(step.answer).scores == (7, 3)
