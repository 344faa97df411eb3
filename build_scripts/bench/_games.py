"""Simulated children at the table, against the opponents and head starts that are suggested to them."""

import time
from random import Random
from typing import NamedTuple

from build_scripts.bench._children import LEARNERS, Learner, mixed_puzzle, shuffled_pack
from tabinet.learning.hints import hints
from tabinet.learning.journey import STOPS, Contest
from tabinet.learning.progress import Progress
from tabinet.learning.rival import DuelResult, Rival, Strength, fair_rival, rival_up_to
from tabinet.learning.strength import strength_of
from tabinet.opponents.levels import decide
from tabinet.rules import Game, Move, Rules, View
from tabinet.rules.families import Operation
from tabinet.rules.family_rules import FamilyRules

_ALL_CONTESTS = [stop.activity for stop in STOPS if isinstance(stop.activity, Contest)]
CONTESTS = [contest for contest in _ALL_CONTESTS if not contest.families]
_PUZZLES_BETWEEN_GAMES = 24
_TO_LEARN_THE_TABLES = 1500  # Answers. The path has no game with a table before she is sure of it.


def _animals_move(view: View, level: str, seed: int) -> Move:
    """It thinks briefly, by the processor's time, so that a busy machine does not weaken it."""
    return decide(view, level, seed, 0.02, time.process_time)[0]


class MissesNothing(Learner):
    """She always makes the richest capture, or else lays down the safest card, as the hints would."""

    def move(self, view: View, done: int, child: int, random: Random) -> Move:
        move = hints(view)[-1].move
        assert move
        return move


class PlaysWell(Learner):
    """She has tactics too: her moves are the Rooster's."""

    def move(self, view: View, done: int, child: int, random: Random) -> Move:
        return _animals_move(view, "hard", random.getrandbits(32))


PLAYERS = LEARNERS | {"misses nothing": MissesNothing(0.005), "plays well": PlaysWell(0.005)}


class Played(NamedTuple):
    rival: Rival
    is_won: bool


class _Child:
    def __init__(self, learner: Learner, seed: int) -> None:
        self._learner, self._seed, self._random = learner, seed, Random(seed)
        self._progress, self._duels = Progress(), list[DuelResult]()

    @property
    def strength(self) -> Strength:
        return strength_of(self._progress, self._duels)

    def practise(self) -> None:
        progress, random = self._progress, self._random
        for _puzzle in range(_PUZZLES_BETWEEN_GAMES):
            puzzle = mixed_puzzle(progress, random)
            progress.record([self._learner.answer(puzzle, progress.puzzles, self._seed, random)])

    def meet(self, rival: Rival, families: FamilyRules | None = None) -> Played:
        """In a shuffled deal. She plays first, as she does in the game."""
        rules, random = families or Rules(highest=rival.highest), self._random
        game, seed = (
            Game.start(shuffled_pack(rules, self._progress, random), 2, rules),
            random.getrandbits(32),
        )
        answers = self._progress.puzzles + 3 * len(self._duels)  # For a child who improves.
        if rules.families is Operation.PRODUCTS:
            answers += _TO_LEARN_THE_TABLES
        while not game.is_over:
            view = game.view(game.turn)
            if game.turn:
                game = game.apply(_animals_move(view, rival.level, seed))
            else:
                game = game.apply(self._learner.move(view, answers, self._seed, random))
        margin = game.scores[0] - game.scores[1]
        pack = rules.families or rules.highest
        self._duels.append(DuelResult(pack, rival.level, margin, margin + rival.head_start > 0))
        return Played(rival, self._duels[-1].is_won)


def play_fair_games(learner: Learner, highest: int, games: int, seed: int) -> list[Played]:
    """Those that Play suggests, from her very first with this pack."""
    child = _Child(learner, seed)
    child.practise()
    return [child.meet(fair_rival(child.strength._replace(highest=highest))) for _game in range(games)]


def play_the_paths_games(learner: Learner, seed: int) -> list[Played]:
    """Each is her first against that animal or with that pack. She does only puzzles between them."""
    child, played = _Child(learner, seed), []
    for contest in CONTESTS:
        played.append(child.meet(rival_up_to(*contest, child.strength)))
        child.practise()
    return played


def play_the_family_games(learner: Learner, seed: int) -> list[Played]:
    """Those of the path, one after another, each with her own pack."""
    child, contests = _Child(learner, seed), (contest for contest in _ALL_CONTESTS if contest.families)
    child.practise()
    child.practise()
    return [child.meet(rival_up_to(*contest, child.strength), contest.families) for contest in contests]
