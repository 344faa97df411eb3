"""Everything that follows from a child's log, kept up to date one entry at a time."""

from collections import Counter, deque
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from math import inf

from tabinet.learning import attempts as log
from tabinet.learning.attempts import Attempt
from tabinet.learning.drills import DRILLS, Drill
from tabinet.learning.fading import Fading, Help
from tabinet.learning.mastery import EARNEST_PROOF, MOST_PROOF, FactRecord, SkillRecord, Standing, proof
from tabinet.learning.rating import Rating
from tabinet.learning.skills import FACTS, LEVELS, Fact, Skill
from tabinet.learning.syllabus import SKILLS
from tabinet.rules import Rules

AIM = 0.83  # The share of puzzles that a child should get right.
RECENT_PUZZLES = 30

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
        self.skills = {skill: SkillRecord() for skill in SKILLS.values()}
        self.facts = {fact: FactRecord() for fact in FACTS}
        self.lessons_done: set[str] = set()
        self.days: dict[date, Day] = {}
        self.puzzles = 0
        self.recent_success = AIM
        # The sums of the puzzles that, with the next one, make the last RECENT_PUZZLES.
        self.recent_sums: deque[str] = deque(maxlen=RECENT_PUZZLES - 1)
        self.sure_facts = 0
        self.answers_at: Counter[str] = Counter()  # Puzzles, by the key of a stop or the id of a task.
        self.stops_done: Counter[str] = Counter()
        self.placed_at = ""  # The stop that the child was last sent to.
        self.is_newly_placed = False  # She has not finished it since.
        self.stars_brought: set[Skill] = set()  # The skills that had a star before the journey began.
        self._has_set_out = False
        self._levels = dict.fromkeys(DRILLS, 0.0)
        self._help_to_ten, self._help_past_ten = Fading(), Fading()
        self._earnest = 0.0
        self._ids: set[str] = set()
        self._logged_stars = dict.fromkeys(SKILLS.values(), 0)
        self._latest = -inf
        self.catch_up([*attempts])

    def catch_up(self, whole_log: Collection[Attempt]) -> bool:
        """Take in what the log has gained. False if more than its end has changed, as after a merge."""
        new = [attempt for attempt in whole_log if attempt.id not in self._ids]
        if len(whole_log) - len(new) != len(self._ids) or any(each.time < self._latest for each in new):
            return False
        for attempt in log.merged(new):
            self._add(attempt)
        return True

    def record(self, attempts: Iterable[Attempt]) -> list[Attempt]:
        """Take in new entries. Returns what to store: those, and an entry of kind STAR for each new star."""
        entries = list(attempts)
        for attempt in entries:
            self._add(attempt)
        for skill, record in self.skills.items():
            if record.stars > self._logged_stars[skill]:
                entries.append(Attempt(kind=log.STAR, topic=skill.key, outcome=log.RIGHT, level=record.stars))
                self._add(entries[-1])
        return entries

    @property
    def stars(self) -> int:
        return sum(record.stars for record in self.skills.values())

    def level_in(self, drill: Drill) -> int:
        """The level of its next puzzle."""
        return int(self._levels[drill.key])

    def help_with(self, rules: Rules) -> Help:
        """Sums past ten are new work, so the help with them starts afresh."""
        return (self._help_to_ten if rules.is_small else self._help_past_ten).help

    def standing(self, fact: Fact) -> Standing:
        return self.facts[min(fact), max(fact)].standing

    def _add(self, attempt: Attempt) -> None:
        is_known = attempt.id in self._ids
        self._ids.add(attempt.id)
        self._latest = max(self._latest, attempt.time)
        if is_known or attempt.outcome not in _OUTCOMES:
            return
        skill, right = SKILLS.get(attempt.topic), attempt.outcome == log.RIGHT
        if attempt.occasion:
            self.answers_at[attempt.occasion] += 1
        self._has_set_out |= bool(attempt.occasion) or attempt.kind in (log.STOP, log.PLACED)
        if attempt.kind == log.LESSON and right:
            self.lessons_done.add(attempt.topic)
        elif attempt.kind == log.STOP:
            self.stops_done[attempt.topic] += 1
            self.is_newly_placed &= attempt.topic != self.placed_at
        elif attempt.kind == log.PLACED:
            self.placed_at, self.is_newly_placed = attempt.topic, True
        elif attempt.kind == log.STAR and skill:
            self.skills[skill].give(attempt.level)
            self._logged_stars[skill] = max(self._logged_stars[skill], attempt.level)
        elif attempt.kind == log.PUZZLE and attempt.topic in self._levels:
            level = self._levels[attempt.topic] + (DRILLS[attempt.topic].rise if right else -1)
            self._levels[attempt.topic] = max(0, min(LEVELS - 0.5, level))
        elif attempt.kind in (log.PUZZLE, log.GAME) and 0 <= attempt.chance < 1:
            self._add_answer(attempt, skill, right)
        if not self._has_set_out and skill and self.skills[skill].stars:
            self.stars_brought.add(skill)

    def _add_answer(self, attempt: Attempt, skill: Skill | None, right: bool) -> None:
        weight = 1.0 if attempt.kind == log.PUZZLE else _GAME_WEIGHT
        proved = weight * proof(right, attempt.chance)
        was_earnest = self._earnest >= EARNEST_PROOF
        self._earnest = max(0, min(MOST_PROOF, self._earnest + proved))
        if attempt.kind == log.PUZZLE:
            self.puzzles += 1
            self.recent_success += 0.08 * (right - self.recent_success)
            self.recent_sums.append(attempt.sums)
        if skill:
            level = max(0, min(LEVELS - 1, attempt.level))
            self.rating.update(skill, level, attempt.chance, right, weight)
            self.skills[skill].add(right, level, proved)
            if right and self._earnest >= EARNEST_PROOF:
                # The stars that only waited for the proof across all skills come with it.
                for proven in [self.skills[skill]] if was_earnest else self.skills.values():
                    proven.give_proven_star()
        if total := _total_added(attempt.sums):
            (self._help_to_ten if total <= 10 else self._help_past_ten).add(right)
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
def _total_added(sums: str) -> int:
    """0 for a match, which takes no adding."""
    return next((sum(values) for values in log.parse_sums(sums) if len(values) > 1), 0)


@lru_cache(maxsize=1024)
def facts_in(sums: str) -> tuple[Fact, ...]:
    pairs = ((min(values), max(values)) for values in log.parse_sums(sums) if len(values) == 2)
    return tuple(pair for pair in pairs if pair in FACTS)
