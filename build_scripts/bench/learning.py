"""How long hints, puzzles and progress take, and who earns stars."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from random import Random
from statistics import median
from time import process_time

from build_scripts.bench._children import (
    FLAWLESS,
    GUESSERS,
    LEARNERS,
    mixed_puzzle,
    practise,
    travel,
)
from tabinet.learning.facts import FACTS
from tabinet.learning.hints import hints
from tabinet.learning.mastery import Standing
from tabinet.learning.progress import Progress
from tabinet.learning.safe_card import make_safe_puzzle
from tabinet.learning.skills import LEVELS
from tabinet.learning.syllabus import SKILLS
from tabinet.rules import PACK, Rules
from tabinet.rules.positions import one_move_position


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
    _times(
        "a puzzle",
        (partial(skill.make_puzzle, level, random) for skill in SKILLS.values() for level in levels),
    )
    _times("a safe-card puzzle", (partial(make_safe_puzzle, level, random) for level in levels))
    progress, log = practise(LEARNERS["average"], 500, 1)
    _times("picking and making the next", (partial(mixed_puzzle, progress, random) for _ in range(500)))
    long_log = [replace(log[n % 500], id=str(n), time=1.8e9 + 900 * n) for n in range(20_000)]
    _times("progress from 20,000 entries", (partial(Progress, long_log) for _ in range(5)), "once a child")
    _times("one more entry", (partial(progress.record, [entry]) for entry in long_log), "every answer")


def _print_stars(children: int = 10) -> None:
    for way, run in (("along the journey", travel), ("in mixed puzzles", practise)):
        ends = [run(FLAWLESS, 20, seed)[0] for seed in range(100)]
        starred = sum(end.stars >= 3 for end in ends)
        shaky = sum(end.standing(fact) is Standing.SHAKY for end in ends for fact in FACTS)
        print(f"20 of 20 {way}: {starred} of 100 have three stars (target: 95), {shaky} shaky facts")
    for name, learner in GUESSERS.items():
        ends = [travel(learner, 500, seed)[0] for seed in range(children)]
        stars, facts = sum(end.stars for end in ends), sum(end.sure_facts for end in ends)
        print(f"{name}: {children} children, 500 puzzles each: {stars} stars, {facts} sure facts (target: 0)")


def main() -> None:
    _print_times()
    _print_stars()


if __name__ == "__main__":
    main()
