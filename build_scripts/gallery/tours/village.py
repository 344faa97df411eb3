"""The village as it grows, each kind of prize, an errand and the feast."""

from collections.abc import Iterator, Sequence

from build_scripts.robot import Robot
from tabinet.learning.attempts import MISSED, PUZZLE, RIGHT, Attempt
from tabinet.learning.journey import ERRAND, FEAST, GROWN, STOPS, STRETCHES, Stop, growth
from tabinet.learning.rounds import LENGTH
from tabinet.learning.skills import LEVELS
from tabinet.learning.syllabus import CROSSING_TEN
from tabinet.people.profile import SetTask
from tabinet.play.keeping import Logbook
from tabinet.play.stops import Belongings, Prize
from tabinet.ui.scenes.learn.cheer import prize_scene

_STOP_OF = {stop.gift: stop for stop in STOPS}
_BEFORE_THE_FEAST = STOPS[: STOPS.index(FEAST)]
_MOST_ANSWERS = 60


def grow(robot: Robot, gift: str, stage: int = GROWN) -> None:
    """Answer the sums of this gift's round rightly, until it has come to a stage."""
    logbook, stop = Logbook(robot.app.store), _STOP_OF[gift]
    assert stop.skill
    for _answer in range(_MOST_ANSWERS):
        if growth(logbook.progress)[gift] >= stage:
            return
        level, topic = LEVELS - 1, stop.skill.key
        logbook.write(
            Attempt(kind=PUZZLE, topic=topic, outcome=RIGHT, level=level, chance=0.15, occasion=stop.key)
        )
    raise AssertionError(f"{gift} does not grow")


def miss_a_round(robot: Robot, stop: Stop) -> None:
    assert stop.skill
    for _answer in range(LENGTH):
        miss = Attempt(kind=PUZZLE, topic=stop.skill.key, outcome=MISSED, chance=0.15, occasion=stop.key)
        Logbook(robot.app.store).write(miss)


def win(robot: Robot, stop: Stop, finished: Sequence[Stop], grown: Sequence[str] = ()) -> Prize:
    """The prize of a round at this stop, which finishes those stops and makes those gifts grow."""
    logbook = Logbook(robot.app.store)
    before = Belongings.of(logbook.progress)
    for gift in grown:
        grow(robot, gift)
    logbook.write(*(each.finished() for each in finished))
    return Prize.since(before, stop, logbook.progress)


def _growing(stops: Sequence[Stop]) -> list[str]:
    return [stop.gift for stop in stops if stop.skill]


def _show(robot: Robot, prize: Prize) -> None:
    robot.app.go_home()
    robot.app.push(prize_scene(robot.app, prize))
    robot.wait(3)


def _visit(robot: Robot, newest: str = "") -> None:
    robot.app.go_home()
    robot.app.go.village(newest)
    robot.wait()


def _staying(robot: Robot) -> Iterator[str]:
    win(robot, STOPS[3], STOPS[:4])
    grow(robot, "apple-tree", 1)
    _show(robot, win(robot, STOPS[3], [STOPS[3]], ["apple-tree"]))
    yield "grown"
    _show(robot, win(robot, ERRAND, [ERRAND]))
    yield "keepsake"
    _show(robot, win(robot, STOPS[4], [])._replace(is_earned=False))
    yield "with-the-hand"
    win(robot, STOPS[5], [*STOPS[4:6], *[ERRAND] * 8])
    grow(robot, "well", 1)
    _visit(robot)
    yield "ten-keepsakes"
    robot.press("errand")
    yield "errand"
    robot.press("next")
    robot.settle()
    yield "errand-sums"
    robot.app.go_home()
    robot.app.go.learn()
    robot.wait(2)
    yield "path-while-she-stays"
    miss_a_round(robot, STOPS[5])
    win(robot, STOPS[2], [STOPS[2]])
    robot.app.go_home()
    robot.app.go.learn()
    robot.wait(1)
    yield "path-with-an-errand"


def _going_on(robot: Robot) -> Iterator[str]:
    prize = win(robot, STOPS[6], STOPS[6:14], ["well", "haystacks", "ducks"])
    _show(robot, prize._replace(has_leapt=True))
    yield "leap"
    task = SetTask("a1", CROSSING_TEN.key, 6, 0)
    _show(robot, win(robot, Stop(task.id, _STOP_OF["stork"].activity, task=task), []))
    yield "task-done"
    win(robot, FEAST, [*_BEFORE_THE_FEAST[14:], *[ERRAND] * 89], _growing(_BEFORE_THE_FEAST))
    _show(robot, win(robot, FEAST, [FEAST]))
    robot.wait(0.2)
    yield "feast"
    _visit(robot)
    yield "first-quarter"
    robot.press("next")
    yield "second-quarter"
    win(robot, ERRAND, [ERRAND] * 900)
    _visit(robot)
    robot.press("next", "next")
    yield "a-thousand-keepsakes"
    robot.app.go.learn()
    robot.wait()
    robot.press("stretch:1")
    yield "path-grown"


def _beyond_the_village(robot: Robot) -> Iterator[str]:
    """A child who leaps over the whole village."""
    fair = STRETCHES[5].stops
    _show(robot, win(robot, fair[1], STOPS[: STOPS.index(fair[2])])._replace(has_leapt=True))
    yield "long-leap"
    for _host, stops, land in STRETCHES[5:]:
        win(robot, stops[-2], stops[:-1], _growing(stops))
        robot.app.go_home()
        robot.app.go.learn()
        robot.wait(1)
        yield f"path-{land}"
        _show(robot, win(robot, stops[-1], stops[-1:]))
        yield f"end-of-{land}"
        _visit(robot, stops[-1].gift)
        yield f"quarter-{land}"
    robot.app.go.learn()
    robot.wait()
    robot.press("stretch:4")
    yield "path-fox"


def tour(robot: Robot) -> Iterator[str]:
    profiles = robot.app.store.profiles
    profiles.choose(profiles.create("Ana", "rabbit").id)
    yield from _staying(robot)
    yield from _going_on(robot)
    profiles.choose(profiles.create("Radu", "cat").id)
    yield from _beyond_the_village(robot)
