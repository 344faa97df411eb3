import threading
from dataclasses import replace
from functools import partial

import pygame
import pytest
from pygame.event import Event

from build_scripts.bench._children import FLAWLESS, Traveller
from build_scripts.gallery.audit import faults
from build_scripts.gallery.tours.players import CLASS, practice
from tabinet.learning.attempts import HINTED, RIGHT, Attempt
from tabinet.learning.journey import next_stop
from tabinet.learning.progress import Progress
from tabinet.learning.syllabus import SKILLS, TO_TEN
from tabinet.play.courses import PuzzleCourse
from tabinet.play.keeping import Logbook
from tabinet.storage.classes import Classes
from tabinet.storage.store import Store
from tabinet.ui import keyboard
from tabinet.ui.scenes.players import finding
from tabinet.ui.scenes.players.transfer import ImportScene
from tabinet.ui.scenes.players.working import WorkScene
from tests.storage.support import class_file, write_record
from tests.ui.games.support import deal, drop, files_of, says, texts
from tests.ui.players.gate import press


def showing(robot):
    return type(robot.app.scene).__name__


def names(robot, class_name="I A"):
    return [pupil.name for pupil in Classes(robot.app.store.profiles).pupils(class_name)]


@pytest.fixture
def pupils(robot):
    added = Classes(robot.app.store.profiles).enrol("I A", CLASS[:4], "en")
    press(robot, "grown_up")
    return added


@pytest.mark.parametrize("way", [["grown_up"], ["who", "manage"]])
def test_the_gate_opens_only_to_the_right_answer(robot, way):
    robot.press(*way)
    gate = robot.app.scene
    asked = gate.factors
    robot.type("11")
    robot.key(pygame.K_RETURN)
    assert (robot.app.scene, says(robot, "Not that")) == (gate, True)
    assert gate.factors != asked
    robot.press(*(f"key:{digit}" for digit in str(gate.factors[0] * gate.factors[1])))
    robot.wait(1)
    assert gate not in robot.app.scenes
    robot.press("back", way[-1])
    assert showing(robot) == "GateScene"


def test_a_dropped_list_is_seen_first_and_only_its_names_are_stored(robot, tmp_path):
    rows = ["Clasa I A", "Nume;Telefon", "POP ANA;0711222333", "Albu Dan;0722333444", "Nu Vine;"]
    (path := tmp_path / "list.csv").write_text("\n".join(rows))
    drop(robot, path)
    assert {"Pop Ana", "Albu Dan", "I A"} <= set(texts(robot))
    assert names(robot) == []
    robot.press("name:2", "add")
    assert (names(robot), showing(robot)) == (["Albu Dan", "Pop Ana"], "WhoScene")
    assert not any(b"0711" in data for data in files_of(robot.app.store).values())
    drop(robot, path)
    assert says(robot, "not added again: 2")
    robot.press("name:2", "add")
    assert len(robot.app.store.profiles.all()) == 2


def test_each_of_two_lists_dropped_together_is_seen(robot, tmp_path):
    for letter, name in (("A", "Pop Ana"), ("B", "Albu Dan")):
        (path := tmp_path / f"{letter}.txt").write_text(f"Clasa I {letter}\n{name}")
        robot.send(Event(pygame.DROPFILE, file=str(path)))
    robot.wait()
    robot.pass_gate()
    robot.press("add", "add")
    assert (names(robot, "I A"), names(robot, "I B")) == (["Pop Ana"], ["Albu Dan"])


def test_a_list_reads_downwards(robot, pupils):
    robot.app.scene.paste("\n".join(CLASS[:27]))
    boxes = [robot.part(f"name:{index}").box for index in range(27)]
    assert boxes == sorted(boxes, key=lambda box: box.topleft)


def test_a_pasted_list_with_two_columns_of_names_asks_which(robot, monkeypatch):
    monkeypatch.setattr(keyboard, "clipboard", lambda: "Pop Elena\tPop Ana\nAlbu Ion\tAlbu Dan\n")
    press(robot, "who", "manage", "list", "paste", "column:1")
    robot.type("I A")
    robot.press("add")
    assert (names(robot), robot.app.scene.class_name) == (["Albu Dan", "Pop Ana"], "I A")


def test_a_list_is_opened_from_a_folder_inside_downloads(robot, folders):
    (folders["Downloads"] / "School").mkdir()
    (folders["Downloads"] / "School" / "list.txt").write_text("Pop Ana")
    press(robot, "who", "manage", "list", "place:0", "folder:0", "file:0", "add")
    assert names(robot, "") == ["Pop Ana"]


def test_a_record_saved_as_txt_is_still_a_game_and_an_old_workbook_is_explained(robot, tmp_path):
    (old := tmp_path / "list.xls").write_bytes(b"\xd0\xcf\x11\xe0" + bytes(50))
    drop(robot, old)
    assert says(robot, "Save it as a plain .xlsx")
    write_record(tmp_path / "game.txt", deal(moves=3))
    drop(robot, tmp_path / "game.txt")
    assert showing(robot) == "GameScene"


