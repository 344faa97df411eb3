"""The puzzles of one stop. A round ends, and one that starts well looks ahead for a leap along the path."""

from random import Random

from tabinet.learning import journey
from tabinet.learning.journey import STOPS, UP_TO_TEN, Contest, Practice, Stop
from tabinet.learning.practice import fitting_level, is_worn_out, next_puzzle
from tabinet.learning.progress import AIM, Progress
from tabinet.learning.puzzles import Puzzle
from tabinet.learning.skills import Skill

LENGTH = 6

_HARD = 0.78  # Below this chance of success, easier puzzles are mixed in,
_DOING_WELL = 0.85  # unless this share of her recent answers was right.
_RIGHT_BEFORE_LOOKING_AHEAD = 3
_LEVEL_AHEAD = 4
_LEAST_LEAP = 2  # Stops. One right answer ahead may be luck.
_MISSES_OF_A_BAD_ROUND = 2
_TRIES = 20


class Round:
    def __init__(self, stop: Stop, progress: Progress) -> None:
        assert isinstance(stop.activity, Practice)
        self.stop = stop
        self.results: list[bool] = []
        self._progress, self._practice = progress, stop.activity
        left = progress.knowledge.puzzles_left(stop.task) if stop.task else LENGTH
        self._length = left if left < LENGTH + 2 else LENGTH
        is_furthest = stop in STOPS and not any(
            later.key in progress.stops_done for later in STOPS[STOPS.index(stop) :]
        )
        may_leap = is_furthest and stop is journey.next_stop(progress)
        self._ahead = _rounds_ahead(stop, progress) if may_leap else []
        self._passed_ahead = 0

    @property
    def length(self) -> int:
        """It grows while the child keeps solving puzzles from ahead, and by an easy one after a bad round."""
        went_badly = not self.stop.task and self.results[:LENGTH].count(False) >= _MISSES_OF_A_BAD_ROUND
        return max(self._length + went_badly, len(self.results) + self._looks_ahead)

    @property
    def leap(self) -> Stop | None:
        """The stop after those whose puzzles she has just solved."""
        if self._passed_ahead < _LEAST_LEAP:
            return None
        beyond = STOPS[STOPS.index(self._ahead[self._passed_ahead - 1]) + 1 :]
        return next((stop for stop in beyond if not journey.is_finished(self._progress, stop)), None)

    def next_puzzle(self, random: Random) -> Puzzle:
        progress, (skill, totals) = self._progress, self._practice
        if self._looks_ahead:
            return self._puzzle_from_ahead(random)
        if skill and (self.stop.task or self._keeps_to(skill)):
            puzzle = next_puzzle(progress, random, [skill], totals)
            if self.stop.task or not is_worn_out(progress, puzzle):
                return puzzle
        return next_puzzle(progress, random, self._skills_to_mix_in(), range(totals.stop))

    def note(self, right: bool) -> None:
        """How the last puzzle went."""
        if self._looks_ahead:
            self._passed_ahead += right
        self.results.append(right)

    @property
    def _looks_ahead(self) -> bool:
        has_started_well = len(self.results) >= _RIGHT_BEFORE_LOOKING_AHEAD and all(self.results)
        has_room = _LEAST_LEAP <= len(self._ahead) > self._passed_ahead
        return has_started_well and has_room and self._progress.recent_success > AIM

    def _keeps_to(self, skill: Skill) -> bool:
        progress = self._progress
        is_hard = progress.rating.success(skill, fitting_level(progress, skill)) < _HARD
        # However hard the skill is, it opens the round, and comes once more after three right answers.
        is_due = not self.results or self.results[1:] == [True] * 3
        is_fit = is_due or not is_hard or progress.recent_success >= _DOING_WELL
        return is_fit and len(self.results) < LENGTH

    def _skills_to_mix_in(self) -> list[Skill]:
        met = journey.skills_met(self._progress)
        is_small = self._practice.totals == UP_TO_TEN
        return [skill for skill in met if not (is_small and skill.needs_full_pack)]

    def _puzzle_from_ahead(self, random: Random) -> Puzzle:
        practice = self._ahead[self._passed_ahead].activity
        assert isinstance(practice, Practice) and practice.skill
        for _try in range(_TRIES):
            puzzle = practice.skill.make_puzzle(_LEVEL_AHEAD, random)
            if puzzle.total in practice.totals and not is_worn_out(self._progress, puzzle):
                return puzzle
        return next_puzzle(self._progress, random, [practice.skill], practice.totals)


def _rounds_ahead(stop: Stop, progress: Progress) -> list[Stop]:
    """The rounds still to do before the next lesson, which teaches a rule and is never jumped over."""
    ahead = []
    for later in STOPS[STOPS.index(stop) + 1 :]:
        if journey.is_finished(progress, later) or isinstance(later.activity, Contest):
            continue
        if not isinstance(later.activity, Practice) or not later.activity.skill:
            break
        ahead.append(later)
    return ahead
