import random
import time

import pytest

from tabinet import Game, Move, Rules
from tabinet.opponents import values
from tabinet.opponents.analysis import analyse, balance
from tabinet.opponents.values import MoveValues
from tabinet.rules import KEEP, REFUSE
from tabinet.rules.positions import position
from tests.opponents.reference import HOUSES, crowded, legal_moves, margin, minimax, rearranged
from tests.positions import deck_from, random_games


def verdict(game, move):
    return MoveValues(game.view(game.turn)).verdict(move)


@pytest.mark.parametrize("rules", HOUSES)
def test_exact_losses_agree_with_plain_minimax(rules):
    endings = [game for seed in range(5) for game in random_games(seed, 2, rules)[-6:-1]]
    losses = []
    for game in (game for game in endings if len(game.table) + sum(map(len, game.hands)) <= 8):
        results = {move: minimax(game.apply(move), game.turn) for move in legal_moves(game)}
        for move, result in results.items():
            found = verdict(game, move)
            assert found.exact
            assert found.expected == results[found.best] == max(results.values())
            assert found.loss == found.expected - result
            losses.append(found.loss)
    assert len(losses) > 15
    assert max(losses) > 0


@pytest.mark.parametrize(("players", "rules"), list(zip((2, 3, 4, 2, 4, 3), HOUSES, strict=True)))
def test_rearranging_the_unseen_cards_changes_no_verdict(players, rules):
    games, chance = random_games(7, players, rules), random.Random(1)
    for index in range(0, len(games) - 1, 5):
        other = rearranged(games[index], chance)
        [found] = analyse(games[index : index + 2])
        assert [found] == list(analyse([other, other.apply(found.played)]))
        assert found.loss >= 0
        assert verdict(other, found.best).loss == 0
        other.apply(found.best)


def test_no_verdict_depends_on_the_clock(monkeypatch):
    games = random_games(3, 2)[30:40]
    expected, hours = list(analyse(games)), iter(range(0, 10**9, 3600))
    for clock in ("monotonic", "perf_counter", "process_time"):
        monkeypatch.setattr(time, clock, lambda: next(hours))
    assert list(analyse(games)) == expected


def test_a_move_too_weak_for_the_search_still_gets_its_value():
    game = position("KS 10H QC 9C 8C 7C", "2D 2H 3D 3H 6C 6D", table="10D 4C KH AS 3S 5H 9D", stock="JC JD")
    every = MoveValues(game.view(0))
    losses = {str(move): every.verdict(move).loss for move in legal_moves(game)}
    assert len(losses) > 25
    assert losses[str(every.best)] == 0
    assert losses["KS"] > 3


def test_both_answers_to_an_offer_are_weighed():
    game = Game.start(deck_from("10D 9C 8H 7S"))
    assert verdict(game, REFUSE).best == KEEP
    assert verdict(game, REFUSE).loss > 0.5
    assert verdict(Game.start(deck_from("10D KC 8H 7S")), KEEP).loss == 0


def test_a_hand_too_large_to_solve_is_estimated_and_says_so(monkeypatch):
    games = random_games(1, 2)[-13:-11]
    assert next(analyse(games)).exact
    monkeypatch.setattr(values, "ENDGAME_WORK", 5)
    assert not next(analyse(games)).exact


def test_a_crowded_table_is_judged_too():
    game = crowded(1, 44)
    found = verdict(game, Move(game.hands[game.turn][0]))
    assert found.best.taken
    game.apply(found.best)


@pytest.mark.parametrize("rules", [Rules(highest=5), Rules(highest=5, teams=False)])
def test_play_and_luck_add_up_to_the_margin(rules):
    games = random_games(2, 4, rules)
    verdicts = list(analyse(games))
    result = balance(games[-1], verdicts, 2)
    own = (0, 2) if rules.teams else (2,)
    assert result.own_loss == pytest.approx(sum(each.loss for each in verdicts if each.seat in own))
    assert result.play + result.luck == pytest.approx(margin(games[-1], 2))
    sides = range(len(games[-1].piles))
    assert sum(balance(games[-1], verdicts, seat).play for seat in sides) == pytest.approx(0)
