"""Everything that follows from a child's log, kept up to date one entry at a time."""

from collections import Counter, deque
from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import inf

from tabinet.learning import attempts as log
from tabinet.learning.attempts import OUTCOMES, Attempt
from tabinet.learning.facts import FACTS, Fact, facts_in
from tabinet.learning.fading import Fading, Help
from tabinet.learning.knowledge import (
    Knowledge,
    SkillStatus,
    evidence_in,
    facts_shown,
    level_of,
    shows_ability,
    trouble_in,
    weight_of,
)
from tabinet.learning.mastery import FactRecord, SkillRecord, Standing
from tabinet.learning.rating import Rating
from tabinet.learning.skills import LEVELS, Skill
from tabinet.learning.syllabus import DRILLS, SKILLS, Drill
from tabinet.rules import Rules
from tabinet.rules.families import Operation

AIM = 0.83  # The share of puzzles that a child should get right.
RECENT_PUZZLES = 30

_BETWEEN_VISITS = 2 * 3600  # Seconds.
_SET_BACK = 60  # A clock that has gone back by more is another computer's, or has started again.


class Progress:
    def __init__(self, attempts: Iterable[Attempt] = ()) -> None:
        self.knowledge = Knowledge()
        self.rating = Rating()
        self.skills = {skill: SkillRecord() for skill in SKILLS.values()}
        self.facts = {fact: FactRecord() for fact in FACTS}
        self.lessons_done: set[str] = set()
        self.lessons_passed: set[str] = set()  # By a leap, and not done since.
        self.far_leaps_missed = 0
        self.puzzles = 0
        self.recent_success = AIM
        # The sums of the puzzles that, with the next one, make the last RECENT_PUZZLES.
        self.recent_sums: deque[str] = deque(maxlen=RECENT_PUZZLES - 1)
        self.stops_done: Counter[str] = Counter()
        self.placed_at = ""  # The stop that the child was last sent to.
        self.is_newly_placed = False  # She has not finished it since.
        # She has needed help with these, since she was last sure of them or was placed.
        self.to_regain: set[Skill] = set()
        self.starred_before_journey: set[Skill] = set()
        self._has_set_out = False
        self._puzzles_when_at: dict[str, int] = {}  # By stop: the count at her last answer or finish there.
        self._visits = 0
        self._last_visit_at: dict[str, int] = {}  # By stop.
        self._levels = dict.fromkeys(DRILLS, 0.0)
        self._help_to_ten, self._help_past_ten = Fading(), Fading()
        self._help_in_families = {operation: Fading() for operation in Operation}
        self._ids: dict[str, None] = {}  # In the order in which they were taken in.
        self._logged_stars = dict.fromkeys(SKILLS.values(), 0)
        self._last_time = -inf
        for attempt in log.merged(attempts):
            self._add(attempt)

    def catch_up(self, whole_log: Sequence[Attempt]) -> bool:
        """Take in what the log has gained. False if more than its end has changed, as after a merge."""
        known = len(self._ids)
        end = [*whole_log[max(0, known - 1) :]]
        if [each.id for each in whole_log[:known]] != [*self._ids] or log.merged(end) != end:
            return False
        for attempt in end:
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
    def sure_facts(self) -> int:
        return sum(record.is_sure for record in self.facts.values())

    @property
    def stars(self) -> int:
        return sum(record.stars for record in self.skills.values())

    def level_in(self, drill: Drill) -> int:
        """The level of its next puzzle."""
        return int(self._levels[drill.key])

    def help_with(self, rules: Rules) -> Help:
        """Sums past ten are new work, as is each kind of number families, so the help starts afresh."""
        if rules.families:
            return self._help_in_families[rules.families].help
        return (self._help_to_ten if rules.is_small else self._help_past_ten).help

    def standing(self, fact: Fact) -> Standing:
        return self.facts[fact].standing

    def puzzles_since(self, stop_key: str) -> int:
        """Since she last answered at this stop, or finished it."""
        return self.puzzles - self._puzzles_when_at.get(stop_key, 0)

    def has_come_back_without(self, stop_key: str, now: float) -> bool:
        """Whether this visit is not her first, and she has not yet answered at this stop in it."""
        visit = self._visits + self._begins_a_visit(now)
        return visit > max(1, self._last_visit_at.get(stop_key, 0))

    def _begins_a_visit(self, time: float) -> bool:
        return not -_SET_BACK <= time - self._last_time <= _BETWEEN_VISITS

    def _add(self, attempt: Attempt) -> None:
        if attempt.id in self._ids:
            return
        self._ids[attempt.id] = None
        self._visits += self._begins_a_visit(attempt.time)
        self._last_time = attempt.time
        was_not_guessing = self.knowledge.is_not_guessing
        self.knowledge.add(attempt)
        if attempt.outcome not in OUTCOMES:
            return
        skill, right = SKILLS.get(attempt.topic), attempt.outcome == log.RIGHT
        self._has_set_out |= bool(attempt.occasion) or attempt.kind in (log.STOP, log.PLACED)
        if attempt.kind == log.LESSON and right:
            self.lessons_done.add(attempt.topic)
            self.lessons_passed.discard(attempt.topic)
        elif attempt.kind == log.PASSED:
            self.lessons_passed |= {attempt.topic} - self.lessons_done
        elif attempt.kind == log.UNTAUGHT:
            self.far_leaps_missed += 1
        elif attempt.kind == log.STOP:
            self.stops_done[attempt.topic] += 1
            self._puzzles_when_at[attempt.topic] = self.puzzles
            self.is_newly_placed &= attempt.topic != self.placed_at
        elif attempt.kind == log.PLACED:
            self.placed_at, self.is_newly_placed = attempt.topic, True
            self.to_regain.clear()
        elif attempt.kind == log.STAR and skill:
            self.skills[skill].give(attempt.level)
            self._logged_stars[skill] = max(self._logged_stars[skill], attempt.level)
        elif attempt.kind == log.PUZZLE and attempt.topic in self._levels:
            level = self._levels[attempt.topic] + (DRILLS[attempt.topic].rise if right else -1)
            self._levels[attempt.topic] = max(0, min(LEVELS - 0.5, level))
        elif shows_ability(attempt):
            self._add_answer(attempt, skill, was_not_guessing)
        if attempt.occasion:
            self._puzzles_when_at[attempt.occasion] = self.puzzles
            self._last_visit_at[attempt.occasion] = self._visits
        if not self._has_set_out and skill and self.skills[skill].stars:
            self.starred_before_journey.add(skill)

    def _add_answer(self, attempt: Attempt, skill: Skill | None, was_not_guessing: bool) -> None:
        right, is_not_guessing = attempt.outcome == log.RIGHT, self.knowledge.is_not_guessing
        if attempt.kind == log.PUZZLE:
            self.puzzles += 1
            self.recent_success += 0.08 * (right - self.recent_success)
            self.recent_sums.append(attempt.sums)
        if skill:
            level = level_of(attempt)
            self.rating.update(skill, level, attempt.chance, right, weight_of(attempt))
            self.skills[skill].add(right, level, evidence_in(attempt))
            if right and is_not_guessing:
                # Once she is known not to be guessing, the stars that waited for that come too.
                for proven in [self.skills[skill]] if was_not_guessing else self.skills.values():
                    proven.give_proven_star()
            self._note_loss_or_return(skill, attempt)
        # In a game, only number families take away.
        if skill and (skill.families or (skill.is_inverse and attempt.kind == log.GAME)):
            self._help_in_families[skill.operation].add(right)
        elif total := _total_added(attempt.sums):
            (self._help_to_ten if total <= 10 else self._help_past_ten).add(right)
        for fact in facts_shown(attempt):
            record = self.facts[fact]
            record.add(right, attempt.chance, is_not_guessing, self.puzzles)
            record.trouble = 0 if record.is_sure else record.trouble + trouble_in(attempt)

    def _note_loss_or_return(self, skill: Skill, answer: Attempt) -> None:
        """Games alone lose no skill: passing over a sum there may be tactics."""
        if answer.outcome == log.RIGHT:
            self.to_regain -= {each for each in self.to_regain if self.knowledge.is_sure(each)}
        elif answer.kind == log.PUZZLE and self.knowledge.status(skill) is SkillStatus.NEEDS_HELP:
            self.to_regain.add(skill)


@lru_cache(maxsize=1024)
def _total_added(sums: str) -> int:
    """0 for a match, which takes no adding."""
    totals = [sum(values) for values in log.parse_sums(sums) if len(values) > 1]
    return next(iter(totals or (fact.whole for fact in facts_in(sums))), 0)
