from dataclasses import replace
from functools import cache
from unittest.mock import patch

import pygame
import pytest

from build_scripts.gallery.audit import faults
from build_scripts.gallery.tours.coach import deal_against_the_rooster, match_against_the_rooster
from build_scripts.gallery.tours.count import to_result
from build_scripts.robot import InstantWorker
from tabinet import Rules
from tabinet.learning.coaching.debrief import Debrief
from tabinet.learning.coaching.remarks import remarks_on
from tabinet.opponents.worker_process import Runner
from tabinet.play.scoreboard import Scoreboard
from tabinet.play.sitting import Player
from tabinet.ui.parts import Touch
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


def test_the_count_leads_to_what_decided_it_and_three_turning_points_without_their_answers(robot):
    sitting, debrief = lost_deal()
    robot.app.go_home(CountScene(robot.app, sitting))
    robot.wait()
    to_result(robot)
    robot.press("chart")
    shown = texts(robot)
    assert debrief.summary in shown
    assert {debrief.mistakes, "The score: {}–{}".format(*sitting.scores)} <= set(shown)
    assert len(debrief.turning_points) == 3
    assert {remark.clue(sitting.game.rules) for remark in debrief.turning_points} <= set(shown)
    assert not says(robot, "Better")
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
    assert not says(robot, "on average")
    assert not says(robot, "Try again")  # A find is shown with its move, so there is nothing to look for.


def test_the_graph_says_what_it_shows(robot):
    sitting, debrief = lost_deal()
    robot.app.go.debrief(sitting)
    robot.wait()
    points = [round(prospect.points) for prospect in debrief.prospects]
    assert robot.part("graph").label == (
        f"The points you could expect were {max(points)} at best and {min(points)} at worst, "
        f"and ended at {sitting.scores[0]}."
    )


def test_with_large_text_each_turning_point_has_a_page_and_no_text_is_squeezed(robot):
    sitting, debrief = lost_deal()
    robot.app.change_settings(large_cards=True)
    robot.app.go.debrief(sitting)
    for number, remark in enumerate(debrief.turning_points, 1):
        robot.wait()
        assert remark.clue(sitting.game.rules) in robot.labels()
        assert [each for each in (1, 2, 3) if robot.has(f"retry:{each}")] == [number]
        assert faults(robot.app) == []
        robot.press("page:next")


def test_the_review_says_that_its_result_leaves_out_a_head_start(robot):
    robot.app.go.debrief(replace(lost_deal()[0], head_start=(6, 0)))
    robot.wait()
    assert says(robot, "Without the head start")
    assert not says(robot, "The score")


def test_each_mistake_is_played_out_beside_the_better_move_and_shows_no_card_that_she_could_not_know(robot):
    sitting = deal_against_the_rooster("easy", 15, Rules())
    robot.app.go.debrief(sitting)
    robot.wait()
    kinds = set()
    for number, remark in enumerate(
        Debrief.of(sitting.game, list(remarks_on(sitting.games)), 0).turning_points, 1
    ):
        verdict = remark.verdict
        kinds.add(verdict.exact)
        robot.press(f"watch:{number}")
        for move, line, way_on in (
            (verdict.played, remark.fork.played, "other"),
            (verdict.best, remark.fork.better, "done"),
        ):
            assert robot.part("trust").label.startswith(
                "Exact" if verdict.exact else "The hidden cards are imagined"
            )
            robot.key(pygame.K_END)
            sight = robot.table.board.sight
            assert sight.history[verdict.move].move == move
            assert sight.open_seats == ({0, 1} if verdict.exact else {0})
            assert says(robot, remark.ending(line))
            robot.press(way_on)
    assert kinds == {True, False}


def test_a_match_has_one_review_with_its_costliest_moves_and_each_deal_from_her_own_chair(robot):
    deals = match_against_the_rooster(3, SMALL)
    robot.app.worker = worker = SlowWorker()
    robot.app.go.review_match(deals[::-1])
    for _move in range(deals[0].cursor + 1):
        worker.step()
    robot.wait()
    assert says(robot, "Deal 2 of 3")
    while worker.step():
        pass
    robot.wait()
    hers = [
        (remark.cost, f"Deal {number}, move {remark.verdict.move + 1}:")
        for number, each in enumerate(deals, 1)
        for remark in remarks_on(each.games)
        if remark.verdict.seat == each.seat_of(0) and not remark.is_right
    ]
    shown = sorted(cost for cost, place in hers if says(robot, place))
    worst = (max(cost for cost, place in hers if place.startswith(f"Deal {deal},")) for deal in (1, 2, 3))
    assert shown == sorted(worst)
    assert says(robot, f"Mistakes: you {len(hers)},")
    assert says(robot, "The score: {}–{}".format(*Scoreboard.of(deals[-1]).totals))
    robot.press("deal:2")
    assert robot.app.scene.seat == 1
    assert says(robot, "The score: {}–{}".format(*deals[1].scores))


def test_a_match_whose_first_deal_is_gone_does_not_give_the_rest_as_its_score(robot):
    robot.app.go.review_match(match_against_the_rooster(2, SMALL)[1:])
    robot.wait()
    assert says(robot, "In these deals")
    assert [robot.has(f"deal:{number}") for number in (1, 2)] == [False, True]


def test_the_count_that_ends_a_match_leads_to_the_review_of_the_whole_match(robot):
    deals = [replace(each, target=30) for each in match_against_the_rooster(2, SMALL)]
    for each, title in zip(deals, ("How the deal went", "How the match went"), strict=True):
        robot.app.store.save(each)
        robot.app.go_home(CountScene(robot.app, each))
        robot.wait()
        to_result(robot)
        robot.press("chart")
        assert says(robot, title)


@pytest.mark.parametrize(("level", "number"), [("beginner", 1), ("hard", 3)])
def test_the_graph_always_has_a_top_a_middle_and_a_bottom_figure(robot, level, number):
    sitting = deal_against_the_rooster(level, number, SMALL)
    robot.app.go.debrief(sitting)
    robot.wait()
    with patch.object(robot.app.canvas, "write") as write:
        robot.part("graph").draw(robot.app.canvas, Touch.NONE)
    top, even, bottom = (call.args[0].split() for call in write.call_args_list[:3])
    assert float(top[0]) > float(even[1]) == sum(sitting.scores) / 2 > float(bottom[0])
