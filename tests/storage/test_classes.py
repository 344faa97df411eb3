import shutil
from contextlib import closing
from unittest.mock import patch
from zipfile import ZipFile

import pytest

from tabinet.learning.journey import next_stop
from tabinet.learning.progress import Progress
from tabinet.people.matching import Doubt
from tabinet.people.profile import Profile
from tabinet.play.companies import renamed
from tabinet.play.sitting import Player
from tabinet.storage.classes import Classes
from tabinet.storage.errors import RecordError
from tabinet.storage.settings import Settings
from tabinet.storage.store import Store
from tests.storage.support import SAMPLES, attempts, class_file, merge, play, reopened, saved, start

NAMES = ["Șerban Ana", "Pop Maria", "Pop Maria", "Albu Dan"]


def enrol(store, names=NAMES, class_name="I A"):
    return Classes(store.profiles).enrol(class_name, names, "ro")


def pupils(store, class_name="I A"):
    return Classes(store.profiles).pupils(class_name)


def holding(store, text):
    assert store.flush()
    files = (path for path in store.home.rglob("*") if path.is_file() and "exports" not in path.parts)
    return [path.name for path in files if text.encode() in path.read_bytes()]


def test_forty_pupils_have_forty_portraits_and_nobody_starts_playing(store):
    store.add_attempts(None, attempts(2))
    enrol(store, [f"Other {number}" for number in range(20)], "I B")
    enrol(store, [f"Pupil {number}" for number in range(40)])
    store = reopened(store)
    assert len({pupil.portrait for pupil in pupils(store)}) == 40
    assert (store.profile, len(store.attempts(None))) == (None, 2)
    assert Classes(store.profiles).names() == ["I A", "I B"]


def test_the_list_again_adds_only_the_newcomer(store):
    enrol(store)
    changes = store.classes.compare(["serban ana", "Pop Maria", "Pop Maria", "Albu Dan", "Nou Ion"])
    assert changes.new_class == "I A"
    assert [pupil.name for pupil in store.classes.apply(changes, "ro")] == ["Nou Ion"]
    assert [pupil.name for pupil in pupils(store)] == sorted([*NAMES, "Nou Ion"])


def test_pupils_who_were_typed_in_earlier_join_the_class(store):
    typed, _family = store.profiles.create("Dan Albu"), store.profiles.create("Ana")
    assert len(enrol(store, ["Albu Dan", "Ana"])) == 1
    assert store.profiles.get(typed.id).class_name == "I A"


def test_players_from_before_the_colours_keep_their_pictures_and_differ(store):
    for number in range(28):
        store.profiles.add(
            Profile(f"p{number}", "", ("owl", "cat", "bee", "dog", "frog", "lamb", "horse")[number % 7]),
            Settings(),
        )
    before = [profile.picture for profile in store.profiles.all()]
    Classes(store.profiles).tell_apart()
    after = reopened(store).profiles.all()
    assert [profile.picture for profile in after] == before
    assert len({profile.portrait for profile in after}) == 28


def test_a_class_goes_to_three_computers_and_back_in_any_order(computer):
    teacher = computer()
    ids = [pupil.id for pupil in enrol(teacher)]
    outward, returning, expected = class_file(teacher), [], {key: set() for key in ids}
    for number in range(3):
        merge(room := computer(), outward)
        for key in (ids[0], ids[number + 1]):
            room.add_attempts(key, given := attempts(3))
            expected[key] |= set(given)
        room.profiles.choose(ids[0])
        saved(room, play(start(number, (Player(profile=ids[0]), Player(level="easy")))))
        returning.append(class_file(room))
    for order in ([0, 1, 2], [2, 0, 1, 0], [1, 2, 2, 0]):
        home = teacher if order[0] == 0 else computer()
        arrivals = merge(home, *(returning[index] for index in order), outward)
        assert (arrivals.question, arrivals.faults) == (None, [])
        assert {pupil.id: set(home.attempts(pupil.id)) for pupil in pupils(home)} == expected
        assert len(home.games.results(ids[0])) == 3


def test_a_list_that_was_added_on_two_computers_doubles_nobody(computer):
    one, other = computer(), computer()
    other.profiles.create("Somebody")  # So that the two hand out different pictures.
    for store in (one, other):
        for pupil in enrol(store, ["Albu Dan", "Pop Maria"]):
            store.add_attempts(pupil.id, attempts(1))
    assert merge(one, class_file(other)).question is None
    merge(other, class_file(one))
    for store in (one, other):
        assert [len(store.attempts(pupil.id)) for pupil in pupils(store)] == [2, 2]
    assert [pupil.portrait for pupil in pupils(one)] == [pupil.portrait for pupil in pupils(other)]


def test_namesakes_that_cannot_be_told_apart_are_asked_about(computer):
    one, other = computer(), computer()
    enrol(one), enrol(other)
    arrivals = merge(one, class_file(other))
    question = arrivals.question
    assert (question.arriving.name, len(question.players), len(arrivals.imported)) == ("Pop Maria", 2, 2)
    for left in (2, 1):
        assert len(arrivals.question.players) == left
        arrivals.accept(arrivals.question.arriving, arrivals.question.players[0])
        list(arrivals.merge())
    assert (arrivals.question, len(arrivals.imported), len(pupils(one))) == (None, 4, 4)


