"""Picks a child's next puzzle."""

from math import exp
from random import Random

from tabinet.learning.attempts import write_sums
from tabinet.learning.progress import AIM, Progress, facts_in
from tabinet.learning.puzzles import Puzzle, make_puzzle
from tabinet.learning.skills import LEVELS, Fact, Skill
from tabinet.learning.syllabus import facts_up_to, skill_for

_RIGHT_TO_GO_ON = 2
_RETURN_EVERY = 4  # At most one puzzle in so many is a missed fact, or misses would crowd out the rest.
_SHARE_OF_UNSURE_FACTS = 0.5  # Without it, the facts that a quick child skips would never be met.
_TOLERANCE = 0.05


def open_skills(progress: Progress) -> list[Skill]:
    """The path as far as the child has come. Any skill may still be chosen by hand."""
    reached = [Skill.MATCHES]
    for skill in list(Skill)[1:]:
        is_easy = progress.rating.success(skill, 0) >= AIM
        if progress.skills[reached[-1]].right < _RIGHT_TO_GO_ON and not is_easy:
            break
        reached.append(skill)
    return reached


def fitting_level(progress: Progress, skill: Skill) -> int:
    return min(range(LEVELS), key=lambda level: abs(_excess(progress, skill, level)))


def next_puzzle(progress: Progress, random: Random, skill: Skill | None = None) -> Puzzle:
    """A puzzle that the child should solve about five times in six, of any skill reached or of this one."""
    if fact := _due_fact(progress, skill):
        home = skill_for(fact)
        return make_puzzle(home, fitting_level(progress, home), random, fact)
    if skill is None:
        skills = open_skills(progress)
        skill = random.choices(skills, [_weight(progress, skill) for skill in skills])[0]
    level = fitting_level(progress, skill)
    unsure = [fact for fact in facts_up_to(skill, level) if not progress.facts[fact].is_sure]
    unsure = [fact for fact in unsure if fact not in _just_asked(progress)]
    if unsure and random.random() < _SHARE_OF_UNSURE_FACTS:
        return make_puzzle(skill, level, random, random.choice(unsure))
    while True:
        puzzle = make_puzzle(skill, level, random)
        if not progress.last_puzzle or write_sums(puzzle.sums) != progress.last_puzzle.sums:
            return puzzle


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
    return max(fit, stretch, 1e-9) * novelty * (4 - record.stars)


def _is_struggling(progress: Progress) -> bool:
    """What is hard waits until the last few puzzles have gone better."""
    return progress.recent_success < AIM - _TOLERANCE


def _just_asked(progress: Progress) -> tuple[Fact, ...]:
    return facts_in(progress.last_puzzle.sums) if progress.last_puzzle else ()


def _due_fact(progress: Progress, skill: Skill | None) -> Fact | None:
    if progress.puzzles % _RETURN_EVERY or _is_struggling(progress):
        return None
    allowed = [skill] if skill else open_skills(progress)
    due = [
        (record.due, fact)
        for fact, record in progress.facts.items()
        if record.due is not None and record.due <= progress.puzzles
        if skill_for(fact) in allowed and fact not in _just_asked(progress)
    ]
    return min(due)[1] if due else None
