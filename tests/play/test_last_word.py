from itertools import product

import pytest

from tabinet.opponents import LEVELS
from tabinet.play.last_word import last_word
from tabinet.play.sitting import Player, Sitting
from tabinet.rules import PACK, Game, Rules

ONES = [card for card in PACK if Rules().points(card) == 1]
CLOSE = {"You made me work for it.", "Pure luck, of course."}


def ended(level, *scores, players=(), **more):
    piles = tuple(tuple(ONES[:points]) for points in scores)
    game = Game(rules=Rules(), hands=((),) * len(scores), table=(), piles=piles)
    return Sitting(players or (Player(), Player(level=level)), [game], **more)


def all_said(level, *scores, to_a_child=False, **more):
    said = (last_word(ended(level, *scores, number=n, **more), to_a_child=to_a_child) for n in range(6))
    return {each[1].text for each in said if each}


def test_only_a_close_game_is_called_close():
    assert all_said("master", 11, 14) >= CLOSE
    assert all_said("master", 5, 19) == {"Do come again, my dear."}
    assert "Awoo! What a feast!" in all_said("medium", 5, 19) - all_said("medium", 11, 14)


def test_a_head_start_makes_no_rout_close_and_no_winner_the_better_player():
    assert not all_said("master", 5, 19, head_start=(13, 0)) & CLOSE
    assert "You counted better." in all_said("hard", 14, 11, head_start=(4, 0))
    assert "You counted better." not in all_said("hard", 11, 14, head_start=(4, 0))
    assert "You counted better." not in all_said("hard", 14, 11, helped=True)


def test_a_match_is_judged_whole_and_only_at_its_end():
    assert all_said("master", 5, 19, target=101, earlier=((90, 85),)) >= CLOSE
    assert not all_said("master", 12, 13, target=101, earlier=((40, 95),)) & CLOSE
    assert not all_said("master", 12, 13, target=101)


def test_among_three_the_winner_speaks_of_the_persons_game():
    players = (Player(), Player(level="master"), Player(level="easy"))
    assert all_said("", 1, 12, 11, players=players) == {"Do come again, my dear."}
    assert not all_said("", 1, 12, 12, players=players)


@pytest.mark.parametrize("level", LEVELS)
def test_every_animal_has_a_word_for_every_ending_but_crows_over_no_child(level):
    for scores, head_start in product([(19, 5), (13, 12), (12, 12), (12, 13), (5, 19)], [(), (9, 0), (0, 9)]):
        assert all_said(level, *scores, head_start=head_start)
    assert not all_said(level, 5, 19, to_a_child=True)
    assert last_word(ended(level, 12, 12), to_a_child=True)[1].clips
