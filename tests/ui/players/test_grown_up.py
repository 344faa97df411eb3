from random import Random

import pygame
import pytest
from openpyxl import load_workbook

from build_scripts.gallery.audit import faults
from build_scripts.gallery.tours.players import practice, schooling
from tabinet.learning.attempts import Attempt, Effort
from tabinet.learning.journey import next_stop
from tabinet.learning.progress import Progress
from tabinet.learning.report import make_report, weak_facts
from tabinet.learning.syllabus import SKILLS
from tabinet.storage.classes import Classes
from tests.ui.games.support import says, texts
from tests.ui.players.gate import press


@pytest.fixture
def children(robot):
    """Ana has practised, and is playing. The other has not."""
    store = robot.app.store
    ana, other = store.profiles.create("Ana"), store.profiles.create("=1+1 <b>ș</b>")
    store.add_attempts(ana.id, practice(11))
    store.profiles.choose(ana.id)
    press(robot, "grown_up")
    return ana, other


def test_the_report_names_the_planted_weakness(robot, children):
    report = robot.app.scene.report
    assert report.sentence.endswith("to add past 10.")
    assert min(fact.whole for fact in report.activity.facts) > 10
    assert {report.sentence, report.activity.title, report.activity.text} <= set(texts(robot))
    assert any(label.startswith(f"sure: {Progress(practice(11)).sure_facts},") for label in robot.labels())


@pytest.mark.parametrize("language", ["ro", "en"])
def test_the_longest_report_of_every_skill_fits_in_large_text(robot, language):
    store, random = robot.app.store, Random(1)
    robot.app.resize(pygame.Surface((1100, 720), depth=32))
    robot.app.change_settings(language=language, large_cards=True)
    robot.app.go.child_report(None)
    for skill in SKILLS.values():
        log = [Attempt(kind="puzzle", topic="missing-addend", outcome="right", sums="2+3") for _ in range(20)]
        log += [skill.make_puzzle(4, random).attempt(Effort(unpicks=1)) for _ in range(10)]
        [child] = store.classes.enrol("I A", [skill.key], language)
        store.add_attempts(child.id, log)
        store.classes.set_task([child], "all-ways", 5)
        robot.app.scene.show(store.profiles.get(child.id))
        robot.app.scene.refresh()
        robot.settle()
        assert robot.app.scene.report.activity.text in texts(robot)
        assert faults(robot.app) == [], skill


@pytest.mark.parametrize("is_large", [False, True])
def test_the_report_opens_at_the_grid_to_practise_and_each_fits_the_smallest_window(robot, is_large):
    robot.app.resize(pygame.Surface((800, 480), depth=32))
    robot.app.change_settings(language="ro", large_cards=is_large)
    robot.app.store.add_attempts(None, schooling())
    press(robot, "grown_up")
    assert "Tabla înmulțirii" in texts(robot)
    for place, title in enumerate(("adunării", "scăderii", "înmulțirii", "împărțirii")):
        robot.press(f"grid:{place}")
        assert robot.app.scene.grid.title == f"Tabla {title}"
        assert faults(robot.app) == []


def test_looking_at_another_child_does_not_change_who_is_playing(robot, children):
    ana, other = children
    robot.press("child:back")
    assert other.name in texts(robot)
    assert any(label.endswith("not tested: 55") for label in robot.labels())
    robot.press("child:back")
    assert "Guest" in texts(robot)
    robot.press("child", f"player:{ana.id}")
    assert "Ana" in texts(robot)
    robot.press("child", "guest")
    assert "Guest" in texts(robot)
    assert robot.app.store.profile == ana


def test_a_deleted_child_leaves_the_report(robot, children):
    press(robot, "child:back", "manage", f"player:{children[1].id}", "delete", "check", "back")
    assert "Ana" in texts(robot)


def test_the_report_follows_the_guest_into_the_first_profile(robot):
    robot.app.store.add_attempts(None, practice(1))
    press(robot, "grown_up", "manage", "add")
    robot.type("Dan")
    robot.press("save", "back")
    assert "Dan" in texts(robot)
    assert make_report(Progress(practice(1))).sentence in texts(robot)
    assert not says(robot, "Day by day")


def exported(robot, opened, *buttons):
    robot.press(*buttons)
    path = opened.get(timeout=10)
    assert path.parent == robot.app.store.exports.folder
    assert says(robot, path.name)
    robot.press("check")
    return path.read_text(encoding="utf-8") if path.suffix == ".html" else load_workbook(path).worksheets[0]


@pytest.mark.parametrize(
    ("first", "then", "status"), [("missed", "right", "sure"), ("right", "missed", "needs help")]
)
def test_the_class_page_and_the_report_agree_about_a_child_who_has_changed(robot, first, then, status):
    log = [
        Attempt(kind="puzzle", topic="to-ten", outcome=each, sums="3+4")
        for each in [first] * 20 + [then] * 20
    ]
    robot.app.store.add_attempts(None, log)
    press(robot, "grown_up")
    assert (says(robot, "up to 9 with confidence"), says(robot, "No longer manages")) == (
        then == "right",
        then == "missed",
    )
    robot.press("manage", "progress")
    assert f"Sums to 10: {status}" in robot.labels()


def test_the_report_and_the_path_lead_to_the_same_task(robot, children):
    Classes(robot.app.store.profiles).set_task(children[:1], "all-ways", 5)
    robot.press("sheets", "back")
    assert "First, the teacher's task: All the ways to make a number" in texts(robot)
    assert f"Next on the path: {next_stop(Progress(practice(11))).title}" in texts(robot)


def test_pages_for_one_child_or_all(robot, children, opened):
    one = exported(robot, opened, "report")
    everyone = exported(robot, opened, "manage", "progress", "report", "each")
    assert (one.count('class="sheet"'), everyone.count('class="sheet"')) == (1, 2)
    assert "Ana" in one
    assert "&lt;b&gt;ș&lt;/b&gt;" in everyone


def test_spreadsheets_have_the_guest_only_if_someone_played_as_one(robot, children, opened):
    def names():
        return {cell.value for cell in exported(robot, opened, "progress", "report", "xlsx")["A"][1:]}

    robot.press("manage")
    assert names() == {"Ana", "=1+1 <b>ș</b>"}
    robot.app.store.add_attempts(None, practice(1))
    assert names() == {"Ana", "=1+1 <b>ș</b>", "Guest"}


def test_worksheets_from_weak_facts_and_for_every_skill(robot, children, opened):
    a, b = weak_facts(Progress(practice(11)))[0].parts
    page = exported(robot, opened, "sheets", "print")
    assert "<bdi>Ana</bdi>" in page
    assert f"{b} + {a} =" in page or f"{a} + {b} =" in page
    robot.press("length:16", "difficulty:Difficulty.HARD")
    for skill in SKILLS.values():
        if not robot.has(f"skill:{skill.key}"):
            robot.press("page:next")
        page = exported(robot, opened, f"skill:{skill.key}", "print")
        assert f"<title>{skill.title}</title>" in page
        assert page.count('<div class="row">') == 2 * 16


def test_the_way_to_the_projector(robot):
    press(robot, "grown_up")
    assert not robot.has("projector")
    robot.press("progress", "projector")
    assert robot.has("skill:to-five")
