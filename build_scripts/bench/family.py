"""How often a simulated child wins against a person, with the head start that their results suggest.

The target is 40 to 60% won. A draw counts as half.
"""

import time
from collections.abc import Callable, Sequence
from random import Random
from statistics import mean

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
PAIRS = (
    *((child, adult) for child in ("weak", "strong") for adult in _GROWN_UPS),
    ("average", "average"),
    ("weak", "strong"),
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
    game = Game.start(shuffled_pack(rules, Progress(), random), 2, rules)
    while not game.is_over:
        game = game.apply(movers[(game.turn + first) % 2](game.view(game.turn)))
    return [game.scores[(chair - first) % 2] for chair in range(2)]


def evenings(
    pair: tuple[str, str], rules: Rules, target: int | None, games: int, seed: int
) -> list[tuple[float, float]]:
    """For each game: whether the first of the pair won it, and whether her cards alone made more."""
    random = Random(seed)
    contenders, movers = zip(
        *(_person(kind, 2 * seed + n, random) for n, kind in enumerate(pair)), strict=True
    )
    deals: list[tuple[Pack, list[int]]] = []
    results = []
    for _game in range(games):
        suggested = even_head_starts([[each] for each in contenders], deals, rules, target)
        given = [min(points, most_head_start(target)) for points in suggested]
        totals, is_over = given, False
        while not is_over:
            scores = _deal(movers, rules, len(deals) % 2, random)
            deals.append((rules.families or rules.highest, scores))
            totals = [total + score for total, score in zip(totals, scores, strict=True)]
            is_over = not target or (max(totals) >= target and totals[0] != totals[1])
        margin = totals[0] - totals[1]
        results.append((_won(margin), _won(margin - given[0] + given[1])))
    return results


def _won(margin: int) -> float:
    return 0.5 if margin == 0 else float(margin > 0)


def main() -> None:
    print(f"{FAMILIES} families of each kind: won with the head start (and without it)")
    print(f"{'':28}", *(f"{name:>12}" for name in GAMES_PLAYED))
    for pair in PAIRS:
        figures = []
        for rules, target in GAMES_PLAYED.values():
            count = GAMES // 2 if target else GAMES
            games = [game for seed in range(FAMILIES) for game in evenings(pair, rules, target, count, seed)]
            won, alone = map(mean, zip(*games, strict=True))
            figures.append(f"{won:6.0%} ({alone:3.0%})")
        print(f"{' against '.join(pair):28}", *figures, flush=True)


if __name__ == "__main__":
    main()
