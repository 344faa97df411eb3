import shutil
import threading
from pathlib import Path
from types import SimpleNamespace
from zipfile import ZipFile

import pygame
import pytest

from build_scripts.gallery.tours.players import practice
from tabinet.storage.store import Store
from tests.storage.support import SAMPLES, write_record
from tests.ui.games.support import deal, drop, files_of, says, texts
from tests.ui.players.gate import press


@pytest.fixture
def anas_file(tmp_path):
    """From another computer, with one game and thirty answers."""
    store = Store(tmp_path / "school")
    ana = store.profiles.create("Ana", "owl")
    store.save(deal())
    store.add_attempts(ana.id, practice(1))
    path = store.exports.profile(ana.id)
    store.close()
    return path


def answers(robot):
    store = robot.app.store
    return [len(store.attempts(profile.id)) for profile in store.profiles.all()]


def test_a_dropped_player_arrives_once_and_the_game_goes_on(robot, anas_file):
    robot.sit(deal(moves=3))
    table = robot.game
    drop(robot, anas_file)
    assert says(robot, "Welcome, Ana!\nNew games: 1. New answers: 30.")
    robot.press("check")
    drop(robot, anas_file)
    assert says(robot, "already has everything")
    robot.press("check")
    assert (answers(robot), robot.app.store.profile, robot.app.scene) == ([30], None, table)


@pytest.mark.parametrize(("button", "expected"), [("merge", [35]), ("apart", [5, 30]), ("cancel", [5])])
def test_a_namesake_is_merged_only_if_the_grown_up_says_so(robot, anas_file, button, expected):
    store = robot.app.store
    store.add_attempts(store.profiles.create("ana").id, practice(1, answers=5))
    drop(robot, anas_file)
    assert answers(robot) == [5]
    assert robot.app.scene.focused.name == "cancel"
    robot.press(button)
    assert answers(robot) == expected


def test_the_only_player_on_a_new_computer_is_the_one_who_plays(robot, anas_file):
    drop(robot, anas_file)
    assert robot.app.store.profile.name == "Ana"


def test_a_guest_who_has_played_is_offered_the_imported_player(robot, anas_file):
    robot.app.store.save(deal())
    drop(robot, anas_file)
    assert robot.app.store.profile is None
    robot.press("person")
    assert robot.app.store.profile.name == "Ana"


@pytest.mark.parametrize(("button", "expected"), [("undo", [30]), ("cancel", [])])
def test_a_deleted_player_comes_back_only_if_the_grown_up_says_so(robot, anas_file, button, expected):
    store = robot.app.store
    store.profiles.delete(store.exports.import_profile(anas_file).profile.id)
    drop(robot, anas_file)
    assert says(robot, "Ana was deleted from this computer")
    assert answers(robot) == []
    robot.press(button)
    assert answers(robot) == expected


def test_a_merge_with_a_namesake_is_asked_about_once(robot, anas_file):
    robot.app.store.profiles.create("Ana")
    drop(robot, anas_file)
    robot.press("merge", "check")
    drop(robot, anas_file)
    assert says(robot, "already has everything")


def test_among_several_namesakes_the_chosen_one_gets_the_progress(robot, anas_file):
    cat, _owl = (robot.app.store.profiles.create("Ana", picture) for picture in ("cat", "owl"))
    drop(robot, anas_file)
    assert [player.picture for player in robot.app.scene.question.players] == ["owl", "cat"]
    assert not robot.has("merge")
    robot.press(f"player:{cat.id}", "merge")
    assert answers(robot) == [30, 0]


def test_a_file_that_goes_while_the_question_stands(robot, anas_file):
    robot.app.store.profiles.create("Ana")
    drop(robot, anas_file)
    anas_file.unlink()
    robot.press("merge")
    assert says(robot, "There is no such file")


def test_a_cut_file_is_a_message_whether_dropped_or_listed(robot, anas_file, folders):
    cut = folders["Downloads"] / "Ana.tabinet.json"
    cut.write_bytes(anas_file.read_bytes()[:700])
    before = files_of(robot.app.store)
    drop(robot, cut)
    assert says(robot, "cut short")
    press(robot, "check", "who", "manage", "import", "file:0")
    assert says(robot, "cut short")
    assert files_of(robot.app.store) == before


