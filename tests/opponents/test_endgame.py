import time
from dataclasses import replace
from math import inf

import pytest

from tabinet.opponents import strong
from tabinet.opponents.budget import Budget
from tabinet.opponents.endgame import Endgame, is_solvable
from tabinet.opponents.levels import decide
from tabinet.opponents.tally import move_of
from tabinet.rules.positions import position
from tests.opponents.reference import HOUSES, legal_moves, minimax
from tests.positions import random_games


def solve(game):
    view, budget = game.view(game.turn), Budget(inf, time.monotonic)
    budget.work = inf
    value, play = Endgame(view, budget).solve()
    return game.scores[game.turn] - game.scores[1 - game.turn] + value, move_of(play, view)


@pytest.mark.parametrize("rules", HOUSES)
def test_the_solver_agrees_with_plain_minimax(rules):
    endings = [game for seed in range(8) for game in random_games(seed, 2, rules)[-7:-1]]
    small = [game for game in endings if len(game.table) + sum(map(len, game.hands)) <= 8]
    assert len(small) > 20
    for game in small:
        value, move = solve(game)
        assert value == minimax(game, game.turn) == minimax(game.apply(move), game.turn)


def test_the_solver_sees_that_most_cards_hangs_on_one_card():
    game = random_games(3, 2, HOUSES[1])[-4]
    taken = game.piles[0] + game.piles[1]
    for share in range(len(taken) // 2 - 4, len(taken) // 2 + 5):
        shared = replace(game, piles=(taken[:share], taken[share:]))
        assert solve(shared)[0] == minimax(shared, game.turn)


def test_a_whole_last_hand_ends_on_the_value_found_at_its_start():
    game = random_games(2, 2)[-13]
    value = solve(game)[0]
    while not game.is_over:
        game = game.apply(solve(game)[1])
    assert game.scores[0] - game.scores[1] == value


def test_only_a_known_hand_is_solved():
    games = random_games(1, 2)
    assert [is_solvable(game.view(game.turn)) for game in games[-14:-12]] == [False, True]
    assert not is_solvable(random_games(1, 4)[-3].view(2))
    assert not is_solvable(position("9H", "2H").view(0))


def test_master_says_when_a_hand_was_too_much_to_solve(monkeypatch):
    game = random_games(1, 2)[-13]
    assert decide(game.view(0), "master", 1, 60, time.monotonic)[1]
    monkeypatch.setattr(strong, "ENDGAME_WORK", 5)
    move, solved = decide(game.view(0), "master", 1, 60, time.monotonic)
    assert move in legal_moves(game)
    assert not solved
