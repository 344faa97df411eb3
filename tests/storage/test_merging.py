"""Players who travel between computers."""

import json
import random
from dataclasses import replace
from itertools import permutations

import pytest

from tabinet.play.next_deal import next_deal
from tabinet.play.scoreboard import Scoreboard
from tabinet.play.sitting import Player
from tabinet.rules import Rules
from tabinet.storage.game_files import GameFiles
from tabinet.storage.store import Store
from tests.storage.support import SAMPLES, attempts, listed, play, reopened, saved, start

SMALL = Rules(highest=5)


def carry(source, profile, destination, into=None):
    return destination.exports.merge(source.exports.player_file(profile.id), into)


def finish_match(store, sitting):
    while Scoreboard.of(saved(store, play(sitting))).match_winner is None:
        sitting = saved(store, next_deal(sitting))
    return sitting


def contents(store, profile):
    """What a player can see, without the ids."""
    finished = sorted(record.line for record in store.games.finished_records(profile.id))
    offered = map(store.games.find, listed(store.games.unfinished(profile.id)))
    going = sorted((record.line, record.sitting.hints) for record in offered)
    return finished, going, store.attempts(profile.id)


@pytest.mark.parametrize("moves", [5, 99], ids=["in deal 1", "between deals"])
@pytest.mark.parametrize("plays_on_at_home", [False, True])
def test_a_match_finished_at_school_is_over_at_home(store, school, monkeypatch, moves, plays_on_at_home):
    ana = store.profiles.create("Ana")
    first = saved(store, play(start(rules=SMALL, target=40), moves))
    carry(store, ana, school)
    if plays_on_at_home:
        saved(store, play(next_deal(saved(store, play(first))), 3))
    school.profiles.choose(ana.id)
    with monkeypatch.context() as patch:
        patch.setattr("time.time", lambda: 1000.0)  # The school's clock is decades behind.
        last = finish_match(school, school.unfinished())
    carry(school, ana, store)
    store = reopened(store)
    assert (store.unfinished(), len(store.games.unfinished(ana.id))) == (None, 0)
    assert store.statistics(ana.id).games == Scoreboard.of(last).deal


def test_a_match_goes_on_from_the_computer_where_it_got_furthest(store, school):
    ana = store.profiles.create("Ana")
    first = saved(store, play(start(rules=SMALL, target=500)))
    carry(store, ana, school)
    school.profiles.choose(ana.id)
    third = saved(school, play(next_deal(saved(school, play(next_deal(school.unfinished())))), 2))
    saved(store, play(next_deal(first), 9))
    from_home, from_school = store.exports.player_file(ana.id), school.exports.player_file(ana.id)
    for computer, file in ((store, from_school), (school, from_home)):
        computer.exports.merge(file)
        assert reopened(computer).unfinished() == third
        assert listed(computer.games.unfinished(ana.id)) == [third.id]


def test_a_match_without_an_id_is_over_at_home_too(store, school):
    ana = store.profiles.create("Ana")
    sitting = saved(store, replace(play(start(rules=SMALL, target=40)), match_id=None))
    carry(store, ana, school)
    school.profiles.choose(ana.id)
    sitting = school.games.load(sitting.id)
    while Scoreboard.of(sitting).match_winner is None:
        sitting = saved(school, replace(play(next_deal(sitting)), match_id=None))
    carry(school, ana, store)
    assert reopened(store).unfinished() is None


def test_a_kill_between_two_deals_leaves_no_stale_one(store, monkeypatch):
    first = saved(store, play(start(rules=SMALL, target=40)))
    other = saved(store, start(2))
    with monkeypatch.context() as patch:
        patch.setattr(GameFiles, "_discard_postponed", lambda *_arguments: None)
        second = saved(store, next_deal(first))
    finish_match(store, second)
    assert listed(reopened(store).games.unfinished(None)) == [other.id]


def test_a_kill_after_the_last_deal_leaves_no_earlier_one_in_the_autosave(store):
    first = saved(store, play(start(rules=SMALL, target=40)))
    between_deals = (store.home / "autosave.json").read_bytes()
    finish_match(store, first)
    (store.home / "autosave.json").write_bytes(between_deals)
    assert reopened(store).unfinished() is None


def test_two_matches_with_the_same_scores_stay_two(store):
    one = saved(store, play(start(target=101)))
    second_of_other = saved(store, next_deal(play(start(target=101))))
    assert listed(reopened(store).games.unfinished(None)) == [second_of_other.id, one.id]


def test_a_merge_with_a_namesake_is_remembered_on_both_computers(store, school):
    home, there = store.profiles.create("Ana"), school.profiles.create("Ana")
    carry(store, home, school, into=there.id)
    store.add_attempts(home.id, attempts(2))
    school = reopened(school)
    again = carry(store, home, school)
    assert (again.profile.id, again[1:]) == (there.id, (False, 0, 2, 0, 2, None))
    school.add_attempts(there.id, attempts(1))
    back = carry(school, there, store)
    assert (back.profile.id, back[1:]) == (home.id, (False, 0, 1, 0, 1, None))
    school.close()


