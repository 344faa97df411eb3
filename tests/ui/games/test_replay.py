from copy import copy
from itertools import combinations

import pygame
import pytest

from build_scripts.gallery.audit import faults
from build_scripts.gallery.tours.count import to_result
from build_scripts.gallery.tours.games import played
from tabinet.learning.coaching.outcomes import final_score
from tabinet.learning.coaching.remarks import remarks_on, try_move
from tabinet.learning.coaching.words import move_label
from tabinet.learning.journey import FEAST
from tabinet.play.sight import Sight
from tabinet.play.sitting import Player, Sitting
from tabinet.rules import Move, Rules
from tabinet.rules.legality import must_keep
from tabinet.storage.records import read_record
from tabinet.ui.scenes.history.replay import ReplayScene
from tabinet.ui.scenes.playing.count import CountScene
from tabinet.ui.table.steps import StepKind
from tests.storage.support import write_record
from tests.ui.games.support import deal, drop, files_of, fumble, says

TABLE = (Player(level="easy"), Player(), Player(level="easy"), Player(level="easy"))


def shows(robot, game):
    sight = robot.table.board.sight
    return sight == Sight.of(game, sight.open_seats)


def slide_to(robot, moves):
    timeline = robot.part("timeline")
    return timeline.x(moves), timeline.box.centery


def test_steps_by_buttons_and_by_keys(robot):
    sitting = deal()
    robot.sit(sitting)
    for name, key, moves in [
        ("next", pygame.K_RIGHT, (1, 2)),
        ("previous", pygame.K_END, (1, 49)),
        ("previous", pygame.K_LEFT, (48, 47)),
        ("next", pygame.K_HOME, (48, 0)),
        ("previous", pygame.K_LEFT, (0, 0)),
    ]:
        robot.press(name)
        robot.settle()
        assert shows(robot, sitting.games[moves[0]])
        robot.key(key)
        robot.settle()
        assert shows(robot, sitting.games[moves[1]])


def test_impatient_steps_skip_no_move_and_pile_up_no_animation(robot):
    sitting = deal()
    robot.sit(sitting)
    for _step in range(20):
        robot.key(pygame.K_RIGHT)
    robot.wait_until(lambda: not robot.table.board.is_busy, seconds=8)
    assert shows(robot, sitting.games[20])
    assert says(robot, "Move 21 of 49")


def test_plays_itself_with_the_real_animations_and_pauses(robot):
    sitting, kinds = deal(rules=Rules(highest=5)), set()
    robot.sit(sitting)
    scene = robot.app.scene
    robot.after_frame = lambda: kinds.add(robot.table.board.step.kind)
    robot.press("play")
    robot.wait_until(lambda: scene.shown == 3)
    robot.press("play")
    robot.wait(10)
    assert shows(robot, sitting.games[3])
    robot.press("play")
    robot.wait_until(lambda: not scene.is_playing)
    assert shows(robot, sitting.game)
    assert kinds >= {StepKind.PLAYED, StepKind.TAKEN, StepKind.LAID, StepKind.DEALT}
    robot.settle()
    assert not scene.update(0.1)


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_all_hands_lie_open_and_no_card_covers_another(robot, seats):
    robot.sit(deal(players=TABLE[:seats], rules=Rules(offer=False)))
    board = robot.table.board
    others = [card for seat in range(seats) if seat != 1 for card in board.sight.hand(seat)]
    assert len(others) == 6 * (seats - 1)
    poses = [board.pose_of(card) for card in others]
    assert all(pose.face == 1 and pose.width >= 44 for pose in poses)
    assert not any(one.box.inflate(-1, -1).colliderect(other.box) for one, other in combinations(poses, 2))
    furniture = [board.layout.lane, board.layout.scoreboard, *(place.name for place in board.layout.places)]
    assert all(pose.box.inflate(-1, -1).collidelist(furniture) < 0 for pose in poses)
    robot.press("hands")
    robot.settle()
    assert not set(others) & set(board.sprites.by_piece)


def test_up_and_down_reach_every_button(robot):
    robot.sit(deal())
    reached = set()
    for _press in robot.app.scene.targets:
        robot.key(pygame.K_DOWN)
        reached.add(robot.app.scene.focused.name)
    assert reached == {"next", "play", "hint", "again", "hands", "export", "back"}


