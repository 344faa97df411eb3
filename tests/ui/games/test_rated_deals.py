from dataclasses import replace

import pygame
import pytest

from build_scripts.gallery.tours.games import played
from tabinet.play.result_lines import new_rating
from tabinet.ui.parts import Dialog
from tests.ui.games.support import deal, says, texts


def at_stake(robot, number=1):
    robot.sit(sitting := played(robot.app.store.seated(deal(number, moves=0)), 13))
    return sitting


def counted(robot):
    return [each.margin for each in robot.app.statistics().rated]


def test_the_choice_is_made_in_new_game_and_holds_for_play(robot):
    robot.press("cards", "rated", "start")
    assert robot.part("terms").label == "Friendly"
    robot.press("menu", "flag", "flag", "play")
    assert robot.part("terms").label == "Friendly"
    robot.press("terms", "rated", "resume")
    assert robot.part("terms").label == "Friendly"
    robot.press("menu", "flag", "flag", "play")
    assert robot.part("terms").label == "Rated"


@pytest.mark.parametrize(("moves", "label"), [(1, "Friendly"), (13, "Rated")])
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


def read(robot):
    return " ".join(texts(robot))


@pytest.mark.parametrize(
    "way",
    [
        ("hint", "hint"),
        ("undo", "undo"),
        ("menu", "flag", "flag"),
        ("menu", "home", "den", "games", "end:0", "trash"),
    ],
)
def test_the_question_names_the_rating_that_follows(robot, way):
    store = robot.app.store
    store.save(played(store.seated(deal(9, moves=0))))
    at_stake(robot)
    robot.press(*way[:-1])
    question = read(robot)
    robot.press(way[-1])
    robot.wait_until(lambda: len(counted(robot)) == 2)
    now, then = robot.app.statistics().ratings()
    assert f"from {now} to {then}." in question


@pytest.mark.parametrize("is_from_a_release", [False, True])
def test_she_is_asked_before_help_makes_a_deal_friendly(robot, is_from_a_release):
    robot.sit(deal(moves=13) if is_from_a_release else played(robot.app.store.seated(deal(moves=0)), 1))
    robot.key(pygame.K_h)
    assert "becomes friendly" in read(robot)
    robot.key(pygame.K_RETURN)
    assert robot.part("terms").label == "Rated"
    robot.press("hint", "hint")
    robot.wait_until(lambda: robot.game.sitting.helped)
    robot.settle()
    assert (robot.part("terms").label, counted(robot)) == ("Friendly", [])


def test_my_games_shows_what_moved_the_rating_in_straight_columns(robot):
    store = robot.app.store
    for number in (1, 2):
        store.save(played(store.seated(deal(number, moves=0)), 13))
    robot.press("den", "games")
    (rating,) = robot.app.statistics().ratings()
    assert f"until you finish it, rating −{1150 - rating}" in robot.part("game:1").label
    assert "until" not in robot.part("game:0").label
    robot.press("end:1")
    assert "Both count the same." in read(robot)
    assert f"stay at {rating}." in read(robot)
    store.save(played(store.seated(deal(3, moves=0))))
    robot.press("flag", "tab:finished")
    assert (robot.has("end:0"), robot.has("end:1")) == (False, True)
    assert robot.part("game:0").box.w == robot.part("game:1").box.w


def test_a_win_with_help_is_called_so_at_the_count_and_in_the_list(robot):
    store = robot.app.store
    number = next(n for n in range(1, 20) if (scores := deal(n).scores)[0] > scores[1])
    sitting = played(store.seated(deal(number, moves=0)), 13)
    sitting.note_hint(1)
    store.save(played(sitting))
    (rating,) = robot.app.statistics().ratings()
    words = new_rating(sitting, robot.app.statistics())
    assert words.startswith("You won with help.")
    assert words.endswith(f"{rating} (−{1150 - rating})")
    robot.press("den", "games")
    assert "Won with help" in robot.part("game:0").label
    assert "rated as left at the help" in robot.part("game:0").label


def test_home_and_the_switch_say_what_the_next_game_is(robot):
    assert robot.part("play").label.endswith("· rated")
    robot.press("cards", "rated")
    assert "new games are friendly" in read(robot)
    robot.press("back")
    assert robot.part("play").label.endswith("· friendly")
    store = robot.app.store
    store.save(played(store.seated(replace(deal(moves=0, target=101), rated=True))))
    robot.app.go_home()
    robot.wait()
    assert robot.part("play").label.endswith("· rated")
