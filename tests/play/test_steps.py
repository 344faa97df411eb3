from itertools import pairwise

import pytest

from tabinet.play.steps import move_steps, opening_steps
from tabinet.rules import PACK
from tabinet.rules.positions import position
from tests.positions import play, random_games


@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_step_shows_every_card_once(players):
    games = random_games(players, players)
    steps = opening_steps(games[0]) + [step for pair in pairwise(games) for step in move_steps(*pair)]
    for game in (step.game for step in steps):
        assert sorted(sum((*game.hands, *game.piles), game.table + game.stock)) == sorted(PACK)
    assert steps[-1].game == games[-1]


def test_a_lifting_tabla_is_shown_in_order():
    before = play(position("5H 7H", "6C QC", table="5S", stock="2C 3C"), "5H x 5S", "6C", "7H")
    kinds = " ".join(step.kind.name for step in move_steps(before, play(before, "QC x 6C 7H")))
    assert kinds == "PLAYED SUMS GATHERED TAKEN TABLA LIFTED DEALT REST"
