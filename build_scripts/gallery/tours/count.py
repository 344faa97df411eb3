"""The final count."""

from collections.abc import Iterator
from dataclasses import replace

from build_scripts.robot import Robot
from tabinet.opponents import choose_move
from tabinet.play.sitting import Player, Sitting
from tabinet.rules import Rules
from tabinet.ui.scenes.playing.count import CountScene

_DUEL = (Player(), Player(level="beginner"))
_CROWD = (
    Player("Ștefănuț", picture="hedgehog"),
    *(Player(level=level) for level in ("medium", "easy", "easy")),
)


def finish(robot: Robot, sitting: Sitting, level: str = "medium") -> CountScene:
    """Play the deal out at once, and open its count."""
    while not (game := sitting.game).is_over:
        sitting.play(choose_move(game.view(game.turn), sitting.mover.level or level, seed=1))
    robot.app.store.save(sitting)
    robot.app.go_home(count := CountScene(robot.app, sitting))
    robot.wait()
    return count


def to_result(robot: Robot) -> None:
    """Skip whatever is left of the count, and wait until its buttons can be pressed."""
    count = robot.app.scene
    assert isinstance(count, CountScene), count
    if not count.is_announced:
        robot.press("skip")
    robot.wait_until(lambda: count.awaits_press)


def _result(robot: Robot, sitting: Sitting, level: str = "medium") -> None:
    finish(robot, sitting, level)
    to_result(robot)
    robot.wait(4)


def with_lifted_tablas() -> Sitting:
    """Once `finish` has played it, each side has lost a tablă, and one has none left."""
    return Sitting.start(_DUEL, Rules(), number=12)


def tour(robot: Robot) -> Iterator[str]:
    teams = replace(Sitting.start(_CROWD, Rules(), number=4, target=101), earlier=((40, 52),))
    four = Sitting.start(
        _CROWD, Rules(teams=False, most_cards=3), number=4, target=21, head_start=(20, 0, 0, 5)
    )
    for _again in range(3):
        _result(robot, Sitting.start(_DUEL, Rules(), number=1))
    yield "next-level"
    _result(robot, teams, "easy")
    yield "short-in-a-match"
    _result(robot, four)
    robot.press("last_deal")
    yield "short-four-sides"
    three = Sitting.start(_CROWD[:3], Rules(most_cards=3), number=4, head_start=(0, 2, 0))
    _result(robot, three)
    yield "short-three-sides"
    _result(robot, with_lifted_tablas())
    yield "short-lifted"
    _result(robot, replace(Sitting.start(_DUEL, Rules(), number=1, target=101), earlier=((15, 10),) * 6))
    yield "match-won"
    robot.app.change_settings(running_score=False)
    _result(robot, with_lifted_tablas())
    yield "lifted"
    _result(robot, three)
    yield "three-sides"
    finish(robot, Sitting.start(_DUEL, Rules(), number=1))
    robot.wait(1.5)
    yield "counting"
    _result(robot, teams)
    yield "teams-in-a-match"
    _result(robot, four)
    yield "match-won-of-four"
    robot.press("last_deal")
    yield "four-sides"
    robot.press("table")
    yield "sheet-with-head-start"
    robot.app.change_settings(table="learner")
    finish(robot, Sitting.start(_DUEL, Rules(highest=10), number=5, head_start=(4, 0)))
    yield "learner"
    robot.press("skip")
    robot.wait(4)
    yield "head-start"
    robot.sit(Sitting.start(_DUEL, Rules(), number=1, target=101))
    robot.press("menu", "flag")
    yield "giving-up"
    robot.app.change_settings(table="plain")
    helped = robot.app.store.seated(Sitting.start(_DUEL, Rules(), number=72))
    while helped.stake is None:
        helped.play(choose_move(helped.game.view(helped.game.turn), "beginner", seed=1))
    helped.note_hint(1)
    _result(robot, helped)
    yield "won-with-help"
