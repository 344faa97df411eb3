"""What a child cannot do by dropping a file, and what a teacher is told and can put right."""

from contextlib import closing

import pygame
import pytest

from build_scripts.gallery.tours.players import CLASS, practice
from tabinet.learning.attempts import SECOND_CHANCE, Attempt
from tabinet.storage.store import Store
from tabinet.ui.scenes.players.editor import PlayerScene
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


@pytest.mark.parametrize("way_out", ["save", "progress", "export"])
@pytest.mark.parametrize("button", ["apart", "cancel"])
def test_a_classmates_name_is_stored_only_once_the_question_has_an_answer(robot, pupils, way_out, button):
    child = pupils[0]
    press(robot, "who", "manage", f"player:{child.id}")
    robot.key(pygame.K_a, pygame.KMOD_CTRL)
    robot.type("Ene Rares")
    assert says(robot, "If it is the same child, press Done.")
    robot.press(way_out)
    assert says(robot, f"{child.name}: is it the same child?")
    robot.press(button)
    name = "Ene Rares" if button == "apart" else child.name
    assert robot.app.store.profiles.get(child.id).name == name
    assert way_out != "save" or name in texts(robot)


def test_a_child_who_is_joined_to_one_of_another_class_is_in_that_class(robot, pupils):
    spare = robot.app.store.profiles.create("Ene Rareș", class_name="II B")
    robot.app.push(PlayerScene(robot.app, spare, "I A"))
    robot.wait()
    robot.press("save", "merge")
    assert [each.class_name for each in robot.app.store.profiles.all()] == ["I A"] * 12


def test_the_result_says_each_name_and_task_that_a_file_has_changed(robot, pupils, other):
    robot.app.store.classes.set_task(pupils, "to-ten", 10)
    merge(other, class_file(robot.app.store))
    other.classes.withdraw(*other.classes.tasks("I A"))
    other.classes.rename("I A", "II A")
    for pupil in pupils[:6]:
        other.profiles.edit(pupil.id, name=f"{pupil.name} Nou")
    drop(robot, path := class_file(other, "II A"))
    assert says(robot, "The class has a new name: I A → II A.") and not says(robot, "Task withdrawn")
    told = texts(robot)
    robot.press("check")
    assert says(robot, "Task withdrawn: Sums to 10, 10 exercises.")
    told = "".join(told + texts(robot))
    assert all(f"{pupil.name} → {pupil.name} Nou" in told for pupil in pupils[:6])
    robot.press("check")
    drop(robot, path)
    assert "Players in the files: 12. New here: 0." in texts(robot)


def test_the_result_names_a_child_who_has_changed_class_alone(robot, pupils, other):
    other.profiles.edit(pupils[0].id, class_name="I B")
    drop(robot, other.exports.profile(pupils[0].id))
    assert says(robot, f"{pupils[0].name} has changed class: I A → I B.")
    assert not says(robot, "already has everything")


def test_a_leaver_in_an_old_file_is_not_said_to_have_been_deleted(robot, pupils, other):
    robot.app.store.profiles.edit(pupils[-1].id, left=True)
    drop(robot, class_file(other))
    told = "Players in the files: 12. New here: 0.\nLeft the class, and kept under Deleted: Ene Rareș."
    assert told in texts(robot)
