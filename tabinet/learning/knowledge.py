"""What a child knows now: one verdict for each skill, from her latest answers in it.

The report, the class's page and the journey ask here. Stars wait for the same test against guessing.
It rates nothing, so a whole class is quick to judge.
"""

from collections import Counter, defaultdict, deque
from collections.abc import Iterable
from enum import Enum
from typing import NamedTuple

from tabinet.learning.attempts import (
    GAME,
    MISSED,
    OUTCOMES,
    PUZZLE,
    RIGHT,
    Attempt,
    is_answer,
)
from tabinet.learning.facts import Fact, facts_in
from tabinet.learning.mastery import Proof, evidence
from tabinet.learning.skills import LEVELS, Skill
from tabinet.learning.syllabus import DRILLS, SKILLS, SMALL_SKILLS, TAKING_AWAY, TO_TEN
from tabinet.people.profile import SetTask
from tabinet.resources.texts import N_, _

RECENT_ANSWERS = 10  # In a skill. Older ones are left out, so that neither a hard nor a good start lasts.


_ENOUGH_ANSWERS = 5
_ENOUGH_MISSES = 4  # One fewer with no right answer beside them, from a child who is not new to the game.
_NEW_TO_THE_GAME = 20  # Answers.
_COMING_ALONG = 0.5  # The share of right answers, without those that luck would give.
_NOT_GUESSING, _MOST_EVIDENCE = 12.0, 18.0  # Across all skills, so that luck in one corner earns nothing.
_GAME_WEIGHT = 0.5  # A game has tactics and distractions too, so it says less about sums.
_HELPED_WEIGHT = 0.5  # Of an answer that came right after a hint or a search, beside a wrong one.
_MOST_SUMS_TO_PRACTISE = 3
_RECENT_ANSWERS_TO_A_FACT = 4
_BEYOND_SUMS_TO_TEN = [skill for skill in SKILLS.values() if TO_TEN in skill.builds_on]


class SkillStatus(Enum):
    NEEDS_HELP = N_("needs help")
    COMING_ALONG = N_("coming along")
    SURE = N_("sure")
    TOO_EARLY = N_("too early to tell")
    NOT_MET = N_("not practised yet")

    @property
    def title(self) -> str:
        return _(self.value)


class SkillVerdict(NamedTuple):
    status: SkillStatus
    right: int  # Of her recent answers in the skill.
    tried: int
    to_practise: tuple[Fact, ...]  # Missed among those and not right since, the worst first.

    @property
    def percent(self) -> int:
        return round(100 * self.right / self.tried)


class TaskWork(NamedTuple):
    """How far she is with a teacher's task."""

    length: int
    answered: int
    right: int  # Of those, at the first try and without help.

    @property
    def is_at_end(self) -> bool:
        return self.answered == self.length

    @property
    def is_finished(self) -> bool:
        """Pressing Hint gets anyone to the end, so at least half must have been her own."""
        return self.is_at_end and 2 * self.right >= self.length

    @property
    def percent(self) -> int:
        return round(100 * self.right / self.length)


