from dataclasses import replace
from datetime import date

import msgspec

from tabinet.opponents.rating import ratings
from tabinet.play.daily import daily_deal
from tabinet.play.next_deal import next_deal
from tabinet.play.scoreboard import Scoreboard
from tabinet.play.sitting import Player
from tabinet.play.statistics import GameKind, Statistics, begun_daily_deals
from tabinet.play.summary import Listed
from tabinet.rules import Rules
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
    numbers = {kind: [number_of[each.game.id] for each in results.of_kind(kind).results] for kind in GameKind}
    assert numbers == {GameKind.DUEL: [1], GameKind.TEAMS: [2], GameKind.CROWD: [3, 4], GameKind.PEOPLE: [5]}


def test_a_visitors_game_is_listed_but_is_not_the_guests_result(store):
    saved(store, play(start(1, (Player("Bunicul"), FOX))))
    saved(store, play(start(2, (Player(remote=True), FOX))))
    saved(store, play(start(3, (Player("Bunicul"), Player()))))
    assert [listed.chair for listed in store.games.results(None)] == [1, None, None]
    assert store.statistics(None).games == 1


def test_only_a_first_unhelped_duel_with_the_whole_pack_is_rated(store):
    first = saved(store, play(start(1)))
    saved(store, play(start(1, first=1)))  # Unmarked, as the first release stored a repeated deal.
    saved(store, replace(play(start(2)), helped=True))
    saved(store, replace(play(start(3)), repeated=True))
    saved(store, play(start(4, rules=Rules(highest=10))))
    saved(store, play(start(5, (Player(), FOX, FOX, FOX))))
    saved(store, play(start(6, (Player(), Player()))))
    given = saved(store, play(start(4, (Player(), FOX), head_start=(9, 0))))
    assert reopened(store).statistics(None).ratings() == ratings(
        [("easy", margin(first)), ("master", margin(given))]
    )


def test_a_match_counts_once_it_is_won_also_as_the_first_release_stored_it(store):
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
    assert {day: each.game.id for day, each in store.statistics(None).daily_deals().items()} == {
        day: first.id
    }


def test_a_figure_is_kept(store):
    store.figures.keep("fox a", 0.0)
    figures = reopened(store).figures
    assert (figures.get("fox a"), figures.get("fox b")) == (0.0, None)


def test_a_star_needs_a_first_unhelped_try_as_good_as_the_foxs(store):
    days = [date(2027, 1, day) for day in (1, 2, 3)]
    alone = saved(store, play(daily_deal(days[0], Player())))
    saved(store, replace(play(daily_deal(days[1], Player())), helped=True))
    begun = saved(store, play(daily_deal(days[2], Player()), 3))
    played = store.statistics(None).daily_deals()
    assert [played[days[0]].earns_star(margin(alone) + more) for more in (0, 1)] == [True, False]
    assert not played[days[1]].earns_star(-99)
    assert begun_daily_deals(store.games.unfinished(None)) == {days[2]: begun.id}
