from random import Random

import pygame
import pytest

from build_scripts.gallery.tours.learn import retry
from tabinet.learning.attempts import PUZZLE
from tabinet.learning.journey import SAFE_CARD_STOP, STOPS, Drill, Practice
from tabinet.learning.lessons import Lesson
from tabinet.learning.progress import Progress
from tabinet.play.sitting import Player, Sitting
from tabinet.rules import Rules
from tabinet.ui.scenes.learn.exercise import ExerciseScene
from tabinet.ui.scenes.learn.opening import open_stop

KEYS = (pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN, pygame.K_TAB, pygame.K_SPACE)
RARE_KEYS = (pygame.K_RETURN, pygame.K_RETURN, pygame.K_h, pygame.K_ESCAPE, pygame.K_F1)
SITTING = Sitting.start((Player(), Player(level="easy")), Rules(), number=1)


def any_stop(kind):
    return lambda app, chance: open_stop(
        app, chance.choice([s for s in (*STOPS, SAFE_CARD_STOP) if isinstance(s.activity, kind)])
    )


SCENES = {
    "lessons": any_stop(Lesson),
    "practice": any_stop(Practice),
    "drills": any_stop(Drill),
    "review": lambda app, chance: app.go.review(
        SITTING, [retry("AH 5D", "AS 10D 5C", "5D", "AH x AS 10D")] * 3
    ),
    "path": lambda app, chance: app.go.learn(),
}


def fiddle(robot, chance):
    app = robot.app

    def somewhere():
        if app.scene.targets and chance.random() < 0.85:
            return chance.choice(app.scene.targets).box.center
        return chance.uniform(0, app.canvas.box.w), chance.uniform(0, app.canvas.box.h)

    def resize():
        app.resize(pygame.Surface(chance.choice([(800, 600), (1100, 500)]), depth=32))

    deeds = {
        lambda: robot.click(somewhere()): 40,
        lambda: robot.drag(somewhere(), somewhere(), 2): 15,
        lambda: robot.carry(somewhere(), somewhere(), 2): 4,
        lambda: robot.up(somewhere()): 3,
        lambda: robot.down(somewhere(), pygame.BUTTON_RIGHT): 3,
        lambda: robot.key(chance.choice(KEYS)): 15,
        lambda: robot.key(chance.choice(RARE_KEYS)): 6,
        lambda: robot.wait(chance.uniform(0, 2)): 15,
        lambda: app.handle(pygame.Event(pygame.WINDOWFOCUSLOST)): 1,
        app.draw: 2,
        resize: 0.3,
    }
    chance.choices(list(deeds), list(deeds.values()))[0]()


@pytest.mark.parametrize("name", SCENES)
def test_random_input_breaks_nothing_and_masters_nothing(robot, name):
    app, chance = robot.app, Random(name)
    for deed in range(15_000):
        # A drill opens with a demonstration, which random input takes long to get through.
        if deed >= 1500 and (name != "drills" or app.store.attempts(None)):
            break
        if len(app.scenes) == 1 or ".learn." not in type(app.scenes[1]).__module__:
            app.go_home()
            SCENES[name](app, chance)
        fiddle(robot, chance)
        if isinstance(scene := app.scene, ExerciseScene) and scene.table.awaits_move:
            choice, sight, game = scene.table.selection, scene.table.board.sight, scene.exercise.game
            assert (set(sight.hand(0)), sight.table) == (set(game.hands[0]), game.table)
            assert set(choice.picks) <= set(game.table)
            assert choice.card in (None, *game.hands[0])
    log = app.store.attempts(None)
    assert (
        any(attempt.kind == PUZZLE for attempt in log) == (name in ("practice", "drills")) or name == "path"
    )
    assert Progress(log).stars == 0
