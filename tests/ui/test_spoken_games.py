"""What a child who cannot read hears of a game."""

import pytest

from tabinet.play.sitting import Player, Sitting
from tabinet.resources.lines import clip_file
from tabinet.rules import Rules

ALONE, TWO = (Player(), Player(level="master")), (Player(), Player())


def sit(robot, players, table="learner"):
    robot.app.change_settings(table=table)
    robot.sit(Sitting.start(players, Rules(highest=5), number=7))


def last_said(robot):
    return " ".join(robot.voice.heard[-1].clips)


def test_a_chosen_card_asks_for_its_sum_and_a_match_is_said(robot):
    sit(robot, ALONE)
    robot.pick("3H")
    assert last_said(robot) == "which-cards-make three together"
    robot.pick("3C")
    assert last_said(robot) == "three takes three"


def test_table_cards_are_added_aloud_before_a_hand_card_is_chosen(robot):
    sit(robot, ALONE)
    robot.pick("3C 3D")
    assert last_said(robot) == "three plus three makes six"


def test_the_curtain_is_explained_and_no_sum_is_asked_for_where_there_is_none(robot):
    sit(robot, TWO)
    assert last_said(robot).startswith("everyone-else-look-away")
    robot.press("lift")
    robot.pick("3H 3C 3D 3S")
    robot.settle()
    robot.press("lift")
    robot.pick("5D")
    assert last_said(robot) == "nothing-to-take . lay-a-card-down"


def test_a_lost_game_says_so_and_the_count_can_repeat_it(robot):
    sit(robot, ALONE)
    robot.play_deal("beginner")
    robot.press("skip")
    robot.wait()
    robot.press("repeat")
    result, again = robot.voice.heard[-2:]
    assert (result.clips[0], again) == ("this-time-the-other-side-won", result)
    clips = {clip for line in robot.voice.heard for clip in line.clips if clip != "."}
    assert all(clip_file(clip, "en").is_file() for clip in clips)


@pytest.mark.parametrize(("table", "speaks"), [("learner", True), ("plain", False)])
def test_the_plain_table_is_silent_even_when_one_counts_alone(robot, table, speaks):
    robot.app.change_settings(count_myself=True)
    sit(robot, ALONE, table)
    robot.play_deal()
    robot.wait_until(lambda: robot.has("key:1"))
    robot.press("item:0")
    assert (bool(robot.voice.heard), robot.has("repeat")) == (speaks, speaks)
