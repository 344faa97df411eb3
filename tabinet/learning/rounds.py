"""The puzzles of one stop. A round ends, and one that starts well looks ahead for a leap along the path."""

from dataclasses import replace
from random import Random

from tabinet.learning import journey
from tabinet.learning.attempts import RIGHT, UNTAUGHT, Attempt
from tabinet.learning.journey import (
    FEAST,
    FIRST_OF_THE_TABLES,
    STOPS,
    UP_TO_TEN,
    Contest,
    Practice,
    Stop,
    place_of,
)
from tabinet.learning.lessons import Lesson
from tabinet.learning.practice import is_worn_out, next_puzzle
from tabinet.learning.progress import AIM, Progress
from tabinet.learning.puzzles import Puzzle
from tabinet.learning.skills import Skill
from tabinet.learning.syllabus import FROM_TWENTY, TABLES_2_5_10, TO_TWENTY
from tabinet.rules.families import Operation

LENGTH, SHORTEST = 6, 4

_MISSES_OF_A_BAD_ROUND = 2
_RIGHT_BEFORE_LOOKING_AHEAD = 3
_LEVEL_AHEAD = 4
_LEAST_LEAP = 4  # Hard puzzles in a row. Fewer may be luck.
_TRIES = 20
# Whoever solves all of these as well leaps to the tables. One who only adds well has much to gain on the way.
_FAR_SKILLS = (TO_TWENTY, FROM_TWENTY, TO_TWENTY, FROM_TWENTY, *[TABLES_2_5_10] * 3)
_FAR_AHEAD = [next(stop for stop in STOPS if stop.skill is skill) for skill in _FAR_SKILLS]
_TRIES_AT_THE_FAR_LEAP = 2


class Round:
    def __init__(self, stop: Stop, progress: Progress) -> None:
        assert isinstance(stop.activity, Practice)
        self.stop = stop
        self.results: list[bool] = []
        self._progress, self._practice = progress, stop.activity
        self._length = progress.knowledge.puzzles_left(stop.task) if stop.task else LENGTH
        may_leap = stop is journey.next_stop(progress) and stop not in journey.finished_stops(progress)
        self._near = _puzzles_ahead(stop, progress) if may_leap else []
        self._far = _FAR_AHEAD if may_leap and _may_leap_far(stop, progress) else []
        self._ahead = [*self._near, *self._far]
        self._passed_ahead = 0
        self._far_answers: list[Attempt] = []

    @property
    def length(self) -> int:
        """It grows while the child keeps solving puzzles from ahead, and a bad one is cut short."""
        if self._breather is not None:
            return self._breather + 1
        return max(self._length, len(self.results) + self.looks_ahead)

    @property
    def leapt_over(self) -> list[Stop]:
        """The stops up to the last whose puzzles she has all solved, with any game or lesson among them."""
        if self._far and self._passed_ahead == len(self._ahead):
            return list(STOPS[place_of(self.stop) + 1 : place_of(FIRST_OF_THE_TABLES)])
        solved = [stop for stop in self._near if stop not in self._near[self._passed_ahead :]]
        if len(solved) < _LEAST_LEAP:
            return []
        return list(STOPS[place_of(self.stop) + 1 : place_of(solved[-1]) + 1])

    def next_puzzle(self, random: Random) -> Puzzle:
        progress, (skill, totals) = self._progress, self._practice
        if self.looks_ahead:
            return self._puzzle_from_ahead(random)
        if skill and len(self.results) != self._breather:
            puzzle = next_puzzle(progress, random, [skill], totals)
            if self.stop.task or not is_worn_out(progress, puzzle):
                return puzzle
        return known_puzzle(progress, random, range(totals.stop), besides=skill)

    def entries_for(self, answer: Attempt) -> list[Attempt]:
        """What to log, before it is noted. Puzzles from far ahead count only once she has solved them all."""
        if not self.looks_far_ahead:
            return [answer]
        if answer.outcome != RIGHT:
            return [replace(answer, kind=UNTAUGHT)]
        self._far_answers.append(answer)
        return self._far_answers if len(self._far_answers) == len(self._far) else []

    @property
    def looks_far_ahead(self) -> bool:
        return self.looks_ahead and self._passed_ahead >= len(self._near)

    def note(self, right: bool) -> None:
        """How the last puzzle went."""
        if self.looks_ahead:
            self._passed_ahead += right
        self.results.append(right)

    @property
    def _breather(self) -> int | None:
        """After so many puzzles a bad round ends, with one of what she knows. A task is never cut short."""
        places = () if self.stop.task else range(SHORTEST - 1, LENGTH)
        bad = (place for place in places if self.results[:place].count(False) >= _MISSES_OF_A_BAD_ROUND)
        return next(bad, None)

    @property
    def looks_ahead(self) -> bool:
        has_started_well = len(self.results) >= _RIGHT_BEFORE_LOOKING_AHEAD and all(self.results)
        has_room = _LEAST_LEAP <= len(self._ahead) > self._passed_ahead
        return has_started_well and has_room and self._progress.recent_success > AIM

    def _puzzle_from_ahead(self, random: Random) -> Puzzle:
        practice = self._ahead[self._passed_ahead].activity
        assert isinstance(practice, Practice) and practice.skill
        for _try in range(_TRIES):
            puzzle = practice.skill.make_puzzle(_LEVEL_AHEAD, random)
            is_stale = is_worn_out(self._progress, puzzle) or any(
                each.sums == puzzle.logged for each in self._far_answers
            )
            if puzzle.total in practice.totals and not is_stale:
                return puzzle
        return next_puzzle(self._progress, random, [practice.skill], practice.totals)


def known_puzzle(progress: Progress, random: Random, totals: range, besides: Skill | None = None) -> Puzzle:
    """Of whichever skill that she has met suits her best now. At the tables, Tabinet's sums are far below."""
    has_courts = totals.stop > UP_TO_TEN.stop
    met = [
        skill
        for skill in journey.skills_met(progress)
        if has_courts or not (skill.needs_full_pack or skill.families)
    ]
    if has_courts and journey.has_reached(progress, FIRST_OF_THE_TABLES):
        met = [skill for skill in met if skill.families]
    return next_puzzle(progress, random, [skill for skill in met if skill is not besides], totals)


def _may_leap_far(stop: Stop, progress: Progress) -> bool:
    return place_of(stop) < place_of(FEAST) and progress.far_leaps_missed < _TRIES_AT_THE_FAR_LEAP


def _puzzles_ahead(stop: Stop, progress: Progress) -> list[Stop]:
    """The rounds before the next lesson that their puzzles need. Those of sums in families serve only games.

    One that is built on is named twice, since it takes two puzzles to pass.
    """
    ahead = []
    for later in STOPS[place_of(stop) + 1 :]:
        serves_games = isinstance(later.activity, Lesson) and later.activity.families is Operation.SUMS
        if journey.is_finished(progress, later) or isinstance(later.activity, Contest) or serves_games:
            continue
        if not later.skill:
            break
        ahead += [later] * (1 + later.is_built_on)
    return ahead
