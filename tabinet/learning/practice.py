"""Picks a child's next puzzle."""

from collections.abc import Iterator, Sequence
from math import exp
from random import Random

from tabinet.learning.choosing_sums import facts_up_to
from tabinet.learning.facts import Fact, facts_in
from tabinet.learning.journey import next_stop, stretch_of
from tabinet.learning.progress import AIM, RECENT_PUZZLES, Progress
from tabinet.learning.puzzles import Puzzle
from tabinet.learning.skills import LEVELS, Skill
from tabinet.learning.syllabus import SMALL_SKILLS, skill_for

MOST_REPEATS = 3  # Of one sum among the recent puzzles.

_RETURN_EVERY = 4  # At most one puzzle in so many is a missed fact, or misses would crowd out the rest.
_SHARE_OF_UNSURE_FACTS = 0.5  # Without it, the facts that a quick child skips would never be met.
_TOLERANCE = 0.05
_TRIES_AT_A_LEVEL = 6
_ROUND = 5  # A sum of the last so many puzzles is asked again only if the level has no other.
_SMALL_SUM = 5
_LEVEL_OF_A_RUN = 3


def fitting_level(progress: Progress, skill: Skill) -> int:
    """A run of right answers counts at once, so that a child who has just understood can show it."""
    by_rating = min(range(LEVELS), key=lambda level: abs(_excess(progress, skill, level)))
    run = 0 if progress.knowledge.is_sure(skill) else progress.knowledge.right_in_a_row(skill)
    return max(by_rating, min(_LEVEL_OF_A_RUN, run - 1))


def next_puzzle(progress: Progress, random: Random, skills: Sequence[Skill], totals: range) -> Puzzle:
    """A puzzle of one of these skills that the child should solve about five times in six.

    Only a single skill with few sums can force one to be asked more than MOST_REPEATS times.
    """

    def staleness(puzzle: Puzzle) -> tuple[int, bool, bool]:
        beyond_limit = max(0, 1 + _times_asked(progress, puzzle) - MOST_REPEATS)
        return beyond_limit, _times_asked(progress, puzzle, 1) > 0, _times_asked(progress, puzzle, _ROUND) > 0

    found: list[Puzzle] = []
    has_only_small_sums = all(skill in SMALL_SKILLS for skill in skills)
    for batch in _candidates(progress, random, skills):
        for puzzle in batch:
            if fits(puzzle, totals) and (has_only_small_sums or not is_far_below(progress, puzzle)):
                if not any(staleness(puzzle)):
                    return puzzle
                found.append(puzzle)
        if found and not any(staleness(best := min(found, key=staleness))[:2]):
            return best
    return min(found, key=staleness) if found else next_puzzle(progress, random, skills, totals)


def is_worn_out(progress: Progress, puzzle: Puzzle) -> bool:
    """Whether one of its sums has just come, or as often lately as a sum may."""
    return _times_asked(progress, puzzle, 1) > 0 or _times_asked(progress, puzzle) >= MOST_REPEATS


def is_far_below(progress: Progress, puzzle: Puzzle) -> bool:
    """A match or one sum to 5, for a child who is sure of sums to 10 or has gone past them."""
    is_small = puzzle.topic in (skill.key for skill in SMALL_SKILLS) or (
        len(puzzle.answer.taken) <= 2 and puzzle.total <= _SMALL_SUM
    )
    return is_small and (progress.knowledge.has_outgrown_small_sums or stretch_of(next_stop(progress)) > 0)


def _is_struggling(progress: Progress) -> bool:
    """What is hard waits until the last few puzzles have gone better."""
    return progress.recent_success < AIM - _TOLERANCE


def _times_asked(progress: Progress, puzzle: Puzzle, among_last: int = RECENT_PUZZLES) -> int:
    """How often the most used of its sums came in so many of her last puzzles."""
    asked = " ".join([*progress.recent_sums][-among_last:]).split()
    return max(map(asked.count, puzzle.logged.split()))


def fits(puzzle: Puzzle, totals: range) -> bool:
    """A child who has not met the courts sees none, even among the cards that are of no use."""
    return puzzle.total in totals and puzzle.game.rules.highest < totals.stop


def _candidates(progress: Progress, random: Random, skills: Sequence[Skill]) -> Iterator[Iterator[Puzzle]]:
    """Batches of puzzles: a missed fact that is due, the fitting level, then ever further from that level."""
    yield (
        skill.make_puzzle(fitting_level(progress, skill), random, fact)
        for fact in _due_facts(progress)
        for skill in skills
        if skill is skill_for(fact) or (skill.families and fact in skill.numbers.facts)
    )
    weights = [_weight(progress, skill) for skill in skills]

    def candidate(shift: int) -> Puzzle:
        skill = random.choices(skills, weights)[0]
        level = max(0, min(LEVELS - 1, fitting_level(progress, skill) + shift))
        in_reach = facts_up_to(skill.numbers.facts, level)
        unsure = [fact for fact in in_reach if not progress.facts[fact].is_sure]
        is_aimed = unsure and random.random() < _SHARE_OF_UNSURE_FACTS
        return skill.make_puzzle(level, random, random.choice(unsure) if is_aimed else None)

    for shift in sorted(range(1 - LEVELS, LEVELS), key=abs):
        yield (candidate(shift) for _try in range(_TRIES_AT_A_LEVEL))
        if shift >= 2:
            weights = [weight**0.5 for weight in weights]  # Skills that fit less well get their turn.
    yield (skill.make_puzzle(0, random) for skill in skills for _try in range(_TRIES_AT_A_LEVEL))


def _excess(progress: Progress, skill: Skill, level: int) -> float:
    """How much too easy this is. A bad run raises the aim and a good run lowers it."""
    aim = min(0.95, AIM + 0.8 * (AIM - progress.recent_success))
    return progress.rating.success(skill, level) - aim


def _weight(progress: Progress, skill: Skill) -> float:
    record, excess = progress.skills[skill], _excess(progress, skill, fitting_level(progress, skill))
    fit = exp(-((excess / _TOLERANCE) ** 2) / 2)
    # A skill that is too hard even at its easiest still comes now and then, or it could never be learned.
    stretch = 0.25 * exp(4 * excess) if excess < 0 and not _is_struggling(progress) else 0.0
    novelty = 3 if record.tried < 3 else 1
    # A skill that has gone well is kept until its first star, or a quick child would flit on and earn none.
    near_a_star = 4 * record.right if record.right == record.tried < 4 and not record.stars else 0
    return max(fit, stretch, near_a_star, 1e-9) * novelty * (4 - record.stars)


def _due_facts(progress: Progress) -> list[Fact]:
    if progress.puzzles % _RETURN_EVERY or _is_struggling(progress) or not progress.recent_sums:
        return []
    due = {
        fact: record.due
        for fact, record in progress.facts.items()
        if record.due is not None and record.due <= progress.puzzles
        if fact not in facts_in(progress.recent_sums[-1])
    }
    return sorted(due, key=due.__getitem__)
