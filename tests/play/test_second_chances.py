from dataclasses import replace
from datetime import date, datetime, time, timedelta

import pytest

from tabinet.learning.coaching.remarks import remark_on
from tabinet.play.second_chances import NO_MISTAKE, Mistake, costliest_move, remark_to_retry, second_chances
from tabinet.play.sitting import Player, Sitting
from tabinet.play.statistics import Statistics
from tabinet.play.summary import Listed, Summary
from tabinet.rules import Rules
from tests.play.support import played_out, result_of

TODAY = date(2027, 3, 29)
DUEL = (Player(), Player(level="easy"))


def at(days_ago, hour=12):
    return datetime.combine(TODAY - timedelta(days_ago), time(hour)).timestamp()


def deal(name, saved, **more):
    game = Summary(name, saved, DUEL, (10, 14), (0, 0), 49, **more)
    return Statistics.of([Listed(game, 0)]).results[0]


def answer(to, when, *, is_right):
    return replace(Mistake(to, 7).answered(is_right), time=when)


def waiting(deals, log=(), found_in=lambda deal: 7):
    return [mistake.deal.game.id for mistake in second_chances(deals, log, found_in, TODAY).waiting]


def test_a_mistake_comes_back_on_the_third_day_by_the_calendar():
    assert waiting([deal("late", at(3, 23)), deal("early", at(2, 0))]) == ["late"]


def test_it_comes_back_until_it_is_put_right():
    game = deal("a", at(30))
    miss = answer(game, at(2, 23), is_right=False)
    assert waiting([game], [miss]) == ["a"]
    assert waiting([game], [miss, answer(game, at(1), is_right=False)]) == []
    # A miss on another computer, merged later, does not bring back what was put right.
    assert waiting([game], [answer(game, at(9), is_right=True), miss]) == []


def test_a_missed_one_comes_first_however_many_games_have_followed():
    old, later = deal("old", at(90)), [deal(f"d{number}", at(50 - number)) for number in range(40)]
    log = [answer(old, at(60), is_right=False)]
    assert waiting([old, *later], log) == ["old", "d39", "d38"]
    log += [answer(later[-1], at(0), is_right=True), answer(old, at(0), is_right=False)]
    assert waiting([old, *later], log) == ["d38"]


def test_deals_are_searched_newest_first_and_only_while_the_day_has_room():
    deals, found = [deal(f"d{number}", at(50 - number)) for number in range(9)], {}
    while searched := second_chances(deals, (), lambda deal: found.get(deal.game.id), TODAY).to_search:
        found[searched.game.id] = NO_MISTAKE if searched.game.id == "d7" else 7
    assert list(found) == ["d8", "d7", "d6", "d5"]


def test_repeated_deals_and_small_packs_make_no_puzzle():
    assert waiting([deal("again", at(9), repeated=True), deal("small", at(9), highest=10)]) == []


@pytest.fixture(scope="module")
def sitting():
    return played_out(Sitting.start(DUEL, Rules(), number=3, first=1))


def test_the_puzzle_is_her_own_costliest_move(sitting):
    hers = [move for move, game in enumerate(sitting.games[:-1]) if sitting.chair_of(game.turn) == 0]
    losses = {
        move: remark_on(sitting.games[move].view(1), sitting.game.moves[move]).verdict.loss for move in hers
    }
    move = result_of(costliest_move(sitting, 0))
    assert losses[move] == max(losses.values())
    assert remark_to_retry(sitting, 0, move).is_costly
    assert remark_to_retry(sitting, 0, min(hers, key=losses.get)) is None
    assert result_of(costliest_move(replace(sitting, open_hands=True), 0)) == NO_MISTAKE


@pytest.mark.parametrize("move", [-5, 0, 1, 999])
def test_a_logged_move_that_is_not_hers_makes_no_puzzle(sitting, move):
    assert remark_to_retry(sitting, 0, move) is None
