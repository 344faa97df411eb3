from contextlib import closing
from pathlib import Path

import pytest

from build_scripts.gallery.tours.players import CLASS, practice
from tabinet.storage.store import Store
from tabinet.ui.scenes.players.class_names import ClassesScene
from tabinet.ui.scenes.players.enrolling import open_list
from tabinet.ui.scenes.players.transfer import take_in
from tests.storage.support import class_file
from tests.ui.games.support import drop, says
from tests.ui.players.gate import press

LISTS = Path(__file__).parent / "lists"
SECOND, THIRD = "a II-a B", "a III-a B"


def page(robot, class_name):
    store = robot.app.store
    return {pupil.name: len(store.attempts(pupil.id)) for pupil in store.classes.pupils(class_name)}


@pytest.fixture
def pupils(robot):
    """By name. Next year's list is open."""
    store = robot.app.store
    drop(robot, LISTS / "this-year.xlsx")
    robot.press("add")
    for number, pupil in enumerate(store.profiles.all(), 1):
        store.add_attempts(pupil.id, practice(1, number))
    drop(robot, LISTS / "next-year.xlsx")
    return {pupil.name: pupil for pupil in store.profiles.all()}


def test_next_years_list_is_shown_as_three_changes_and_keeps_every_answer(robot, pupils):
    expected = page(robot, SECOND) | {"Moraru Luca": 7, "Zamfir Oana": 0}
    del expected["Dinu Luca"], expected["Ciobanu Matei"]
    assert [part.label for part in robot.app.scene.targets if part.name.startswith(("name:", "left:"))] == [
        "Moraru A. Luca: The same child as Dinu A. Luca?",
        "Ciobanu V. Matei: Has left the class. The answers are kept under Deleted.",
        "Zamfir A. Oana: New in the class.",
    ]
    assert says(robot, "Class a II-a B becomes a III-a B") and not robot.has("add")
    robot.press("check")
    assert "Class a II-a B, 7 answers" in robot.part(f"player:{pupils['Dinu Luca'].id}").label
    robot.press("same")
    assert robot.app.store.classes.names() == [SECOND]
    robot.press("add")
    assert (robot.app.store.classes.names(), page(robot, THIRD)) == ([THIRD], expected)
    assert (expected["Pop I. Andrei"], expected["Pop V. Andrei"], len(expected)) == (18, 19, 28)


def test_the_teacher_corrects_each_guess(robot, pupils):
    robot.press("check", "new", "name:27", f"player:{pupils['Ciobanu Matei'].id}", "same")
    robot.press(f"left:{pupils['Dinu Luca'].id}", "add")
    answers = page(robot, THIRD)
    assert [answers[name] for name in ("Moraru Luca", "Dinu Luca", "Zamfir Oana")] == [0, 7, 4]


def test_a_list_does_not_take_another_classs_name_unasked(robot, pupils):
    robot.app.store.classes.enrol(THIRD, CLASS[:5], "en")
    robot.press("check", "cancel")  # The list is compared anew when it is on top again.
    robot.press("check", "same", "add")
    assert says(robot, "Class a III-a B is already here") and robot.app.scene.focused.name == "cancel"
    robot.press("cancel")
    assert len(page(robot, SECOND)) == 28


def test_last_years_class_makes_way_for_a_file_with_its_name(robot, tmp_path):
    robot.app.store.classes.enrol("II B", CLASS[:5], "en")
    with closing(Store(tmp_path / "other")) as other:
        other.classes.enrol("II B", CLASS[8:14], "en")
        drop(robot, class_file(other, "II B"))
    assert not robot.has("rename")
    robot.type(" old")
    robot.press("rename")
    assert (len(page(robot, "II B old")), len(page(robot, "II B"))) == (5, 6)


@pytest.mark.parametrize("count", [1, 5])
def test_a_child_cannot_add_herself_to_a_class(robot, count):
    robot.app.store.classes.enrol("I A", CLASS[:count], "en")
    robot.press("who")
    assert robot.has("add") == (count == 1)
    if robot.has("add"):  # At home, beside a sister who has brought her file from school.
        robot.press("add", "child", "picture:owl")
        assert robot.app.store.profile.class_name == ""


