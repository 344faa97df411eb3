from dataclasses import replace

import pytest

from tabinet.opponents.rating import ratings
from tabinet.play.next_deal import next_deal
from tabinet.play.sitting import Player
from tabinet.rules import Rules
from tabinet.storage.records import read_record
from tests.storage.support import PAIR, play, reopened, saved, start


def begun(store, number=1, moves=20, **more):
    return saved(store, play(store.seated(start(number, **more)), moves))


def margin(sitting):
    return sitting.scores[0] - sitting.scores[1]


def counted(store):
    return [deal.margin for deal in store.statistics(store.profile_id).rated]


def test_a_grown_ups_new_duel_with_the_whole_pack_is_rated(store):
    assert begun(store).rated
    friendly = [
        start(1),  # She has seen this deck.
        start(2, rules=Rules(highest=10)),
        start(3, PAIR * 2),
        start(4, (Player(), Player("Dan"))),
        start(5, (Player("Dan"), PAIR[1])),
        start(6, (Player(remote=True), PAIR[1])),
    ]
    assert [store.seated(sitting).rated for sitting in friendly] == [False] * 6


@pytest.mark.parametrize("settings", [{"rated": False}, {"nudge": True}, {"table": "learner"}])
def test_other_games_are_friendly_unless_a_rated_one_is_asked_for(store, settings):
    store.change_settings(**settings)
    begun(store, 1, 99)
    store.games.give_up(begun(store, 2).id)
    assert counted(store) == []
    assert store.seated(replace(start(3), rated=True)).rated


def test_no_later_choice_changes_a_deal_that_has_begun(store):
    sitting = begun(store)
    store.change_settings(rated=False, nudge=True, table="learner")
    store = reopened(store)
    saved(store, finished := play(store.seated(store.games.load(sitting.id))))
    assert store.statistics(None).ratings() == ratings([("easy", margin(finished))])


@pytest.mark.parametrize("throw_away", [False, True])
def test_giving_up_or_throwing_away_counts(store, throw_away):
    sitting = begun(store)
    store.games.give_up(sitting.id, throw_away=throw_away)
    assert counted(store) == counted(reopened(store)) == [sitting.stake]


def test_leaving_before_her_first_card_costs_nothing(store):
    store.games.give_up(begun(store, 1, 1).id)
    (helped := begun(store, 2, 1)).note_hint(1)
    saved(store, play(helped))
    assert (helped.rated, counted(store)) == (False, [])


@pytest.mark.parametrize("take_help", [lambda sitting: sitting.note_hint(1), lambda sitting: sitting.undo()])
def test_help_counts_as_giving_up_at_that_move(store, take_help):
    sitting = begun(store)
    stake = sitting.stake
    take_help(sitting)
    saved(store, sitting)
    assert counted(store) == [stake]
    sitting = reopened(store).games.load(sitting.id)
    take_help(play(sitting, 20))
    assert margin(saved(store, play(sitting))) > stake
    assert counted(store) == [stake]


def test_a_deal_waits_at_no_cost_until_she_plays_another_rated_one(store):
    first = begun(store, 1)
    begun(store, 2, 99, players=PAIR * 2)
    begun(store, 3, 1)
    assert counted(store) == []
    second = begun(store, 4)
    assert counted(store) == [first.stake]
    play(second, store=store)
    assert counted(store) == [first.stake, margin(second)]
    saved(store, play(first))  # It takes its old place, so wins cannot be saved up.
    assert counted(reopened(store)) == [margin(first), margin(second)]


def test_a_record_of_it_is_no_second_try(store):
    path = store.exports.game(sitting := begun(store))
    store.games.give_up(sitting.id)
    saved(store, play(store.seated(read_record(path))))
    assert counted(store) == [sitting.stake]


def on_both(store, school, moves):
    ana = store.profiles.create("Ana")
    sitting = begun(store, 1, moves)
    school.exports.merge(store.exports.player_file(ana.id))
    school.profiles.choose(ana.id)
    return sitting, school.unfinished()


