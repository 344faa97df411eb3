from datetime import date

import pytest

from tabinet.opponents import choose_move
from tabinet.play.beside_the_fox import beside_the_fox
from tabinet.play.daily import OPPONENT, comparison, daily_deal, day_of, foxs_margin
from tabinet.play.sitting import Player, Sitting
from tabinet.rules import Rules
from tabinet.rules.dealing import numbered_deck
from tests.play.support import played_out, result_of

DAY = date(2027, 1, 31)


def test_the_date_alone_decides_the_deal():
    sitting = daily_deal(DAY, Player("Ana"))
    assert (sitting.game.deck, sitting.game.rules) == (numbered_deck(20270131, Rules()), Rules())
    assert (day_of(sitting.occasion), sitting.people) == (DAY, [0])


@pytest.mark.parametrize(
    "occasion", ["", "journey:1", "daily:", "daily:2027-02-30", "daily:9999-12-31", "2027-01-31"]
)
def test_other_occasions_name_no_day(occasion):
    assert day_of(occasion) is None


def test_whoever_plays_the_foxs_moves_gets_her_result_however_slow_the_computer():
    sitting = daily_deal(DAY, Player())
    while not (game := sitting.game).is_over:
        view = game.view(game.turn)
        if game.turn:
            sitting.play(choose_move(view, OPPONENT, seconds=0))
        else:
            sitting.play(choose_move(view, "master", sitting.number, seconds=60))
    assert result_of(foxs_margin(DAY)) == sitting.scores[0] - sitting.scores[1]


def test_the_same_game_or_another_deal_is_not_compared():
    own = played_out(daily_deal(DAY, Player()), "beginner").games
    assert "every move" in beside_the_fox(own, own)
    forged = played_out(Sitting.start((Player(), Player()), Rules(), number=1))
    assert "not played with that day's cards" in beside_the_fox(forged.games, own)


@pytest.mark.parametrize(
    ("own", "foxs", "words"),
    [
        (3, 10, "The Fox did better. She won by 10 points."),
        (-8, -1, "The Fox did better. She lost by 1 point."),
        (2, 0, "You did better than the Fox! Her game was a draw."),
        (-4, -4, "You did just as well as the Fox!"),
    ],
)
def test_the_comparison_gives_only_a_figure_that_her_score_shows(own, foxs, words):
    assert comparison(own, foxs) == words
