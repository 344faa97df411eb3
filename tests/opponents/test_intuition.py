from dataclasses import replace
from itertools import pairwise
from math import comb
from statistics import fmean

import pytest

from tabinet import Card, Game, Rules
from tabinet.opponents import senses
from tabinet.opponents.inference import count_cards
from tabinet.opponents.intuition import WEIGHTS_FILE, WIDTHS, Intuition, Network, is_familiar
from tabinet.opponents.position import Setting
from tabinet.opponents.tally import kind_of
from tabinet.rules.house import TABLIC
from tabinet.rules.positions import parse_cards
from tests.opponents.reference import crowded
from tests.positions import deck_from, play, random_games

KING = kind_of(Card.parse("KS"))
NO_OFFER = Rules(offer=False)


def lay_downs(game):
    """For each card: what laying it down is worth, and whether one unseen card could then take the table."""
    view = game.view(game.turn)
    setting = Setting(view)
    start, intuition = setting.start(count_cards(view).holdings), Intuition(setting)
    for card in view.hand:
        gain, after = setting.play(start, kind_of(card), 0, 0.0)
        takes = setting.captures[after.table].takes
        is_open = any(take.taken == after.table and take.mask & after.unseen for take in takes)
        yield gain + intuition.value(after), is_open


def test_a_network_drops_what_is_negative_between_its_layers():
    first, second = [[1, -1], [2, -3], [0.5, 1]], [[10], [100], [-40]]
    assert Network((), (first, second)).value([1.0, 1.0]) == 10 * 3.5 - 40


def test_the_weights_were_learned_for_these_senses():
    weights = sum((inputs + 1) * width for inputs, width in pairwise((senses.count_inputs(4), *WIDTHS)))
    assert WEIGHTS_FILE.stat().st_size == 2 * (senses.CLUES + weights)


def test_it_has_learned_not_to_leave_a_tabla():
    costs = []
    for game in (game for seed in range(12) for game in random_games(seed, 4, NO_OFFER)[:36]):
        worths = list(lay_downs(game)) if len(game.table) in (1, 2) else []
        costs += [
            safe - risky for safe, is_open in worths for risky, leaves in worths if leaves and not is_open
        ]
    assert len(costs) > 50
    assert fmean(costs) > 0.2


def test_it_has_learned_that_a_capture_not_made_speaks_against_its_card():
    game = Game.start(deck_from("3C 3D 3H 3S 4C 4D 6C 6D 6H 6S 7C 7D"), 4, NO_OFFER)
    game = replace(game, table=parse_cards("10D 4H"))
    by_fair_draw = 1 - comb(37, 5) / comb(41, 5)
    assert 0 < Intuition(Setting(play(game, "3C").view(1))).chances[0][KING] < by_fair_draw / 2


def test_it_knows_the_last_hidden_card_by_counting():
    game = random_games(1, 4)[-3]
    chances = Intuition(Setting(game.view(2))).chances[3]
    assert [kind for kind, chance in enumerate(chances) if chance > 0.99] == [kind_of(*game.hands[3])]


@pytest.mark.parametrize(
    ("players", "rules", "expected"),
    [
        (4, Rules(), True),
        (4, NO_OFFER, True),
        (2, Rules(), False),
        (4, Rules(teams=False), False),
        (4, TABLIC, False),
        (4, Rules(must_capture=True), False),
    ],
)
def test_it_is_asked_only_about_games_like_those_it_learned(players, rules, expected):
    assert is_familiar(Game.start(rules.pack, players, rules).view(0)) is expected


def test_it_is_not_asked_about_a_crowded_table():
    game = crowded(1, 20, players=4)
    assert not is_familiar(game.view(game.turn))
