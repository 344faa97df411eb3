"""What the game costs while it waits for a person, and its memory at 1920 by 1080 over 100 games."""

import os
import re
import sys
import tempfile
import time
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

from build_scripts.bench._window import SIZE, can_run, robot_on, verdict
from build_scripts.desktop.screen import Screen
from build_scripts.gallery.tours.count import to_result
from tabinet.opponents import LEVELS
from tabinet.play.sitting import Player, Sitting
from tabinet.rules import Rules
from tabinet.storage.store import Store

IDLE_SECONDS, MOST_PERCENT, MOST_MEGABYTES = 20, 2, 150


def processor_seconds(pids: Iterable[int]) -> float:
    threads = (path for pid in pids for path in Path(f"/proc/{pid}/task").glob("*/schedstat"))
    return sum(int(path.read_text().split()[0]) for path in threads) / 1e9


def megabytes(pids: Iterable[int]) -> float:
    """Resident memory. Pages that the processes share are counted for each, which errs on the high side."""
    statuses = (Path(f"/proc/{pid}/status").read_text() for pid in pids)
    return (
        sum(int(size) for status in statuses for size in re.findall(r"VmRSS:\s*(\d+)", status)) * 1024 / 1e6
    )


def waiting(screen: Screen) -> None:
    with tempfile.TemporaryDirectory() as home:
        with closing(Store(Path(home))) as store:
            store.change_settings(window_size=SIZE, level="master")
        window = screen.open([sys.executable, "-m", "tabinet", "--deal", "1"], {"TABINET_HOME": home})
        time.sleep(6)
        pids = window.program.living()
        before = processor_seconds(pids)
        time.sleep(IDLE_SECONDS)
        percent = (processor_seconds(pids) - before) / IDLE_SECONDS * 100
        print(f"Waiting for a person: {percent:.1f}% of a core ({verdict(percent, MOST_PERCENT)})")
        print(f"  its {len(pids)} processes hold {megabytes(pids):.0f} MB", flush=True)
        window.close()


def many_games(screen: Screen) -> None:
    def children() -> set[int]:
        lists = Path("/proc/self/task").glob("*/children")
        return {int(pid) for path in lists for pid in path.read_text().split()}

    others = children()
    with robot_on(screen) as robot:
        robot.frame_seconds = 0.4
        for number in range(1, 101):
            computers = [Player(level=LEVELS[-number % len(LEVELS)])] * (1 + number % 3)
            robot.app.change_settings(table="learner" if number % 10 == 5 else "plain")
            robot.sit(Sitting.start((Player(), *computers), Rules(), number=number))
            robot.play_deal()
            to_result(robot)
            robot.timings.clear()
            if number in (1, 10, 25, 50, 100):
                held = megabytes({os.getpid(), *children()} - others)
                print(f"After game {number}: {held:.0f} MB ({verdict(held, MOST_MEGABYTES)})", flush=True)


def main() -> None:
    if can_run():
        with Screen(SIZE) as screen:
            waiting(screen)
            many_games(screen)


if __name__ == "__main__":
    main()