def test_a_pupil_added_by_hand_gets_the_classs_task(robot):
    classes = robot.app.store.classes
    task = classes.set_task(classes.enrol("I A", CLASS[:2], "en"), "to-ten", 10)
    press(robot, "who", "manage", "add", "save")
    assert [pupil.tasks for pupil in classes.pupils("I A")] == [(task,)] * 3


def test_the_gate_opens_at_the_class_and_never_at_an_empty_guest(robot):
    store, shown = robot.app.store, []
    for change in (
        lambda: None,
        lambda: store.profiles.create("Ana", plays=False, may_inherit=False),
        lambda: store.classes.enrol("I A", CLASS[:5], "en"),
        lambda: store.profiles.create("Doamna"),
    ):
        change()
        press(robot, "grown_up")
        shown.append((type(robot.app.scene).__name__, robot.app.scene.class_name))
        robot.press("back")
    assert shown == [("ClassScene", ""), ("GrownUpScene", ""), *[("ClassScene", "I A")] * 2]


@pytest.mark.parametrize(("answer", "left"), [("check", 1), ("cancel", 0)])
def test_a_class_that_is_renamed_to_a_later_year_is_asked_about_its_tasks(robot, answer, left):
    classes = robot.app.store.classes
    classes.set_task(classes.enrol("2", CLASS[:5], "en"), "to-ten", 10)
    robot.app.push(ClassesScene(robot.app, "2", str))
    robot.app.scene._typed.text = "3"
    robot.wait()
    robot.press("save")
    assert says(robot, "last year's tasks: Sums to 10, 10 exercises")
    robot.press(answer)
    assert (len(classes.tasks("3")), len(classes.pupils("3")[0].tasks)) == (left, 1)


def test_next_years_list_shows_the_task_that_still_waits_and_can_end_it(robot, pupils):
    classes = robot.app.store.classes
    classes.set_task(classes.pupils(SECOND), "to-ten", 10)
    drop(robot, LISTS / "next-year.xlsx")
    robot.press("check", "same", "add")
    assert says(robot, "last year's tasks") and all(pupil.tasks for pupil in classes.pupils(THIRD))
    robot.press("cancel")
    assert classes.tasks(THIRD) == []


def test_a_remark_is_shown_and_not_stored(robot):
    open_list(robot.app, "Pop Ana\nVasile Dan - transferat", str, "I A")
    robot.wait()
    assert says(robot, "Vasile Dan (transferat)")
    robot.press("add")
    assert len(robot.app.store.profiles.all()) == 2 and "transferat" not in repr(
        robot.app.store.profiles.all()
    )


def test_a_merge_names_the_file_from_a_wrong_clock_and_says_what_to_do_about_damage(
    robot, tmp_path, monkeypatch
):
    with monkeypatch.context() as patch, closing(Store(tmp_path / "other")) as other:
        patch.setattr("time.time", lambda: 1_262_340_000)
        other.add_attempts(other.classes.enrol("I A", CLASS[:2], "en")[0].id, practice(1))
        path = class_file(other)
    (cut := tmp_path / "cut.tabinet.zip").write_bytes(path.read_bytes()[:99])
    take_in(robot.app, [path, cut])
    robot.wait()
    assert says(robot, "save it again on the computer that it came from")
    robot.press("check")
    assert says(robot, f"{path.name} was saved on a computer that said it was 1 Jan 2010")
    assert " 2010-01-01 " in path.name and not says(robot, "Players in the files")


def test_the_list_finds_a_pupil_by_his_initial_and_gives_a_misnamed_one_her_name_back(robot, pupils):
    robot.press("check", "same", "add")
    store, sofia = robot.app.store, pupils["Cristea Sofia"]
    expected = page(robot, THIRD)
    expected["Ene F. Rareș"] = expected.pop("Ene Rareș")  # His initial shows once he has had a namesake.
    store.profiles.edit(sofia.id, name="Ene Rares")
    drop(robot, LISTS / "next-year.xlsx")
    left, new = (part for part in robot.app.scene.targets if part.name.startswith(("name:", "left:")))
    assert (left.name, new.label) == (f"left:{sofia.id}", "Cristea N. Sofia: New in the class.")
    robot.press(new.name, f"player:{sofia.id}", "same", "add")
    assert page(robot, THIRD) == expected
