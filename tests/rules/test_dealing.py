from itertools import pairwise

import pytest

from tabinet import Game, Rules
from tabinet.rules import PACK
from tabinet.rules.dealing import numbered_deck
from tests.positions import cards, random_games


@pytest.mark.parametrize(
    ("players", "highest", "sizes"),
    [
        (2, 14, [6, 6, 6, 6]),
        (3, 14, [6, 6, 4]),
        (4, 14, [6, 6]),
        (2, 10, [6, 6, 6]),
        (4, 10, [6, 3]),
        (2, 5, [4, 4]),
        (3, 5, [4, 1]),
    ],
)
def test_the_last_hand_is_an_even_share(players, highest, sizes):
    games = random_games(1, players, Rules(offer=False, highest=highest))
    dealt = [games[0], *(after for before, after in pairwise(games) if after.stock != before.stock)]
    assert [set(map(len, game.hands)) for game in dealt] == [{size} for size in sizes]


@pytest.mark.parametrize(
    ("deck", "players"), [(PACK[1:], 2), ((*PACK[1:], PACK[1]), 2), (PACK, 1), (PACK, 5)]
)
def test_a_wrong_deck_or_number_of_players_is_refused(deck, players):
    with pytest.raises(ValueError, match=r"deck|can play"):
        Game.start(deck, players)


def test_a_deal_number_gives_the_same_deck_for_ever():
    assert cards(numbered_deck(1, Rules())[:8]) == "9C 10S AD KD AC QD 4S 10C"
    assert sorted(numbered_deck(2, Rules())) == sorted(PACK)
