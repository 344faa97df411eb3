"""The final count."""

from collections.abc import Iterator

from build_scripts.gallery.tours.table import CROWD
from build_scripts.robot import Robot
from tabinet.opponents import choose_move
from tabinet.play.sitting import Player, Sitting
from tabinet.rules import Rules
from tabinet.ui.scenes.playing.count import CountScene


def _finish(robot: Robot, sitting: Sitting, level: str = "medium") -> None:
    while not (game := sitting.game).is_over:
        sitting.play(choose_move(game.view(game.turn), sitting.mover.level or level, seed=1))
    robot.app.store.save(sitting)
    robot.app.go_home(CountScene(robot.app, sitting))
    robot.wait()


def tour(robot: Robot) -> Iterator[str]:
    duel = (Player(), Player(level="beginner"))
    _finish(robot, Sitting.start(duel, Rules(), number=1))
    robot.press("count")
    robot.wait(2)
    yield "counting"
    robot.press("own", "count")
    robot.wait(2)
    robot.press("digit:9", "check")
    yield "own-total"
    robot.press("give_up")
    yield "won"
    for _again in range(2):
        _finish(robot, Sitting.start(duel, Rules(), number=1))
    robot.press("skip")
    robot.wait(4)
    yield "next-level"
    _finish(robot, Sitting.start(CROWD, Rules(), number=4, target=101), "easy")
    robot.press("skip")
    robot.wait(4)
    yield "teams-in-a-match"
    _finish(robot, Sitting.start(CROWD, Rules(teams=False, most_cards=3, highest=10), number=4))
    robot.press("skip")
    robot.wait(4)
    yield "four-sides"
