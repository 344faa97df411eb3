"""Files as they come back from other computers: damaged, unpacked, zipped again, and many at once."""

import json
from contextlib import closing
from zipfile import ZipFile

import pytest

from tabinet.cli import main
from tabinet.play.sitting import Player
from tabinet.storage.store import Store
from tests.storage.support import SAMPLES, attempts, class_file, merge, play, saved, start

CLASS_FILE = SAMPLES / "release-85905a8.tabinet.zip"
INDEX, ANA = "tabinet-class.json", "7b83420bb7b25a92.tabinet.json"


def entries_of(path):
    with ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(path, entries):
    with ZipFile(path, "w") as archive:
        for name, data in entries.items():
            archive.writestr(name, data)
    return path


@pytest.fixture
def progress(capsys):
    def run(*paths):
        status = main(["progress", *map(str, paths)])
        out, errors = capsys.readouterr()
        return status, json.loads(out or "null"), errors.splitlines()

    return run


@pytest.fixture
def ana(school):
    """Her file's fields: five answers, two games, a task, and two settings."""
    (ana,) = school.classes.enrol("I A", ["Pop Ana"], "ro")
    school.classes.set_task([ana], "to-ten", 10)
    school.profiles.choose(ana.id)
    school.add_attempts(ana.id, attempts(5))
    for number in (1, 2):
        saved(school, play(start(number, (Player(profile=ana.id), Player(level="easy")))))
    return json.loads(school.exports.profile(ana.id).read_bytes())


@pytest.mark.parametrize(
    ("place", "value", "named", "arrives"),
    [
        (("finished", 0, "moves", 3), "9X", "finished[0]: moves[3]", (5, 1, 1, "ro")),
        (("finished", 1, "players"), "two", "finished[1]", (5, 1, 1, "ro")),
        (("finished", 1), 7, "finished[1]", (5, 1, 1, "ro")),
        (("finished",), "lost", "finished", (5, 0, 1, "ro")),
        (("attempts", 2, "level"), "x", "attempts[2]", (4, 2, 1, "ro")),
        (("attempts", 2, "outcome"), "rigth", "attempts[2]: The field outcome", (4, 2, 1, "ro")),
        (("settings", "table"), "learnex", "settings.table", (5, 2, 1, "ro")),
        (("settings", "language"), "rx", "settings.language", (5, 2, 1, None)),
        (("profile", "tasks", 0, "count"), 0, "profile.tasks[0]", (5, 2, 0, "ro")),
        (("profile", "picture"), "owk", "profile.picture", (5, 2, 1, "ro")),
    ],
)
def test_a_damaged_part_is_named_with_its_pupil_and_the_rest_arrives(
    store, tmp_path, ana, place, value, named, arrives
):
    part = ana
    for step in place[:-1]:
        part = part[step]
    part[place[-1]] = value
    (path := tmp_path / "her.json").write_text(json.dumps(ana))
    (line,) = merge(store, path).faults
    assert line.startswith("her.json: Pop Ana: ") and named in line
    her = store.profile
    counts = len(store.attempts(her.id)), len(store.games.results(her.id)), len(her.tasks)
    assert (*counts, store.settings.language) == arrives


def test_the_command_names_a_damaged_game_of_a_class_file_and_lists_everyone(progress, tmp_path):
    entries = entries_of(CLASS_FILE)
    entries[ANA] = entries[ANA].replace(b'"deck":["', b'"deck":["Z', 1)
    status, listed, [error] = progress(zipped(tmp_path / "class.zip", entries))
    assert (status, listed) == progress(CLASS_FILE)[:2]
    assert error.startswith("tabinet: skipped: class.zip: Pop Ana: finished[0]: deck[0]")


def test_a_misspelt_field_is_named(progress, tmp_path, ana):
    path = tmp_path / "her.json"
    path.write_text(json.dumps(ana).replace('"attempts"', '"atempts"'))
    assert progress(path)[2] == ["tabinet: skipped: her.json: Pop Ana: The field attempts is missing."]
    path.write_text(json.dumps(ana | {"kind": "tabinet-playr"}))
    assert progress(path) == (2, None, ['tabinet: her.json: The field kind should be "tabinet-player".'])


REZIPPED = {
    "in a folder": lambda entries: {"Clasa II B/": b""} | {f"Clasa II B/{k}": v for k, v in entries.items()},
    "with backslashes": lambda entries: {f"Ștefan\\clasa\\{k}": v for k, v in entries.items()},
    "in another order": lambda entries: dict(reversed(entries.items())) | {"Thumbs.db": b"\0"},
    "on a Mac": lambda entries: (
        {f"__MACOSX/II B/._{k}": b"\0\5\26\7" for k in entries}
        | {f"II B/{k}": v for k, v in entries.items()}
        | {"II B/.DS_Store": b"\0"}
    ),
    "with a damaged index": lambda entries: entries | {INDEX: entries[INDEX][:90]},
    "with a wrong id and no name": lambda entries: (
        entries | {ANA: entries[ANA].replace(b'"id":"7b83420bb7b25a92","name"', b'"id":"7b8x","nme"', 1)}
    ),
    "without its index": lambda entries: {k: v for k, v in entries.items() if k != INDEX},
}


@pytest.mark.parametrize("way", REZIPPED)
def test_a_class_file_that_was_zipped_again_and_renamed_is_the_same_class(progress, tmp_path, way):
    path = zipped(tmp_path / "Arhivă nouă", REZIPPED[way](entries_of(CLASS_FILE)))
    assert progress(path) == progress(CLASS_FILE)


@pytest.mark.parametrize("dropped", ["the folder", "the index", "all the files"])
def test_an_unpacked_class_file_is_still_one_and_brings_back_nobody(store, tmp_path, dropped):
    with ZipFile(CLASS_FILE) as archive:
        archive.extractall(folder := tmp_path / "II B")
    paths = {"the folder": [folder], "the index": [folder / INDEX], "all the files": sorted(folder.iterdir())}
    assert len(merge(store, *paths[dropped]).imported) == 2
    store.profiles.delete(deleted := ANA.partition(".")[0])
    again = merge(store, *paths[dropped])
    assert (again.question, again.faults, again.left_out, len(again.imported)) == (None, [], {deleted}, 1)


def test_a_zip_that_is_not_one_class_gets_advice(progress, tmp_path):
    entries = entries_of(CLASS_FILE)
    for content, advice in [
        ({"holiday.jpg": b"\xff"}, "There is no class in this zip file."),
        ({CLASS_FILE.name: CLASS_FILE.read_bytes()}, "Unpack the zip file"),
        ({f"{room}/{name}": data for room in "ab" for name, data in entries.items()}, "Unpack the zip file"),
    ]:
        status, _listed, [error] = progress(zipped(tmp_path / "some.zip", content))
        assert (status, advice in error) == (2, True)


@pytest.mark.parametrize(
    ("computer", "written"), [("LAB-07.school.local", "LAB-07"), ("../a:b", ""), ("a/b", "a_b")]
)
def test_computers_of_one_name_give_their_files_different_names(tmp_path, monkeypatch, computer, written):
    monkeypatch.setattr("platform.node", lambda: computer)
    names = set()
    for number in range(3):
        with closing(Store(tmp_path / str(number))) as room:
            ana = merge(room, CLASS_FILE).imported[0].profile
            room.add_attempts(ana.id, attempts(1))
            for path in (class_file(room, ana.class_name), room.exports.profile(ana.id)):
                assert (path.parent, " ".join(path.name.split()[3:-1])) == (room.exports.folder, written)
                names.add(path.name)
    assert len(names) == 6
