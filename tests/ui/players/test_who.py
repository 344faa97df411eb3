import pygame
import pytest

from build_scripts.gallery.audit import faults
from build_scripts.gallery.tours.players import practice
from tabinet.storage.store import Store
from tabinet.ui.scenes.players.school_class import ClassScene
from tabinet.ui.scenes.setup.home import HomeScene
from tests.ui.games.support import deal, fumble, says
from tests.ui.players.gate import press


def pictures(robot):
    return [part.name for part in robot.app.scene.targets if part.name.startswith("player:")]


@pytest.mark.parametrize("name", ["Ștefănuț Țăranu", "Мирослава", ""])
def test_the_first_player_inherits_what_the_guest_did(robot, name):
    store, attempts = robot.app.store, practice(1)
    store.change_settings(table="plain")
    store.save(deal(moves=5))
    store.add_attempts(None, attempts)
    robot.press("who", "adult", "picture:frog", "picture:owl")
    robot.type(name + "x")
    robot.key(pygame.K_BACKSPACE)
    robot.press("save")
    assert (store.profile.name, store.profile.picture) == (name, "owl")
    assert store.attempts(store.profile_id) == tuple(attempts)
    assert robot.app.scene.unfinished.cursor == 5


def test_a_child_who_began_as_the_guest_keeps_her_answers(robot):
    store, attempts = robot.app.store, practice(1)
    store.add_attempts(None, attempts)
    robot.press("who", "child", "picture:owl")
    assert (store.profile.picture, store.attempts(store.profile_id)) == ("owl", tuple(attempts))


def test_a_player_is_added_by_keyboard_alone(robot):
    robot.press("who")
    robot.key(pygame.K_RIGHT)
    robot.key(pygame.K_RETURN)
    robot.type("Ana")
    robot.key(pygame.K_SPACE)
    robot.type(" M")
    robot.key(pygame.K_RETURN)
    assert robot.app.store.profile.name == "Ana M"


def test_one_click_chooses_a_player_with_their_settings(robot):
    app = robot.app
    ana = app.store.profiles.create("Ana")
    app.change_settings(language="ro", light_cloth=True)
    robot.press("who", "guest")
    assert (app.store.profile, app.canvas.light) == (None, False)
    robot.press("who", f"player:{ana.id}")
    assert isinstance(app.scene, HomeScene)
    assert (app.store.profile_id, app.canvas.light) == (ana.id, True)
    assert says(robot, "Învăț")


@pytest.mark.parametrize("count", [1, 4, 5, 9, 16, 25, 35, 40])
def test_up_to_a_class_fits_on_one_screen(robot, count):
    for index in range(count):
        robot.app.store.profiles.create(f"Child {index}")
    robot.press("who")
    assert (len(pictures(robot)), robot.has("page:next"), faults(robot.app)) == (count, False, [])


def test_more_are_paged_from_the_current_players_page(robot):
    everyone = [f"player:{robot.app.store.profiles.create('').id}" for _index in range(42)]
    robot.press("who")
    assert pictures(robot) == everyone[40:]
    robot.press("page:back")
    assert pictures(robot) == everyone[:40]


def test_large_text_pages_a_class(robot):
    for index in range(28):
        robot.app.store.profiles.create(f"Child {index}")
    robot.app.change_settings(large_cards=True)
    robot.press("who")
    last = pictures(robot)
    robot.wheel(-1)
    assert (len(last), len(pictures(robot)), faults(robot.app)) == (13, 15, [])


@pytest.mark.parametrize("large", [False, True])
def test_each_of_many_classes_can_be_reached(robot, large):
    pupils = [robot.app.store.profiles.create("Ana", class_name=f"II {letter}") for letter in "ABCDEFG"]
    robot.app.change_settings(large_cards=large, language="ro")
    robot.press("who")
    for pupil in pupils:
        robot.press("class:next")
        assert (pictures(robot), faults(robot.app)) == ([f"player:{pupil.id}"], [])


def test_a_teacher_adds_and_edits_without_changing_who_is_playing(robot):
    profiles = robot.app.store.profiles
    ana = profiles.create("Ana")
    robot.press("who")
    assert not robot.has("delete")
    press(robot, "manage", "add")
    robot.type("ana")
    assert says(robot, "Another player has this name")
    robot.press("save")
    robot.press(pictures(robot)[1], "picture:bee")
    robot.type(" B")
    robot.press("save", f"player:{ana.id}")
    robot.type(" not kept")
    robot.press("back")
    assert [(each.name, each.picture) for each in profiles.all()] == [("Ana", "cat"), ("ana B", "bee")]
    assert profiles.current == ana


def test_deleting_is_undone_at_once_or_later(robot):
    app, attempts = robot.app, practice(1)
    ana = app.store.profiles.create("Ana")
    app.change_settings(light_cloth=True)
    app.store.add_attempts(ana.id, attempts)
    press(robot, "who", "manage", f"player:{ana.id}", "delete")
    assert (app.store.profiles.all(), app.canvas.light) == ([], False)
    robot.press("undo")
    assert (app.store.profile, app.canvas.light) == (ana, True)
    robot.press(f"player:{ana.id}", "delete", "check", "back", "back")
    press(robot, "grown_up", "deleted", f"player:{ana.id}", "undo")
    assert pictures(robot) == [f"player:{ana.id}"]
    assert app.store.attempts(ana.id) == tuple(attempts)


@pytest.mark.parametrize("seed", range(4))
def test_random_input_breaks_nothing_and_loses_no_progress(robot, seed):
    store, attempts = robot.app.store, practice(2)
    ana = store.profiles.create("Ana")
    store.add_attempts(ana.id, attempts)
    store.exports.profile(ana.id)
    ways_in = [lambda app: app.go.who(), lambda app: app.go.child_report(None)]
    ways_in += [lambda app: app.push(ClassScene(app, "", shows_progress=seed % 2 == 1))] * 2
    assert len(fumble(robot, seed, ways_in)) >= 5
    assert store.flush()
    is_erased = store.profiles.get(ana.id).erased
    assert is_erased or set(Store(store.home).attempts(ana.id)) >= set(attempts)


@pytest.mark.parametrize("others", [0, 12])
def test_a_grown_up_who_played_as_the_guest_stays_among_the_people(robot, others):
    store = robot.app.store
    store.change_settings(table="plain")
    store.save(deal(moves=5))
    robot.press("who", "child", "picture:owl")
    for index in range(others):
        store.profiles.create(f"Child {index}", may_inherit=False)
    robot.press("who")
    assert (robot.part("guest").label, faults(robot.app)) == ("A grown-up", [])
    robot.press("guest")
    assert (store.profile, robot.app.scene.unfinished.cursor) == (None, 5)


def test_a_guest_without_games_is_not_among_the_people(robot):
    robot.press("who", "child", "picture:owl", "who")
    assert robot.part("guest").label == "Play as a guest"
