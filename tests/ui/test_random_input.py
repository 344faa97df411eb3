import random
from functools import partial

import pygame
import pytest
from pygame.event import Event

from tabinet import Rules
from tabinet.play.sitting import Player, Sitting
from tabinet.rules.family_rules import TABLES, sums_to, times_tables
from tabinet.ui.scenes.playing.game import GameScene

KEYS = [
    getattr(pygame, f"K_{name}")
    for name in ["LEFT", "RIGHT", "UP", "DOWN", "SPACE", "SPACE", "RETURN", "TAB", "h", "1", "3"]
]
SIZES = [(800, 600), (1280, 720), (801, 1000), (1500, 600)]


def random_input(robot, chance):
    def somewhere():
        targets = robot.app.scene.targets
        if targets and chance.random() < 0.75:
            return chance.choice(targets).box.center
        return chance.uniform(-20, robot.app.canvas.box.w + 20), chance.uniform(
            -20, robot.app.canvas.box.h + 20
        )

    acts = {
        lambda: robot.click(somewhere()): 30,
        lambda: robot.drag(somewhere(), somewhere(), steps=2): 15,
        lambda: robot.key(chance.choice(KEYS)): 15,
        lambda: robot.wait(chance.random()): 20,
        lambda: robot.down(somewhere(), chance.choice([1, 1, 2, 3, 4])): 4,
        lambda: robot.up(somewhere()): 4,
        lambda: robot.move(somewhere()): 6,
        lambda: robot.key(chance.choice([pygame.K_z, pygame.K_y]), pygame.KMOD_CTRL): 1,
        lambda: robot.key(chance.choice([pygame.K_ESCAPE, pygame.K_F1])): 1,
        lambda: robot.type(chance.choice("7ș<\0😀 ")): 1,
        lambda: robot.app.handle(Event(pygame.WINDOWFOCUSLOST)): 1,
        lambda: robot.app.resize(pygame.Surface(chance.choice(SIZES))): 0.2,
        robot.app.draw: 3,
    }
    chance.choices(list(acts), list(acts.values()))[0]()


def assert_no_card_is_stuck(robot):
    robot.app.handle(Event(pygame.WINDOWFOCUSLOST))
    robot.settle()
    if isinstance(scene := robot.app.scene, GameScene):
        board = scene.table.board
        assert board.sight == scene.deal.sight
        assert len(board.sprites.by_piece) == len(scene.sitting.game.deck)
        assert all(sprite.pose.depth < 1000 for sprite in board.sprites.by_piece.values())
        assert set(board.choice.picks) <= set(board.sight.table)
        assert board.choice.card in (None, *board.sight.hand(board.sight.turn))


@pytest.mark.parametrize("seed", range(10))
def test_random_input_at_the_table_leaves_no_stuck_card_and_no_move_out_of_turn(robot, monkeypatch, seed):
    chance, by_hand, on_move = random.Random(seed), [], GameScene.on_move

    def watched(scene, move, effort):
        assert scene.sitting.mover.is_person
        assert scene.sitting.game.turn in scene.table.board.sight.open_seats
        assert not scene.table.is_busy
        by_hand.append(move)
        on_move(scene, move, effort)

    monkeypatch.setattr(GameScene, "on_move", watched)
    robot.app.change_settings(
        table="learner" if seed in (4, 7, 9) else "plain",
        speed="fast",
        quick_capture=seed in (1, 8),
        reduced_motion=seed == 2,
        nudge=seed == 3,
    )
    players = (
        Player(),
        Player(level="easy"),
        Player("Ana") if seed > 2 else Player(level="easy"),
        Player(level="medium"),
    )
    rules = Rules(must_capture=seed == 5) if seed < 6 else sums_to(20) if seed < 8 else times_tables(TABLES)
    sitting = Sitting.start(players[: 2 + seed % 3], rules, number=seed)
    robot.app.go.play(sitting)
    for event in range(1500):
        if not isinstance(robot.app.scene, GameScene):
            if sitting.game.is_over:
                sitting = sitting.same_deal()
            robot.app.pop() if robot.app.scene.is_overlay else robot.app.go.play(sitting)
        random_input(robot, chance)
        if event % 100 == 99:
            assert_no_card_is_stuck(robot)
    assert len(by_hand) >= (4 if rules.families else 5)


@pytest.mark.parametrize("seed", range(3))
def test_random_input_that_keeps_off_the_undo_button_never_undoes(robot, seed):
    chance = random.Random(seed)
    robot.app.go.play(Sitting.start((Player(), Player(level="easy")), Rules(), number=seed))
    scene = robot.game
    undo = scene.table.layout.button(1)
    while robot.app.scene is scene and scene.sitting.cursor < 20:
        felt = scene.table.layout.felt
        places = [target.box.center for target in scene.targets if target.name.startswith(("card", "take"))]
        places.append((chance.uniform(felt.left, felt.right), chance.uniform(felt.top, felt.bottom)))
        before = scene.sitting.cursor
        chance.choice(
            [
                partial(robot.click, chance.choice(places)),
                partial(robot.drag, chance.choice(places), chance.choice([*places, undo.center]), 2),
                partial(robot.key, chance.choice([pygame.K_SPACE, pygame.K_RETURN, pygame.K_1, pygame.K_2])),
                partial(robot.wait, chance.random()),
            ]
        )()
        assert scene.sitting.cursor >= before
    assert not scene.sitting.helped


@pytest.mark.parametrize("seed", range(3))
def test_random_input_everywhere_leaves_a_way_home(robot, seed):
    chance, visited = random.Random(seed), set()
    for event in range(1500):
        if event % 75 == 0:
            robot.app.go_home()
        random_input(robot, chance)
        visited.add(type(robot.app.scene))
        assert robot.app.scene.targets
    assert len(visited) >= 6