def test_files_are_found_in_the_usual_folders_and_imported_by_keyboard(robot, anas_file, folders):
    press(robot, "who", "manage", "import")
    assert says(robot, "No file of a class or a player")
    folders["Desktop"].mkdir()
    shutil.copy(anas_file, folders["Downloads"] / "Ana.tabinet (1).json")
    shutil.copy(anas_file, folders["Desktop"] / "RENAMED.JSON")
    write_record(folders["Downloads"] / "game.json", deal())
    (folders["Downloads"] / "folder.tabinet.json").mkdir()
    (folders["Downloads"] / "noise.json").write_bytes(b"\xff\0[")
    robot.press("search")
    listed = {text for text in texts(robot) if text.lower().endswith(".json")}
    assert listed == {"Ana.tabinet (1).json", "RENAMED.JSON"}
    robot.walk_to("file:0")
    robot.key(pygame.K_RETURN)
    robot.wait()
    assert answers(robot) == [30]


@pytest.mark.parametrize("mark", [{"st_file_attributes": 0x400020}, {"st_flags": 0x40000000}])
def test_the_chooser_opens_no_file_while_drawing_and_none_in_the_cloud(
    robot, anas_file, folders, monkeypatch, mark
):
    for name in ("here.json", "cloud.json", "cloud.zip", "cloud.tabinet.json"):
        shutil.copy(anas_file, folders["Downloads"] / name)
    seen, stat, open_file = set(), Path.stat, Path.open

    def status_of(path, **options):
        real = stat(path, **options)
        marks = mark if path.name.startswith("cloud") else {}
        return SimpleNamespace(
            **{key: getattr(real, key) for key in dir(real) if key.startswith("st_")} | marks
        )

    def opening(path, *args, **options):
        if path.parent == folders["Downloads"]:
            seen.add((path.name, threading.current_thread() is threading.main_thread()))
        return open_file(path, *args, **options)

    monkeypatch.setattr(Path, "stat", status_of)
    monkeypatch.setattr(Path, "open", opening)
    press(robot, "who", "manage", "import")
    assert {text for text in texts(robot) if text.endswith(".json")} == {"here.json", "cloud.tabinet.json"}
    assert seen == {("here.json", False)}


@pytest.mark.parametrize("inner", [".", "II B"])
def test_an_unpacked_class_file_can_be_dropped_as_a_folder(robot, tmp_path, inner):
    with ZipFile(SAMPLES / "release-85905a8.tabinet.zip") as archive:
        archive.extractall(tmp_path / "unpacked" / inner)
    drop(robot, tmp_path / "unpacked")
    assert says(robot, "Players in the files: 2. New here: 2.")


def test_a_damaged_game_is_named_with_its_pupil_and_her_answers_arrive(robot, anas_file):
    anas_file.write_bytes(anas_file.read_bytes().replace(b'"deck":["', b'"deck":["Z'))
    drop(robot, anas_file)
    assert says(robot, f"left out for: Ana.\n{anas_file.name}: Ana: finished[0]: deck[0]")
    robot.press("check")
    assert says(robot, "New games: 0. New answers: 30.")


def test_a_misspelt_kind_is_named_also_in_a_dropped_folder(robot, anas_file, folders):
    misspelt = anas_file.read_bytes().replace(b"tabinet-player", b"tabinet-playr")
    (folders["Downloads"] / "renamed.json").write_bytes(misspelt)
    drop(robot, folders["Downloads"])
    assert says(robot, 'renamed.json: The field kind should be "tabinet-player".')


def test_an_exported_player_opens_on_another_computer(robot, tmp_path):
    store = robot.app.store
    profile = store.profiles.create("<b>ș</b>")
    store.add_attempts(profile.id, practice(1))
    press(robot, "who", "manage", f"player:{profile.id}", "export")
    (path,) = store.exports.folder.iterdir()
    assert says(robot, path.name)
    other = Store(tmp_path / "other")
    imported = other.exports.import_profile(path)
    other.close()
    assert (imported.profile.name, imported.new_attempts) == ("<b>ș</b>", 30)
    robot.press("check", "back", "import")
    assert path.name in texts(robot)
