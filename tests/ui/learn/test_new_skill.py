"""A kind of puzzle is one record: nothing else has to be told of it."""

from dataclasses import fields, replace

import pytest

from build_scripts.gallery.audit import faults
from build_scripts.gallery.tours.learn import solve
from tabinet.learning.attempts import PUZZLE, RIGHT
from tabinet.learning.choosing_sums import pairs_where
from tabinet.learning.questions import SUM
from tabinet.learning.skills import Numbers, Skill, Wording
from tabinet.learning.syllabus import SKILLS, TO_FIVE, always
from tabinet.storage.classes import Classes
from tabinet.ui.scenes.learn.exercise import ExerciseScene
from tests.ui.games.support import opened  # noqa: F401
from tests.ui.players.gate import press
from tests.ui.players.test_grown_up import exported

DOUBLES = Skill(
    key="doubles",
    name="Doubles",
    picture="4S + 4D = 8H",
    builds_on=(TO_FIVE,),
    difficulty=-0.8,
    numbers=pairs_where(lambda a, b: a == b),
    question=always(SUM),
    on_paper="Circle the two cards that are alike.",
    wording=Wording(known="knows the doubles", aim="add doubles", activity="Add the cards {cards}."),
)
OPTIONAL = ("needs_full_pack", "families", "is_inverse")
PAPERLESS = replace(DOUBLES, key="paperless", name="Not for paper", on_paper=None)


@pytest.fixture(autouse=True)
def _two_more_skills(monkeypatch):
    for skill in (PAPERLESS, DOUBLES):
        monkeypatch.setitem(SKILLS, skill.key, skill)


@pytest.fixture
def ana(robot):
    profiles = robot.app.store.profiles
    ana, _dan = Classes(profiles).enrol("I A", ["Ana", "Dan"], "en")
    profiles.choose(ana.id)
    press(robot, "grown_up")
    return ana


def test_a_new_skill_is_set_as_a_task_practised_and_reported(robot, ana, opened):  # noqa: F811
    robot.press("progress", "task", "page:next", "skill:doubles")
    assert faults(robot.app) == []
    robot.press("count:5", "everyone")

    robot.app.go_home()
    robot.app.go.next_stop()
    robot.settle()
    while isinstance(scene := robot.app.scene, ExerciseScene):
        [(first, second)], exercise = scene.course.puzzle.sums, scene.exercise
        assert first == second
        solve(robot, scene.course.puzzle.answer)
        robot.wait_until(lambda: robot.app.scene is not scene or scene.exercise is not exercise)  # noqa: B023
        robot.settle()
    answers = [each for each in robot.app.store.attempts(ana.id) if each.kind == PUZZLE]
    assert [(each.topic, each.outcome) for each in answers] == [("doubles", RIGHT)] * 5

    robot.app.go_home()
    robot.wait(1)
    press(robot, "grown_up")
    robot.press("progress")
    assert faults(robot.app) == []
    assert "Doubles" in exported(robot, opened, "report", "each")
    assert "Doubles" in [cell.value for cell in exported(robot, opened, "report", "xlsx")[1]]


def test_a_new_skill_has_a_worksheet_only_if_it_says_so(robot, ana, opened):  # noqa: F811
    robot.press("progress", "sheets", "page:next")
    assert not robot.has("skill:paperless")
    assert DOUBLES.on_paper in exported(robot, opened, "skill:doubles", "print")


@pytest.mark.parametrize("forgotten", [each.name for each in fields(Skill) if each.name not in OPTIONAL])
def test_no_essential_field_can_be_forgotten(forgotten):
    with pytest.raises(TypeError, match=forgotten):
        Skill(**{each.name: getattr(DOUBLES, each.name) for each in fields(Skill) if each.name != forgotten})


def test_no_level_can_be_forgotten():
    with pytest.raises(ValueError, match="6 levels"):
        Numbers(*DOUBLES.numbers.by_level[:5])
