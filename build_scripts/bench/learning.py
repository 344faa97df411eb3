"""How long hints, puzzles and progress take, and how practice fits simulated learners."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from random import Random
from statistics import mean, median
from time import process_time

from build_scripts.bench._children import (
    FLAWLESS,
    GUESSERS,
    LEARNERS,
    CannotAddPastFive,
    Learner,
    mixed_puzzle,
    most_repeats,
    practise,
    success,
    travel,
)
from tabinet.learning.hints import hints
from tabinet.learning.knowledge import Knowledge, SkillStatus
from tabinet.learning.mastery import Standing
from tabinet.learning.progress import Progress
from tabinet.learning.safe_card import make_safe_puzzle
from tabinet.learning.skills import FACTS, LEVELS
from tabinet.learning.syllabus import CROSSING_TEN, SKILLS, TO_TEN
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


def _print_learners(children: int = 20) -> None:
    print(f"\n{children} children of each kind, 130 puzzles each along the journey")
    print("(targets: 75 to 90% right from puzzle 31; no sum more than 3 times in 30 puzzles)")
    print(f"{'':22}{'1-30':>7}{'31-130':>8}{'range':>10}{'repeats':>9}  needs help crossing ten")
    for name, learner in LEARNERS.items():
        runs = [travel(learner, 130, seed) for seed in range(children)]
        early, late = ([success(log[part]) for _, log in runs] for part in (slice(30), slice(30, None)))
        advised = sum(CROSSING_TEN in progress.knowledge.needs_help for progress, _ in runs)
        repeats = max(most_repeats(log) for _, log in runs)
        print(
            f"{name:22}{mean(early):7.0%}{mean(late):8.0%}"
            f"{min(late):6.0%}-{max(late):.0%}{repeats:9}  {advised}"
        )
    for way, run in (("along the journey", travel), ("in mixed puzzles", practise)):
        ends = [run(FLAWLESS, 20, seed)[0] for seed in range(100)]
        starred = sum(end.stars >= 3 for end in ends)
        shaky = sum(end.standing(fact) is Standing.SHAKY for end in ends for fact in FACTS)
        print(f"20 of 20 {way}: {starred} of 100 have three stars (target: 95), {shaky} shaky facts")
    for name, learner in GUESSERS.items():
        ends = [travel(learner, 500, seed)[0] for seed in range(children // 2)]
        stars, facts = sum(end.stars for end in ends), sum(end.sure_facts for end in ends)
        print(
            f"{name}: {len(ends)} children, 500 puzzles each: {stars} stars, {facts} sure facts (target: 0)"
        )


def _print_verdicts(children: int = 20) -> None:
    def knowledge_of(learner: Learner) -> list[Knowledge]:
        return [travel(learner, 130, seed)[0].knowledge for seed in range(children)]

    noticed = sum(TO_TEN in each.needs_help for each in knowledge_of(CannotAddPastFive(0.01)))
    print(f"cannot add past 5: {noticed} of {children} need help with sums to 10")
    praised = sum(
        bool(each.skills_that(SkillStatus.GOING_WELL)) for each in knowledge_of(GUESSERS["guesses"])
    )
    print(f"guesses: {praised} of {children} have a skill that is going well")


def main() -> None:
    _print_times()
    _print_learners()
    _print_verdicts()


if __name__ == "__main__":
    main()
