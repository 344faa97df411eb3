"""A family that sits down again."""

from dataclasses import replace

import pygame
import pytest

from build_scripts.gallery.tours.games import played
from tabinet.learning.journey import STRETCHES
from tabinet.opponents import choose_move
from tabinet.play.identity import player_of
from tabinet.play.sitting import Player, Sitting
from tabinet.rules import Move, Rules
from tabinet.rules.family_rules import times_tables
from tabinet.rules.house import TABLIC
from tabinet.ui.scenes.playing.count import CountScene
from tests.ui.games.support import says

MAMA = Player("Mama", picture="cat")


@pytest.fixture
def child(robot):
    robot.app.store.add_player("", ("bee", "green"), is_child=True)
    home(robot)
    return robot


def home(robot):
    robot.app.go_home()
    robot.wait()


def lose(robot, sitting, chair=0):
    """The person in this chair takes nothing."""
    while not (game := sitting.game).is_over:
        is_loser = sitting.chair_of(game.turn) == chair and not game.view(game.turn).offer_is_open
        sitting.play(
            Move(game.hands[game.turn][0]) if is_loser else choose_move(game.view(game.turn), "easy", 1)
        )
    robot.app.store.save(sitting)
    return sitting


def table_of(sitting):
    return sitting.players, sitting.game.rules, sitting.target, sitting.head_start, sitting.open_hands


@pytest.mark.parametrize("rules", [TABLIC, replace(TABLIC, highest=10), times_tables([3, 7])])
def test_home_and_new_game_bring_back_the_whole_table_after_a_game_with_an_animal(robot, rules):
    last = Sitting.start((Player(), MAMA), rules, target=6, head_start=(2, 0), open_hands=True, number=1)
    lose(robot, last)
    lose(robot, robot.app.one_click_game())
    home(robot)
    assert robot.part("table").label.endswith("Wins so far: Host\xa00, Mama\xa01.")
    robot.press("table")
    assert table_of(robot.game.sitting) == table_of(last)
    assert (robot.game.sitting.first, robot.game.sitting.earlier) == (1, ())
    lose(robot, robot.app.one_click_game())
    home(robot)
    robot.press("cards", "table:0", "start")
    assert table_of(robot.game.sitting) == table_of(last)


def test_new_game_opens_with_the_last_pack_and_head_start_until_someone_else_sits_down(robot):
    last = lose(robot, Sitting.start((Player(), MAMA), Rules(highest=10), head_start=(4, 0)))
    robot.press("cards", "start")
    assert table_of(robot.game.sitting) == table_of(last)
    home(robot)
    robot.press("cards", "seat:2", "player:hard", "start")
    assert robot.game.sitting.head_start == ()


def test_a_waiting_game_is_at_its_table_and_play_still_deals_one_with_an_animal(robot):
    waiting = played(Sitting.start((Player(), MAMA), Rules(), number=1), 3)
    robot.app.store.save(waiting)
    home(robot)
    assert robot.part("alone").label == "Play: One deal with Bear · rated"
    robot.key(pygame.K_RETURN)
    assert robot.game.sitting.id == waiting.id


def test_a_waiting_game_goes_on_under_todays_names(child):
    child.press("together", "visitor", "adult")
    child.play_deal(moves=1)
    begun, store = child.game.sitting, child.app.store
    store.profiles.edit(store.profile_id, name="Ana")
    home(child)
    child.press("table")
    child.play_deal(moves=1)
    (waiting,) = store.games.to_continue()
    assert (waiting.id, waiting.chairs[0].name, waiting.moves) == (begun.id, "Ana", 2)


def test_the_guest_is_named_where_he_sits_and_keeps_his_wins(robot):
    lose(robot, Sitting.start((Player(), MAMA), Rules()), chair=1)
    robot.press("cards", "seat:0", "edit", "picture:horse")
    robot.type("Tata")
    robot.press("save")
    assert says(robot, "Wins so far: Tata\xa01, Mama\xa00.")
    robot.press("start")
    profile = robot.app.store.profile
    assert (profile.name, profile.picture, robot.game.sitting.players[0]) == (
        "Tata",
        "horse",
        player_of(profile),
    )
    assert not robot.app.is_learner


def test_a_child_seats_someone_without_a_letter_who_is_named_on_another_day(child):
    child.press("together", "visitor", "picture:stork", "adult")
    assert [sitter.name for sitter in child.table.options.seating.sitters] == ["Little Bee", "Stork"]
    lose(child, child.game.sitting)
    home(child)
    child.press("together", "cards", "seat:2", "edit")
    child.type("Bunica")
    child.press("save", "start")
    home(child)
    assert child.part("table").label == "Continue. Wins so far: Little Bee\xa00, Bunica\xa01."


def test_her_head_start_grows_with_her_losses_and_her_pack_with_the_path(child):
    store = child.app.store
    child.press("together", "visitor", "adult")
    first = lose(child, child.game.sitting)
    child.app.replace(CountScene(child.app, first))
    child.wait()
    child.press("skip")
    child.wait(1)
    child.press("again")
    second = child.game.sitting
    assert second.head_start[0] == first.head_start[0] + 2
    assert (second.earlier, second.first) == ((), 1)
    lose(child, second)
    home(child)
    child.press("together", "cards", "start")  # As a parent does, to give someone a name.
    lose(child, child.game.sitting)
    store.add_attempts(store.profile_id, [STRETCHES[1].stops[0].made_next()])
    home(child)
    child.press("table")
    assert (child.game.sitting.players, child.game.sitting.game.rules.highest) == (first.players, 10)


