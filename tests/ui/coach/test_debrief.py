from dataclasses import replace
from functools import cache

import pytest

from build_scripts.gallery.audit import faults
from build_scripts.gallery.tours.coach import deal_against_the_rooster
from build_scripts.gallery.tours.count import to_result
from build_scripts.robot import InstantWorker
from tabinet import Rules
from tabinet.learning.coaching.debrief import Debrief
from tabinet.learning.coaching.remarks import remarks_on
from tabinet.learning.coaching.words import decimal
from tabinet.opponents.worker_process import Runner
from tabinet.play.sitting import Player
from tabinet.ui.scenes.coach.debrief import DebriefScene
from tabinet.ui.scenes.playing.count import CountScene
from tests.ui.games.support import deal, says, texts

SMALL = Rules(highest=5)


class SlowWorker(InstantWorker):
    """Takes a step only when it is told to."""

    def begin(self, job):
        self.job = job

    def step(self):
        return self.job.advance(Runner)


@cache
def lost_deal():
    sitting = deal_against_the_rooster("beginner", 1, Rules(highest=10))
    return sitting, Debrief.of(sitting.game, list(remarks_on(sitting.games)), 0)


def test_the_count_leads_to_play_luck_and_three_turning_points(robot):
    sitting, debrief = lost_deal()
    robot.app.go_home(CountScene(robot.app, sitting))
    robot.wait()
    to_result(robot)
    robot.press("chart")
    shown = texts(robot)
    assert debrief.summary in shown
    assert shown[shown.index("The play") + 1] == decimal(debrief.balance.play, signed=True)
    assert shown[shown.index("The result") + 1] == decimal(sitting.scores[0] - sitting.scores[1], signed=True)
    assert len(debrief.turning_points) == 3
    assert {remark.reason(sitting.game.rules) for remark in debrief.turning_points} <= set(shown)
    robot.press("back")
    assert isinstance(robot.app.scene, CountScene)


@pytest.mark.parametrize(
    ("table", "has", "has_not"), [("plain", "chart", "puzzle"), ("learner", "puzzle", "chart")]
)
def test_children_keep_their_simpler_review(robot, table, has, has_not):
    robot.app.change_settings(table=table)
    robot.app.go_home(CountScene(robot.app, lost_deal()[0]))
    robot.wait()
    to_result(robot)
    assert robot.has(has)
    assert not robot.has(has_not)


def test_progress_shows_and_the_work_can_be_cancelled(robot):
    robot.app.worker = worker = SlowWorker()
    robot.app.go.debrief(deal(rules=SMALL))
    shares = []
    for _move in range(3):
        worker.step()
        robot.wait()
        shares.append(robot.part("progress").share)
    assert shares[0] < shares[1] < shares[2]
    robot.press("cancel")
    assert not isinstance(robot.app.scene, DebriefScene)
    assert not worker.step()


def test_each_person_at_the_screen_has_a_review(robot):
    robot.app.go.debrief(deal(players=(Player("Ana"), Player(level="easy"), Player("Dan")), rules=SMALL))
    robot.wait()
    seen = []
    for name in ("Ana", "Dan", "Ana"):
        assert says(robot, name)
        seen.append(robot.app.scene.seat)
        robot.press("player")
    assert seen == [0, 2, 0]


def test_faultless_play_is_praised(robot):
    robot.app.go.debrief(deal_against_the_rooster("master", 3, SMALL))
    assert says(robot, "A good find!")
    assert not says(robot, "This costs")


def test_the_graph_says_what_it_shows(robot):
    sitting, debrief = lost_deal()
    robot.app.go.debrief(sitting)
    robot.wait()
    margins = [prospect.margin for prospect in debrief.prospects]
    best, worst = (decimal(margin, signed=True) for margin in (max(margins), min(margins)))
    end = decimal(sitting.scores[0] - sitting.scores[1], signed=True)
    assert robot.part("graph").label == (
        f"The lead you could expect was {best} at best and {worst} at worst, and ended at {end}."
    )


def test_with_large_text_each_turning_point_has_a_page_and_no_text_is_squeezed(robot):
    sitting, debrief = lost_deal()
    robot.app.change_settings(large_cards=True)
    robot.app.go.debrief(sitting)
    for number, remark in enumerate(debrief.turning_points, 1):
        robot.wait()
        assert remark.reason(sitting.game.rules) in robot.labels()
        assert [each for each in (1, 2, 3) if robot.has(f"retry:{each}")] == [number]
        assert faults(robot.app) == []
        robot.press("page:next")


def test_the_review_says_that_its_result_leaves_out_a_head_start(robot):
    robot.app.go.debrief(replace(lost_deal()[0], head_start=(6, 0)))
    robot.wait()
    assert says(robot, "Without the head start")
    assert not says(robot, "The result")
