"""How long judging a capture, and finding a card's best one, take on crowded tables."""

import random
import statistics
import time

from tabinet.rules import PACK, Rules
from tabinet.rules.sums import best_capture, split

TABLES, MOST_MILLISECONDS = 5000, 20


def main() -> None:
    chance, rules = random.Random(1), Rules()
    times: dict[str, list[float]] = {"finding the best": [], "judging": []}
    for _table in range(TABLES):
        card, *table = chance.sample(PACK, chance.randint(31, 52))
        target = rules.target(card)
        everything = [other for other in table if other.value <= target]
        started = time.thread_time()
        best = best_capture(card, table, rules)
        times["finding the best"].append(time.thread_time() - started)
        for taken in (best, everything):
            started = time.thread_time()
            split(taken, target)
            times["judging"].append(time.thread_time() - started)
    print(f"{TABLES} tables of 30 to 51 cards (target: under {MOST_MILLISECONDS} ms)")
    for title, seconds in times.items():
        median, slowest = statistics.median(seconds) * 1000, max(seconds) * 1000
        print(f"{title}: median {median:.2f} ms, slowest {slowest:.1f} ms")


if __name__ == "__main__":
    main()
