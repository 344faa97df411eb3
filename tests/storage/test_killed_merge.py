"""A merge is killed after each of its writes in turn, and the file is brought again."""

import shutil
from contextlib import closing

import pytest

from tabinet.play.sitting import Player
from tabinet.storage import disk
from tabinet.storage.store import Store
from tests.storage.support import attempts, class_file, merge, play, saved, start

NAMES = ["Albu Dan", "Bălan Ștefan", "Cozma Ilinca", "Dinu Maria", "Enache Radu", "Pop Sânziana"]


def state_of(store):
    def of(pupil):
        games, answers = store.games.ids(pupil.id), {each.id for each in store.attempts(pupil.id)}
        return pupil.class_name, pupil.deleted is None, {task.id for task in pupil.tasks}, games, answers

    return sorted(
        ((pupil.name, *of(pupil)) for pupil in store.profiles.with_deleted()), key=lambda row: row[0]
    )


def bring(store, path):
    """The teacher is asked only whether a pupil whom she has deleted is the same child, and says yes."""
    arrivals = merge(store, path)
    while question := arrivals.question:
        (deleted,) = question.players
        assert deleted.deleted
        arrivals.accept(question.arriving, deleted)
        list(arrivals.merge())
    assert arrivals.faults == []


def folders_after_each_write(store, path, tmp_path, monkeypatch):
    """Every write ends with a flush. Each copy is made before the changed file's backup is written."""
    folders, seen = [], set()

    def keep_a_copy(_descriptor):
        files = sorted(store.home.rglob("[!.]*.json*"))
        files = [file for file in files if file.suffix != ".bak"]
        if (content := tuple((file, file.read_bytes()) for file in files)) not in seen:
            seen.add(content)
            folders.append(tmp_path / f"killed-{len(folders)}")
            shutil.copytree(store.home, folders[-1], ignore=shutil.ignore_patterns("exports"))

    assert store.flush()
    monkeypatch.setattr(disk, "_flush_to_disk", keep_a_copy)
    bring(store, path)
    assert store.flush()
    monkeypatch.setattr(disk, "_flush_to_disk", lambda _descriptor: None)
    return folders


@pytest.mark.parametrize("was_listed_on_both", [True, False])
def test_it_brings_back_nobody_and_loses_nothing(store, school, tmp_path, monkeypatch, was_listed_on_both):
    here = store.classes.enrol("II B", NAMES, "ro")
    if was_listed_on_both:
        school.classes.enrol("a II-a B", NAMES, "ro")
    else:
        merge(school, class_file(store, "II B"))
        school.classes.rename("II B", "a II-a B")
        store.erase(here[4].id)
    school.classes.enrol("a II-a B", ["Nou Ion"], "ro")
    there = school.classes.pupils("a II-a B")
    school.classes.set_task(there[:2], "to-ten", 5)
    for pupil in (there[0], there[-1]):
        school.add_attempts(pupil.id, attempts(2))
    school.profiles.choose(there[1].id)
    saved(school, play(start(1, (Player(profile=there[1].id), Player(level="easy")))))
    store.add_attempts(here[5].id, own := attempts(1))
    store.profiles.delete(here[0].id)
    store.profiles.delete(here[5].id)
    path = class_file(school, "a II-a B")

    folders = folders_after_each_write(store, path, tmp_path, monkeypatch)
    whole = state_of(store)
    present = {pupil.name for pupil in store.profiles.all()}
    assert present == {"Nou Ion", *NAMES[1 : 5 if was_listed_on_both else 4]} and len(folders) > 10
    for folder in folders:
        with closing(Store(folder)) as killed:
            assert {pupil.name for pupil in killed.profiles.all()} <= present, folder.name
            assert own[0].id in {each.id for each in killed.attempts(here[5].id)}
            bring(killed, path)
            assert state_of(killed) == whole, folder.name