def test_the_count_leads_back_and_not_into_an_old_match(robot):
    robot.sit(deal(target=101))
    robot.key(pygame.K_END)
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
    robot.press("next", "hands", "hint", "play", "previous")
    robot.key(pygame.K_END)
    robot.press("review", "retry:1", "hint", "back", "back", "count", "skip")
    drop(robot, tmp_path / "other.json")
    robot.press("next", "back")
    assert (files_of(store), sitting) == (before, original)


def test_the_timeline_is_dragged_and_stops_at_both_ends(robot):
    robot.sit(sitting := deal())
    robot.carry(slide_to(robot, 0), slide_to(robot, 30))
    assert shows(robot, sitting.games[30])
    for x, moves in ((5000, 49), (-50, 0), (slide_to(robot, 12)[0], 12)):
        robot.move((x, 10))
        assert robot.app.scene.shown == moves
    robot.up((0, 0))
    robot.move(slide_to(robot, 40))
    robot.settle()
    assert shows(robot, sitting.games[12])


def test_mistakes_are_marked_and_each_shows_its_reason_and_the_best_moves(robot):
    robot.sit(sitting := deal())
    own = [remark for remark in remarks_on(sitting.games) if remark.verdict.seat == 0]
    mistakes = [remark for remark in own if not remark.is_right]
    assert len(mistakes) > 3
    assert set(mistakes) <= set(robot.part("timeline").marked)
    for remark in mistakes:
        played, best = remark.verdict.played, remark.verdict.best
        x, y = slide_to(robot, remark.verdict.move)
        robot.click((x + 6, y))
        assert says(robot, remark.in_full(Rules()))
        assert robot.table.hinted == [card for card in (played.card, *played.taken) if card]
        robot.press("hint")
        score = f": {final_score(remark.fork.better)}" if remark.verdict.exact else ""
        assert robot.part("best:1").label == f"{move_label(best, Rules())}, the best{score}"
        assert f"{move_label(played, Rules())}, played: {remark.value}" in robot.labels()
        robot.press("hint")


@pytest.mark.parametrize("moves", [3, 4, 45])
def test_any_move_can_be_tried_and_one_press_leads_back_with_nothing_stored(robot, moves):
    sitting = deal()
    game, before = sitting.games[moves], files_of(robot.app.store)
    tried = Move(
        next(card for card in game.hands[game.turn] if card.value != sitting.game.moves[moves].card.value)
    )
    remark = try_move(game.view(game.turn), tried)
    robot.app.go.replay(sitting, moves)
    robot.settle()
    robot.make(tried)
    robot.wait()
    assert robot.part("line:first").label.startswith("Your try")
    assert says(robot, remark.headline)
    robot.key(pygame.K_END)
    assert robot.table.board.sight.history[moves:] == remark.fork.played.turns
    robot.press("back")
    robot.settle()
    assert shows(robot, game)
    assert not robot.table.selection
    assert files_of(robot.app.store) == before


def test_a_listed_move_is_played_out_and_a_hidden_hand_has_no_list(robot):
    robot.app.go.replay(deal(), 3)
    robot.wait()
    robot.press("hint", "best:1")
    assert [part.name for part in robot.app.scene.targets if part.name.startswith("line:")] == ["line:first"]
    robot.press("done", "hands", "next")
    robot.settle()
    assert not robot.has("best:1")


def test_the_wheel_steps_through_the_deal_and_the_timeline_says_where_it_is(robot):
    sitting = deal()
    robot.sit(sitting)
    for way, moves in ((-1, 0), (1, 1), (1, 2), (1, 3), (-1, 2)):
        robot.wheel(way)
        assert robot.part("timeline").label == f"Moves played: {moves} of 49"
    robot.settle()
    assert shows(robot, sitting.games[2])


def test_page_keys_go_from_mark_to_mark(robot):
    robot.sit(deal())
    marks = [each.verdict.move for each in robot.part("timeline").marked if each.verdict.seat == 0]
    marks = [move for move in marks if move]
    for key, expected in ((pygame.K_PAGEDOWN, 0), (pygame.K_PAGEDOWN, 1), (pygame.K_PAGEUP, 0)):
        robot.key(key)
        assert robot.app.scene.shown == marks[expected]


