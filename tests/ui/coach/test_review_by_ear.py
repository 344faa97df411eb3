"""The Fox's review and the records through a screen reader."""

import pygame

from tabinet.play.statistics import Statistics
from tabinet.ui.hearing import Hearing
from tabinet.ui.parts.groups import words_in
from tabinet.ui.scenes.coach.debrief import DebriefScene
from tabinet.ui.scenes.den.results import best_games
from tests.ui.coach.test_debrief import SlowWorker, lost_deal


def test_a_review_tells_its_summary_and_leaves_each_turning_point_to_tab(robot):
    sitting, debrief = lost_deal()
    robot.app.narrator.is_listening = True
    hearing, robot.app.worker = Hearing(robot.app), SlowWorker()
    robot.app.push(scene := DebriefScene(robot.app, sitting))
    assert "going over every move" in hearing.news()
    while scene.is_preparing:
        robot.app.worker.step()
        robot.frame()
    said = hearing.news()
    assert said.startswith("The score: ")
    assert debrief.summary in said
    assert "In your hand" not in said
    assert scene.attended.label.startswith(f"Move {debrief.turning_points[0].verdict.move + 1}: ")
    story = []
    while scene.attended.label != "Try again":
        story.append(scene.attended.label)
        robot.key(pygame.K_TAB)
    assert story[-1] == debrief.turning_points[0].clue(sitting.game.rules)


def test_a_line_tells_each_later_move_once_and_a_reply_as_a_reply(robot):
    sitting = lost_deal()[0]
    robot.app.narrator.is_listening, robot.frame_seconds = True, 0.25
    robot.app.push(DebriefScene(robot.app, sitting))
    robot.wait_until(lambda: robot.has("watch:1"))
    robot.wait()
    robot.press("watch:1")
    scene = robot.app.scene
    robot.wait_until(lambda: not scene.is_playing)
    said = robot.app.narrator.take()
    replies = [index for index, text in enumerate(said) if text.endswith(" reply:")]
    assert len(replies) == scene.last // 2 > 0
    assert all(said[index + 1].startswith("Rooster ") for index in replies)
    assert not any(text.startswith(("Rooster:", "Rooster, for example:")) for text in said)


def test_missing_records_are_one_sentence(robot):
    assert list(words_in(best_games(Statistics(()), print))) == [
        "No record yet: biggest win, most points, most tablas. Only games without help count.",
        "Most wins in a row: 0",
    ]
