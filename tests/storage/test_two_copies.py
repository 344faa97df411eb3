"""Two copies of the game on one data folder, each of which has read it before the other changed it."""

from contextlib import closing, suppress
from zipfile import ZipFile

import pytest

from tabinet.play.sitting import Player
from tabinet.storage.errors import RecordError
from tabinet.storage.store import Store
from tests.storage.support import attempts, class_file, merge, play, reopened, saved, start


@pytest.fixture
def pupils(store):
    pupils = store.classes.enrol("I A", ["Pop Ilinca", "Albu Dan"], "ro")
    assert store.flush()
    return pupils


@pytest.fixture
def other(store, pupils):
    with closing(Store(store.home)) as other:
        assert len(other.profiles.all()) == 2
        yield other


def holding(store, *traces):
    """Also the backups, the logs, and what was exported."""

    def content(path):
        if path.suffix != ".zip":
            return path.read_bytes()
        with ZipFile(path) as archive:
            return b"".join(map(archive.read, archive.namelist()))

    assert store.flush()
    files = filter(lambda path: path.is_file(), store.home.rglob("*"))
    return [path.name for path in files if any(trace.encode() in content(path) for trace in traces)]


def test_each_keeps_the_others_tasks_withdrawals_and_aliases(store, other, pupils):
    her = pupils[0].id
    first = store.classes.set_task(pupils, "to-ten", 5)
    store.profiles.add_aliases(her, ["a"])
    assert store.flush()
    second = other.classes.set_task(pupils, "to-five", 5)
    other.profiles.add_aliases(her, ["b"])
    other.classes.withdraw(second)
    assert other.flush()
    third = store.classes.set_task(pupils, "ace", 5)
    her = reopened(store).profiles.get(her)
    assert {task.id: task.withdrawn for task in her.tasks} == {
        first.id: False,
        second.id: True,
        third.id: False,
    }
    assert her.aliases == ("a", "b")


def test_nothing_that_the_other_copy_does_writes_an_erased_child_back(store, other, pupils, school):
    her, dan = pupils
    chairs = tuple(Player(pupil.name, profile=pupil.id) for pupil in pupils)
    merge(school, outward := class_file(other))
    outward.unlink()
    saved(school, play(start(9, chairs)))
    other.profiles.choose(her.id)
    phone = Player(her.name, profile=her.id, remote=True, proof="a" * 32)
    other.change_settings(guests=(phone,))
    shared = saved(other, play(start(1, chairs), 3))
    alone = saved(other, play(start(2, (chairs[0], Player(level="easy"))), 3))

    store.erase(her.id)
    for sitting, moves in ((alone, 2), (shared, 2), (alone, 99), (shared, 99)):
        saved(other, play(sitting, moves))
        assert holding(other, "Ilinca", alone.id) == []
    other.add_attempts(her.id, answers := attempts(1))
    other.change_settings(
        card_back="her choice", guests=(phone, Player("Bunica", remote=True, proof="b" * 32))
    )
    other.profiles.edit(her.id, name="Pop Ilinca Maria")
    other.classes.set_task(pupils, "to-ten", 5)
    other.profiles.delete(her.id)
    other.profiles.restore(her.id)
    with suppress(RecordError):
        other.exports.profile(her.id)
    merge(other, class_file(school))
    class_file(other)
    assert holding(other, "Ilinca", answers[0].id, "her choice", "a" * 32) == []
    after = reopened(store)
    assert ([pupil.id for pupil in after.profiles.with_deleted()], len(after.games.results(dan.id))) == (
        [dan.id],
        2,
    )


def test_nor_her_name_as_a_visitor_in_a_game_that_is_still_open_there(store, other, pupils):
    dan, visitor = pupils[1], Player("Sânziana", remote=True, proof="a" * 32)
    other.profiles.choose(dan.id)
    other.change_settings(guests=(visitor,))
    sitting = saved(other, play(start(1, (Player(dan.name, profile=dan.id), visitor)), 3))
    store.erase(store.add_companion("Sânzi", ("owl", "gold"), is_child=True, was_visitor="Sânziana").id)
    other.change_settings(guests=(visitor, Player("Bunica", remote=True, proof="b" * 32)))
    saved(other, play(sitting))
    assert (holding(other, "Sânzi"), len(other.games.results(dan.id))) == ([], 1)


def test_her_own_file_still_brings_an_erased_child_back_whole(store, school, pupils):
    her = pupils[0]
    store.add_attempts(her.id, attempts(2))
    merge(school, class_file(store))
    store.erase(her.id)
    store.exports.import_profile(school.exports.profile(her.id))
    after = reopened(store)
    after.profiles.choose(her.id)
    assert (after.profile.name, len(after.attempts(her.id)), after.settings.language) == (her.name, 2, "ro")
