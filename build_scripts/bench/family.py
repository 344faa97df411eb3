"""How often a simulated child wins against people, with the head start that their results suggest.

The target is 40 to 60% won, and 30 to 55% among three. A draw is shared.
"""

import time
from collections.abc import Callable, Sequence
from random import Random
from statistics import mean
from typing import NamedTuple

from build_scripts.bench._children import LEARNERS, practise, shuffled_pack
from tabinet.learning.progress import Progress
from tabinet.learning.rival import GROWN_UP, Contender, Pack, even_head_starts
from tabinet.learning.strength import strength_of
from tabinet.opponents.levels import decide
from tabinet.play.head_starts import most_head_start
from tabinet.rules import Game, Move, Rules, View
from tabinet.rules.family_rules import sums_to

FAMILIES, GAMES = 12, 12
_ANSWERS = 24  # That a child has given before her first game.
_GROWN_UPS = {"weak adult": "easy", "strong adult": "hard"}  # The animals that they play like.
TABLES = (
    *((child, adult) for child in ("weak", "strong") for adult in _GROWN_UPS),
    ("average", "average"),
    ("weak", "strong"),
    *((child, *_GROWN_UPS) for child in ("weak", "strong")),
    ("weak", "strong", "strong adult"),
)
GAMES_PLAYED: dict[str, tuple[Rules, int | None]] = {
    "to 5": (Rules(highest=5), None),
    "to 10": (Rules(highest=10), None),
    "whole": (Rules(), None),
    "sums": (sums_to(20), None),
    "match to 51": (Rules(), 51),
}

Mover = Callable[[View], Move]


def _person(kind: str, seed: int, random: Random) -> tuple[Contender, Mover]:
    if level := _GROWN_UPS.get(kind):
        return GROWN_UP, lambda view: decide(view, level, random.getrandbits(32), 0.002, time.process_time)[0]
    learner = LEARNERS[kind]
    strength = strength_of(practise(learner, _ANSWERS, seed)[0], ())
    return strength, lambda view: learner.move(view, _ANSWERS, seed, random)


def _deal(movers: Sequence[Mover], rules: Rules, first: int, random: Random) -> list[int]:
    count = len(movers)
    game = Game.start(shuffled_pack(rules, Progress(), random), count, rules)
    while not game.is_over:
        game = game.apply(movers[(game.turn + first) % count](game.view(game.turn)))
    return [game.scores[(chair - first) % count] for chair in range(count)]


class Result(NamedTuple):
    """Of one game, for the first at the table."""

    won: float
    won_by_cards: float
    head_start: int


def evenings(table: Sequence[str], rules: Rules, target: int | None, games: int, seed: int) -> list[Result]:
    random = Random(seed)
    people = (_person(kind, len(table) * seed + n, random) for n, kind in enumerate(table))
    contenders, movers = zip(*people, strict=True)
    deals: list[tuple[Pack, list[int]]] = []
    results = []
    for _game in range(games):
        suggested = even_head_starts([[each] for each in contenders], deals, rules, target)
        given = [min(points, most_head_start(target)) for points in suggested]
        totals, is_over = given, False
        while not is_over:
            scores = _deal(movers, rules, len(deals) % len(table), random)
            deals.append((rules.families or rules.highest, scores))
            totals = [total + score for total, score in zip(totals, scores, strict=True)]
            is_over = not target or (max(totals) >= target and totals.count(max(totals)) == 1)
        by_cards = [total - points for total, points in zip(totals, given, strict=True)]
        results.append(Result(_won(totals), _won(by_cards), given[0]))
    return results


def _won(totals: list[int]) -> float:
    return (totals[0] == max(totals)) / totals.count(max(totals))


def main() -> None:
    print(f"{FAMILIES} families of each kind: won with the head start (and without it), and its mean")
    print(f"{'':34}", *(f"{name:>15}" for name in GAMES_PLAYED))
    for table in TABLES:
        figures = []
        for rules, target in GAMES_PLAYED.values():
            count = GAMES // 2 if target else GAMES
            games = [game for seed in range(FAMILIES) for game in evenings(table, rules, target, count, seed)]
            won, alone, given = map(mean, zip(*games, strict=True))
            figures.append(f"{won:6.0%} ({alone:3.0%}) {given:2.0f}")
        print(f"{', '.join(table):34}", *figures, flush=True)


if __name__ == "__main__":
    main()
