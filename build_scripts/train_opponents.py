"""Learns the judge's weights by self-play, and writes tabinet/opponents/learned.py.

Each round plays games with a shallow search, and fits the judge's estimate of a position to what the search
found there. The next round's search stands on that judge, so it sees further. Runs are repeatable.

    python -m build_scripts.train_opponents
"""

import argparse
import time
from collections import defaultdict
from dataclasses import replace
from functools import partial
from math import inf, sqrt
from multiprocessing import Pool
from operator import mul
from pathlib import Path
from random import Random

from tabinet.opponents import learned
from tabinet.opponents.baselines import greedy
from tabinet.opponents.budget import Budget
from tabinet.opponents.inference import infer
from tabinet.opponents.judge import FEATURES, Context, Judge, Vector, Weights
from tabinet.opponents.position import HELD_SHARE, Position, Setting
from tabinet.opponents.search import Search
from tabinet.opponents.simple import medium
from tabinet.opponents.tally import move_of
from tabinet.rules import PACK, Game, Move, Rules, View

# Players, teams, and the share of the games that this seating gets.
SEATINGS = ((4, True, 1.0), (2, True, 1.5), (3, True, 0.5), (4, False, 0.3))
RIVALS = (greedy, medium, None)  # None is the learner itself.
REDEALS = 5  # The luck of a new hand is far greater than what the table left for it is worth.
RIDGE = 4.0
HEADER = '''"""The judge's weights in hundredths, written by build_scripts/train_opponents.py."""
# ruff: noqa: E501

LEARNED = """
'''


class Evidence:
    """The sums that least squares needs."""

    def __init__(self) -> None:
        self.products = [[0.0] * FEATURES for _ in range(FEATURES)]
        self.targets = [0.0] * FEATURES

    def add(self, features: Vector, target: float, weight: float) -> None:
        for index, feature in enumerate(features):
            if scaled := weight * feature:
                self.targets[index] += scaled * target
                self.products[index] = added(self.products[index], features, scaled)

    def fade(self, share: float) -> None:
        self.products = [[share * each for each in row] for row in self.products]
        self.targets = [share * each for each in self.targets]


Notebook = defaultdict[Context, Evidence]


def added(first: list[float], second: Vector | list[float], factor: float = 1.0) -> list[float]:
    return [one + factor * other for one, other in zip(first, second, strict=True)]


class Student(Search):
    """A search that notes what it finds."""

    notebook: Notebook | None = None

    def _average_reply(self, position: Position, chance: float) -> float:
        value = super()._average_reply(position, chance)
        if self.notebook is not None and chance >= 2 * self._least_chance:
            self.notebook[self.judge.context(position)].add(
                self.judge.features(position), value, sqrt(chance)
            )
        return value


def study(view: View, weights: Weights, notebook: Notebook | None) -> tuple[Move, float]:
    """A move and its value. Without a notebook to fill, only a glance."""
    setting, budget = Setting(view), Budget(inf, time.monotonic)
    budget.work = inf
    student = Student(setting, infer(view, setting.captures), weights, budget)
    student.notebook = notebook
    if notebook is None:
        student.weigh(student.candidates[:2], 1.0)
    else:
        student.weigh(student.candidates[:4], 0.2 if view.players == 2 else 0.04)
    return move_of(student.candidates[0].play, view), student.candidates[0].value


def study_new_hand(game: Game, weights: Weights, notebook: Notebook, random: Random) -> None:
    """Notes what the table left by the last hand is worth to each seat, over several deals of the next."""
    size, cards = len(game.hands[0]), [card for hand in (*game.hands, game.stock) for card in hand]
    undealt = replace(game, hands=((),) * game.players, stock=tuple(cards))
    values = [0.0] * game.players
    for _ in range(REDEALS):
        random.shuffle(cards)
        hands = tuple(tuple(cards[seat * size : (seat + 1) * size]) for seat in range(game.players))
        dealt = replace(game, hands=hands, stock=tuple(cards[size * game.players :]))
        for seat in range(game.players):
            move, value = study(dealt.view(seat), weights, None)
            stakes = Setting(dealt.view(seat)).stakes
            scored = sum(map(mul, stakes, added(list(dealt.scores), game.scores, -1)))
            played = map(
                game.rules.total, (set(old) - set(new) for old, new in zip(hands, dealt.hands, strict=True))
            )
            values[seat] += (value + scored - HELD_SHARE * sum(map(mul, stakes, played))) / REDEALS
            dealt = dealt.apply(move)
    for seat, value in enumerate(values):
        setting = Setting(undealt.view(seat))
        judge, position = Judge(setting, weights), setting.start(())
        notebook[judge.context(position)].add(judge.features(position), value, REDEALS / 2)


