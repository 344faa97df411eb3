"""How long master thinks, in whole games and on crowded tables, and what the thinking process holds."""

import os
import random
import re
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path
from statistics import fmean

from tabinet import Game, Move, Rules, choose_move
from tabinet.opponents.baselines import greedy
from tabinet.opponents.worker import Worker
from tabinet.play.seats import Thinker
from tabinet.rules import KEEP, View
from tabinet.rules.dealing import numbered_deck
from tabinet.rules.house import TABLIC

MEAN_SECONDS, MOST_SECONDS, MOST_MEGABYTES = 0.3, 1.0, 35
DEALS = 6


def views(choose: Callable[[View], Move]) -> Iterator[View]:
    """Seat 0's turns in deals of 2, 3 and 4, in which every seat plays as `choose` does."""
    for number in range(1, DEALS + 1):
        rules = TABLIC if number % 2 == 0 else Rules()
        game = Game.start(numbered_deck(number, rules), 2 + number % 3, rules)
        while not game.is_over:
            if game.turn == 0:
                yield game.view(0)
            game = game.apply(choose(game.view(game.turn)))


def lay_down(view: View) -> Move:
    return KEEP if view.offer_is_open else Move(view.hand[0])


def time_master(title: str, positions: list[View]) -> None:
    seconds = []
    for view in positions:
        started = time.perf_counter()
        choose_move(view, "master", 1)
        seconds.append(time.perf_counter() - started)
    print(
        f"{title}, {len(seconds)} moves: mean {fmean(seconds):.3f} s (target: {MEAN_SECONDS}),"
        f" slowest {max(seconds):.2f} s (target: {MOST_SECONDS})"
    )


def watch_worker(positions: list[View]) -> None:
    calls = []
    with closing(Worker()) as worker:
        thinker, pid = Thinker(worker), worker.run(os.getpid)
        for view in positions:
            started = time.thread_time()
            thinker.ask(view, "master", 1)
            calls.append(time.thread_time() - started)
            while not thinker.poll():
                time.sleep(0.005)
        print(f"Asking costs the drawing thread at most {max(calls) * 1000:.2f} ms")
        status = Path(f"/proc/{pid.result}/status")
        if status.exists():
            peak = int(re.findall(r"VmHWM:\s*(\d+)", status.read_text())[0]) * 1024 / 1e6
            print(f"The thinking process held at most {peak:.0f} MB (target: {MOST_MEGABYTES})")


def main() -> None:
    ordinary, crowded = list(views(lambda view: greedy(view, random.Random()))), list(views(lay_down))
    time_master("Ordinary games", ordinary)
    time_master("Tables growing to 50 cards", crowded)
    watch_worker(ordinary + crowded)


if __name__ == "__main__":
    main()
