from dataclasses import replace

import pytest

from build_scripts.gallery.audit import faults
from tabinet.play.sitting import Player
from tabinet.rules import Rules
from tabinet.ui.scenes.playing.sheet import ScoreSheetScene
from tests.ui.games.support import deal, says, texts


def test_during_a_deal_only_finished_deals_count(robot):
    robot.sit(replace(deal(moves=11, target=101), earlier=((14, 11), (9, 15))))
    robot.press("menu", "table")
    shown = texts(robot)
    assert shown[shown.index("Deal 2") :][:7] == [
        "Deal 2",
        "9",
        "(23)",
        "15",
        "(26)",
        "Deal 3",
        "being played",
    ]
    assert shown[shown.index("Total") + 1 :][:4] == ["23", "78 more points", "26", "75 more points"]


def test_scores_follow_the_players_when_another_begins(robot):
    sitting = replace(deal(2, first=1), earlier=((100, 0),))
    robot.app.push(ScoreSheetScene(robot.app, sitting))
    computers, own = sitting.game.scores
    assert texts(robot)[-2:] == [str(100 + own), str(computers)]


@pytest.mark.parametrize(
    ("seats", "teams", "sides"), [(2, True, 2), (3, True, 3), (4, True, 2), (4, False, 4)]
)
def test_a_long_run_opens_at_its_last_page(robot, seats, teams, sides):
    sitting = deal(players=(Player(),) * seats, rules=Rules(teams=teams))
    robot.app.push(ScoreSheetScene(robot.app, replace(sitting, earlier=((12,) * sides,) * 200)))
    robot.wait()
    assert says(robot, "Deal 201")
    assert [text for text in texts(robot) if text[0] == "("] == [f"({2400 + n})" for n in sitting.scores]
    assert faults(robot.app) == []
    robot.press("page:next")
    assert "Deal 1" in texts(robot)