def test_a_parent_sees_the_suggestion_and_one_set_by_hand_stays(robot):
    ana = robot.app.store.add_player("Ana", ("bee", "red"), is_child=True, plays=False)
    robot.press("cards", "seat:2", f"player:{ana.id}", "start")
    none, suggested = robot.game.sitting.head_start
    assert none == 0 < suggested
    home(robot)
    robot.press("cards", "head_start", "less:1")
    assert robot.part("even").state == "off"
    robot.press("done", "start")
    lose(robot, robot.game.sitting, chair=1)
    home(robot)
    robot.press("table")
    assert robot.game.sitting.head_start == (0, suggested - 1)


def test_a_child_who_loses_at_her_parents_table_hears_who_won_and_what_she_did(robot):
    ana = robot.app.store.add_player("Ana", ("bee", "red"), is_child=True, plays=False)
    lost = lose(robot, Sitting.start((MAMA, player_of(ana)), Rules(), number=1, first=1), chair=1)
    robot.app.push(CountScene(robot.app, lost))
    (heard,) = robot.voice.heard
    assert heard.text == "Mama wins! Ana! You played to the very end. Well done!"
    assert heard.clips[:2] == ("the-winner-is", "kitty")
    assert "little-bee" in heard.clips


def name(robot, place, called, answer):
    robot.press(f"seat:{place}", "plus")
    robot.type(called)
    robot.press(answer)


def test_a_child_who_is_named_at_the_table_is_a_player_once_and_is_told_why_she_starts_ahead(robot):
    store, why = robot.app.store, "A head start for Ilinca, so that everyone has a chance."
    hosts = lose(robot, robot.app.one_click_game())
    robot.press("cards")
    name(robot, 2, "Bunicul", "adult")
    name(robot, 1, "Ilinca", "child")
    name(robot, 1, "ilinca", "namesake")
    people = {each.name: store.needs(each.id).is_learner for each in store.profiles.all()}
    assert people == {"Bunicul": False, "Ilinca": True}
    assert (store.profile, store.games.ids(None)) == (None, {hosts.id})
    assert says(robot, why)
    robot.press("start")
    robot.settle()
    assert robot.table.note == why
    assert [bool(points) for points in robot.game.sitting.head_start] == [False, True, False]


def test_enter_after_a_name_does_not_say_who_is_a_child(robot):
    robot.press("cards", "seat:2", "plus")
    robot.type("Ilinca")
    robot.key(pygame.K_RETURN)
    assert (robot.has("child"), robot.app.store.profiles.all()) == (True, [])


def test_the_start_asks_who_is_playing_only_once_someone_else_may_be(robot):
    profiles = robot.app.store.profiles
    robot.press("cards")
    name(robot, 2, "Dan", "visiting")
    name(robot, 1, "Bunicul", "adult")
    (grandfather,) = profiles.all()
    assert not profiles.has_others_who_play
    profiles.choose(grandfather.id)
    profiles.choose(None)
    assert profiles.has_others_who_play


@pytest.mark.parametrize("is_stored", [True, False])
def test_a_new_name_is_kept_with_her_wins_though_no_game_is_started(robot, is_stored):
    store = robot.app.store
    store.add_player("Dan", ("dog", "red"), is_child=False)
    mama = (
        player_of(store.add_player("Mama", ("cat", "red"), is_child=False, plays=False))
        if is_stored
        else MAMA
    )
    lose(robot, Sitting.start((robot.app.person, mama), Rules()))
    robot.press("cards", "seat:2", "edit")
    robot.type(" Ana")
    robot.press("save" if is_stored else "adult")
    assert says(robot, "Wins so far: Dan\xa00, Mama Ana\xa01.")
    home(robot)
    assert robot.part("table").label.endswith("Wins so far: Dan\xa00, Mama Ana\xa01.")


@pytest.mark.parametrize("moves", [0, 3, 99])
def test_a_game_among_people_leaves_her_own_waiting_unless_she_gave_that_up(robot, moves):
    store, own = robot.app.store, played(robot.app.one_click_game(), 4)
    store.save(own)
    store.save(played(Sitting.start((Player(), MAMA), Rules(), number=1), moves))
    home(robot)
    assert robot.app.scene.unfinished.id == own.id
    store.games.give_up(own.id)
    home(robot)
    assert robot.app.scene.unfinished is None


def test_the_grown_up_who_has_no_name_is_offered_to_his_child(robot):
    game = lose(robot, robot.app.one_click_game())
    robot.app.store.add_player("", ("bee", "green"), is_child=True)
    home(robot)
    robot.press("together", "guest", "save")
    store, (_child, parent) = robot.app.store, robot.game.sitting.players
    assert (robot.app.is_learner, store.needs(parent.profile).is_learner) == (True, False)
    assert game.id in store.games.ids(parent.profile)
