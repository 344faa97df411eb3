import pygame
import pytest
from pygame.event import Event

from build_scripts.gallery.tours.count import to_result
from build_scripts.gallery.tours.table import before_a_tabla, in_progress
from tabinet import Card, Game, Move, Rules
from tabinet.play.scoreboard import Scoreboard
from tabinet.play.sight import Sight
from tabinet.play.sitting import Player, Sitting
from tabinet.rules import KEEP
from tabinet.rules.legality import must_keep
from tabinet.rules.positions import position
from tabinet.ui.scenes.playing.count import CountScene
from tabinet.ui.table.steps import StepKind

BEAR = Player(level="easy")


@pytest.mark.parametrize(
    "players",
    [(Player(), BEAR), (Player("Ana"), BEAR, Player("Ion")), (BEAR, Player(), Player(level="hard"), BEAR)],
    ids=["two", "three", "four"],
)
def test_a_whole_game_by_dragging_and_clicking(robot, players):
    sitting = Sitting.start(players, Rules(), number=len(players))
    robot.sit(sitting)
    made = robot.play_deal()
    game = Game.start(sitting.game.deck, len(players))
    for move in sitting.game.moves:
        game = game.apply(move)
    decided = game.history[must_keep(sitting.games[0].view(0)) :]
    assert made == [turn.move for turn in decided if turn.seat in sitting.people]
    assert isinstance(robot.app.scene, CountScene)
    assert {"deal", "pick", "sum", "capture", "cow"} <= set(robot.sounds.heard)
    to_result(robot)
    assert tuple(map(robot.app.scene.counting.total, range(len(game.scores)))) == game.scores
    robot.press("again")
    assert Scoreboard.of(robot.game.sitting).totals == game.scores


def test_home_deals_cards_in_one_click(robot):
    robot.press("play")
    robot.settle()
    assert len(robot.table.board.sight.hand(0)) == (4 if robot.has("keep") else 6)


def test_an_offer_that_must_be_kept_is_shown_and_goes_on_by_itself(robot):
    robot.app.go.play(sitting := Sitting.start((Player(), BEAR), Rules(), number=3))
    robot.wait_until(lambda: robot.table.note)
    assert (robot.table.note, robot.has("refuse")) == ("Keep them: two or more of them score.", False)
    assert len(robot.table.board.sight.hand(0)) == 4
    robot.settle()
    assert (sitting.game.moves, robot.has("undo")) == ((KEEP,), False)


def face_up_hands(robot):
    shown = {piece for piece, sprite in robot.table.board.sprites.by_piece.items() if sprite.pose.face > 0.5}
    return {seat for seat, hand in enumerate(robot.game.sitting.game.hands) if shown & set(hand)}


def test_the_curtain_hides_every_hand_and_impatient_clicks_never_lift_it(robot):
    robot.sit(Sitting.start((Player("Ana"), Player("Ion")), Rules(offer=False), number=1))
    button = robot.part("lift").box.center
    assert face_up_hands(robot) == set()
    robot.press("lift")
    assert face_up_hands(robot) == {0}
    robot.make(Move(robot.game.sitting.game.hands[0][0]))
    for _click in range(30):
        robot.click(button)
        robot.wait(0.1)
    assert (face_up_hands(robot), robot.part("lift").state) == (set(), "unavailable")
    robot.press("lift")
    assert face_up_hands(robot) == {1}


@pytest.mark.parametrize("gap", [0.1, 0.4])
def test_a_double_click_undoes_or_redoes_one_turn_and_clicks_that_go_on_do_more(robot, gap):
    robot.app.change_settings(rated=False)
    robot.sit(sitting := Sitting.start((Player(), BEAR), Rules(offer=False), number=1))
    robot.play_deal(moves=3)
    robot.settle()

    def moves_after(name, clicks):
        point = robot.part(name).box.center
        for _click in range(clicks):
            robot.click(point)
            robot.wait(gap)
        robot.settle()
        return sitting.cursor

    assert [moves_after(name, 2) for name in ("undo", "undo", "redo")] == [4, 2, 4]
    assert moves_after("undo", 9) == 0


