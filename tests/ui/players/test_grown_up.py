import pygame
import pytest
from openpyxl import load_workbook

from build_scripts.gallery.audit import faults
from build_scripts.gallery.tours.players import practice
from tabinet.learning.attempts import Attempt
from tabinet.learning.progress import Progress
from tabinet.learning.report import make_report, weak_facts
from tabinet.learning.skills import FACTS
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
    shown = texts(robot)
    assert shown[shown.index("Crossing ten") + 1].startswith("Practise together: ")
    assert f"sure: {Progress(practice(11)).sure_facts}" in shown


@pytest.mark.parametrize("language", ["ro", "en"])
def test_the_longest_report_fits_in_large_text(robot, language):
    outcomes = {"long-sums": "right", "all-ways": "missed", "crossing-ten": "missed"}
    log = [
        Attempt(
            kind="puzzle",
            topic=topic,
            outcome=outcome,
            sums=f"{4 + n % 3}+8",
            time=1.79e9,
        )
        for topic, outcome in outcomes.items()
        for n in range(10)
    ]
    robot.app.store.add_attempts(None, log)
    robot.app.resize(pygame.Surface((1100, 720), depth=32))
    robot.app.change_settings(language=language, large_cards=True)
    press(robot, "grown_up")
    assert len(robot.app.scene.report.to_practise) == 2
    assert faults(robot.app) == []


def test_looking_at_another_child_does_not_change_who_is_playing(robot, children):
    ana, other = children
    robot.press("child:back")
    assert {other.name, f"not tested: {len(FACTS)}"} <= set(texts(robot))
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
    ("first", "then", "status"), [("missed", "right", "going well"), ("right", "missed", "needs help")]
)
def test_the_class_page_and_the_report_agree_about_a_child_who_has_changed(robot, first, then, status):
    log = [
        Attempt(kind="puzzle", topic="to-ten", outcome=each, sums="3+4")
        for each in [first] * 20 + [then] * 20
    ]
    robot.app.store.add_attempts(None, log)
    press(robot, "grown_up")
    assert (says(robot, "is going well"), says(robot, "Help is needed")) == (
        then == "right",
        then == "missed",
    )
    robot.press("manage", "progress")
    assert f"Sums to 10: {status}" in robot.labels()


def test_the_report_and_the_path_lead_to_the_same_task(robot, children):
    Classes(robot.app.store.profiles).set_task(children[:1], "all-ways", 5)
    robot.press("sheets", "back")
    shown = texts(robot)
    assert shown[shown.index("Next on the path") - 1] == "All the ways to make a number"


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
    a, b = weak_facts(Progress(practice(11)))[0]
    page = exported(robot, opened, "sheets", "print")
    assert "<bdi>Ana</bdi>" in page
    assert f"{b} + {a} =" in page or f"{a} + {b} =" in page
    robot.press("length:16", "difficulty:Difficulty.HARD")
    for skill in SKILLS.values():
        page = exported(robot, opened, f"skill:{skill.key}", "print")
        assert f"<title>{skill.title}</title>" in page
        assert page.count('<div class="row">') == 2 * 16


def test_the_way_to_the_projector(robot):
    press(robot, "grown_up")
    assert not robot.has("projector")
    robot.press("manage", "progress", "projector")
    assert robot.has("skill:to-five")