def test_a_task_and_a_new_name_travel_and_an_old_file_undoes_neither(computer):
    teacher, room = computer(), computer()
    ana, _maria, _other, dan = enrol(teacher)
    merge(room, old := class_file(teacher))
    classes = Classes(teacher.profiles)
    task = classes.set_task([ana], "taking-away", 5)
    teacher.profiles.edit(dan.id, name="Albu Daniel")
    merge(room, with_task := class_file(teacher), old)
    assert next_stop(Progress(), room.profiles.get(ana.id).tasks).task.id == task.id
    assert (list(room.profiles.get(dan.id).tasks), room.profiles.get(dan.id).name) == ([], "Albu Daniel")
    classes.withdraw(task)
    merge(room, class_file(teacher), with_task)
    assert next_stop(Progress(), room.profiles.get(ana.id).tasks).task is None
    assert Classes(room.profiles).tasks("I A") == []


def test_a_class_file_brings_back_nobody_who_was_deleted_or_erased(computer):
    teacher, room = computer(), computer()
    ana, _maria, _other, dan = enrol(teacher)
    merge(room, class_file(teacher))
    room.add_attempts(ana.id, attempts(2))
    teacher.profiles.delete(ana.id)
    teacher.erase(dan.id)
    assert merge(teacher, class_file(room)).left_out == {ana.id, dan.id}
    assert (len(pupils(teacher)), len(teacher.attempts(ana.id)), holding(teacher, "Albu")) == (2, 2, [])


def test_a_class_file_does_not_change_when_a_pupil_was_deleted(store):
    (ana,) = enrol(store, ["Pop Ana"])
    path = class_file(store)
    store.profiles.delete(ana.id)
    before = store.profiles.deleted()
    assert merge(store, path).left_out == {ana.id}
    assert store.profiles.deleted() == before


def test_a_damaged_file_or_pupil_is_named_and_the_rest_arrives(computer, tmp_path):
    enrol(teacher := computer())
    whole = class_file(teacher)
    (cut := tmp_path / "cut.tabinet.zip").write_bytes(whole.read_bytes()[:-200])
    with ZipFile(whole) as source, ZipFile(spoilt := tmp_path / "spoilt.zip", "w") as copy:
        for index, name in enumerate(source.namelist()):
            copy.writestr(name, source.read(name)[: 50 if index == 2 else None])
    arrivals = merge(room := computer(), cut, spoilt, tmp_path / "missing.zip")
    assert [fault.split(":")[0] for fault in arrivals.faults] == [cut.name, "missing.zip", spoilt.name]
    assert "cut short" in arrivals.faults[0]
    assert len(pupils(room)) == 3


def test_erasing_leaves_no_trace_of_her_and_keeps_what_is_the_others(store):
    store.add_attempts(None, as_guest := attempts(1))
    alone_as_guest = saved(store, play(start(1)))
    ana, dan = store.profiles.create("Anișoara"), store.profiles.create("Dan")
    store.add_attempts(None, later_guests := attempts(1))
    both = (Player("Anișoara", profile=ana.id), Player("Dan", profile=dan.id))
    store.change_settings(players=both)
    store.profiles.choose(ana.id)
    store.add_attempts(ana.id, hers := attempts(2))
    store.add_attempts(dan.id, attempts(3))
    alone = [
        saved(store, play(start(n, (both[0], Player(level="easy"))), moves))
        for n, moves in enumerate((99, 3))
    ]
    shared = saved(store, play(start(5, both)))
    saved(store, play(start(6, both), 4))
    store.figures.keep(f"loss {alone[0].id} 0", 1.5)  # As an earlier release kept it.
    (store.home / "damaged").mkdir()
    (store.home / "damaged" / f"0-players-{ana.id}-profile.json").write_text("Anișoara", encoding="utf-8")
    traces = ["Anișoara", hers[0].id, as_guest[0].id, *(game.id for game in (*alone, alone_as_guest))]
    assert all(holding(store, trace) for trace in traces)
    store.erase(ana.id)
    assert [holding(store, trace) for trace in traces] == [[]] * len(traces)
    for each in (store, reopened(store)):
        assert (each.profile, each.profiles.deleted(), each.attempts(ana.id)) == (None, [], ())
        assert [(listed.game.id, listed.chair) for listed in each.games.results(dan.id)] == [(shared.id, 1)]
        assert (len(each.games.unfinished(dan.id)), len(each.attempts(dan.id))) == (1, 3)
        assert (each.attempts(None), each.take_notices()) == (tuple(later_guests), [])


