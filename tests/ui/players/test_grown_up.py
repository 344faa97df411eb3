import csv

import pytest

from build_scripts.gallery.audit import faults
from build_scripts.gallery.tours.players import practice
from tabinet.learning.progress import Progress
from tabinet.learning.skills import FACTS, Skill
from tests.ui.games.support import says, texts


@pytest.fixture
def children(robot):
    """Ana has practised, and is playing. The other has not."""
    store = robot.app.store
    ana, other = store.profiles.create("Ana"), store.profiles.create("=1+1 <b>ș</b>")
    store.add_attempts(ana.id, practice(11))
    store.profiles.choose(ana.id)
    robot.press("grown_up")
    return ana, other


def test_the_report_names_the_planted_weakness(robot, children):
    shown = texts(robot)
    assert shown[shown.index("Practise next") + 2] == "Crossing ten"
    assert f"sure: {Progress(practice(11)).sure_facts}" in shown
    assert says(robot, "Day by day")


def test_a_long_history_is_shown_by_weeks(robot):
    robot.app.store.add_attempts(None, practice(120, answers=5))
    robot.press("grown_up")
    assert says(robot, "Week by week")
    assert faults(robot.app) == []


def test_looking_at_another_child_does_not_change_who_is_playing(robot, children):
    ana, other = children
    robot.press("child:next")
    assert {other.name, f"not met: {len(FACTS)}"} <= set(texts(robot))
    robot.press("child:next")
    assert "Guest" in texts(robot)
    robot.press("child", f"player:{ana.id}")
    assert "Ana" in texts(robot)
    robot.press("child", "guest")
    assert "Guest" in texts(robot)
    assert robot.app.store.profile == ana


def test_a_deleted_child_leaves_the_report(robot, children):
    robot.press("child:next", "manage", f"player:{children[1].id}", "delete", "check", "back")
    assert "Ana" in texts(robot)


def test_the_report_follows_the_guest_into_the_first_profile(robot):
    robot.app.store.add_attempts(None, practice(1))
    robot.press("grown_up", "manage", "add")
    robot.type("Dan")
    robot.press("save", "back")
    assert "Dan" in texts(robot)
    assert says(robot, "of 30 right")


def exported(robot, opened, *buttons):
    robot.press(*buttons)
    path = opened.get(timeout=10)
    assert path.parent == robot.app.store.exports.folder
    assert says(robot, path.name)
    robot.press("check")
    return path.read_text(encoding="utf-8-sig")


def test_pages_for_one_child_or_all(robot, children, opened):
    one, everyone = (exported(robot, opened, "report", f"page:{whom}") for whom in ("one", "all"))
    assert (one.count('class="sheet"'), everyone.count('class="sheet"')) == (1, 2)
    assert "Ana" in one
    assert "&lt;b&gt;ș&lt;/b&gt;" in everyone


def test_spreadsheets_have_the_guest_only_if_someone_played_as_one(robot, children, opened):
    def names(whom):
        rows = csv.DictReader(exported(robot, opened, "report", f"csv:{whom}").splitlines())
        return {row["Child"] for row in rows}

    assert names("one") == {"Ana"}
    assert names("all") == {"Ana", "'=1+1 <b>ș</b>"}
    robot.app.store.add_attempts(None, practice(1))
    assert names("all") == {"Ana", "'=1+1 <b>ș</b>", "Guest"}


def test_worksheets_from_weak_facts_and_for_every_skill(robot, children, opened):
    robot.press("sheets")
    shown = texts(robot)
    worst = shown[shown.index("Sums to practise · Ana") + 1].split(",")[0]
    page = exported(robot, opened, "weak")
    assert "Name: Ana" in page
    assert f"{worst} =" in page or "{2} {1} {0} =".format(*worst.split()) in page
    for skill in Skill:
        assert f"<title>{skill.title}</title>" in exported(robot, opened, f"skill:{skill.value}")


def test_the_way_to_the_classroom(robot):
    robot.press("grown_up", "classroom")
    assert type(robot.app.scene).__name__ == "ClassroomScene"
