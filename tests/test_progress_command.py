"""`tabinet progress` says of each child what the window would, after the same files were dropped on it."""

import json
import tempfile
from contextlib import ExitStack, closing
from itertools import count, permutations
from zipfile import ZipFile

import pytest

from build_scripts.gallery.tours.players import practice, schooling
from tabinet.cli import main
from tabinet.learning.journey import STOPS
from tabinet.learning.report import make_report
from tabinet.storage.store import Store
from tests.storage.support import SAMPLES, attempts, class_file, merge

CLASS_FILE, ANAS_FILE = SAMPLES / "release-85905a8.tabinet.zip", SAMPLES / "release-85905a8.tabinet.json"


@pytest.fixture
def computer(tmp_path):
    with ExitStack() as stores:
        numbers = count()
        yield lambda: stores.enter_context(closing(Store(tmp_path / f"computer-{next(numbers)}")))


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    """Gives the status, the list and the lines of standard error, and sees that nothing was stored."""
    (temporary := tmp_path / "temporary").mkdir()
    monkeypatch.setenv("TABINET_HOME", str(tmp_path / "home"))
    monkeypatch.setattr(tempfile, "tempdir", str(temporary))

    def run(*files):
        status = main(["progress", *map(str, files)])
        out, error = capsys.readouterr()
        assert out.isascii()
        assert not (tmp_path / "home").exists()
        assert not any(temporary.iterdir())
        return status, json.loads(out) if out else None, error.splitlines()

    return run


def answers_of(entries):
    return [(entry["name"], entry["answers"]) for entry in entries]


def test_the_released_files_merge_in_any_order_and_a_file_given_twice_adds_nothing(run):
    status, entries, errors = run(CLASS_FILE)
    assert (status, errors, answers_of(entries)) == (0, [], [("Albu Ștefan", 3), ("Pop Ana", 69)])
    assert {tuple(entry) for entry in entries} == {("name", "class", "answers", "needs_help", "next")}
    assert {entry["class"] for entry in entries} == {"II B"}
    assert run(ANAS_FILE) == (0, entries[1:], [])
    assert run(ANAS_FILE, CLASS_FILE, CLASS_FILE) == run(CLASS_FILE, ANAS_FILE) == (0, entries, [])


def test_the_verdicts_are_the_reports_and_a_task_does_not_move_her_on_the_path(run, computer):
    (ana,) = (store := computer()).classes.enrol("I A", ["Pop Ana"], "ro")
    store.add_attempts(ana.id, practice(11))
    store.classes.set_task([ana], "ace", 10)
    _status, [entry], _errors = run(class_file(store))
    assert entry["needs_help"] == ["crossing-ten"]
    assert entry["next"] == make_report(store.progress(ana.id)).next_stop.key
    assert entry["next"] in [stop.key for stop in STOPS]


def test_one_list_on_two_computers_is_merged_and_other_namesakes_are_kept_apart(run, computer):
    files = []
    for answers, class_name in ((1, "I A"), (2, "I A"), (4, "I B")):
        (ana,) = (store := computer()).classes.enrol(class_name, ["Pop Ana"], "ro")
        store.add_attempts(ana.id, attempts(answers))
        files.append(class_file(store, class_name))
    at_home = computer()
    at_home.add_attempts(None, attempts(8))  # As the guest, whose answers the first player inherits.
    files.append(at_home.exports.profile(at_home.profiles.create("Pop Ana").id))
    for order in (files, files[::-1]):
        _status, entries, errors = run(*order)
        assert [(entry["class"], entry["answers"]) for entry in entries] == [("I A", 3), ("I B", 4), ("", 8)]
        assert errors == []


def test_no_answer_is_lost_when_a_later_file_settles_who_a_namesake_is(run, computer):
    school, home = computer(), computer()
    school.classes.enrol("I A", ["Pop Ana"], "ro")
    (ana,) = home.classes.enrol("I A", ["Pop Ana"], "ro")
    older = class_file(home)
    home.add_attempts(ana.id, attempts(5))
    files = (class_file(school), home.exports.profile(ana.id), older)
    assert answers_of(run(*files)[1]) == [("Pop Ana", 5)]
    for order in permutations(files):
        merge(window := computer(), *order)
        assert [len(window.attempts(pupil.id)) for pupil in window.profiles.all()] == [5]


def test_a_damaged_pupil_is_named_and_the_rest_are_listed(run, tmp_path):
    with ZipFile(CLASS_FILE) as source, ZipFile(spoilt := tmp_path / "spoilt.zip", "w") as copy:
        for name in source.namelist():
            copy.writestr(name, source.read(name)[: 50 if name.startswith("7b83") else None])
    status, entries, [error] = run(spoilt, spoilt)
    assert (status, answers_of(entries)) == (0, [("Albu Ștefan", 3)])
    assert error.startswith("tabinet: skipped: spoilt.zip: Pop Ana: ")


def test_a_bad_file_or_argument_gets_one_line_and_no_list(run, tmp_path):
    (cut := tmp_path / "cut.tabinet.zip").write_bytes(CLASS_FILE.read_bytes()[:-200])
    for words, cause in [
        ([], "needs at least one FILE"),
        ([ANAS_FILE, "--learn"], "cannot be used with a FILE"),
        ([ANAS_FILE, "gone.json", "lost.json"], "gone.json: There is no such file."),
        ([cut, ANAS_FILE], "cut.tabinet.zip: The class file is damaged"),
        ([SAMPLES / "plain-record.json"], "not a player's file"),
        ([tmp_path], tmp_path.name),
    ]:
        status, entries, [error] = run(*words)
        assert (status, entries) == (2, None)
        assert cause in error


def test_it_names_the_times_tables_that_she_needs_help_with(run, computer):
    (ana,) = (store := computer()).classes.enrol("II A", ["Pop Ana"], "ro")
    store.add_attempts(ana.id, schooling((6, 7, 8, 9)))
    _status, [entry], _errors = run(class_file(store, "II A"))
    assert entry["needs_help"][-2:] == ["tables-6-9", "dividing-6-9"]