@pytest.mark.parametrize("has_namesakes", [False, True])
@pytest.mark.parametrize("step", [1, -1])
def test_a_shared_game_reaches_both_children(store, school, has_namesakes, step):
    ana, ion = store.profiles.create("Ana"), store.profiles.create("Ion")
    shared = saved(store, play(start(1, (Player("Ana", profile=ana.id), Player()))))
    both = saved(store, play(start(2, (Player("Ana", profile=ana.id), Player("Ion", profile=ion.id)))))
    for chair, child in [(0, ana), (1, ion)][::step]:
        into = school.profiles.create(child.name).id if has_namesakes else None
        results = school.games.results(carry(store, child, school, into).profile.id)
        assert [(each.game.id, each.chair) for each in results] == [(both.id, chair), (shared.id, chair)]


def test_a_deleted_player_is_restored_only_when_asked(store, school):
    ana = store.profiles.create("Ana")
    school.profiles.delete(carry(store, ana, school).profile.id)
    assert carry(store, ana, school).profile.deleted
    assert reopened(school).profiles.all() == []
    school.exports.import_profile(store.exports.profile(ana.id))
    assert [profile.name for profile in reopened(school).profiles.all()] == ["Ana"]


def test_the_only_player_imported_on_a_new_computer_plays_there(store):
    ana = store.exports.import_profile(SAMPLES / "format-1.tabinet.json").profile
    assert reopened(store).profile == ana


@pytest.mark.parametrize("sees_the_first", [True, False])
def test_of_two_copies_that_each_make_a_first_player_one_inherits(store, monkeypatch, sees_the_first):
    store.add_attempts(None, attempts(2))
    other = reopened(store)
    assert other.profiles.all() == []
    ana = store.profiles.create("Ana")
    store.flush()
    if not sees_the_first:
        monkeypatch.setattr(other.profiles, "catch_up", lambda: None)
    ion = other.profiles.create("Ion")
    assert len(other.attempts(ion.id)) == (0 if sees_the_first else 2)
    store = reopened(other)
    assert (len(store.attempts(ana.id)), len(store.attempts(ion.id))) == (2, 0)


def test_a_game_that_went_two_ways_is_there_twice_however_often_it_travels(store, school):
    ana = store.profiles.create("Ana")
    going = saved(store, play(start(rules=SMALL), 4))
    carry(store, ana, school)
    saved(school, play(school.games.load(going.id), 2, card=-1))
    saved(store, play(going, 2))
    for _trip in range(2):
        carry(school, ana, store)
        carry(store, ana, school)
        for game_id in sorted(store.games.ids(ana.id)):
            saved(store, play(store.games.load(game_id), 2))
    assert [len(computer.games.ids(ana.id)) for computer in (store, school)] == [2, 2]


@pytest.mark.parametrize("seed", range(3))
def test_files_give_the_same_in_any_order_and_a_second_time(store, school, tmp_path, seed):
    dice, files = random.Random(seed), []
    ana = store.profiles.create("Ana")
    saved(store, play(start(1, rules=SMALL, target=45), 3))
    saved(store, play(start(2, rules=SMALL), 3))
    school.profiles.choose(carry(store, ana, school).profile.id)
    for computer in (store, school, dice.choice([store, school])):
        for game_id in listed(computer.games.unfinished(ana.id)):
            sitting = computer.games.load(game_id)
            sitting = next_deal(sitting) if sitting.game.is_over else sitting
            sitting.note_hint(dice.randint(1, 4))
            saved(computer, play(sitting, dice.choice([0, 2, 99]), card=dice.choice([0, -1])))
        computer.add_attempts(ana.id, attempts(1))
        files.append(computer.exports.player_file(ana.id))
    results = []
    for number, order in enumerate(permutations(files)):
        fresh = Store(tmp_path / str(number))
        for file in order:
            fresh.exports.merge(file)
        results.append(contents(fresh, ana))
        assert [fresh.exports.merge(file)[1:] for file in order] == [(False, 0, 0, 0, 0, None)] * 3
        assert contents(reopened(fresh), ana) == results[-1]
    assert results == results[:1] * 6


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_large_players_file_is_imported_with_its_keys_sorted(store, school, encoding):
    ana = store.profiles.create("Ană")
    store.add_attempts(ana.id, attempts(7000))
    path = store.exports.profile(ana.id)
    path.write_text(json.dumps(json.loads(path.read_bytes()), sort_keys=True, indent=1), encoding=encoding)
    assert path.stat().st_size > 10**6
    imported = school.exports.import_profile(path)
    assert (imported.profile.name, imported.new_attempts) == ("Ană", 7000)


@pytest.mark.parametrize("name", ["\ufe0f", "\u200d \u0301", "\u3164"])
def test_a_name_that_would_not_show_is_no_name_wherever_it_was_stored(store, name):
    ana = store.profiles.create("Ana")
    chairs = (Player("Ana", profile=ana.id, picture="owl"), Player(level="easy"))
    store.change_settings(players=chairs)
    saved(store, play(start(1, chairs)))
    saved(store, start(2, chairs))
    path = store.exports.profile(ana.id)
    for file in store.home.rglob("*.json*"):
        file.write_bytes(file.read_bytes().replace(b'"Ana"', json.dumps(name).encode()))
    store = reopened(store)
    (result,) = store.games.results(ana.id)
    named = (store.profile, store.settings.players[0], store.unfinished().players[0], result.game.chairs[0])
    assert [each.name for each in named] == [""] * 4
    other = Store(store.home / "other")
    assert other.exports.import_profile(path).profile.name == ""
    other.close()
