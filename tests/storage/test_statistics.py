from dataclasses import replace
from datetime import date

import msgspec

from tabinet.opponents.rating import ratings
from tabinet.play.daily import daily_deal
from tabinet.play.next_game import next_deal
from tabinet.play.scoreboard import Scoreboard
from tabinet.play.sitting import Player
from tabinet.rules import Rules
from tabinet.storage.games import Listed
from tabinet.storage.statistics import Kind, Statistics
from tests.storage.support import play, reopened, saved, start

FOX = Player(level="master")


def margin(sitting):
    return sitting.scores[0] - sitting.scores[1]


def test_kinds_of_game_are_kept_apart(store):
    saved(store, play(start(1, (Player(), FOX))))
    saved(store, play(start(2, (Player(), FOX, FOX, FOX))))
    saved(store, play(start(3, (Player(), FOX, FOX, FOX), Rules(teams=False))))
    saved(store, play(start(4, (Player(), FOX, FOX))))
    saved(store, play(start(5, (Player(), Player("Dan"), FOX, Player("Ana")))))
    results = store.statistics(None)
    number_of = {listed.game.id: listed.game.number for listed in store.games.results(None)}
    numbers = {
        kind: [number_of[outcome.game_id] for outcome in results.of_kind(kind).outcomes] for kind in Kind
    }
    assert numbers == {Kind.DUEL: [1], Kind.TEAMS: [2], Kind.CROWD: [3, 4], Kind.PEOPLE: [5]}


def test_a_visitors_game_is_listed_but_is_not_the_guests_result(store):
    saved(store, play(start(1, (Player("Bunicul"), FOX))))
    saved(store, play(start(2, (Player(remote=True), FOX))))
    saved(store, play(start(3, (Player("Bunicul"), Player()))))
    assert [listed.chair for listed in store.games.results(None)] == [1, None, None]
    assert store.statistics(None).games == 1


def test_only_a_first_unhelped_duel_with_the_whole_pack_is_rated(store):
    first = saved(store, play(start(1)))
    saved(store, play(start(1, first=1)))  # Unmarked, as release 1.0 stored a repeated deal.
    saved(store, replace(play(start(2)), helped=True))
    saved(store, replace(play(start(3)), repeated=True))
    saved(store, play(start(4, rules=Rules(highest=10))))
    saved(store, play(start(5, (Player(), FOX, FOX, FOX))))
    saved(store, play(start(6, (Player(), Player()))))
    given = saved(store, play(start(4, (Player(), FOX), head_start=(9, 0))))
    assert reopened(store).statistics(None).ratings() == ratings(
        [("easy", margin(first)), ("master", margin(given))]
    )


def test_a_match_counts_once_it_is_won_also_as_release_1_stored_it(store):
    winners = []
    for number in (1, 2, 3):
        sitting = saved(store, play(start(number, target=30)))
        while Scoreboard.of(sitting).match_winner is None:
            sitting = saved(store, play(next_deal(sitting)))
        winners.append(Scoreboard.of(sitting).match_winner == 0)
    saved(store, play(start(4, target=30)))
    assert store.statistics(None).matches == winners
    old = [
        Listed(msgspec.structs.replace(listed.game, totals=(), match=None, ends_match=False), listed.chair)
        for listed in store.games.results(None)
    ]
    assert Statistics.of(old).matches == winners


def test_best_results_leave_out_help_and_repetition(store):
    games = sorted((play(start(number)) for number in range(1, 9)), key=margin)
    assert margin(games[-3]) > 0
    for sitting in (*games[:-2], replace(games[-2], helped=True), replace(games[-1], repeated=True)):
        saved(store, sitting)
    results, wins = store.statistics(None), sum(margin(sitting) > 0 for sitting in games[:-1])
    assert results.best("margin").margin == margin(games[-3])
    assert (results.longest_run, results.share_won) == (wins, wins / 7)


def test_a_days_deal_keeps_its_first_result(store):
    day = date(2027, 1, 31)
    first = saved(store, play(daily_deal(day, Player())))
    saved(store, play(first.same_deal(), card=-1))
    assert {day: each.game_id for day, each in store.statistics(None).daily_deals().items()} == {
        day: first.id
    }


def test_a_figure_is_kept(store):
    store.figures.keep("loss a 0", 0.0)
    figures = reopened(store).figures
    assert (figures.get("loss a 0"), figures.get("loss a 1")) == (0.0, None)
