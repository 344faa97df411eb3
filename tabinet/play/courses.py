"""The exercises of a stop or a review, one after another, and what each leaves in the child's log."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import Generic, NamedTuple, TypeVar

from tabinet.learning import journey
from tabinet.learning.attempts import RIGHT, Attempt
from tabinet.learning.drills import CardDrill, NumberDrill
from tabinet.learning.fading import Help
from tabinet.learning.journey import Stop
from tabinet.learning.lessons import Lesson, LessonStep
from tabinet.learning.progress import Progress
from tabinet.learning.puzzles import Puzzle
from tabinet.learning.retrying import SecondTry
from tabinet.learning.review import Retry
from tabinet.learning.rounds import Round
from tabinet.play.adding_up import AddingUp
from tabinet.play.exercise import Exercise
from tabinet.play.logbook import Logbook
from tabinet.play.selection import Selection

DRILL_LENGTH = 4

Work = TypeVar("Work", Exercise, AddingUp)


class Prize(NamedTuple):
    """What finishing a stop brought."""

    stop: Stop
    is_first_time: bool  # Only then is the stop's gift handed over.
    stars: int = 0
    has_leapt: bool = False


class Course(ABC, Generic[Work]):
    """Each answer is logged at once, and the stop with the last one, so leaving loses nothing."""

    def __init__(self, length: int) -> None:
        self.length = length
        self.done = 0
        self.prize: Prize | None = None
        self.current: Work = self._begin()

    @property
    def is_over(self) -> bool:
        return self.done >= self.length

    def advance(self) -> None:
        """Go on from a solved exercise that was not the last."""
        self.current = self._begin()

    def leave(self) -> None:
        """A puzzle that went wrong is logged, and an untouched one comes back next time."""
        if not self.current.is_solved and self.current.is_touched:
            self._log()

    @abstractmethod
    def _make(self) -> Work: ...

    def _log(self) -> None:
        pass

    def _finish(self) -> Prize | None:
        return None

    def _begin(self) -> Work:
        work = self._make()
        work.on_solved = self._solved
        return work

    def _solved(self) -> None:
        self.done += 1
        self._log()
        if self.is_over:
            self.prize = self._finish()


class LessonCourse(Course[Exercise]):
    def __init__(self, stop: Stop, logbook: Logbook) -> None:
        assert isinstance(stop.activity, Lesson)
        self.stop, self.lesson, self._logbook = stop, stop.activity, logbook
        super().__init__(len(self.lesson.steps))

    def _make(self) -> Exercise:
        self.step: LessonStep = self.lesson.steps[self.done]
        return Exercise(self.step, Help.PIPS, is_shown=self.step.shown, reply=self.step.reply)

    def _finish(self) -> Prize:
        return _finish_stop(self.stop, self._logbook, self.lesson.finished())


def puzzle_exercise(puzzle: Puzzle, degree: Help) -> Exercise:
    question = Selection(puzzle.game.rules, puzzle.start, puzzle.given)
    return Exercise(puzzle, Help.UNAIDED if puzzle.is_unaided else degree, question=question)


class PuzzleCourse(Course[Exercise]):
    def __init__(self, stop: Stop, logbook: Logbook) -> None:
        self.stop, self._logbook = stop, logbook
        self._round, self._stars_before = Round(stop, logbook.progress), logbook.progress.stars
        super().__init__(self._round.length)

    def _make(self) -> Exercise:
        self.puzzle = puzzle = self._round.next_puzzle(self._logbook.random())
        return puzzle_exercise(puzzle, self._logbook.progress.help_with(puzzle.game.rules))

    def _log(self) -> None:
        attempt = self.puzzle.attempt(self.current.effort, missed=self.current.mistakes > 0)
        self._logbook.write(replace(attempt, occasion=self.stop.key))
        self._round.note(attempt.outcome == RIGHT)
        self.length = self._round.length

    def _finish(self) -> Prize:
        leap, stars = self._round.leap, self._logbook.progress.stars - self._stars_before
        if self.stop.task:
            return Prize(self.stop, False, stars)
        prize = _finish_stop(self.stop, self._logbook, *([leap.made_next()] if leap else []))
        return prize._replace(stars=stars, has_leapt=leap is not None)


class MemoryCourse(Course[Exercise]):
    """It opens with a puzzle that the hand solves, which is not logged."""

    def __init__(self, stop: Stop, logbook: Logbook) -> None:
        assert isinstance(stop.activity, CardDrill)
        self.stop, self._drill, self._logbook = stop, stop.activity, logbook
        super().__init__(1 + DRILL_LENGTH)

    def _make(self) -> Exercise:
        self.is_demonstration = self.done == 0
        level, random = self._logbook.progress.level_in(self._drill), self._logbook.random()
        if self.is_demonstration:
            level, random = 0, Random(random.random())
        self.puzzle = self._drill.make(level, random)
        return Exercise(self.puzzle, Help.WRITTEN, is_shown=self.is_demonstration)

    def _log(self) -> None:
        if not self.is_demonstration:
            attempt = self.puzzle.attempt(self.current.effort, missed=self.current.mistakes > 0)
            self._logbook.write(replace(attempt, occasion=self.stop.key))

    def _finish(self) -> Prize:
        return _finish_stop(self.stop, self._logbook)


class TallyCourse(Course[AddingUp]):
    """Piles or scores. The very first of its kind is shown."""

    def __init__(self, stop: Stop, logbook: Logbook) -> None:
        assert isinstance(stop.activity, NumberDrill)
        self.stop, self._drill, self._logbook = stop, stop.activity, logbook
        self._is_new = not logbook.progress.answers_at[stop.key]
        super().__init__(DRILL_LENGTH + self._is_new)

    def _make(self) -> AddingUp:
        self._is_demonstration = self._is_new
        level, random = self._logbook.progress.level_in(self._drill), self._logbook.random()
        if self._is_demonstration:
            level, random, self._is_new = 1, Random(random.random()), False
        return AddingUp(self._drill.make(level, random), is_shown=self._is_demonstration)

    def _log(self) -> None:
        if not self._is_demonstration:
            self._logbook.write(replace(self.current.attempt(), occasion=self.stop.key))

    def _finish(self) -> Prize:
        return _finish_stop(self.stop, self._logbook)


class OwnTallies(Course[AddingUp]):
    """The pile and the score of a deal that was really played."""

    def __init__(self, tallies: Sequence[AddingUp], logbook: Logbook | None) -> None:
        self._tallies, self._logbook = tallies, logbook
        super().__init__(len(tallies))

    def _make(self) -> AddingUp:
        return self._tallies[self.done]

    def _log(self) -> None:
        if self._logbook:
            self._logbook.write(self.current.attempt())


class ReviewCourse(Course[Exercise]):
    """Captures that a game left on the table. A position seen before proves nothing, so none is logged."""

    def __init__(self, retries: Sequence[Retry], progress: Progress) -> None:
        self._retries, self._progress = retries, progress
        super().__init__(len(retries))

    def skip(self) -> None:
        self.done += not self.current.is_solved

    def _make(self) -> Exercise:
        self.retry = self._retries[self.done]
        return Exercise(
            SecondTry(self.retry), min(self._progress.help_with(self.retry.game.rules), Help.WRITTEN)
        )


def _finish_stop(stop: Stop, logbook: Logbook, *more: Attempt) -> Prize:
    prize = Prize(stop, bool(stop.gift) and not journey.is_finished(logbook.progress, stop))
    logbook.write(stop.finished(), *more)
    return prize
