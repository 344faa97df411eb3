"""Simulated children on the real journey: who gets on, who stays, and what is said of them."""

import sys
from collections import Counter
from dataclasses import replace
from itertools import dropwhile, groupby, islice
from statistics import mean, median

from build_scripts.bench._children import (
    CANNOT_ADD_PAST_FIVE,
    FOLLOWS_THE_HAND,
    GUESSERS,
    KNOWS_IT_ALL,
    LEARNERS,
    LEARNS_THE_TABLES,
    Learner,
    Traveller,
    most_repeats,
    success,
)
from tabinet.learning import journey
from tabinet.learning.attempts import PUZZLE
from tabinet.learning.facts import facts_in
from tabinet.learning.journey import FEAST, FIRST_OF_THE_TABLES, STOPS, Contest, place_of, stretch_of
from tabinet.learning.lessons import Lesson
from tabinet.learning.sentence import sentence
from tabinet.learning.skills import Skill
from tabinet.learning.syllabus import SKILLS, TO_FIVE, TO_TEN
from tabinet.rules.families import Operation

PUZZLES = 200
_LONGEST = 150  # Answers. Who is not noticed by then counts as this.
ANSWERS_AT_THE_TABLES = 1000
# Seconds that a quick child is allowed, with the owl's words and the cards' flight.
_TO_BEGIN, _A_LESSONS_STEP, _A_PUZZLE, _A_TURN_EACH, _A_COUNT, _BETWEEN_STOPS = 30, 12, 9, 8, 30, 15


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


def minutes_to_the_tables(learner: Learner, seed: int) -> float:
    """From the first launch until their first lesson is her next stop."""
    child = Traveller(learner, seed)
    asked = enumerate(child.puzzles(), 1)
    puzzles = next(count for count, _ in asked if place_of(child.stop) >= place_of(FIRST_OF_THE_TABLES))
    activities = [step.activity for step in child.steps]
    steps = sum(len(each.steps) for each in activities if isinstance(each, Lesson))
    games = sum(isinstance(each, Contest) for each in activities)
    moves = steps * _A_LESSONS_STEP + puzzles * _A_PUZZLE + child.moves_in_games * _A_TURN_EACH
    return (_TO_BEGIN + moves + games * _A_COUNT + len(activities) * _BETWEEN_STOPS) / 60


def learning_the_tables(seed: int, answers: int = ANSWERS_AT_THE_TABLES) -> Traveller:
    child = Traveller(LEARNS_THE_TABLES, seed)
    next(_puzzle for _puzzle in child.puzzles() if child.answers >= answers)
    return child


def share_remembered(child: Traveller, skill: Skill) -> float:
    return mean(
        child.learner.remembers(fact.family, child.answers, child.seed) for fact in skill.numbers.facts
    )


def longest_run_of_small_sums(child: Traveller) -> int:
    """Of puzzles with a sum to 10, since she came to the tables."""
    log = dropwhile(lambda each: each.topic != FIRST_OF_THE_TABLES.key, child.log)
    are_small = (
        any(fact.operation is Operation.SUMS and fact.whole <= 10 for fact in facts_in(each.sums))
        for each in log
        if each.kind == PUZZLE
    )
    return max((len([*run]) for is_small, run in groupby(are_small) if is_small), default=0)


def _print_the_tables(children: int) -> None:
    minutes = [minutes_to_the_tables(KNOWS_IT_ALL, seed) for seed in range(children)]
    within = sum(each <= 10 for each in minutes)
    print(f"knows it all: at the tables after {median(minutes):.1f} minutes; {within} within 10 (target)")
    print(f"learns the tables, after {ANSWERS_AT_THE_TABLES} answers (target: 75 to 90% right)")
    for seed in range(max(1, children // 5)):
        child = learning_the_tables(seed)
        log = [each for each in child.log if each.kind == PUZZLE]
        has = share_remembered(child, child.stop.skill) if child.stop.skill else 1
        print(
            f"  {success(log):.0%} right, {success(log[-200:]):.0%} lately;",
            f"at {child.stop.key} (has {has:.0%}); sums to 10 in a row: {longest_run_of_small_sums(child)}.",
            sentence(child.progress().knowledge),
            flush=True,
        )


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
    _print_the_tables(children)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
