import pytest

from tabinet.rules import Rules
from tabinet.rules.house import CHOICES, TABLIC
from tabinet.storage.store import Store
from tests.ui.games.support import says

SWITCHES = {
    "settings": "muted voice chatter large_cards",
    "settings eye": "four_colour light_cloth reduced_motion fullscreen",
    "settings hint": "nudge always_confirm quick_capture running_score memory_panel count_myself",
}


def stored(robot):
    robot.app.store.flush()
    return Store(robot.app.store.home).settings


@pytest.mark.parametrize(("way", "fields"), SWITCHES.items())
def test_every_switch_is_stored_at_once(robot, way, fields):
    robot.press(*way.split())
    for field in fields.split():
        before = getattr(robot.app.settings, field)
        robot.press(field)
        assert getattr(stored(robot), field) is not before


def test_the_warning_before_a_move_is_worded_for_the_table(robot):
    robot.press("settings", "table:learner", "hint")
    assert robot.app.is_learner
    assert says(robot, "look again")
    robot.press("back", "table:plain", "hint")
    assert says(robot, "Sure?")


@pytest.mark.parametrize("field", sorted(set(CHOICES) - {"highest"}))
def test_every_rule_takes_each_of_its_values_and_is_remembered(robot, field):
    robot.press("settings", "house_rules", "own")
    usual, *others = CHOICES[field]
    for value in (*others, usual):
        robot.press(f"tabla:{value}" if field == "tabla" else field)
        assert stored(robot).rules == Rules(**{field: value})


def test_presets(robot):
    robot.press("settings", "house_rules", "preset:tablic")
    assert (robot.app.settings.rules, robot.app.settings.target) == (TABLIC, 101)
    robot.press("own", "must_capture", "back")
    assert [robot.part(name).state for name in ("preset:tablic", "own")] == ["", "chosen"]
    robot.press("preset:tabinet")
    assert robot.app.settings.rules == Rules()


def test_the_next_game_is_played_by_them(robot):
    robot.press("cards", "house_rules")
    assert says(robot, "apply from the next new game")
    robot.press("preset:tablic", "back")
    assert says(robot, "Start the match")
    robot.press("start")
    assert (robot.app.scene.sitting.game.rules, robot.app.scene.sitting.target) == (TABLIC, 101)
