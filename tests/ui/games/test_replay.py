from copy import copy
from itertools import combinations

import pygame
import pytest

from tabinet.play.sitting import Player
from tabinet.play.steps import Kind
from tabinet.rules import Rules
from tabinet.storage.records import read_record, write_record
from tabinet.ui.scenes.history.replay import ReplayScene
from tabinet.ui.scenes.playing.count import CountScene
from tests.ui.games.support import deal, drop, files_of, fumble, says

TABLE = (Player(level="easy"), Player(), Player(level="easy"), Player(level="easy"))


def test_steps_by_buttons_and_by_keys(robot):
    sitting = deal()
    robot.sit(sitting)
    for name, key, moves in [
        ("next", pygame.K_RIGHT, (1, 2)),
        ("last", pygame.K_LEFT, (49, 48)),
        ("previous", pygame.K_HOME, (47, 0)),
        ("next", pygame.K_END, (1, 49)),
        ("first", pygame.K_LEFT, (0, 0)),
    ]:
        robot.press(name)
        robot.settle()
        assert robot.table.board.game == sitting.games[moves[0]]
        robot.key(key)
        robot.settle()
        assert robot.table.board.game == sitting.games[moves[1]]


def test_impatient_steps_skip_no_move_and_pile_up_no_animation(robot):
    sitting = deal()
    robot.sit(sitting)
    for _step in range(20):
        robot.key(pygame.K_RIGHT)
    robot.wait_until(lambda: not robot.table.board.is_busy, seconds=8)
    assert robot.table.board.game == sitting.games[20]
    assert says(robot, "Move 20 of 49")


def test_plays_itself_with_the_real_animations_and_pauses(robot):
    sitting, kinds = deal(rules=Rules(highest=5)), set()
    robot.sit(sitting)
    scene = robot.table
    robot.after_frame = lambda: kinds.add(scene.board.step.kind)
    robot.press("play")
    robot.wait_until(lambda: scene.shown == 3)
    robot.press("play")
    robot.wait(10)
    assert scene.board.game == sitting.games[3]
    robot.press("play")
    robot.wait_until(lambda: not scene.is_playing)
    assert scene.board.game == sitting.game
    assert kinds >= {Kind.SUMS, Kind.TAKEN, Kind.LAID, Kind.DEALT}
    robot.settle()
    assert not scene.update(0.1)


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_all_hands_lie_open_and_no_card_covers_another(robot, seats):
    robot.sit(deal(players=TABLE[:seats], rules=Rules(offer=False)))
    board = robot.table.board
    others = [card for seat, hand in enumerate(board.game.hands) if seat != 1 for card in hand]
    assert {board.pose_of(card).face for card in others} == {0}
    robot.press("hands")
    poses = [board.pose_of(card) for card in others]
    assert all(pose.face == 1 and pose.width >= 44 for pose in poses)
    assert not any(one.box.inflate(-1, -1).colliderect(other.box) for one, other in combinations(poses, 2))
    furniture = [box for place in board.layout.places for box in (place.plate, place.pile)]
    assert all(pose.box.inflate(-1, -1).collidelist(furniture) < 0 for pose in poses)
    robot.press("hands")
    assert {board.pose_of(card).face for card in others} == {0}


def test_up_and_down_reach_every_button(robot):
    robot.sit(deal())
    reached = set()
    for _press in robot.table.targets:
        robot.key(pygame.K_DOWN)
        reached.add(robot.table.focused.name)
    assert reached == {"next", "last", "play", "hands", "count", "deal", "back"}


def test_the_count_leads_back_and_not_into_an_old_match(robot):
    robot.sit(deal(target=101))
    robot.press("count", "skip")
    assert isinstance(robot.app.scene, CountScene)
    assert not robot.has("again")
    robot.press("back")
    assert isinstance(robot.app.scene, ReplayScene)


def test_nothing_is_changed_or_stored(robot, tmp_path):
    store, sitting = robot.app.store, deal()
    store.save(sitting)
    write_record(tmp_path / "other.json", deal(2))
    before, original = files_of(store), copy(sitting)
    robot.sit(sitting)
    robot.press("next", "hands", "play", "last", "previous", "count", "skip")
    drop(robot, tmp_path / "other.json")
    robot.press("next", "last", "back")
    assert (files_of(store), sitting) == (before, original)


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_random_input_keeps_the_table_at_the_move_that_it_names(robot, seats):
    sitting = deal(players=TABLE[:seats])
    replay = ReplayScene(robot.app, sitting)
    fumble(robot, seats, [lambda app: app.push(replay)], steps=150)
    robot.app.go_home(replay)
    replay.is_playing = False
    robot.settle()
    assert replay.board.game == sitting.games[replay.shown]


# The deal's options.


def open_deal(robot, sitting):
    robot.app.go.deal(sitting)
    robot.wait()


@pytest.mark.parametrize(("button", "own_seat"), [("again", 0), ("swap", 1)])
def test_the_same_deck_is_played_again_as_a_new_game(robot, button, own_seat):
    sitting = deal(4321)
    open_deal(robot, sitting)
    assert says(robot, "4321")
    robot.press(button)
    again = robot.app.scene.sitting
    assert (again.games[0], again.people) == (sitting.games[0], [own_seat])
    assert again.id != sitting.id


def test_watching_again_does_not_lengthen_the_way_back(robot):
    open_deal(robot, deal())
    robot.press("watch", "next", "deal", "watch")
    assert (len(robot.app.scenes), robot.app.scene.shown) == (3, 0)


def test_export_says_where_the_record_is_and_offers_the_folder(robot, opened):
    sitting, folder = deal(), robot.app.store.exports.folder
    open_deal(robot, sitting)
    robot.press("export")
    (path,) = folder.iterdir()
    assert read_record(path).game == sitting.game
    assert says(robot, path.name)
    assert says(robot, str(folder))
    assert opened.empty()
    robot.press("folder")
    assert opened.get(timeout=10) == folder


def test_an_export_that_fails_is_a_message(robot):
    robot.app.store.flush()
    robot.app.store.exports.folder.write_text("A file is in the folder's place.")
    open_deal(robot, deal())
    robot.press("export")
    assert robot.app.scene.icon == "warning"
