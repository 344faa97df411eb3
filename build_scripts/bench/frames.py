"""The work in a frame at 1920 by 1080: in a whole game, on a full table, and when each scene first shows."""

import statistics
from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import chain

from build_scripts.bench._window import SIZE, Timing, WindowRobot, can_run, robot_on, verdict
from build_scripts.desktop.screen import Screen
from build_scripts.gallery import tours
from build_scripts.gallery.tours.table import fifty_cards, in_progress
from build_scripts.robot import Robot
from tabinet.play.sitting import Player, Sitting
from tabinet.rules import Card, Rules
from tabinet.rules.family_rules import times_tables
from tabinet.rules.sums import best_capture

MOST_WORK, MOST_AT_FIRST = 8, 50
RUNS = 3


def whole_game(robot: Robot) -> None:
    robot.sit(Sitting.start((Player(), *[Player(level="master")] * 3), Rules(), number=5))
    robot.play_deal()
    robot.wait(10)  # The count.


def learners_game(robot: Robot) -> None:
    robot.app.change_settings(table="learner")
    robot.sit(Sitting.start((Player(), Player(level="easy")), Rules(highest=10), number=5))
    robot.play_deal(moves=7)


def number_families(robot: Robot) -> None:
    """At the learner's table, with its rows of dots."""
    robot.app.change_settings(table="learner")
    robot.sit(Sitting.start((Player(), Player(level="easy")), times_tables([6, 7, 8, 9]), number=5))
    robot.play_deal(moves=7)


def full_table(robot: Robot) -> None:
    game, king = fifty_cards(), Card.parse("KS")
    robot.sit(in_progress(game))
    for card in game.table[::7]:
        robot.drag(robot.at(king), robot.at(card), steps=40)
        robot.press("cancel")
    robot.click(robot.at(king))
    for card in best_capture(king, game.table, game.rules):
        robot.click(robot.at(card))
        robot.wait(0.2)
    robot.settle()


def first_showings(tour: str, robot: WindowRobot) -> None:
    # The tours' animations are long, and are not what is measured here.
    robot.frame_seconds, robot.keeps_time = 0.1, False
    for _scene in tours.walk(tour, robot):
        robot.frame()


PLAY = {
    "A four-seat game": whole_game,
    "The learner's table": learners_game,
    "Number families": number_families,
    "Fifty cards": full_table,
}


def timed(part: Callable[[WindowRobot], None]) -> list[Timing]:
    with Screen(SIZE) as screen, robot_on(screen) as robot:
        robot.frame_seconds, robot.keeps_time = 1 / 60, True
        robot.wait(1)  # A second at home, as after any start.
        robot.timings.clear()
        part(robot)
        return robot.timings


def quickest_of(runs: Iterable[list[Timing]]) -> list[Timing]:
    """Each frame at its quickest. The game's work is in every run; the machine's other work is not."""
    slowest_first = sorted(chain(*runs), reverse=True)
    return list({timing.moment: timing for timing in slowest_first}.values())


def report(title: str, timings: list[Timing], *, is_play: bool) -> None:
    slowest = max(timings)
    print(f"  {title}: {len(timings)} frames")
    if is_play:
        work = statistics.quantiles([timing.work for timing in timings], n=100)
        elapsed = statistics.quantiles([timing.elapsed for timing in timings], n=100)
        print(f"    median {work[49]:.1f} ms, 99% within {work[98]:.1f} ms ({verdict(work[98], MOST_WORK)})")
        print(f"    by the clock, with the X server: 99% within {elapsed[98]:.1f} ms")
    print(f"    slowest: {slowest.work:.1f} ms in {slowest.scene} ({verdict(slowest.work, MOST_AT_FIRST)})")


def measure(title: str, parts: list[Callable[[WindowRobot], None]], *, is_play: bool) -> None:
    print(title, flush=True)
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as fresh:  # No part finds its pictures drawn already.
        runs = [list(fresh.map(timed, parts)) for _run in range(RUNS)]
    for number, run in enumerate(runs, 1):
        report(f"run {number}", list(chain(*run)), is_play=is_play)
    quickest = chain(*map(quickest_of, zip(*runs, strict=True)))
    report("each frame at its quickest", list(quickest), is_play=is_play)


def main() -> None:
    if can_run():
        for title, part in PLAY.items():
            measure(title, [part], is_play=True)
        showings: list[Callable[[WindowRobot], None]] = [
            partial(first_showings, tour) for tour in tours.NAMES
        ]
        measure("Every scene of the gallery", showings, is_play=False)


if __name__ == "__main__":
    main()
