"""How long hints, puzzles and progress take, and how practice fits simulated learners."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from random import Random
from statistics import mean, median
from time import process_time

from tabinet.learning.attempts import RIGHT, Attempt
from tabinet.learning.evidence import Effort
from tabinet.learning.hints import hints
from tabinet.learning.practice import next_puzzle
from tabinet.learning.progress import Progress
from tabinet.learning.puzzles import Puzzle, make_puzzle
from tabinet.learning.report import make_report
from tabinet.learning.safe_card import make_safe_puzzle
from tabinet.learning.skills import LEVELS, Skill
from tabinet.learning.staging import one_move_position
from tabinet.rules import PACK, Move, Rules


@dataclass(frozen=True)
class Learner:
    """A child who counts on, and may slip at every step.

    It sees only the cards: it knows no skill, level or logistic curve, so the rating has to find it out.
    """

    slip: float  # At each step of counting or looking.
    halves_after: float = 0  # Puzzles after which slips are half as likely; 0 for never.
    lost_crossing_ten: float = 0
    clicks_until_it_fits: bool = False

    def knows(self, puzzle: Puzzle, done: int, child: int) -> float:
        steps = 0.25 * len(puzzle.game.table) * len(puzzle.game.hands[0]) + 3 * (len(puzzle.sums) - 1)
        known = 1.0
        for values in puzzle.sums:
            total, *rest = sorted(values, reverse=True)
            for value in rest:
                # Each child has facts that come easier or harder to them.
                quirk = Random(f"{child} {total} {value}").lognormvariate(0, 0.4)
                crosses = total < 10 < total + value
                steps += quirk * (1 + value + 2 * crosses + total / 4)
                known *= 1 - self.lost_crossing_ten * crosses
                total += value
        steps += 2 * bool(puzzle.given) + 2 * any(11 in (*values, sum(values)) for values in puzzle.sums)
        slip = self.slip * (0.5 ** (done / self.halves_after) if self.halves_after else 1)
        return float(known * (1 - slip) ** steps)


LEARNERS = {
    "weak": Learner(0.11),
    "average": Learner(0.035),
    "strong": Learner(0.012),
    "improving": Learner(0.11, halves_after=40),
    "weak at crossing ten": Learner(0.015, lost_crossing_ten=0.65),
}
GUESSERS = {"guesses": Learner(1), "clicks until it fits": Learner(1, clicks_until_it_fits=True)}


def guess(puzzle: Puzzle, random: Random) -> Move:
    """A generous guess: as many cards as the answer has, and the right hand card unless that is the task."""
    game = puzzle.game
    card = random.choice(game.hands[0]) if puzzle.skill is Skill.CLEAR_TABLE else puzzle.card
    free = [card for card in game.table if card not in puzzle.given]
    return Move(card, (*puzzle.given, *random.sample(free, len(puzzle.answer.taken) - len(puzzle.given))))


def practise(learner: Learner, puzzles: int, seed: int) -> tuple[Progress, list[Attempt]]:
    """The progress after so many picked puzzles, and their log entries."""
    random, progress, log = Random(seed), Progress(), []
    for done in range(puzzles):
        puzzle = next_puzzle(progress, random)
        knows = random.random() < learner.knows(puzzle, done, seed)
        right = puzzle.judge(puzzle.answer if knows else guess(puzzle, random)).right
        if learner.clicks_until_it_fits:
            log.append(puzzle.attempt(Effort(unpicks=int(not right))))
        else:
            log.append(puzzle.attempt(Effort(), missed=not right))
        progress.record(log[-1:])
    return progress, log


def success(log: list[Attempt]) -> float:
    return mean(attempt.outcome == RIGHT for attempt in log)


def _times(label: str, jobs: Iterator[Callable[[], object]], target: str = "under 50 ms") -> None:
    times = []
    for job in jobs:
        start = process_time()
        job()
        times.append(1000 * (process_time() - start))
    print(f"{label:34} median {median(times):7.2f} ms, worst {max(times):7.2f} ms  ({target})")


def _hint_jobs(sizes: range, random: Random) -> Iterator[Callable[[], object]]:
    for size in [*sizes] * 40:
        cards = random.sample(PACK, 6 + size)
        yield partial(hints, one_move_position(cards[:6], cards[6:], Rules()).view(0))


def _print_times() -> None:
    random = Random(1)
    _times("hints, 0 to 15 table cards", _hint_jobs(range(16), random))
    _times("hints, 16 to 46 table cards", _hint_jobs(range(16, 47), random))
    levels = [*range(LEVELS)] * 50
    _times("a puzzle", (partial(make_puzzle, skill, level, random) for skill in Skill for level in levels))
    _times("a safe-card puzzle", (partial(make_safe_puzzle, level, random) for level in levels))
    progress, log = practise(LEARNERS["average"], 500, 1)
    _times("picking and making the next", (partial(next_puzzle, progress, random) for _ in range(500)))
    long_log = [replace(log[n % 500], id=str(n), time=1.8e9 + 900 * n) for n in range(20_000)]
    _times("progress from 20,000 entries", (partial(Progress, long_log) for _ in range(5)), "once a child")
    _times("one more entry", (partial(progress.record, [entry]) for entry in long_log), "every answer")


def _print_learners(children: int = 100) -> None:
    print(f"\n{children} children of each kind, 130 puzzles each (target: 75 to 90% from puzzle 31)")
    print(f"{'':22}{'1-30':>7}{'31-60':>7}{'31-130':>8}{'range':>10}{'in band':>9}  crossing ten first")
    for name, learner in LEARNERS.items():
        runs = [practise(learner, 130, seed) for seed in range(children)]
        early, then, late = (
            [success(log[a:b]) for _, log in runs] for a, b in ((0, 30), (30, 60), (30, 130))
        )
        named = sum(make_report(progress).advice[0].skill is Skill.CROSSING_TEN for progress, _ in runs)
        listed = sum(Skill.CROSSING_TEN in [a.skill for a in make_report(p).advice] for p, _ in runs)
        in_band = sum(0.75 <= share <= 0.9 for share in late)
        print(
            f"{name:22}{mean(early):7.0%}{mean(then):7.0%}{mean(late):8.0%}"
            f"{min(late):6.0%}-{max(late):.0%}{in_band:9}  {named} (among the three: {listed})"
        )
    for name, learner in GUESSERS.items():
        ends = [practise(learner, 500, seed)[0] for seed in range(children // 2)]
        stars, facts = sum(end.stars for end in ends), sum(end.sure_facts for end in ends)
        print(
            f"{name}: {len(ends)} children, 500 puzzles each: {stars} stars, {facts} sure facts (target: 0)"
        )


def main() -> None:
    _print_times()
    _print_learners()


if __name__ == "__main__":
    main()
