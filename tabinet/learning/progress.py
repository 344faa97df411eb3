"""Everything that follows from a child's log, kept up to date one entry at a time."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from functools import lru_cache

from tabinet.learning import attempts as log
from tabinet.learning.attempts import Attempt
from tabinet.learning.mastery import MOST_PROOF, FactRecord, SkillRecord, Standing, proof
from tabinet.learning.rating import Rating
from tabinet.learning.skills import FACTS, LEVELS, MEMORY, Fact, Skill

AIM = 0.83  # The share of puzzles that a child should get right.

_SKILLS = {skill.value: skill for skill in Skill}
_OUTCOMES = (log.RIGHT, log.HINTED, log.SEARCHED, log.MISSED)
_GAME_WEIGHT = 0.5  # A game has tactics and distractions too, so it says less about sums.


@dataclass(slots=True)
class Day:
    tried: int = 0
    right: int = 0
    sure_facts: int = 0  # By the end of the day.


class Progress:
    def __init__(self, attempts: Iterable[Attempt] = ()) -> None:
        self.rating = Rating()
        self.skills = {skill: SkillRecord() for skill in Skill}
        self.facts = {fact: FactRecord() for fact in FACTS}
        self.lessons_done: set[str] = set()
        self.days: dict[date, Day] = {}
        self.puzzles = 0
        self.recent_success = AIM
        self.last_puzzle: Attempt | None = None
        self.sure_facts = 0
        self._memory = 0.0
        self._earnest = 0.0
        self._ids: set[str] = set()
        self._logged_stars = dict.fromkeys(Skill, 0)
        for attempt in log.merged(attempts):
            self._add(attempt)

    def record(self, attempts: Iterable[Attempt]) -> list[Attempt]:
        """Take in new entries. Returns what to store: those, and an entry of kind STAR for each new star."""
        entries = list(attempts)
        for attempt in entries:
            self._add(attempt)
        for skill, record in self.skills.items():
            if record.stars > self._logged_stars[skill]:
                entries.append(
                    Attempt(kind=log.STAR, topic=skill.value, outcome=log.RIGHT, level=record.stars)
                )
                self._add(entries[-1])
        return entries

    @property
    def stars(self) -> int:
        return sum(record.stars for record in self.skills.values())

    @property
    def memory_level(self) -> int:
        """The level for the next safe-card puzzle."""
        return int(self._memory)

    def standing(self, fact: Fact) -> Standing:
        record = self.facts[min(fact), max(fact)]
        return Standing.SURE if record.is_sure else Standing.SHAKY if record.tried else Standing.NOT_MET

    def _add(self, attempt: Attempt) -> None:
        if attempt.id in self._ids or attempt.outcome not in _OUTCOMES:
            return
        self._ids.add(attempt.id)
        skill, right = _SKILLS.get(attempt.topic), attempt.outcome == log.RIGHT
        if attempt.kind == log.LESSON and right:
            self.lessons_done.add(attempt.topic)
        elif attempt.kind == log.STAR and skill:
            self.skills[skill].give(attempt.level)
            self._logged_stars[skill] = max(self._logged_stars[skill], attempt.level)
        elif attempt.kind == log.PUZZLE and attempt.topic == MEMORY:
            self._memory = max(0, min(LEVELS - 0.5, self._memory + (0.25 if right else -1)))
        elif attempt.kind in (log.PUZZLE, log.GAME) and 0 <= attempt.chance < 1:
            self._add_answer(attempt, skill, right)

    def _add_answer(self, attempt: Attempt, skill: Skill | None, right: bool) -> None:
        weight = 1.0 if attempt.kind == log.PUZZLE else _GAME_WEIGHT
        proved = weight * proof(right, attempt.chance)
        self._earnest = max(0, min(MOST_PROOF, self._earnest + proved))
        if attempt.kind == log.PUZZLE:
            self.puzzles += 1
            self.recent_success += 0.08 * (right - self.recent_success)
            self.last_puzzle = attempt
        if skill:
            level = max(0, min(LEVELS - 1, attempt.level))
            self.rating.update(skill, level, attempt.chance, right, weight)
            self.skills[skill].add(right, level, proved, self._earnest)
        # When a puzzle of several groups goes wrong, nothing says which sum was to blame.
        if right or " " not in attempt.sums:
            for fact in facts_in(attempt.sums):
                record = self.facts[fact]
                self.sure_facts -= record.is_sure
                record.add(right, attempt.chance, self._earnest, self.puzzles)
                self.sure_facts += record.is_sure
        self._add_to_day(attempt.time, right)

    def _add_to_day(self, time: float, right: bool) -> None:
        try:
            when = date.fromtimestamp(time)
        except (OverflowError, OSError, ValueError):
            return  # A broken clock costs the answer only its place in the chart.
        day = self.days.get(when) or self.days.setdefault(when, Day())
        day.tried += 1
        day.right += right
        day.sure_facts = self.sure_facts


@lru_cache(maxsize=1024)
def facts_in(sums: str) -> tuple[Fact, ...]:
    pairs = ((min(values), max(values)) for values in log.read_sums(sums) if len(values) == 2)
    return tuple(pair for pair in pairs if pair in FACTS)
