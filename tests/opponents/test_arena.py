import random

import pytest

from tabinet import Rules
from tabinet.opponents.arena import main
from tabinet.opponents.baselines import greedy, random_player
from tabinet.opponents.duel import Duel, mean_and_error
from tabinet.rules import KEEP
from tests.opponents.reference import HOUSES, legal_moves
from tests.positions import random_games


def small_tables(rules):
    games = (game for seed in range(3) for game in random_games(seed, 2, rules)[1:-1])
    return [game for game in games if len(game.table) <= 6]


@pytest.mark.parametrize("rules", HOUSES[:4])
def test_greedy_is_what_its_definition_says(rules):
    for game in small_tables(rules):

        def rank(move, table=game.table):
            points = rules.total((move.card, *move.taken))
            appeal = (0, -points - (len(move.taken) == len(table))) if move.taken else (1, points)
            return (*appeal, -len(move.taken), rules.target(move.card), str(move))

        assert greedy(game.view(game.turn), random.Random()) == min(legal_moves(game), key=rank)


@pytest.mark.parametrize("rules", HOUSES[2:4])
def test_random_takes_as_many_cards_as_its_card_can(rules):
    chance = random.Random(1)
    for game in small_tables(rules):
        move, legal = random_player(game.view(game.turn), chance), legal_moves(game)
        assert move in legal
        assert len(move.taken) == max(len(other.taken) for other in legal if other.card == move.card)


def test_both_baselines_keep_the_offer():
    view = random_games(1, 2)[0].view(0)
    assert greedy(view, random.Random()) == random_player(view, random.Random()) == KEEP


@pytest.mark.parametrize(
    ("players", "teams", "share"), [(2, True, 1 / 2), (3, True, 1 / 3), (4, False, 1 / 4)]
)
def test_pairing_cancels_the_luck_of_the_deal(players, teams, share):
    for number in range(1, 9):
        outcome = Duel("greedy", "greedy", players, Rules(teams=teams)).play_deal(number)
        assert (outcome.wins, outcome.margins) == (pytest.approx([share]), pytest.approx([0]))


def test_the_interval_is_about_two_standard_errors():
    assert mean_and_error([1.0, 3.0] * 50) == pytest.approx((2, 0.197), abs=0.001)


def test_the_command_gives_the_same_figures_on_any_number_of_cores(capsys):
    reports = []
    for jobs in "12":
        assert main(["greedy", "beginner", "--games", "11", "--rule", "tabla=keep", "--jobs", jobs]) == 0
        report, progress = capsys.readouterr()
        reports.append(report.splitlines()[:3])
        assert "6/6 deals" in progress
    assert reports[0] == reports[1]
    assert reports[0][0] == "greedy against beginner, 2 players, 12 games"
    assert reports[0][2].startswith("margin  +")


@pytest.mark.parametrize("flag", ["--rule=tabla=big", "--rule=fun=true", "--games=0", "--seconds=-1"])
def test_a_bad_argument_is_named(flag, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["easy", "easy", flag])
    assert flag.split("=")[0] in capsys.readouterr().err.splitlines()[-1]
