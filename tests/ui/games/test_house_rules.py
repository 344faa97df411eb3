import pytest

from tabinet.rules import Rules
from tabinet.rules.house import CHOICES, TABLIC
from tabinet.storage.store import Store
from tests.ui.games.support import says


@pytest.fixture(autouse=True)
def at_the_rules(robot):
    robot.press("settings", "house_rules")


@pytest.mark.parametrize("field", sorted(set(CHOICES) - {"highest"}))
def test_every_rule_takes_each_of_its_values_and_is_remembered(robot, field):
    usual, *others = CHOICES[field]
    for value in (*others, usual):
        robot.press(f"tabla:{value}" if field == "tabla" else field)
        robot.app.store.flush()
        assert Store(robot.app.store.home).settings.rules == Rules(**{field: value})


def test_presets(robot):
    robot.press("preset:tablic")
    assert (robot.app.settings.rules, robot.app.settings.target) == (TABLIC, 101)
    robot.press("must_capture")
    assert says(robot, "Your own rules")
    robot.press("preset:tabinet")
    assert (robot.app.settings.rules, robot.app.settings.target) == (Rules(), None)


def test_a_match_to_another_target(robot):
    assert not robot.has("target:+1")
    robot.press("match:True", "target:-10", "target:+1")
    assert robot.app.settings.target == 92
    robot.press(*["target:-10"] * 11)
    assert robot.app.settings.target == 1
    robot.press("match:False")
    assert robot.app.settings.target is None


def test_the_next_game_is_played_by_them(robot):
    assert says(robot, "apply from the next new game")
    robot.press("preset:tablic", "back", "back", "play")
    assert (robot.app.scene.sitting.game.rules, robot.app.scene.sitting.target) == (TABLIC, 101)
