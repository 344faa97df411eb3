"""Whose game a record becomes, and what counts as played before."""

from dataclasses import replace

import pytest

from tabinet.play.sitting import Player
from tabinet.storage.records import read_record
from tests.storage.support import attempts, listed, play, reopened, saved, start

FOX = Player(level="easy")


def chair(profile):
    return Player(profile.name, profile=profile.id)


def exported(store, sitting):
    return read_record(store.exports.game(sitting))


@pytest.mark.parametrize("ana_is_known_here", [False, True])
def test_another_childs_record_is_played_by_whoever_opens_it(store, school, ana_is_known_here):
    ana = store.profiles.create("Ana")
    hers = saved(store, play(start(1, (FOX, chair(ana)), target=101, occasion="journey:fox"), 6))
    if ana_is_known_here:
        school.exports.merge(store.exports.player_file(ana.id))
    ion = school.profiles.create("Ion")
    his = school.seated(exported(store, hers))
    assert (his.players, his.game, his.occasion) == ((FOX, chair(ion)), hers.game, "")
    saved(school, play(his))
    school.exports.merge(store.exports.player_file(ana.id))
    assert (school.statistics(ion.id).games, school.statistics(ana.id).games) == (1, 0)
    assert listed(school.games.unfinished(ana.id)) == [hers.id]


def test_the_guest_takes_the_chair_of_a_replayed_record_and_other_children_keep_only_their_names(
    store, school
):
    ana, ion = store.profiles.create("Ana"), store.profiles.create("Ion")
    record = exported(store, play(start(1, (chair(ana), replace(chair(ion), remote=True)))))
    assert school.seated(record.same_deal()).players == (Player(), Player("Ion"))


def test_a_new_game_keeps_its_chairs_even_if_the_current_player_only_watches(store):
    ana, ion = store.profiles.create("Ana"), store.profiles.create("Ion")
    store.profiles.create("Dan")
    sitting = start(1, (chair(ana), chair(ion)))
    assert store.seated(sitting) is sitting


def test_answers_are_not_filed_under_a_child_who_is_not_here(store):
    store.add_attempts("someone-else", attempts(1))
    assert reopened(store).attempts("someone-else") == ()


def test_hints_outlast_closing_and_an_earlier_export(store):
    sitting = saved(store, play(start(), 3))
    path = store.exports.game(sitting)
    sitting.note_hint(4)
    store.save(sitting)
    store = reopened(store)
    for again in (store.unfinished(), read_record(path)):
        assert store.seated(again) == sitting


def test_an_earlier_export_of_ones_own_game_is_a_repeat(store):
    sitting = play(start(), 3)
    early = exported(store, sitting)
    saved(store, play(sitting))
    assert store.seated(early).repeated


def test_a_deck_is_repeated_only_for_someone_who_has_played_it(store):
    ana = store.profiles.create("Ana")
    saved(store, start(1, (chair(ana), FOX)))
    first = store.seated(start(1, (chair(ana), FOX)))
    assert not first.repeated  # A look at the first cards is not playing.
    saved(store, play(first))
    assert store.seated(start(1, (FOX, chair(ana)))).repeated
    assert not store.seated(start(2, (chair(ana), FOX))).repeated
    assert not store.seated(start(1, (chair(store.profiles.create("Ion")), FOX))).repeated


def test_a_repeated_deal_is_marked_and_earns_no_win(store):
    won = saved(store, play(start(head_start=(50, 0))))
    saved(store, play(won.same_deal()))
    figures = reopened(store).statistics(None)
    assert (figures.games, figures.wins, len(figures.first_tries), len(figures.recent_margins())) == (
        2,
        1,
        1,
        1,
    )


def test_the_guest_keeps_her_chair_beside_a_visitor_in_her_own_record(store, school):
    players = (Player("Bunicul"), Player())
    assert school.seated(exported(store, play(start(1, players), 4))).players == players


def test_a_deck_that_the_guest_has_played_is_new_to_a_visitor(store):
    saved(store, play(start(1)))
    assert not store.seated(start(1, (Player("Bunicul"), FOX))).repeated
    assert store.seated(start(1, (Player("Bunicul"), Player()))).repeated
