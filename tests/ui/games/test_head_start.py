"""Two single deals with a head start of 6 end 19–12 and 14–16, which makes 33–28."""

from dataclasses import replace

import pytest

from tabinet.play.next_deal import next_deal
from tabinet.ui.scenes.playing.count import CountScene
from tabinet.ui.scenes.playing.sheet import ScoreSheetScene
from tests.ui.games.support import deal, texts


@pytest.fixture
def second_deal():
    sitting = replace(deal(45, head_start=(6, 0)), earlier=((13, 12),))
    assert sitting.scores == (8, 16)
    return sitting


def test_the_count(robot, second_deal):
    robot.app.change_settings(running_score=False)
    robot.app.go_home(CountScene(robot.app, second_deal))
    robot.wait()
    robot.press("skip")
    assert {"14", "16", "All deals so far: 33 – 28"} <= set(texts(robot))


def test_the_score_sheet(robot, second_deal):
    robot.app.push(ScoreSheetScene(robot.app, second_deal))
    shown = texts(robot)
    assert shown[shown.index("Deal 1") :][:8] == ["Deal 1", "19", "12", "Deal 2", "14", "(33)", "16", "(28)"]
    assert shown[shown.index("Total") + 1 :][:2] == ["33", "28"]
    assert "Head start in each deal: 6 – 0" in shown


def test_the_table_of_the_third_deal(robot, second_deal):
    robot.sit(replace(next_deal(second_deal), first=0))
    assert texts(robot)[:7] == ["You", "6", "33", "Bear", "0", "28", "deal 3"]


def test_my_games(robot, second_deal):
    robot.app.store.save(second_deal)
    robot.press("den", "games")
    assert {"14 – 16", "Lost"} <= set(texts(robot))


def test_home_counts_a_matchs_head_start_once(robot, second_deal):
    robot.app.store.save(replace(second_deal, target=101))
    robot.app.go_home()
    assert "Match to 101: 27 – 28 · rated" in texts(robot)