@pytest.mark.parametrize("moves", [1, 21, 22])
def test_play_goes_on_from_any_move_as_a_repeated_and_helped_deal(robot, moves):
    sitting = deal(target=101)
    robot.app.store.save(sitting)
    robot.app.go.replay(sitting, moves)
    robot.wait()
    robot.press("play_on")
    again = robot.game.sitting
    assert again.games[: moves + 1] == sitting.games[: moves + 1]
    assert (again.repeated, again.helped, again.target) == (True, True, None)
    assert again.id != sitting.id
    assert robot.play_deal(moves=1)
    assert len(sitting.games) == 50


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_random_input_keeps_the_table_at_the_move_that_it_names(robot, seats):
    sitting = deal(players=TABLE[:seats])
    replay = ReplayScene(robot.app, sitting)
    fumble(robot, seats, [lambda app: app.push(replay)], steps=150)
    robot.app.go_home(replay)
    replay.is_playing = False
    robot.settle()
    assert shows(robot, sitting.games[replay.shown])


# Playing again and saving.


def open_replay(robot, sitting):
    robot.app.go.replay(sitting)
    robot.wait()


@pytest.mark.parametrize("where", [pygame.K_HOME, pygame.K_END])
def test_the_same_deck_is_played_again_as_a_new_game(robot, where):
    sitting = deal(4321)
    open_replay(robot, sitting)
    robot.key(pygame.K_END)
    robot.settle()
    assert says(robot, "4321")
    robot.key(where)
    robot.settle()
    robot.press("again")
    again = robot.app.scene.sitting
    assert (again.games[0], again.people) == (sitting.games[0], [0])
    assert again.id != sitting.id


def test_a_small_deal_offers_a_file_since_its_number_would_give_other_cards(robot):
    open_replay(robot, deal(4321, rules=Rules(highest=5)))
    robot.key(pygame.K_END)
    robot.settle()
    assert says(robot, "Save it to a file")
    assert not says(robot, "4321")


def test_watching_again_does_not_lengthen_the_way_back(robot):
    robot.app.go_home(CountScene(robot.app, deal()))
    robot.wait()
    to_result(robot)
    robot.press("eye")
    robot.key(pygame.K_END)
    robot.settle()
    robot.press("count", "eye")
    assert (len(robot.app.scenes), robot.app.scene.shown) == (3, 0)


def test_export_says_where_the_record_is_and_offers_the_folder(robot, opened):
    sitting, folder = deal(), robot.app.store.exports.folder
    open_replay(robot, sitting)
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
    open_replay(robot, deal())
    robot.press("export")
    assert robot.app.scene.icon == "warning"


@pytest.mark.parametrize("is_ready", [False, True])
def test_a_child_who_is_not_ready_for_the_fox_gets_a_plain_replay(robot, is_ready):
    robot.app.change_settings(table="learner")
    robot.app.store.add_attempts(None, [FEAST.made_next()] * is_ready)
    robot.sit(deal())
    robot.wait()
    assert ("Best moves" in robot.labels(), bool(robot.part("timeline").marked)) == (is_ready, is_ready)
    robot.key(pygame.K_END)
    robot.settle()
    assert robot.has("review") == is_ready


@pytest.mark.parametrize("language", ["en", "ro"])
def test_with_large_text_the_best_moves_and_a_long_name_cover_no_card(robot, language):
    robot.app.change_settings(large_cards=True, language=language)
    name = "Ana-Maria Constantinescu"
    sitting = played(Sitting.start((Player(name), Player("Ion")), Rules(highest=5), number=2))
    robot.app.go.replay(sitting)
    for shows_best in (False, True):
        for move in range(1, robot.app.scene.last):
            robot.app.scene.go_to(move)
            robot.wait()
            above = [part for part in robot.app.scene.parts if part.name.startswith(("best:", "speech"))]
            assert min(part.box.top for part in above) >= robot.table.board.grid.box.bottom
            assert shows_best or sitting.games[move].turn or says(robot, f"· {name}:")
        assert faults(robot.app) == []
        robot.press("hint")


def test_a_forced_keep_is_no_choice_and_no_button_covers_lay_down(robot):
    deals = (
        Sitting.start((Player(), Player(level="easy")), Rules(), number=number) for number in range(1, 20)
    )
    sitting = played(next(each for each in deals if must_keep(each.game.view(0))), 3)
    robot.app.go.replay(sitting)
    robot.settle()
    assert (says(robot, "No choice here"), says(robot, "keep the cards")) == (True, False)
    robot.press("next")
    robot.settle()
    robot.click(robot.at(sitting.games[1].hands[0][0]))
    robot.settle()
    slot = robot.part("lay_down")
    assert [
        part for part in robot.app.scene.targets if part.role == "button" and part.box.colliderect(slot.box)
    ] == [slot]
