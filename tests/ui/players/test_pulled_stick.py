"""The data folder goes away while the game is open, or another copy of the game changes it."""

from contextlib import closing

import pygame
import pytest
from pygame.event import Event

from build_scripts.gallery.tours.players import practice
from tabinet.storage.store import Store
from tabinet.ui.parts.dialog import Dialog
from tabinet.ui.scenes.players.gate import GateScene
from tests.ui.games.support import deal, says, texts
from tests.ui.players.gate import press


@pytest.fixture
def ana(robot):
    store = robot.app.store
    (ana,) = store.classes.enrol("I A", ["Pop Ana"], "en")
    store.profiles.choose(ana.id)
    task = store.classes.set_task([ana], "to-ten", 5)
    store.add_attempts(ana.id, practice(1, 20, occasion=task.id))
    store.save(deal())
    assert store.flush()
    robot.app.go_home()
    robot.wait()
    return ana


def pull(robot):
    home = robot.app.store.home
    assert robot.app.store.flush()
    home.rename(away := home.with_name("away"))
    return lambda: away.rename(home)


def read_the_notices(robot):
    robot.app.store.flush()
    robot.wait(2)
    while isinstance(robot.app.scene, Dialog):
        robot.press("check")
        robot.wait(2)


@pytest.mark.parametrize(
    "way",
    [
        (),
        ("learn",),
        ("den", "games"),
        ("den", "statistics"),
        ("who", "manage", "progress"),
        ("who", "manage", "progress", "task"),
    ],
    ids="-".join,
)
def test_the_open_page_is_whole_again_when_the_stick_is_back(robot, ana, way):
    press(robot, *way)
    whole = texts(robot), robot.labels()
    put_back = pull(robot)
    robot.app.store.release(ana.id)
    robot.app.go_home()
    for name in way:
        read_the_notices(robot)
        robot.press(name)
        read_the_notices(robot)
        if isinstance(robot.app.scene, GateScene):
            robot.pass_gate()
    read_the_notices(robot)
    put_back()
    read_the_notices(robot)
    assert (texts(robot), robot.labels()) == whole


def close_box(robot):
    for kind in (pygame.WINDOWCLOSE, pygame.QUIT):
        robot.send(Event(kind))
    robot.wait(1)


@pytest.mark.parametrize(("answer", "is_back"), [("quit", False), ("replay", True)])
def test_closing_with_unsaved_answers_asks_first(robot, ana, answer, is_back):
    put_back = pull(robot)
    robot.app.store.add_attempts(ana.id, practice(1, 1))
    read_the_notices(robot)
    for button in ("cancel", "replay"):
        close_box(robot)
        assert says(robot, "they are lost. Tabinet's folder is gone.")
        robot.press(button)
        assert (robot.app.is_running, len(robot.app.scenes)) == (True, 1 + (button == "replay"))
    robot.wait(1)
    if is_back:
        put_back()
    robot.part(answer).action()  # With no frame between, in which the writer's own retry could be heard of.
    assert (robot.app.is_running, robot.app.store.flush()) == (False, is_back)


def test_the_question_goes_when_the_stick_is_back(robot, ana):
    put_back = pull(robot)
    robot.app.store.add_attempts(ana.id, practice(1, 1))
    read_the_notices(robot)
    close_box(robot)
    put_back()
    read_the_notices(robot)
    assert (robot.app.is_running, len(robot.app.scenes)) == (True, 1)
    close_box(robot)
    assert not robot.app.is_running


def test_a_setting_that_is_unsaved_does_not_hold_up_closing(robot, ana):
    pull(robot)
    robot.app.change_settings(volume=0.2)
    close_box(robot)
    assert not robot.app.is_running


def test_a_window_that_is_returned_to_drops_a_child_whom_another_copy_has_erased(robot, ana):
    press(robot, "who")
    robot.send(Event(pygame.WINDOWFOCUSLOST))
    assert robot.app.store.flush()
    with closing(Store(robot.app.store.home)) as other:
        other.erase(ana.id)
    robot.send(Event(pygame.WINDOWFOCUSGAINED))
    robot.wait()
    assert (robot.app.store.profile, says(robot, "Pop Ana")) == (None, False)
