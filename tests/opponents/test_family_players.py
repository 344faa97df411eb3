import pickle
from random import Random

import pytest

from tabinet import choose_move
from tabinet.opponents import LEVELS
from tabinet.opponents.duel import Duel
from tabinet.opponents.family_model import Imagined, left_by, numbers
from tabinet.rules import Game, Move
from tabinet.rules.cards import NumberCard
from tabinet.rules.families import Operation
from tabinet.rules.family_rules import TABLES, FamilyRules, sums_to, times_tables
from tabinet.rules.positions import position
from tabinet.rules.sums import best_capture
from tests.family_reference import any_deck

SUMS, PRODUCTS = sums_to(20), times_tables(TABLES)


def any_game(random):
    rules = random.choice((SUMS, PRODUCTS, sums_to(10), FamilyRules(operation=Operation.SUMS)))
    return Game.start(map(NumberCard.parse, any_deck(random)), random.randint(2, 4), rules)


@pytest.mark.parametrize("seed", range(15))
def test_every_level_plays_any_deck_to_the_end(seed):
    random = Random(seed)
    game = any_game(random)
    while not game.is_over:
        view = pickle.loads(pickle.dumps(game.view(game.turn)))  # As it reaches the worker.
        game = game.apply(choose_move(view, random.choice(LEVELS), seed, random.choice((None, None, 0))))


@pytest.mark.parametrize("level", LEVELS)
def test_a_move_does_not_depend_on_hidden_cards(level):
    game = position("13A 4A 8A", "1A 2A 3A", table="9A 4B 6A 7A", stock="5A 5B", rules=SUMS)
    other = position("13A 4A 8A", "20A 2B 9C", table="9A 4B 6A 7A", stock="17A 1B", rules=SUMS)
    assert game.view(0) == other.view(0)
    assert choose_move(game.view(0), level, 1, 60) == choose_move(other.view(0), level, 1, 60)


def times_taken(level, hand, table, rules):
    view = position(hand, "1W", table=table, stock="1V 1U", rules=rules).view(0)
    return sum(bool(choose_move(view, level, seed).taken) for seed in range(200))


def test_the_goat_overlooks_hard_facts_and_their_inverses_most():
    assert (
        times_taken("beginner", "5A", "2A 3A", SUMS)
        > times_taken("beginner", "15A", "8A 7A", SUMS)
        > times_taken("beginner", "7A", "8A 15A", SUMS)
        > 0
    )
    assert (
        times_taken("beginner", "14A", "2A 7A", PRODUCTS)
        > times_taken("beginner", "56A", "8A 7A", PRODUCTS)
        > times_taken("beginner", "8A", "56A 7A", PRODUCTS)
        > 0
    )


def test_each_level_sees_more_than_the_one_below():
    seen = [times_taken(level, "8A", "56A 7A", PRODUCTS) for level in LEVELS]
    assert seen == sorted(set(seen))
    assert seen[-1] == 200


def test_the_fox_saves_a_capture_for_the_end_when_the_table_is_worth_more():
    game = position("90A 100A", "4A", table="40A 50A 1A 2A 3A 5A 8A 13A", rules=SUMS)
    assert str(choose_move(game.view(0), "master", 1)) == "100A"


def test_the_wolf_beats_the_goat():
    assert sum(Duel("medium", "beginner", rules=SUMS).play_deal(n).wins[0] for n in range(20)) > 14


@pytest.mark.parametrize("seed", range(40))
def test_the_quick_model_plays_as_the_rules_do(seed):
    game = any_game(Random(seed))
    start, operation = game.view(0), game.rules.families
    imagined = Imagined(start, list(map(numbers, game.hands)), numbers(game.stock)[::-1])
    while not game.is_over:
        table, hand = sorted(numbers(game.table), reverse=True), game.hands[game.turn]
        moves = [Move(card, best_capture(card, game.table, game.rules)) for card in hand]
        for move in moves:
            assert len(left_by(move.card.value, table, operation)) == len(table) - len(move.taken)
        move = max(moves, key=lambda move: len(move.taken))
        from_the_top = sorted(game.table, reverse=True)
        game = game.apply(Move(move.card, best_capture(move.card, from_the_top, game.rules)))
    own, *others = game.scores
    assert imagined.margin_after(game.moves[0], operation, 99) == own - sum(others) / len(others)
