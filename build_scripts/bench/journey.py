"""Simulated children on the real journey: who gets on, who stays, and what is said of them."""

import sys
from collections import Counter
from dataclasses import replace
from itertools import islice
from statistics import mean, median

from build_scripts.bench._children import (
    CANNOT_ADD_PAST_FIVE,
    FOLLOWS_THE_HAND,
    GUESSERS,
    LEARNERS,
    Learner,
    Traveller,
    most_repeats,
    success,
)
from tabinet.learning import journey
from tabinet.learning.attempts import PUZZLE
from tabinet.learning.journey import FEAST, STOPS, stretch_of
from tabinet.learning.syllabus import SKILLS, TO_FIVE, TO_TEN

PUZZLES = 200
_LONGEST = 150  # Answers. Who is not noticed by then counts as this.


def furthest_stretch(child: Traveller) -> int:
    return max(map(stretch_of, (*child.steps, child.stop)))


def walked(learner: Learner, seed: int, puzzles: int = PUZZLES) -> Traveller:
    """So many puzzles, or up to the feast."""
    child = Traveller(learner, seed)
    for _puzzle in islice(child.puzzles(), puzzles):
        if FEAST in child.steps:
            break
    return child


def is_told_of_as_stuck_at_five(child: Traveller) -> bool:
    knowledge = child.progress().knowledge
    return knowledge.is_sure(TO_FIVE) and TO_TEN in knowledge.needs_help and child.stop.skill is TO_TEN


def answers_until_she_gets_on(seed: int) -> int:
    """She cannot add past 5 for her first 80 answers or more, and then she can."""
    learns_at = 80 + seed % 40
    child = Traveller(replace(CANNOT_ADD_PAST_FIVE, stuck_at_five=range(learns_at)), seed)
    for _puzzle in child.puzzles():
        has_got_on = STOPS.index(child.stop) > [stop.skill for stop in STOPS].index(TO_TEN)
        if has_got_on or child.answers - learns_at >= _LONGEST:
            break
    return child.answers - learns_at


def answers_until_she_is_noticed(seed: int) -> int:
    """After 100 answers or more she can no longer add past 5. The path then takes her back to sums to 10."""
    forgets_at = 100 + seed % 40
    child = Traveller(replace(CANNOT_ADD_PAST_FIVE, stuck_at_five=range(forgets_at, 10**9)), seed)
    for _puzzle in child.puzzles():
        since = child.answers - forgets_at
        if since >= _LONGEST or (since > 0 and child.progress().knowledge.needs_help):
            break
    return since


def small_sums_beyond_the_first_stretch(learner: Learner, seed: int) -> int:
    """Matches, and single sums to 5."""
    child, small = Traveller(learner, seed), 0
    for puzzle in islice(child.puzzles(), PUZZLES):
        is_small = puzzle.topic == "matches" or (len(puzzle.answer.taken) <= 2 and puzzle.total <= 5)
        small += is_small and any(map(stretch_of, child.steps))
    return small


def own_share(child: Traveller) -> float:
    """Of the puzzles at stops with a skill, those that are of that skill or from ahead of it."""
    order = [*SKILLS]
    skills = {stop.key: stop.skill.key for stop in STOPS if stop.skill}
    answers = [each for each in child.log if each.kind == PUZZLE and each.occasion in skills]
    return mean(order.index(each.topic) >= order.index(skills[each.occasion]) for each in answers)


def _print_kinds(children: int) -> None:
    print(f"{children} children of each kind, {PUZZLES} puzzles each or up to the feast, and their games")
    print("(targets: who tries has 75 to 90% right from puzzle 31; no sum more than 3 times in 30 puzzles)")
    print(f"{'':23}right      range  repeats  own skill  stars  keepsakes  beyond stretch 1  stands at")
    kinds = {
        **LEARNERS,
        "cannot add past 5": CANNOT_ADD_PAST_FIVE,
        **GUESSERS,
        "follows the hand": FOLLOWS_THE_HAND,
    }
    for name, learner in kinds.items():
        ends = [walked(learner, seed) for seed in range(children)]
        logs = [[each for each in child.log if each.kind == PUZZLE] for child in ends]
        right = [success(log[30:]) for log in logs]
        [(usual, times)] = Counter(child.stop.key for child in ends).most_common(1)
        print(
            f"{name:23}{mean(right):5.0%}{min(right):6.0%}-{max(right):4.0%}{max(map(most_repeats, logs)):9}"
            f"{mean(map(own_share, ends)):11.0%}{mean(child.progress().stars for child in ends):7.1f}"
            f"{mean(journey.keepsakes(child.progress()) for child in ends):11.0f}"
            f"{sum(furthest_stretch(child) > 0 for child in ends):18}  {usual} ({times})",
            flush=True,
        )
        if learner is CANNOT_ADD_PAST_FIVE:
            told = sum(map(is_told_of_as_stuck_at_five, ends))
            print(f"  told of as sure to 5 and needing help to 10: {told} (target: 95%)")


def main(children: int = 100) -> None:
    _print_kinds(children)
    waits = [answers_until_she_gets_on(seed) for seed in range(children)]
    within = sum(wait <= 30 for wait in waits)
    print(f"learns: gets on after {median(waits)} answers, at most {max(waits)}; {within} within 30 (target)")
    waits = [answers_until_she_is_noticed(seed) for seed in range(children)]
    print(f"forgets: needs help after {median(waits)} answers, at most {max(waits)}")
    small = sum(small_sums_beyond_the_first_stretch(LEARNERS["strong"], seed) for seed in range(children))
    print(f"strong: {small} matches and sums to 5 beyond the first stretch (target: 0)")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
