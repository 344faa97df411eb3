import pygame
import pytest

from build_scripts.gallery.tours.games import played
from tabinet.ui.parts import Dialog
from tests.ui.games.support import deal, says


def at_stake(robot, number=1):
    robot.sit(sitting := played(robot.app.store.seated(deal(number, moves=0)), 13))
    return sitting


def counted(robot):
    return [each.margin for each in robot.app.statistics().rated]


def test_the_choice_is_made_in_new_game_and_holds_for_play(robot):
    robot.press("cards", "rated", "start")
    assert robot.part("terms").label == "Friendly game"
    robot.press("menu", "flag", "flag", "play")
    assert robot.part("terms").label == "Friendly game"
    robot.press("terms", "rated", "resume")
    assert robot.part("terms").label == "Friendly game"
    robot.press("menu", "flag", "flag", "play")
    assert robot.part("terms").label == "Rated game"


@pytest.mark.parametrize(("moves", "label"), [(1, "Friendly game"), (13, "Rated game")])
def test_the_sign_makes_a_deal_friendly_only_while_leaving_is_free(robot, moves, label):
    robot.sit(played(robot.app.store.seated(deal(moves=0)), moves))
    robot.press("terms", "rated", "resume")
    assert (robot.part("terms").label, robot.app.settings.rated) == (label, False)


@pytest.mark.parametrize(
    ("name", "keys"), [("hint", (pygame.K_h,)), ("undo", (pygame.K_z, pygame.KMOD_CTRL))]
)
def test_she_is_asked_once_before_help_costs_her_the_deal(robot, name, keys):
    sitting = at_stake(robot)
    stake = sitting.stake
    robot.key(*keys)
    assert says(robot, "as if Bear took all the cards")
    robot.key(pygame.K_RETURN)
    assert (sitting.helped, counted(robot)) == (False, [])
    robot.press(name, name)
    robot.wait_until(lambda: sitting.helped)
    robot.settle()
    assert (counted(robot), robot.part("terms").label) == ([stake], "With help")
    robot.press(name)
    assert not isinstance(robot.app.scene, Dialog)


def test_she_is_told_before_she_gives_up_at_the_table_or_in_the_list(robot):
    sitting = at_stake(robot)
    robot.press("menu", "flag")
    assert says(robot, "For your rating")
    robot.press("play", "menu", "home", "den", "games", "end:0")
    assert says(robot, "For your rating")
    robot.press("trash")
    assert counted(robot) == [sitting.stake]


def test_she_is_told_once_before_she_drops_it_for_another(robot):
    waiting = at_stake(robot)
    robot.app.go.play(deal(2, moves=0))
    robot.press("history")
    assert robot.game.sitting.id == waiting.id
    assert len(robot.app.store.whole_games()) == 1
    robot.app.go.play(second := deal(3, moves=0))
    robot.press("play")
    robot.app.store.save(played(second))
    robot.app.go.play(deal(4, moves=0))
    assert not isinstance(robot.app.scene, Dialog)
    assert counted(robot)[0] == waiting.stake


@pytest.mark.parametrize("settings", [{"table": "learner"}, {"nudge": True}])
def test_a_child_or_a_tutored_player_is_never_asked(robot, settings):
    robot.app.change_settings(**settings)
    sitting = at_stake(robot)
    assert robot.has("terms") == ("nudge" in settings)
    robot.press("undo")
    assert sitting.helped
    robot.press("menu", "flag")
    assert not says(robot, "rating")
    robot.press("flag")
    assert counted(robot) == []


def test_a_tutor_who_is_switched_on_waits_for_the_next_deal(robot):
    sitting = at_stake(robot)
    robot.app.change_settings(nudge=True)
    robot.play_deal("beginner", moves=2)
    assert (sitting.cursor > 13, sitting.helped) == (True, False)


def test_a_child_who_gives_up_is_offered_no_older_game(robot):
    robot.app.change_settings(table="learner")
    robot.app.store.save(played(robot.app.one_click_game(), 3))
    robot.sit(sitting := robot.app.one_click_game())
    assert robot.app.childs_unfinished().id == sitting.id
    robot.press("menu", "flag", "flag")
    assert robot.app.childs_unfinished() is None
