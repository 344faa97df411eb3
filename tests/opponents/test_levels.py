import random
import subprocess
import sys
from dataclasses import replace

import pytest

from tabinet import Game, Move, choose_move
from tabinet.opponents import LEVELS, strong
from tabinet.opponents.captures import captures_for
from tabinet.rules import KEEP, REFUSE
from tabinet.rules.positions import position
from tests.opponents.reference import HOUSES, crowded
from tests.positions import deck_from, random_games

NO_HURRY = 60


@pytest.fixture
def small_budget(monkeypatch):
    monkeypatch.setattr(strong, "SEARCH_WORK", 300)
    monkeypatch.setattr(strong, "ENDGAME_WORK", 1500)
    monkeypatch.setattr(strong, "_MASTER_OFFER_DEALS", 3)


def move(game, level, seed=1):
    return choose_move(game.view(game.turn), level, seed, NO_HURRY)


def with_unseen_cards_rearranged(game, chance):
    cards = chance.sample(unseen := game.view(game.turn).unseen, len(unseen))
    hands = tuple(
        hand if seat == game.turn else tuple(cards.pop() for _ in hand)
        for seat, hand in enumerate(game.hands)
    )
    return replace(game, hands=hands, stock=tuple(cards), deck=())


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_level_plays_whole_games_under_every_rule(level, players, small_budget):
    for seed, rules in enumerate(HOUSES):
        game = Game.start(random.Random(seed).sample(rules.pack, len(rules.pack)), players, rules)
        while not game.is_over:
            game = game.apply(move(game, level, seed))
        assert sum(map(len, game.piles)) == len(rules.pack)


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_plays_on_crowded_tables(level, small_budget):
    for seed, rules in enumerate(HOUSES):
        for size in (len(rules.pack) // 2, len(rules.pack) - 2):
            game = crowded(seed, size, 2 + seed % 3, rules)
            chosen = move(game, level)
            assert game.apply(chosen).moves[-1] == chosen


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("players", [2, 3, 4])
def test_rearranging_unseen_cards_never_changes_a_move(level, players, small_budget):
    chance = random.Random(players)
    for game in random_games(players, players)[:-1:3]:
        assert move(with_unseen_cards_rearranged(game, chance), level) == move(game, level)


def test_what_the_caches_hold_never_changes_a_move(small_budget):
    games = random_games(4, 2)[:-1:2]
    warm = [move(game, "master") for game in games]
    for game, expected in zip(games, warm, strict=True):
        captures_for.cache_clear()
        assert move(game, "master") == expected


@pytest.mark.parametrize("level", LEVELS)
def test_with_no_time_there_is_still_a_legal_move(level):
    for game in random_games(5, 2)[:-1]:
        chosen = choose_move(game.view(game.turn), level, 1, seconds=0)
        assert game.apply(chosen).moves[-1] == chosen


@pytest.mark.parametrize("level", LEVELS)
def test_an_offer_with_two_scoring_cards_is_kept(level):
    assert move(Game.start(deck_from("AS KH 3C 4D")), level) == KEEP


@pytest.mark.parametrize("level", LEVELS[1:])
def test_a_worthless_offer_is_refused(level):
    assert move(Game.start(deck_from("3S 3H 4C 4D")), level) == REFUSE


@pytest.mark.parametrize(
    ("ask", "complaint"),
    [
        (lambda games: choose_move(games[0].view(0), "grandmaster"), "no level 'grandmaster'"),
        (lambda games: choose_move(games[0].view(1), "easy"), "seat 0 is to move"),
        (lambda games: choose_move(games[-1].view(0), "easy"), "over"),
        (lambda games: choose_move(games[0].view(0), "master", seconds=-1), "seconds"),
        (lambda games: choose_move(games[0].view(0), "master", seconds=float("nan")), "seconds"),
    ],
)
def test_a_senseless_question_is_an_error(ask, complaint):
    with pytest.raises(ValueError, match=complaint):
        ask(random_games(1, 2))


def test_importing_the_package_loads_no_level():
    code = "import sys, tabinet; print(*sorted(m for m in sys.modules if m.startswith('tabinet.opponents.')))"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert loaded.stdout.split() == ["tabinet.opponents.levels"]


def test_one_seed_does_not_make_the_beginner_overlook_every_sum_of_a_deal():
    game = position("9H", "KS", table="4C 5D")
    histories = [each.history for each in random_games(1, 2)]
    assert len({move(replace(game, history=history), "beginner") for history in histories}) == 2


def test_a_seed_of_none_varies_the_play():
    game = position("9H 8H 7H", "KS QS JS")
    assert {choose_move(game.view(0), "easy") for _ in range(99)} == {Move(card) for card in game.hands[0]}
