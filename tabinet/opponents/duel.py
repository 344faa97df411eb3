"""Plays one deal from every side, and sums many such deals up."""

import time
from dataclasses import dataclass, field
from math import inf, sqrt
from random import Random
from statistics import fmean, stdev

from tabinet.opponents.baselines import BASELINES
from tabinet.opponents.budget import Budget
from tabinet.opponents.endgame import is_solvable
from tabinet.opponents.levels import LEVELS, decide
from tabinet.opponents.strong import master
from tabinet.rules import Game, Move, Rules, View
from tabinet.rules.dealing import numbered_deck

_SEARCH = "search"  # `master` without the intuition that she has in a team.
PLAYERS = (*LEVELS, *BASELINES, _SEARCH)


@dataclass(slots=True)
class Thinking:
    """One player's CPU seconds for each move, and its last hands."""

    seconds: list[float] = field(default_factory=list)
    last_hand_moves: int = 0
    solved_moves: int = 0


@dataclass(slots=True)
class Outcome:
    """From the first player's side. There is one entry for each deal: the mean of its games."""

    wins: list[float] = field(default_factory=list)
    margins: list[float] = field(default_factory=list)
    thinking: tuple[Thinking, Thinking] = field(default_factory=lambda: (Thinking(), Thinking()))

    def add(self, other: "Outcome") -> None:
        self.wins += other.wins
        self.margins += other.margins
        for total, part in zip(self.thinking, other.thinking, strict=True):
            total.seconds += part.seconds
            total.last_hand_moves += part.last_hand_moves
            total.solved_moves += part.solved_moves


@dataclass(frozen=True, slots=True)
class Duel:
    """The first player takes each side in turn, and the second all the other seats."""

    first: str
    second: str
    players: int = 2
    rules: Rules = field(default_factory=Rules)
    seconds: float | None = None  # How long the first player may think about a move.

    @property
    def sides(self) -> int:
        return self.rules.sides(self.players)

    def play_deal(self, number: int) -> Outcome:
        outcome, wins, margins = Outcome(), [], []
        for side in range(self.sides):
            scores = self.play_game(number, side, outcome)
            wins.append(1 / scores.count(scores[side]) if scores[side] == max(scores) else 0.0)
            margins.append(scores[side] - (sum(scores) - scores[side]) / (self.sides - 1))
        return Outcome([fmean(wins)], [fmean(margins)], outcome.thinking)

    def play_game(self, number: int, side: int, outcome: Outcome) -> tuple[int, ...]:
        """The scores, with the first player on this side. The thinking is noted in `outcome`."""
        game = Game.start(numbered_deck(number, self.rules), self.players, self.rules)
        while not game.is_over:
            is_first = game.side_of(game.turn) == side
            game = game.apply(self._move(game.view(game.turn), is_first, number, outcome))
        return game.scores

    def _move(self, view: View, is_first: bool, seed: int, outcome: Outcome) -> Move:
        name, seconds = (self.first, self.seconds) if is_first else (self.second, None)
        thinking = outcome.thinking[not is_first]
        started = time.process_time()
        random = Random(f"{seed} {len(view.history)}")
        if name in BASELINES:
            move, solved = BASELINES[name](view, random), False
        elif name == _SEARCH:
            move, solved = master(view, random, Budget(inf, time.process_time), intuitive=False)
        else:  # On the CPU clock, a busy machine cuts no thinking short.
            move, solved = decide(view, name, seed, seconds, time.process_time)
        thinking.seconds.append(time.process_time() - started)
        thinking.last_hand_moves += is_solvable(view)
        thinking.solved_moves += solved
        return move


def mean_and_error(values: list[float]) -> tuple[float, float]:
    """The mean, and half the width of its 95% interval."""
    return fmean(values), 1.96 * stdev(values) / sqrt(len(values)) if len(values) > 1 else inf
