"""Rates each level as if it were a person: `python -m build_scripts.simulate_ratings [GAMES]`."""

import sys
from itertools import cycle
from statistics import fmean

from tabinet.opponents import LEVELS
from tabinet.opponents.duel import Duel, Outcome
from tabinet.opponents.rating import LEVEL_RATINGS, ratings


def simulated_ratings(level: str, opponents: tuple[str, ...], games: int) -> list[int]:
    """It meets the opponents in turn, each time on a new deal, and changes seats after each round of them."""
    results, first_deal = [], 300_001 + 10_000 * LEVELS.index(level)
    for index, opponent in zip(range(games), cycle(opponents)):
        side = index // len(opponents) % 2
        scores = Duel(level, opponent).play_game(first_deal + index, side, Outcome())
        results.append((opponent, scores[side] - scores[1 - side]))
    return ratings(results)


def main() -> None:
    games = int(sys.argv[1]) if sys.argv[1:] else 120
    for level in LEVELS:
        course = simulated_ratings(level, LEVELS, games)
        settled = course[games // 3 :]
        print(
            f"{level}: fixed at {LEVEL_RATINGS[level]}; after a third of the games {fmean(settled):.0f},"
            f" from {min(settled)} to {max(settled)}",
            flush=True,
        )


if __name__ == "__main__":
    main()
