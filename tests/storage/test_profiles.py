import json
import random

import pytest
from msgspec.structs import replace

from tabinet.play.sitting import Player
from tabinet.storage.errors import RecordError
from tabinet.storage.player_files import is_player_file, read_player_file
from tabinet.storage.records import read_record
from tests.storage.support import SAMPLES, attempts, listed, merge, play, reopened, saved, start
from tests.storage.test_records import mutated


def test_a_class_of_40_keeps_its_order_names_and_pictures(store):
    made = [store.profiles.create(f"Copil {number % 30}") for number in range(40)]
    made[3] = store.profiles.edit(made[3].id, name=" <b>ș</b>\n=1+1 ")
    made[4] = store.profiles.edit(made[4].id, picture="stork")
    store.profiles.choose(made[3].id)
    store = reopened(store)
    assert store.profiles.all() == made
    assert store.profile.name == "<b>ș</b> =1+1"
    assert len({profile.picture for profile in made[12:24]}) >= 11


def test_the_first_profile_inherits_from_the_guest_and_the_second_does_not(store):
    store.change_settings(speed="slow", language="ro")
    store.add_attempts(None, learnt := attempts(2))
    finished, going = saved(store, play(start(1))), saved(store, play(start(2), 3))
    ana = store.profiles.create("Ana")
    store.add_attempts(ana.id, more := attempts(1))
    ion = store.profiles.create("Ion")
    store = reopened(store)
    assert (store.settings.speed, store.settings.language) == ("normal", "ro")
    for other in (ion.id, None):
        assert (store.attempts(other), store.games.ids(other)) == ((), set())
    store.profiles.choose(ana.id)
    assert (store.settings.speed, store.unfinished()) == ("slow", going)
    assert (list(store.attempts(ana.id)), listed(store.games.results(ana.id))) == (
        learnt + more,
        [finished.id],
    )
    store.close()


def test_deleting_can_be_undone_even_after_a_restart(store):
    ana = store.profiles.create("Ana")
    store.add_attempts(ana.id, learnt := attempts(2))
    store.profiles.delete(ana.id)
    store = reopened(store)
    assert (store.profile, store.profiles.all(), store.attempts(None)) == (None, [], ())
    assert store.profiles.restore(store.profiles.deleted()[0].id) == ana
    assert list(reopened(store).attempts(ana.id)) == learnt


def test_an_attempt_added_twice_is_there_once(store):
    store.add_attempts(None, learnt := attempts(2))
    store.add_attempts(None, learnt)
    assert list(reopened(store).attempts(None)) == learnt


def test_a_profile_travels_there_and_back_and_neither_side_loses_anything(store, school):
    as_guest = saved(store, play(start(1)))
    ana = store.profiles.create("Ană/..", "owl")
    store.change_settings(queen="D")
    store.add_attempts(ana.id, first := attempts(2))
    match = saved(store, play(start(2, target=101)))
    going = saved(store, play(start(3), 4))

    arrived = school.exports.import_profile(store.exports.profile(ana.id))
    assert (arrived.profile.name, arrived[1:]) == (ana.name, (True, 3, 2, 0, 2, None))
    assert school.games.ids(None) == set()
    assert listed(school.games.unfinished(ana.id)) == [going.id, match.id]
    school.profiles.choose(ana.id)
    assert school.settings.queen == "D"

    play(school.unfinished(), store=school)
    school.add_attempts(ana.id, at_school := attempts(1))
    store.add_attempts(ana.id, at_home := attempts(1))
    at_home_game = saved(store, play(start(4)))
    back = school.exports.profile(ana.id)
    assert store.exports.import_profile(back)[1:] == (False, 0, 1, 0, 1, None)
    assert store.exports.import_profile(back)[1:] == (False, 0, 0, 0, 0, None)
    store = reopened(store)
    assert list(store.attempts(ana.id)) == first + at_school + at_home
    assert set(listed(store.games.results(ana.id))) == {as_guest.id, match.id, going.id, at_home_game.id}
    assert listed(store.games.unfinished(ana.id)) == [match.id]


def test_a_game_that_went_two_ways_is_imported_once_beside_the_other(store, school):
    ana = store.profiles.create("Ana")
    going = saved(store, play(start(), 4))
    school.exports.import_profile(store.exports.profile(ana.id))
    saved(school, play(school.games.load(going.id), card=-1))
    saved(store, play(going))
    path = school.exports.profile(ana.id)
    assert [store.exports.import_profile(path).new_games for _ in range(2)] == [1, 0]
    assert store.statistics(ana.id).games == 2


def test_two_profiles_of_one_child_can_be_merged(store, school):
    home, there = store.profiles.create("Ana"), school.profiles.create("Ana P.")
    saved(store, play(start(1, (Player(level="easy"), Player("Ana", profile=home.id)))))
    store.add_attempts(home.id, attempts(2))
    merged = school.exports.import_profile(store.exports.profile(home.id), into=there.id)
    assert merged == (replace(there, aliases=(home.id,)), False, 1, 2, 0, 2, None)
    (at_school,), (at_home,) = school.statistics(there.id).results, store.statistics(home.id).results
    # The game is the same but for her id, which is another on each computer.
    refiled = replace(at_school.game, chairs=at_home.game.chairs, owner=home.id)
    assert replace(at_school, game=refiled) == at_home


def test_a_player_file_is_told_from_a_record_and_a_cut_one_changes_nothing(store, school):
    player, game = store.exports.profile(store.profiles.create("Ana").id), store.exports.game(start())
    assert [is_player_file(path) for path in (player, game, store.home)] == [True, False, False]
    with pytest.raises(RecordError, match="a player's file"):
        read_record(player)
    with pytest.raises(RecordError, match="not a player's file"):
        school.exports.import_profile(game)
    player.write_bytes(player.read_bytes()[:-9])
    assert is_player_file(player)
    with pytest.raises(RecordError, match="cut short"):
        school.exports.import_profile(player)
    assert not reopened(school).home.exists()


@pytest.mark.parametrize("fault", [{"time": 1.8e12}, {"id": None}, {"chance": "nan"}])
def test_an_attempt_with_no_id_or_an_impossible_number_is_skipped(store, tmp_path, fault):
    sample = json.loads((SAMPLES / "format-1.tabinet.json").read_bytes())
    sample["attempts"][1] |= fault
    (tmp_path / "player.json").write_text(json.dumps(sample))
    arrivals = merge(store, tmp_path / "player.json")
    ((line,), (imported,)) = arrivals.skipped, arrivals.imported
    assert ("attempts[1]" in line, imported.new_attempts) == (True, len(sample["attempts"]) - 1)


def test_exports_stay_in_their_folder_and_overwrite_nothing(store):
    paths = [store.exports.write("../Ș: =1+1", ".csv", data) for data in (b"1", b"2")]
    assert [(path.parent, path.read_bytes()) for path in paths] == [
        (store.exports.folder, data) for data in (b"1", b"2")
    ]


def test_fuzzed_player_files_are_imported_or_raise_a_record_error(store, tmp_path):
    dice, faulty, path = random.Random(5), 0, tmp_path / "player.json"
    sample = json.loads((SAMPLES / "format-1.tabinet.json").read_bytes())
    for _ in range(300):
        path.write_text(json.dumps(mutated(sample, dice)))
        try:
            store.exports.import_profile(path)
            faulty += bool(read_player_file(path).skipped)
        except RecordError:
            faulty += 1
    assert 100 < faulty < 290
    store = reopened(store)
    assert all(store.attempts(profile.id) is not None for profile in store.profiles.all())
    assert store.take_notices() == []
