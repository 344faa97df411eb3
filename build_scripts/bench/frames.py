"""The work in a frame at 1920 by 1080: in a whole game, on a full table, and when a scene first shows."""

import statistics
from collections.abc import Iterable
from concurrent.futures import ProcessPoolExecutor
from itertools import chain

from build_scripts.bench._window import SIZE, Timing, can_run, robot_on, verdict
from build_scripts.desktop.screen import Screen
from build_scripts.gallery.tours.table import fifty_cards, in_progress
from build_scripts.robot import Robot
from tabinet.play.sitting import Player, Sitting
from tabinet.rules import Card, Rules
from tabinet.rules.sums import best_capture

MOST_WORK, MOST_AT_FIRST = 8, 33
RUNS = 5


def whole_game(robot: Robot) -> None:
    robot.sit(Sitting.start((Player(), *[Player(level="master")] * 3), Rules(), number=5))
    robot.play_deal()
    robot.press("count", "count", "count")
    robot.wait(5)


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


def first_showings(robot: Robot) -> None:
    robot.wait(1)
    for way in (
        "cards house_rules",
        "rules next next",
        "history",
        "grown_up",
        "settings info",
        "who",
        "learn",
        "play",
    ):
        robot.app.go_home()
        robot.wait()
        robot.press(*way.split())


PARTS = {"First showings": first_showings, "A four-seat game": whole_game, "Fifty cards": full_table}


def one_run() -> dict[str, list[Timing]]:
    timings: dict[str, list[Timing]] = {}
    with Screen(SIZE) as screen, robot_on(screen) as robot:
        robot.frame_seconds = 1 / 60
        for title, part in PARTS.items():
            robot.timings = timings[title] = []
            part(robot)
    return timings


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


def main() -> None:
    if not can_run():
        return
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as fresh:  # No run finds its pictures drawn already.
        runs = [fresh.submit(one_run).result() for _run in range(RUNS)]
    for title, part in PARTS.items():
        print(title)
        is_play = part is not first_showings
        for number, run in enumerate(runs, 1):
            report(f"run {number}", run[title], is_play=is_play)
        report("each frame at its quickest", quickest_of(run[title] for run in runs), is_play=is_play)


if __name__ == "__main__":
    main()
