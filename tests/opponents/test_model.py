"""The search's picture of the game is true to the rules."""

import random
from math import comb
from statistics import fmean

import pytest

from tabinet import Game, Rules
from tabinet.opponents import captures as captures_module
from tabinet.opponents.baselines import greedy, random_player
from tabinet.opponents.captures import Captures
from tabinet.opponents.holdings import WHOLE
from tabinet.opponents.inference import USUAL_HABITS, count_cards, infer
from tabinet.opponents.judge import FEATURES, Context, Judge, learned_weights
from tabinet.opponents.position import HELD_SHARE, Setting
from tabinet.opponents.replies import likely_replies
from tabinet.opponents.tally import EXAMPLE, kind_of, tally_of
from tabinet.rules import PACK
from tabinet.rules.positions import position
from tabinet.rules.sums import best_capture, split
from tests.opponents.reference import HOUSES, margin
from tests.positions import deck_from, play, random_games

KING = 14


def cards_in(tally, table):
    return [card for card in table if (tally >> 4 * kind_of(card) & 15) > copies_before(card, table)]


def copies_before(card, table):
    return sum(kind_of(other) == kind_of(card) for other in table[: table.index(card)])


@pytest.mark.parametrize("rules", HOUSES)
def test_remembered_captures_are_legal_and_on_ordinary_tables_the_best(rules):
    chance, captures = random.Random(1), Captures(rules)
    for size in [*range(6)] * 30 + [*range(6, len(rules.pack), 3)]:
        table = chance.sample(rules.pack, size)
        found = {take.kind: cards_in(take.taken, table) for take in captures[tally_of(table)].takes}
        for card in filter(rules.pack.__contains__, EXAMPLE):
            taken, best = found.get(kind_of(card), []), best_capture(card, table, rules)
            assert bool(taken) == bool(best) == bool(split(taken, rules.target(card)))
            assert size > 5 or (rules.total(taken), len(taken)) == (rules.total(best), len(best))


def test_the_memory_of_tables_is_bounded(monkeypatch):
    monkeypatch.setattr(captures_module, "_TABLES_KEPT", 50)
    chance, captures = random.Random(1), Captures(Rules())
    for _ in range(300):
        assert captures[tally_of(chance.sample(PACK, 4))].size == 4
        assert len(captures) <= 50


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("rules", [rules for rules in HOUSES if not rules.most_cards] + [Rules(tabla="keep")])
def test_an_imagined_play_changes_the_margin_as_the_real_one_does(players, rules):
    for seed in range(4):
        games = [game for game in random_games(seed, players, rules) if not game.offer_is_open]
        for index, game in enumerate(games[:-1]):
            view, after = game.view(1), games[index + 1]
            setting, move, holdings = Setting(view), after.moves[-1], count_cards(view).holdings
            worth = rules.total((move.card, *move.taken)) if move.taken else 0
            holding = None if game.turn == 1 else holdings[game.turn]
            start = setting.start(holdings)
            gain, imagined = setting.play(start, kind_of(move.card), tally_of(move.taken), worth, holding)
            gain += setting.stakes[game.turn] * HELD_SHARE * rules.points(move.card)
            if after.is_over:
                gain += Judge(setting, learned_weights()).value(imagined)
            assert gain == pytest.approx(margin(after, 1) - margin(game, 1))


def test_the_chance_of_a_reply_is_that_of_a_fair_draw():
    game = position("3H", "4C 5C 6C", table="KS", rules=Rules(must_capture=True))
    view = game.view(0)
    setting = Setting(view)
    start = setting.start(count_cards(view).holdings)._replace(turn=1)
    chances = {kind: chance for chance, kind, *_ in likely_replies(setting, start, USUAL_HABITS)}
    assert chances[KING] == pytest.approx(1 - comb(47, 3) / comb(50, 3))
    assert 0.9 < sum(chances.values()) <= 1


def king_after_a_lay_down(rules):
    """Seat 0 lays a 3 beside a 9 and a 5. How much of a whole card is each of its kings to seat 1?"""
    game = Game.start(deck_from("3C 3D 3H 3S 4C 4D 6C 6D 6H 6S 7C 7D 9C 5C QC QD"), 2, rules)
    view = play(game, "3C").view(1)
    return infer(view, Setting(view).captures).holdings[0][KING] / (4 * WHOLE)


def test_a_capture_not_made_makes_its_card_unlikely_but_not_impossible():
    assert 0.05 < king_after_a_lay_down(Rules(offer=False)) < 0.3


def test_under_must_capture_a_lay_down_all_but_rules_the_card_out():
    assert king_after_a_lay_down(Rules(offer=False, must_capture=True)) < 0.01


def test_habits_are_learned_from_the_cards_played_later():
    def habits_in(seed, player):
        chance = random.Random(seed)
        game = Game.start(chance.sample(PACK, len(PACK)))
        while game.stock:
            game = game.apply(player(game.view(game.turn), chance))
        return infer(game.view(0), Setting(game.view(0)).captures).habits[1]

    def habits_of(player):
        return map(fmean, zip(*(habits_in(seed, player) for seed in range(20)), strict=True))

    for keen, usual, careless in zip(habits_of(greedy), USUAL_HABITS, habits_of(random_player), strict=True):
        assert 0 < keen < usual < careless


@pytest.mark.parametrize(("players", "sides"), [(2, 2), (3, 3), (4, 2), (4, 4)])
def test_there_are_learned_weights_for_every_context(players, sides):
    rows = learned_weights().rows
    for is_last_hand, seat, distance in (
        (a, b, c) for a in (0, 1) for b in range(players) for c in range(players)
    ):
        for cards in range(1, 4):
            context = Context(players, sides, is_last_hand, seat, distance, cards)
            assert [len(rows[name]) for name in context.rows] == [FEATURES] * len(context.rows)


def test_there_is_a_weight_for_each_feature():
    view = random_games(1, 2)[5].view(1)
    setting = Setting(view)
    assert (
        len(Judge(setting, learned_weights()).features(setting.start(count_cards(view).holdings))) == FEATURES
    )