def test_undo_and_redo_move_the_cards_and_mark_the_game(robot):
    robot.app.change_settings(rated=False)
    robot.sit(sitting := Sitting.start((Player(), BEAR), Rules(offer=False), number=1))
    start, card = sitting.game, sitting.game.hands[0][0]
    home = robot.at(card)
    robot.make(Move(card))
    robot.settle()
    later = sitting.game
    robot.click(robot.part("undo").box.center)
    assert robot.table.board.sprites.are_moving
    robot.settle()
    assert (sitting.game, robot.at(card), sitting.helped) == (start, home, True)
    robot.key(pygame.K_y, pygame.KMOD_CTRL)
    robot.settle()
    assert robot.table.board.sight == Sight.of(later)


def test_a_tabla_flips_face_up_across_the_pile_and_a_lifted_one_flips_back(robot):
    robot.sit(in_progress(before_a_tabla()))
    board, faces = robot.table.board, {"9S": [], "7S": []}
    robot.pick("QH 9S 4D 6C 7D")
    robot.wait_until(lambda: board.step.kind is StepKind.TABLA)
    for _frame in range(20):
        for name, seen in faces.items():
            seen.append(board.sprites.by_piece[Card.parse(name)].pose.face)
        robot.frame()
    assert (faces["9S"][0], faces["9S"][-1], board.pose_of(Card.parse("9S")).angle) == (0, 1, 90)
    assert (faces["7S"][0], faces["7S"][-1]) == (1, 0)
    assert all(len(set(seen)) > 5 for seen in faces.values())
    assert "lifts the other side" in robot.table.note
    assert robot.app.settings.tabla_explained


def test_with_reduced_motion_no_card_travels(robot):
    robot.app.change_settings(reduced_motion=True, tabla_explained=True)
    robot.sit(in_progress(before_a_tabla()))
    moving = []
    robot.after_frame = lambda: moving.append(robot.table.board.sprites.are_moving)
    robot.pick("QH 9S 4D 6C 7D")
    robot.settle()
    assert moving
    assert not any(moving)


def test_the_nudge_stops_a_missed_capture_once(robot):
    robot.app.change_settings(nudge=True, table="learner")
    robot.sit(sitting := in_progress(position("9H 3C", "4H 4S", table="4D 5S")))
    robot.make(Move.parse("3C"))
    assert (sitting.game.moves, robot.table.note) == ((), "You can take something. Look again!")
    robot.click(robot.part("lay_down").box.center)
    assert sitting.game.moves == ()  # That was the rest of a double click.
    robot.press("lay_down")
    assert sitting.game.moves[0] == Move.parse("3C")


def test_an_illegal_lay_down_says_why(robot):
    robot.sit(sitting := in_progress(position("9H 3C", "4H", table="4D 5S", rules=Rules(must_capture=True))))
    robot.make(Move.parse("3C"))
    assert (sitting.game.moves, robot.table.note) == ((), "House rule: if you can take, you must.")


def test_hints_come_in_steps_and_a_hinted_capture_is_logged_as_such(robot):
    robot.app.change_settings(table="learner")
    robot.sit(sitting := in_progress(position("QH 3C", "4H 4S", table="6C 7D KS")))
    notes = []
    for _step in range(4):
        robot.press("hint")
        notes.append(robot.table.note)
    assert notes[2:] == ["7 + ? = 13", "7 + 6 = 13"]
    robot.pick("QH 6C 7D")
    assert sitting.helped
    assert [attempt.outcome for attempt in robot.app.store.attempts(None)] == ["hinted"]


def test_home_continues_at_the_same_move(robot):
    robot.sit(sitting := Sitting.start((Player(), BEAR), Rules(), number=1, target=101))
    robot.play_deal(moves=3)
    robot.press("menu", "home", "play")
    assert (robot.game.sitting.game, robot.game.sitting.target) == (sitting.game, 101)


def test_a_bad_file_dropped_on_the_window_is_a_message_and_changes_nothing(robot, tmp_path):
    robot.sit(sitting := Sitting.start((Player(), BEAR), Rules(), number=2))
    (path := tmp_path / "ș ț.json").write_text('{"format": 1, "players": 2, "deck": [')
    robot.app.handle(Event(pygame.DROPFILE, file=str(path)))
    robot.frame()
    assert "ș ț.json" in robot.app.scene.text
    robot.key(pygame.K_ESCAPE)
    robot.wait()
    robot.make(KEEP)
    assert sitting.game.moves == (KEEP,)