def play_and_study(game: Game, number: int, weights: Weights, notebook: Notebook, random: Random) -> None:
    rival, side = RIVALS[number % len(RIVALS)], number // len(RIVALS) % len(game.piles)
    while not game.is_over:
        view, stock = game.view(game.turn), game.stock
        move = rival(view, random) if rival and view.side != side else study(view, weights, notebook)[0]
        game = game.apply(move)
        if game.stock != stock:
            study_new_hand(game, weights, notebook, random)


def ridge_inverse(matrix: list[list[float]]) -> list[list[float]]:
    """The inverse of the matrix with the ridge on its diagonal, by Gauss-Jordan elimination."""
    units = [[float(row == column) for column in range(FEATURES)] for row in range(FEATURES)]
    rows = [added(row, unit, RIDGE) + unit for row, unit in zip(matrix, units, strict=True)]
    for index in range(FEATURES):
        pivot = rows[index]
        rows = [row if row is pivot else added(row, pivot, -row[index] / pivot[index]) for row in rows]
    return [[each / row[index] for each in row[FEATURES:]] for index, row in enumerate(rows)]


def times(matrix: list[list[float]], vector: Vector | list[float]) -> Vector:
    return tuple(sum(map(mul, row, vector)) for row in matrix)


def fit(notebook: Notebook) -> Weights:
    """A context's weights are a sum of rows, so each row in turn is fitted to what the others leave."""
    rows = {name: (0.0,) * FEATURES for context in notebook for name in context.rows}
    users = {name: [context for context in notebook if name in context.rows] for name in rows}
    inverses = {}
    for name, contexts in users.items():
        layers = zip(*(notebook[context].products for context in contexts), strict=True)
        inverses[name] = ridge_inverse([list(map(sum, zip(*layer, strict=True))) for layer in layers])
    for _ in range(12):
        for name in sorted(rows, key=lambda name: ("next" not in name, name)):
            others, left = Weights(rows | {name: (0.0,) * FEATURES}), [0.0] * FEATURES
            for context in users[name]:
                explained = times(notebook[context].products, others[context])
                left = added(left, added(notebook[context].targets, explained, -1))
            rows[name] = times(inverses[name], left)
    # What later hands bring whatever the table is changes no choice, and would pile up from round to round.
    return Weights({name: (0.0, *row[1:]) if "deal" in name else row for name, row in rows.items()})


def train(rounds: int, games: int, seating: tuple[int, bool, float]) -> dict[str, Vector]:
    players, teams, share = seating
    random, rules = Random(f"{players} {teams}"), Rules(offer=False, teams=teams)
    weights, notebook = Weights({}), Notebook(Evidence)
    for done in range(1, rounds + 1):
        for context, evidence in notebook.items():  # Older searches stood on a worse judge.
            evidence.fade(0.05 if done <= rounds / 2 else 0.4 if context.distance else 0.8)
        for number in range(round(games * share * (0.4 if done < rounds / 2 else 1))):
            game = Game.start(random.sample(PACK, len(PACK)), players, rules)
            play_and_study(game, number, weights, notebook, random)
        weights = fit(notebook)
        print(f"{players} players, {rules.sides(players)} sides: round {done} of {rounds}", flush=True)
    return weights.rows


def main() -> None:
    parser = argparse.ArgumentParser(description="Learns the weights of the levels hard and master.")
    parser.add_argument("--rounds", type=int, default=8)
    parser.add_argument("--games", type=int, default=90, help="in each round")
    options = parser.parse_args()
    with Pool() as pool:
        parts = pool.map(partial(train, options.rounds, options.games), SEATINGS, chunksize=1)
    rows = sorted(item for part in parts for item in part.items())
    lines = (f"{name}: {' '.join(str(round(100 * weight)) for weight in row)}\n" for name, row in rows)
    Path(learned.__file__).write_text(f'{HEADER}{"".join(lines)}"""\n', encoding="utf-8")


if __name__ == "__main__":
    main()