def merged(store, school):
    files = [each.exports.player_file(each.profile_id) for each in (store, school)]
    store.exports.merge(files[1])
    school.exports.merge(files[0])
    assert counted(store) == counted(school)
    return counted(store)


def test_a_deal_that_went_two_ways_counts_once_by_the_worse(store, school):
    here, there = on_both(store, school, 20)
    margins = margin(saved(store, play(here))), margin(saved(school, play(there, card=-1)))
    assert margins[0] != margins[1]
    assert merged(store, school) == [min(margins)]


def test_finishing_it_elsewhere_does_not_undo_throwing_it_away(store, school):
    here, there = on_both(store, school, 20)
    store.games.give_up(here.id, throw_away=True)
    saved(school, play(there))
    assert merged(store, school) == [here.stake]


def test_making_it_friendly_elsewhere_does_not_free_it(store, school):
    here, there = on_both(store, school, 1)
    saved(store, play(here, 20))
    there.note_hint(1)
    saved(school, play(there, 24))
    assert merged(store, school) == [here.stake]


def test_a_deal_that_is_finished_elsewhere_counts_by_its_result(store, school):
    _here, there = on_both(store, school, 20)
    saved(school, play(there))
    assert merged(store, school) == [margin(there)]


@pytest.mark.parametrize("more_moves", [0, 10, 99])
def test_help_taken_elsewhere_counts_whichever_state_came_first(store, school, more_moves):
    here, there = on_both(store, school, 20)
    stake = here.stake
    here.note_hint(1)
    saved(store, play(here, more_moves))
    saved(school, play(there))
    assert merged(store, school) == [stake] != [margin(there)]
    school = reopened(school)
    assert counted(school) == [stake] == [school.games.load(there.id).forfeit]


WINS = [number for number in range(1, 14) if margin(play(start(number))) > 0]


@pytest.mark.parametrize("ending", ["given up", "thrown away", "waiting", "helped"])
def test_a_deal_that_counts_as_given_up_is_a_loss_and_ends_a_run(store, ending):
    first, left = begun(store, WINS[0], 99), begun(store, WINS[1])
    assert store.statistics(None).outcomes == [True]
    if ending == "helped":
        left.note_hint(1)
        saved(store, left)
        assert store.statistics(None).outcomes == [True]
    last = begun(store, WINS[2], 99)
    if ending in ("given up", "thrown away"):
        store.games.give_up(left.id, throw_away=ending == "thrown away")
    results = reopened(store).statistics(None).by_level()["easy"]
    assert (results.outcomes, results.share_won, results.longest_run) == ([True, False, True], 2 / 3, 1)
    assert results.mean_points == (first.scores[0] + last.scores[0]) / 2


def test_finishing_a_waiting_deal_takes_its_loss_back(store):
    left = begun(store, WINS[0])
    begun(store, WINS[1], 99)
    saved(store, play(left))
    assert store.statistics(None).outcomes == [True, True]


def test_a_deal_that_was_thrown_away_here_and_won_there_is_one_loss(store, school):
    here, there = on_both(store, school, 20)
    store.games.give_up(here.id, throw_away=True)
    saved(school, play(there))
    merged(store, school)
    assert store.statistics(store.profile_id).outcomes == [False]


@pytest.mark.parametrize(("rated", "matches"), [(True, [False]), (False, [])])
def test_a_match_keeps_its_terms_and_a_rated_one_is_lost_by_giving_up(store, rated, matches):
    store.change_settings(rated=rated)
    first = begun(store, 1, 99, target=101)
    store.change_settings(rated=not rated)
    assert store.seated(next_deal(first)).rated is rated
    store.games.give_up(first.id)
    results = store.statistics(None)
    assert (results.matches, len(results.outcomes)) == (matches, 1)