def test_a_task_for_those_who_need_help_shows_who_has_finished(robot, pupils):
    store = robot.app.store
    store.add_attempts(pupils[1].id, practice(11))
    robot.press("progress")
    assert says(robot, f"Crossing ten: {pupils[1].name}")
    robot.press("task", "skill:crossing-ten", "count:5", "some", f"player:{pupils[0].id}", "set")
    assert [len(store.profiles.get(pupil.id).tasks) for pupil in pupils] == [1, 1, 0, 0]
    (task,) = store.profiles.get(pupils[0].id).tasks
    for pupil, count in zip(pupils, (5, 2), strict=False):
        store.add_attempts(pupil.id, practice(1, count, occasion=task.id))
    robot.press("back", "task")
    assert says(robot, "Finished: 1 of 2") and says(robot, "2/5")
    robot.press("withdraw", "check")
    assert (showing(robot), store.profiles.get(pupils[0].id).tasks[0].withdrawn) == ("ClassScene", True)


def test_a_row_of_the_class_page_opens_that_childs_report(robot, pupils):
    robot.click(next(part.box.center for part in robot.app.scene.parts if part.label == names(robot)[1]))
    assert robot.app.scene.child.name == names(robot)[1]


def test_a_press_that_slides_to_another_row_opens_no_report(robot, pupils):
    robot.drag(*(part.box.center for part in robot.app.scene.parts if part.label in names(robot)[:2]))
    assert showing(robot) == "ClassScene"


def test_those_who_need_help_are_on_the_first_page(robot):
    last = robot.app.store.classes.enrol("I A", CLASS, "en")[-1]
    robot.app.store.add_attempts(last.id, practice(11))
    press(robot, "grown_up")
    assert robot.has("page:next")
    assert [label for label in robot.labels() if label in CLASS][:3] == [last.name, *names(robot)[:2]]


def test_the_keys_read_the_class_page_and_open_a_childs_report(robot, pupils):
    robot.walk_to("grid")
    robot.key(pygame.K_DOWN)
    assert says(robot, f"{names(robot)[1]}\nNo sums have been answered yet.")
    for name in names(robot)[1:]:
        robot.key(pygame.K_RETURN)
        assert robot.app.scene.child.name == name
        robot.key(pygame.K_ESCAPE)
        robot.key(pygame.K_DOWN)
    assert robot.app.scene.focused.name in ("report", "sheets")


def test_the_class_page_names_only_the_skills_in_use(robot, pupils):
    robot.app.store.add_attempts(pupils[1].id, practice(1))
    robot.press("progress")
    assert {skill.title for skill in SKILLS.values()} & set(texts(robot)) == {"Sums to 5", "Sums to 10"}