@pytest.mark.parametrize("was_deleted", [False, True])
def test_erasing_reaches_the_games_and_the_phone_that_she_had_as_a_visitor(store, was_deleted):
    dan = store.profiles.create("Dan")
    host, granny = Player("Dan", profile=dan.id), Player("Bunica", remote=True, proof="b" * 32)
    misspelt = Player("Ilnca", remote=True, proof="a" * 32)
    visitor = renamed(misspelt, "Ilinca", "owl")
    for number, (guest, moves) in enumerate([(misspelt, 99), (visitor, 99), (granny, 99), (visitor, 5)]):
        saved(store, play(start(number, (host, guest)), moves))
    her = store.add_companion("Ili", ("owl", "gold"), is_child=True, was_visitor="Ilinca")
    store.change_settings(guests=(visitor, granny, Player(profile=her.id, remote=True, proof="c" * 32)))
    if was_deleted:
        store.profiles.delete(her.id)
    store.erase(her.id)
    traces = ["Ilinca", "ilinca", "Ilnca", "ilnca", "a" * 32, "c" * 32]
    assert [holding(store, trace) for trace in traces] == [[]] * len(traces)
    for each in (store, reopened(store)):
        assert each.settings.guests == (granny,)
        assert [listed.chair for listed in each.games.results(dan.id)] == [0, 0, 0]
        assert [table.players for table in each.companies().last_tables()] == [(host, granny)]


def test_erasing_spares_a_namesake_who_sat_beside_her_or_came_after_she_was_deleted(store):
    dan, ana = store.profiles.create("Dan"), store.profiles.create("Ana", plays=False)
    host, cousin = Player("Dan", profile=dan.id), Player("Ana", picture="owl")
    saved(store, play(start(1, (host, cousin, Player("Ana", profile=ana.id)))))
    deleted = store.games.results(dan.id)[0].game.saved
    store.profiles.delete(ana.id)
    with patch("time.time", lambda: deleted + 60):
        saved(store, play(start(2, (host, cousin))))
    store.erase(ana.id)
    assert [listed.game.chairs[1] for listed in store.games.results(dan.id)] == [cousin, cousin]


def test_a_merged_namesake_brings_the_name_that_she_had_as_a_visitor(computer):
    here, there = computer(), computer()
    maria = here.profiles.create("Maria")
    same = there.add_companion("Maria", ("owl", "gold"), is_child=False, was_visitor="Bunica")
    arrivals = merge(here, there.exports.profile(same.id))
    arrivals.accept(same, maria)
    list(arrivals.merge())
    merge(there, here.exports.profile(maria.id))
    assert [each.was_visitor for store in (here, there) for each in store.profiles.all()] == ["Bunica"] * 2


def test_a_player_of_the_first_release_can_be_erased(tmp_path):
    shutil.copytree(SAMPLES / "format-1", tmp_path / "home")
    with closing(Store(tmp_path / "home")) as store:
        (ana,) = store.profiles.all()
        store.erase(ana.id)
        assert holding(store, ana.name) == []


def test_one_list_under_two_names_of_the_class_is_one_class(computer):
    here, there, names = computer(), computer(), [f"Pop {letter}na" for letter in "ABCDEF"]
    enrol(here, names[:5])
    enrol(there, names, "a I-a A")
    assert merge(here, class_file(there, "a I-a A")).question is None
    assert merge(there, class_file(here)).question is None
    for store in (here, there):
        assert (len(store.profiles.all()), [pupil.name for pupil in pupils(store)]) == (6, names)


def test_a_deleted_pupil_stays_deleted_when_her_list_was_also_added_elsewhere(computer):
    here, there = computer(), computer()
    (ana,), (same_ana,) = enrol(here, ["Pop Ana"]), enrol(there, ["Pop Ana"])
    there.add_attempts(same_ana.id, attempts(2))
    here.profiles.delete(ana.id)
    arrivals = merge(here, class_file(there))
    assert arrivals.question.doubt is Doubt.NAMESAKE  # She might be a newcomer with the same name.
    arrivals.accept(same_ana, ana)
    list(arrivals.merge())
    assert arrivals.left_out == {ana.id}
    assert (here.profiles.all(), len(here.attempts(ana.id))) == ([], 2)


def test_a_classmates_game_does_not_bring_back_an_erased_name(computer):
    here, there = computer(), computer()
    ana, dan = enrol(here, ["Pop Ana", "Albu Dan"])
    merge(there, class_file(here))
    there.save(play(start(1, (Player(ana.name, profile=ana.id), Player(dan.name, profile=dan.id)))))
    here.erase(ana.id)
    merge(here, class_file(there))
    assert (holding(here, "Pop Ana"), len(here.games.results(dan.id))) == ([], 1)


def test_erasing_that_was_refused_does_not_happen_when_the_folder_is_back(computer, tmp_path):
    store = computer()
    (ana,) = enrol(store, ["Pop Ana"])
    store.add_attempts(ana.id, attempts(2))
    assert store.flush()
    store.home.rename(tmp_path / "away")
    with pytest.raises(RecordError, match="gone"):
        store.erase(ana.id)
    (tmp_path / "away").rename(store.home)
    assert holding(store, store.attempts(ana.id)[0].id)
