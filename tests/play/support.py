from collections import defaultdict

from tabinet import choose_move
from tabinet.learning.progress import Progress
from tabinet.opponents.worker import Worker
from tabinet.opponents.worker_process import Runner
from tabinet.play.coach import Coach
from tabinet.play.identity import Identity
from tabinet.play.needs import Needs
from tabinet.play.sitting import Player
from tabinet.rules import KEEP, Game, Rules
from tabinet.rules.dealing import numbered_deck

# The richest capture takes the king, and leaves the 10 to the other side.
GREED_LOSES = Game.start(numbered_deck(31, Rules()), 2, Rules()).apply(KEEP)


class _IdleWorker(Worker):
    def begin(self, job):
        pass


class LateCoach(Coach):
    """Thinks in this process, and only when told to answer."""

    def __init__(self):
        self.asked = []
        super().__init__(_IdleWorker(), lambda job, then: self.asked.append((job, then)))

    def answer(self):
        while self.asked:
            job, then = self.asked.pop(0)
            job.advance(Runner)
            if job.is_done:
                then(job.result)


class Thinker:
    def __init__(self):
        self.move, self.seeds = None, []

    def ask(self, view, level, seed=None):
        self.move = choose_move(view, level, seed)
        self.seeds.append(seed)

    def poll(self):
        return self.move

    def cancel(self):
        self.move = None


class MemoryKeeper:
    """Keeps the logs in memory, and saves no game."""

    identity = Identity(("current",), Player(profile="current"))

    def __init__(self):
        self.logs = defaultdict(list)

    def needs(self, profile_id):
        return Needs(is_learner=True)

    def progress(self, profile_id):
        return Progress(self.logs[profile_id])

    def add_attempts(self, profile_id, attempts):
        self.logs[profile_id] += attempts

    def save(self, sitting):
        pass


def result_of(steps):
    """What a worker's generator returns."""
    try:
        while True:
            next(steps)
    except StopIteration as end:
        return end.value


def played_out(sitting, level="beginner"):
    """A person plays as this level would."""
    while not (game := sitting.game).is_over:
        sitting.play(choose_move(game.view(game.turn), sitting.mover.level or level, seed=len(game.history)))
    return sitting
