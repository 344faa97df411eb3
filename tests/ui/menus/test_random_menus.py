from random import Random

import pytest

from tabinet.ui.scenes.playing.count import CountScene
from tests.ui.games.support import KEYS, deal


@pytest.mark.parametrize("seed", range(2))
def test_random_input_breaks_no_menu_and_no_count(robot, seed):
    chance, app, seen = Random(seed), robot.app, set()
    app.store.profiles.create("Ana")
    counts = [
        lambda target=target: app.push(CountScene(app, deal(seed + 1, target=target))) for target in (None, 9)
    ]
    for step in range(300):
        module = type(app.scene).__module__
        if len(app.scenes) == 1 or not (".setup." in module or module.endswith("count")) or step % 40 == 0:
            app.go_home()
            chance.choice([app.go.new_game, app.go.new_game, app.go.settings, *counts])()
            robot.wait()
        seen.add(type(app.scene).__name__)
        if chance.random() < 0.75:
            robot.click(chance.choice(app.scene.targets).box.center)
        else:
            robot.key(chance.choice(KEYS))
        robot.wait(chance.choice([0, 0.35, 0.35]))
        if step % 10 == 0:
            app.draw()
    assert {"NewGameScene", "SeatChoiceScene", "SettingsScene", "CountScene"} <= seen
