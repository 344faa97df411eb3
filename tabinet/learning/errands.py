"""What a child does between the stops: an animal's errand or a small game. It says which comes when."""

from collections.abc import Iterator, Sequence
from math import inf
from random import Random

from tabinet.learning import journey
from tabinet.learning.attempts import Attempt
from tabinet.learning.facts import FACTS, Fact, facts_in
from tabinet.learning.journey import (
    ANY_TOTAL,
    ERRAND,
    FIRST_OF_THE_TABLES,
    SMALL_GAMES,
    STOPS,
    UP_TO_TEN,
    Contest,
    Stop,
)
from tabinet.learning.knowledge import SkillStatus
from tabinet.learning.mastery import Standing
from tabinet.learning.practice import fits, fitting_level, is_far_below, is_worn_out
from tabinet.learning.progress import AIM, Progress
from tabinet.learning.puzzles import Puzzle
from tabinet.learning.rounds import SHORTEST, known_puzzle
from tabinet.learning.skills import Skill
from tabinet.learning.syllabus import TO_TEN, skill_for
from tabinet.people.profile import SetTask
from tabinet.rules.families import Operation

ERRAND_LENGTH = 5

_SHAKY_PLACES = (1, 3)  # So that an errand begins and ends with what she knows.
_FRESH = 4  # A fact of the last so many puzzles is not asked again.
_WITHIN_REACH = AIM - 0.05
_BETWEEN_GAMES = 18  # Puzzles.
# After a round come up to three errands, each if her recent share of right answers is under its limit.
_RESTS_UNDER = (inf, AIM, 0.79)
_GAMES = [stop for stop in (*STOPS, *SMALL_GAMES.values()) if isinstance(stop.activity, Contest)]


def next_step(progress: Progress, tasks: Sequence[SetTask], now: float) -> Stop:
    """What the golden stone opens: her next stop, or something beside the path while she stays there."""
    step = _step(progress, tasks, now)
    return journey.lesson_before(progress, step) or step


def _step(progress: Progress, tasks: Sequence[SetTask], now: float) -> Stop:
    stop = journey.next_stop(progress, tasks)
    since_her_round = progress.puzzles_since(stop.key)
    has_had_a_round = progress.knowledge.answers_at[stop.key] >= SHORTEST
    if stop.task or (progress.is_newly_placed and (since_her_round or not has_had_a_round)):
        return stop
    if has_errand(progress) and progress.has_come_back_without(ERRAND.key, now):
        return ERRAND
    if not has_had_a_round or (stop.skill and progress.knowledge.is_getting_it(stop.skill)):
        return stop
    if min(progress.puzzles_since(game.key) for game in _GAMES) >= _BETWEEN_GAMES:
        return _small_game(progress, stop)
    errands = since_her_round // ERRAND_LENGTH
    needs_a_rest = errands < len(_RESTS_UNDER) and progress.recent_success < _RESTS_UNDER[errands]
    return ERRAND if needs_a_rest and stop.skill else stop


def has_errand(progress: Progress) -> bool:
    """An errand needs facts, so it waits for her first round."""
    return progress.puzzles >= SHORTEST


class ErrandRound:
    """Facts that she has missed, among those that have not come for longest."""

    length = ERRAND_LENGTH
    looks_ahead = looks_far_ahead = False
    leapt_over: Sequence[Stop] = ()

    def __init__(self, progress: Progress) -> None:
        self.results: list[bool] = []
        self._progress, self._skills = progress, journey.skills_met(progress)
        self._totals = (
            ANY_TOTAL if any(skill.needs_full_pack or skill.families for skill in self._skills) else UP_TO_TEN
        )
        self._is_at_the_tables = journey.has_reached(progress, FIRST_OF_THE_TABLES)

    def next_puzzle(self, random: Random) -> Puzzle:
        progress = self._progress
        for skill, fact in self._in_order_of_need():
            puzzle = skill.make_puzzle(fitting_level(progress, skill), random, fact)
            is_stale = is_worn_out(progress, puzzle) or is_far_below(progress, puzzle)
            if fits(puzzle, self._totals) and not is_stale:
                return puzzle
        return known_puzzle(progress, random, self._totals)

    def entries_for(self, answer: Attempt) -> list[Attempt]:
        return [answer]

    def note(self, right: bool) -> None:
        self.results.append(right)

    def _in_order_of_need(self) -> Iterator[tuple[Skill, Fact]]:
        """A fact that is still hard for her comes only where a shaky one is due and she is doing well."""
        progress, records = self._progress, self._progress.facts
        wants_shaky = len(self.results) in _SHAKY_PLACES
        may_be_hard = wants_shaky and all(self.results) and progress.recent_success >= AIM

        def need(fact: Fact) -> tuple[bool, int, int]:
            """Of those that she has never met, the largest comes first."""
            is_shaky = records[fact].standing is Standing.SHAKY
            return is_shaky != wants_shaky, records[fact].asked_after, -fact.whole

        for fact in sorted(self._facts_in_turn(), key=need):
            if not records[fact].tried or progress.puzzles - records[fact].asked_after >= _FRESH:
                for skill in self._ways_to_ask(fact):
                    is_easy = progress.rating.success(skill, 0) >= _WITHIN_REACH
                    if is_easy or (may_be_hard and records[fact].tried):
                        yield skill, fact

    def _facts_in_turn(self) -> list[Fact]:
        """At the tables a sum to 10 still has its turn, but never soon after another."""

        def is_small(fact: Fact) -> bool:
            return fact.operation is Operation.SUMS and fact.whole in UP_TO_TEN

        latest = facts_in(" ".join([*self._progress.recent_sums][-_FRESH:]))
        are_small_ones_out = self._is_at_the_tables and any(map(is_small, latest))
        return [fact for fact in FACTS if not (are_small_ones_out and is_small(fact))]

    def _ways_to_ask(self, fact: Fact) -> list[Skill]:
        """The skills that she has tried and is not sure of come first, then those least asked."""
        progress = self._progress
        ways = [skill for skill in self._skills if skill is skill_for(fact) or fact in skill.numbers.facts]
        tried = [skill for skill in ways if progress.skills[skill].tried or skill.families]
        return sorted(
            tried, key=lambda skill: (progress.knowledge.is_sure(skill), progress.skills[skill].tried)
        )


def _small_game(progress: Progress, stop: Stop) -> Stop:
    """The stop's own, or else Tabinet: with cards to 5 until sums to 10 have begun to come."""
    if stop.small_games:
        return SMALL_GAMES[Contest(journey.host_of(progress), stop.small_games)]
    is_adding_to_ten = progress.knowledge.status(TO_TEN) in (SkillStatus.SURE, SkillStatus.COMING_ALONG)
    is_beyond = journey.stretch_of(stop) > 0
    return SMALL_GAMES[Contest(journey.host_of(progress), 10 if is_adding_to_ten or is_beyond else 5)]