class Knowledge:
    def __init__(self, attempts: Iterable[Attempt] = ()) -> None:
        """`attempts` are oldest first."""
        self.answers = 0  # In puzzles and games.
        self.last_answer: Attempt | None = None
        self.answers_at: Counter[str] = Counter()  # By the key of a stop or the id of a task.
        self._right_at: defaultdict[str, list[bool]] = defaultdict(list)
        self.evidence_not_guessing = 0.0
        self._recent: defaultdict[str, deque[Attempt]] = defaultdict(lambda: deque(maxlen=RECENT_ANSWERS))
        self._proofs: defaultdict[str, Proof] = defaultdict(Proof)
        self._were_right: dict[Fact, tuple[bool, ...]] = {}  # Her latest answers to it, the newest first.
        for attempt in attempts:
            self.add(attempt)

    def add(self, attempt: Attempt) -> None:
        if not is_answer(attempt):
            return
        self.answers += 1
        self.last_answer = attempt
        if attempt.occasion:
            self.answers_at[attempt.occasion] += 1
            self._right_at[attempt.occasion].append(attempt.outcome == RIGHT)
        if shows_ability(attempt) and not self._is_overlooked_again(attempt):
            self._recent[attempt.topic].append(attempt)
            proof = self._proofs[attempt.topic]
            proof.add(attempt.outcome == RIGHT, level_of(attempt), attempt.chance, weight_of(attempt))
            so_far = self.evidence_not_guessing + evidence_in(attempt)
            self.evidence_not_guessing = max(0, min(_MOST_EVIDENCE, so_far))
            for fact in facts_shown(attempt):
                latest = (attempt.outcome == RIGHT, *self._were_right.get(fact, ()))
                self._were_right[fact] = latest[:_RECENT_ANSWERS_TO_A_FACT]

    def _is_overlooked_again(self, answer: Attempt) -> bool:
        """A pair that she passes over stays on the table, turn after turn."""
        if (answer.kind, answer.outcome) != (GAME, MISSED):
            return False
        recent = self._recent[answer.topic]
        return any((each.kind, each.outcome, each.sums) == (GAME, MISSED, answer.sums) for each in recent)

    @property
    def is_not_guessing(self) -> bool:
        return self.evidence_not_guessing >= _NOT_GUESSING

    def verdict(self, skill: Skill) -> SkillVerdict:
        recent, wrong = self._recent[skill.key], self.recent_misses(skill)
        trouble: defaultdict[Fact, float] = defaultdict(float)
        for answer in reversed(wrong):  # Of two that are as bad, the later leads.
            for fact in facts_shown(answer):
                trouble[fact] += trouble_in(answer)
        missed = (fact for fact in trouble if not self._were_right[fact][0])
        to_practise = tuple(sorted(missed, key=lambda fact: -trouble[fact])[:_MOST_SUMS_TO_PRACTISE])
        return SkillVerdict(self.status(skill), len(recent) - len(wrong), len(recent), to_practise)

    def was_asked(self, fact: Fact) -> bool:
        return fact in self._were_right

    def is_often_missed(self, fact: Fact) -> bool:
        """In most of her latest answers to it. One slip among right answers does not count."""
        latest = self._were_right.get(fact, ())
        return latest.count(False) > latest.count(True) or latest.count(False) >= 2

    def recent_misses(self, skill: Skill) -> list[Attempt]:
        """Her recent answers that were not right at the first try, oldest first."""
        return [answer for answer in self._recent[skill.key] if answer.outcome != RIGHT]

    def status(self, skill: Skill) -> SkillStatus:
        if self.is_sure(skill):
            return SkillStatus.SURE
        if not (recent := self._recent[skill.key]):
            return SkillStatus.NOT_MET
        right, lucky = sum(each.outcome == RIGHT for each in recent), sum(each.chance for each in recent)
        misses = sum(map(weight_of, self.recent_misses(skill)))
        share = (right - lucky) / (len(recent) - lucky)
        enough_misses = _ENOUGH_MISSES if right or self.answers < _NEW_TO_THE_GAME else _ENOUGH_MISSES - 1
        if share < _COMING_ALONG:
            return SkillStatus.NEEDS_HELP if misses >= enough_misses else SkillStatus.TOO_EARLY
        return (
            SkillStatus.COMING_ALONG if misses and len(recent) >= _ENOUGH_ANSWERS else SkillStatus.TOO_EARLY
        )

    def is_sure(self, skill: Skill) -> bool:
        return self._proofs[skill.key].is_sure or (skill in SMALL_SKILLS and self.has_outgrown_small_sums)

    @property
    def has_outgrown_small_sums(self) -> bool:
        """They are not asked any more, so sums to 10 speak for them, or after a leap what builds on those."""
        is_sure_beyond = any(self._proofs[skill.key].is_sure for skill in _BEYOND_SUMS_TO_TEN)
        return self.is_sure(TO_TEN) or (is_sure_beyond and self.status(TO_TEN) is not SkillStatus.NEEDS_HELP)

    def best_shown(self, skill: Skill) -> float:
        """From 0 to 1: how near to sure she has ever been."""
        if skill in SMALL_SKILLS and any(
            self.best_shown(each) == 1 for each in (TO_TEN, *_BEYOND_SUMS_TO_TEN)
        ):
            return 1.0
        return self._proofs[skill.key].best

    def is_getting_it(self, skill: Skill) -> bool:
        """Whether more of it now would probably make her sure."""
        return self._proofs[skill.key].is_promising

    def right_in_a_row(self, skill: Skill) -> int:
        return self._proofs[skill.key].run

    def skills_that(self, status: SkillStatus) -> list[Skill]:
        """In the order of teaching, so each comes after those that it builds on."""
        return [skill for skill in SKILLS.values() if self.status(skill) is status]

    @property
    def needs_help(self) -> list[Skill]:
        return self.skills_that(SkillStatus.NEEDS_HELP)

    def puzzles_left(self, task: SetTask) -> int:
        """Every answer counts toward a task, right or not."""
        return max(0, task.count - self.answers_at[task.id])

    def work_on(self, task: SetTask) -> TaskWork:
        """She may have done it on two computers. Then her latest answers count."""
        latest = self._right_at.get(task.id, [])[-task.count :]
        return TaskWork(task.count, len(latest), sum(latest))


def shows_ability(attempt: Attempt) -> bool:
    """Whether it is an answer to a sum that could have gone wrong, in words that this release knows."""
    is_a_sum = attempt.kind == GAME or (attempt.kind == PUZZLE and attempt.topic not in DRILLS)
    return is_a_sum and attempt.outcome in OUTCOMES and 0 <= attempt.chance < 1


def level_of(answer: Attempt) -> int:
    return max(0, min(LEVELS - 1, answer.level))


def weight_of(answer: Attempt) -> float:
    return 1.0 if answer.kind == PUZZLE else _GAME_WEIGHT


def trouble_in(answer: Attempt) -> float:
    """A miss weighs more than a hint, and a puzzle more than a move in a game."""
    if answer.outcome == RIGHT:
        return 0.0
    return weight_of(answer) * (1 if answer.outcome == MISSED else _HELPED_WEIGHT)


def evidence_in(answer: Attempt) -> float:
    return weight_of(answer) * evidence(answer.outcome == RIGHT, answer.chance)


def facts_shown(answer: Attempt) -> tuple[Fact, ...]:
    """When a puzzle of several groups goes wrong, nothing says which sum was to blame.

    Earlier releases logged a difference as its addition, and credited that. No sum loses this credit.
    """
    is_right = answer.outcome == RIGHT
    facts = facts_in(answer.sums) if is_right or " " not in answer.sums else ()
    if answer.topic == TAKING_AWAY.key and facts and not facts[0].is_inverse:
        return (facts[0].inverse, facts[0]) if is_right else (facts[0].inverse,)
    return facts
