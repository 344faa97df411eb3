"""What a child cannot do by dropping a file, and what a teacher is told and can put right."""

from contextlib import closing

import pygame
import pytest

from build_scripts.gallery.tours.players import CLASS, practice
from tabinet.learning.attempts import SECOND_CHANCE, Attempt
from tabinet.storage.store import Store
from tabinet.ui.scenes.players.gate import GateScene
from tests.storage.support import class_file, merge
from tests.ui.games.support import drop, says, texts
from tests.ui.players.gate import press


@pytest.fixture
def pupils(robot):
    return robot.app.store.classes.enrol("I A", [*CLASS[:11], "Ene Rareș"], "en")


@pytest.fixture
def other(robot, pupils, tmp_path):
    """A computer that has the same class."""
    with closing(Store(tmp_path / "other")) as store:
        merge(store, class_file(robot.app.store))
        yield store


@pytest.fixture
def with_a_question(other, pupils):
    other.profiles.create("Ene Rareș Ioan", class_name="I A")
    other.profiles.delete(pupils[-1].id)
    return class_file(other)


def test_a_dropped_list_needs_the_gate_unless_the_grown_ups_screens_are_open(robot, pupils, tmp_path):
    (path := tmp_path / "list.txt").write_text("Zmeu Ion\nZmeu Ana\n")
    drop(robot, path, knows_the_gate=False)
    assert isinstance(robot.app.scene, GateScene)
    robot.press("back")
    assert len(robot.app.scenes) == 1
    press(robot, "grown_up")
    drop(robot, path, knows_the_gate=False)
    assert says(robot, "2 names in the list")


def test_a_class_file_needs_the_gate_only_for_a_question(robot, other, pupils):
    drop(robot, class_file(other), knows_the_gate=False)
    assert says(robot, "Players in the files: 12.")


def test_a_child_cannot_say_who_is_who(robot, with_a_question):
    drop(robot, with_a_question, knows_the_gate=False)
    assert isinstance(robot.app.scene, GateScene)
    robot.press("back")
    assert says(robot, "Players in the files: 12. New here: 0.\nNot brought in this time: Ene Rareș Ioan.")


def test_a_hurried_enter_answers_nothing(robot, with_a_question):
    drop(robot, with_a_question)
    robot.wait(1)
    robot.key(pygame.K_RETURN)
    robot.wait()
    assert len(robot.app.store.profiles.all()) == 12
    drop(robot, with_a_question)
    assert says(robot, "is it the same child?")


@pytest.mark.parametrize("way", ["rename", "delete"])
@pytest.mark.parametrize("button", ["merge", "apart", "cancel"])
def test_one_child_who_is_here_twice_can_be_joined(robot, pupils, way, button):
    store, ene = robot.app.store, pupils[-1]
    spare = store.profiles.create("Ene Rareș I", class_name="I A")
    store.add_attempts(spare.id, practice(1, 2))
    store.add_attempts(ene.id, practice(1, 3))
    press(robot, "who", "manage", f"player:{spare.id}")
    if way == "rename":
        robot.app.scene.name.text = ene.name
    robot.press("save" if way == "rename" else "delete", button)
    is_gone = button == "merge" or (way, button) == ("delete", "apart")
    child = store.profiles.get(ene.id)
    assert (len(store.profiles.all()), child.name, child.portrait) == (13 - is_gone, ene.name, ene.portrait)
    assert len(store.attempts(ene.id)) == (5 if button == "merge" else 3)


def test_the_result_counts_everyone_and_names_who_is_apart(robot, pupils, other):
    store = robot.app.store
    store.erase(pupils[0].id)
    other.profiles.edit(pupils[1].id, left=True)
    other.add_attempts(
        pupils[2].id, [*practice(1, 2), Attempt(kind=SECOND_CHANCE, topic="", outcome="right")]
    )
    drop(robot, class_file(other))
    assert says(
        robot,
        "Players in the files: 11. New here: 0.\nNew games: 0. New answers: 2.\n"
        f"Left the class, and kept under Deleted: {pupils[1].name}.\n"
        f"Deleted here, and not brought back: {pupils[0].name}.",
    )


def test_a_changed_picture_is_shown_with_its_child(robot, pupils, other):
    other.profiles.edit(pupils[-1].id, picture="cat", colour="green")
    drop(robot, class_file(other))
    robot.press("check")
    assert {"Some pictures have changed", "Ene Rareș"} <= set(texts(robot))


def test_a_list_that_was_added_twice_is_said_to_be_joined_and_to_change_pictures(robot, pupils, tmp_path):
    with closing(Store(tmp_path / "apart")) as apart:
        for pupil in apart.classes.enrol("I A", [pupil.name for pupil in pupils], "en"):
            apart.profiles.edit(pupil.id, colour="red" if pupil.colour == "blue" else "blue")
        drop(robot, class_file(apart))
    assert says(robot, "Taken as the same child, by name and class: ") and says(robot, " and 10 others.")
    assert says(robot, "Many children have another picture (12).")


def test_erasing_names_the_child(robot, pupils):
    press(robot, "who", "manage", f"player:{pupils[-1].id}", "delete", "trash", "trash")
    assert says(robot, "Erased for good: Ene Rareș.")


def test_a_listed_name_of_a_deleted_pupil_is_asked_about_as_such(robot, pupils):
    robot.app.store.profiles.delete(pupils[-1].id)
    press(robot, "who", "manage")
    robot.app.scene.paste("Ene Rareș")
    robot.wait()
    robot.press("check")
    assert says(robot, "A pupil of this name is under Deleted.") and not robot.has("same")
