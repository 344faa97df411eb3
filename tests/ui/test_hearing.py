import sys
from contextlib import closing

import pygame
import pytest

from build_scripts.robot import Robot
from tabinet import Rules
from tabinet.play.sitting import Player, Sitting
from tabinet.resources.lines import spoken
from tabinet.ui.hearing import Hearing
from tabinet.ui.parts.outline import stops
from tabinet.ui.scenes.playing.count import CountScene
from tabinet.ui.screen_reader import ScreenReader
from tests.play.support import played_out


@pytest.fixture
def hear(robot):
    robot.app.narrator.is_listening = True
    hearing = Hearing(robot.app)
    assert hearing.news() == "Home. Tab moves on, Enter presses, and F1 lists the keys."
    return hearing.news


def test_a_dialog_is_read_once_and_the_page_below_only_named_again(robot, hear):
    robot.press("settings")
    assert hear() == "Settings."
    robot.app.tell("The disk is full")
    assert hear() == "The disk is full."
    robot.app.scene.refresh()
    assert hear() == ""
    robot.key(pygame.K_ESCAPE)
    assert hear() == "Settings."


def test_only_the_text_that_changed_is_told(robot, hear):
    robot.press("settings")
    hear()
    robot.press("more:volume")
    assert hear() == "Volume 8 of 10."


def test_tab_goes_round_every_text_and_enter_on_one_presses_nothing(robot, hear):
    robot.press("rules")
    scene, visited = robot.app.scene, []
    for _stop in stops(scene.parts):
        robot.key(pygame.K_TAB)
        visited.append(scene.attended.label)
    assert visited[:3] == ["Rules", "Every card is a number", "ace of spades: 1 or 11"]
    assert visited[-1] == "Back"
    robot.key(pygame.K_TAB)
    hear()
    robot.key(pygame.K_RETURN)
    assert (robot.app.scene, hear()) == (scene, "Rules.")


@pytest.mark.parametrize("is_unheard", [False, True])
def test_the_owl_and_tab_give_way_only_to_a_reader_that_speaks(robot, hear, is_unheard):
    robot.app.narrator.is_unheard = is_unheard
    robot.app.voice.say(spoken("Who is playing?"))
    assert hear() == "Who is playing?"
    assert bool(robot.voice.heard) == is_unheard
    robot.press("rules")
    robot.key(pygame.K_TAB)
    assert robot.app.scene.attended.label == ("Previous page" if is_unheard else "Rules")


def test_what_the_owl_says_and_shows_is_told_once(robot, hear):
    robot.press("learn")
    said = hear()
    assert said.startswith("The path. ")
    assert said.count("On to the next stop!") == 1


def test_a_count_tells_each_kind_of_points_once_and_the_totals_before_the_result(robot, hear):
    robot.app.change_settings(running_score=False, chatter=False)
    sitting = played_out(Sitting.start((Player(), Player(level="easy")), Rules(), number=7))
    robot.app.push(count := CountScene(robot.app, sitting))
    said = []
    robot.after_frame = lambda: said.append(hear())
    robot.wait_until(lambda: count.is_announced)
    text = " ".join(filter(None, said))
    for step in count.counting.steps:
        assert text.count(f"Bear, {step.kind.words.lower()}: ") == 1
    assert text.index(f"You: {sitting.game.scores[0]} points in all.") < text.index(count.page_name)


@pytest.mark.parametrize("fault", ["missing", "panics"])
def test_the_game_goes_on_if_accesskit_fails(tmp_path, monkeypatch, fault):
    def panic(_self):
        raise BaseException("as from Rust")

    if fault == "missing":
        monkeypatch.setitem(sys.modules, "accesskit", None)
    else:
        monkeypatch.setattr(ScreenReader, "_new_adapter", panic)
    with closing(Robot(tmp_path)) as robot:
        reader = ScreenReader(type("Window", (), {"title": "Tabinet"}), robot.app)
        for _frame in range(2):
            reader.take_requests()
            reader.follow([])
        assert not robot.app.narrator.is_listening
    assert len(list(tmp_path.rglob("*.log"))) == (fault == "panics")