@pytest.mark.parametrize("more", [2, 7, 40])
def test_any_number_of_skills_can_be_paged_through_and_chosen(robot, monkeypatch, more):
    for key in map("new-{}".format, range(more)):
        monkeypatch.setitem(SKILLS, key, replace(TO_TEN, key=key, name=key))
    (pupil,) = Classes(robot.app.store.profiles).enrol("I A", CLASS[:1], "en")
    robot.app.store.add_attempts(pupil.id, [replace(each, topic="new-1") for each in practice(1)])
    press(robot, "grown_up")
    for way in ("task", "sheets", "projector"):
        robot.press(way)
        seen = set()
        for _page in range(len(SKILLS) // 15 + 1):
            assert faults(robot.app) == []
            seen |= {target.name for target in robot.app.scene.targets}
            robot.wheel(1)
        assert seen >= {f"skill:{key}" for key in SKILLS}
        robot.press("back")


def test_files_dropped_together_are_merged_together(robot, pupils, tmp_path, monkeypatch):
    (stick := tmp_path / "stick").mkdir()
    monkeypatch.setattr(finding, "sticks", lambda: [stick])
    robot.press("pupils", "save", "export", "check", "save", "export", "check")
    files = sorted(stick.iterdir())
    assert len(files) == 2
    elsewhere = Store(tmp_path / "elsewhere")
    elsewhere.add_attempts(elsewhere.profiles.create("Nou Ion", class_name="I A").id, practice(1))
    files.append(elsewhere.exports.profile(elsewhere.profile_id))
    elsewhere.close()
    for path in files:
        robot.send(Event(pygame.DROPFILE, file=str(path)))
    robot.wait()
    assert says(robot, "Players in the files: 5. New here: 1.\nNew games: 0. New answers: 30.")
    robot.press("check")
    assert says(robot, "Some pictures have changed")  # The newcomer had a classmate's.
    robot.press("check")
    assert sum(part.name.startswith("player:") for part in robot.app.scene.targets) == 5


def test_the_window_draws_during_long_work_and_can_stop_it(robot):
    halfway, go_on, ended = threading.Event(), threading.Event(), []

    def steps():
        yield 0.5
        halfway.set()
        go_on.wait(10)
        yield 0.6
        ended.append("ran on")

    robot.app.push(WorkScene(robot.app, "Working", steps(), ended.append, lambda: ended.append("stopped")))
    assert halfway.wait(10)
    robot.app.update(0.1)
    assert says(robot, "Working")
    robot.key(pygame.K_ESCAPE)
    go_on.set()
    robot.wait()
    assert (ended, showing(robot)) == (["stopped"], "HomeScene")


def test_erasing_asks_first_and_is_for_good(robot, pupils):
    profiles = robot.app.store.profiles
    robot.press("pupils", f"player:{pupils[0].id}", "delete", "trash")
    assert robot.app.scene.focused.name == "cancel"
    robot.press("cancel", "deleted", f"player:{pupils[0].id}", "trash", "trash", "check")
    assert (showing(robot), profiles.deleted(), len(profiles.all())) == ("ClassScene", [], 3)
    assert not any(pupils[0].name.encode() in data for data in files_of(robot.app.store).values())


def test_a_class_is_renamed_and_deleted_as_a_whole(robot, pupils):
    robot.press("classes")
    robot.type("B")
    robot.press("save")
    assert len(names(robot, "I AB")) == 4
    robot.press("classes", "delete")
    assert robot.app.store.profiles.all() == []
    robot.press("undo")
    assert says(robot, "Class I AB")


def test_a_classmates_portrait_cannot_be_chosen(robot, pupils):
    robot.press("pupils", f"player:{pupils[0].id}", f"picture:{pupils[1].picture}")
    assert not robot.has(f"colour:{pupils[1].colour}")
    robot.press("save")
    assert len({profile.portrait for profile in robot.app.store.profiles.all()}) == 4


@pytest.mark.parametrize("skill", [skill for skill in SKILLS.values() if skill.families], ids=repr)
def test_a_task_with_number_cards_asks_its_own_skill_of_a_new_pupil(robot, skill):
    store = robot.app.store
    (pupil,) = store.classes.enrol("II A", CLASS[:1], "en")
    store.profiles.choose(pupil.id)
    press(robot, "grown_up")
    robot.press("task")
    if not robot.has(f"skill:{skill.key}"):
        robot.press("page:next")
    robot.press(f"skill:{skill.key}", "count:5", "everyone")
    (task,) = store.classes.tasks("II A")
    child = Traveller(FLAWLESS, 1)
    course = PuzzleCourse(next_stop(Progress(), [task]), Logbook(child))
    assert [puzzle.topic for puzzle in child._round(course)] == [skill.key] * 5


def test_the_page_has_each_task_in_hand_and_tells_finishing_from_pressing_through(robot):
    store = robot.app.store
    ana, dan = store.classes.enrol("I A", ["Pop Ana", "Albu Dan"], "en")
    tasks = [store.classes.set_task([ana, dan], skill, 4) for skill in ("matches", "to-five", "to-ten")]
    for pupil, answers in ((ana, ("++++", "+", "++--")), (dan, ("++++", "++++", "----"))):
        for task, signs in zip(tasks, answers, strict=True):
            answer = partial(Attempt, kind="puzzle", topic=task.skill, occasion=task.id)
            store.add_attempts(pupil.id, [answer(outcome={"+": RIGHT, "-": HINTED}[sign]) for sign in signs])
    press(robot, "who", "manage", "progress")
    assert [label for label in robot.labels() if "without help" in label and label.startswith("Task")] == [
        "Task: Sums to 5: 4 of 4 done, 4 right without help",
        "Task: Sums to 10: 4 of 4 done, 0 right without help",
        "Task: Sums to 5: 1 of 4 done, 1 right without help",
        "Task: Sums to 10: 4 of 4 done, 2 right without help",
    ]
    robot.press("task")
    assert says(robot, "Finished: 1 of 2. Others at the end, with under half right without help: 1.")


def test_a_class_of_28_takes_two_pages_even_with_a_warning(robot):
    store = robot.app.store
    pupils = store.classes.enrol("I A", CLASS, "en")
    store.add_attempts(pupils[0].id, practice(1, 5, occasion=store.classes.set_task(pupils, "to-ten", 5).id))
    store.clock.compare_with(pupils[0].id, [replace(practice(1)[0], time=1_262_340_000)])
    press(robot, "grown_up")
    robot.press("progress")
    assert says(robot, "Page 1 of 2") and says(robot, "Albu Ana-Maria (1 Jan 2010)")


def test_all_files_are_those_of_other_computers(robot, pupils, tmp_path, monkeypatch):
    (stick := tmp_path / "stick").mkdir()
    monkeypatch.setattr(finding, "sticks", lambda: [stick])
    own = class_file(robot.app.store)
    for name in ("a", "b"):
        (stick / f"{name}.tabinet.zip").write_bytes(own.read_bytes())
    robot.app.push(ImportScene(robot.app))
    robot.wait()
    assert (len(robot.app.scene.files), robot.part("all").label) == (3, "All 2")
