"""The exercises of a stop or a review, one after another, and what each leaves in the child's log."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import Generic, TypeVar

from tabinet.learning.attempts import PLACED, RIGHT, Attempt
from tabinet.learning.counting import PileCount, make_pile
from tabinet.learning.errands import ErrandRound
from tabinet.learning.fading import Help
from tabinet.learning.journey import ERRAND, STOPS, Stop, is_finished, place_of
from tabinet.learning.lessons import Lesson
from tabinet.learning.review import Retry
from tabinet.learning.rounds import LENGTH, Round
from tabinet.learning.safe_card import make_safe_puzzle
from tabinet.learning.syllabus import SAFE_CARD, Drill
from tabinet.people.profile import SetTask
from tabinet.play.adding_up import AddingUp, tallies_of
from tabinet.play.exercise import Exercise, LessonExercise, puzzle_exercise
from tabinet.play.keeping import Keeper, Logbook
from tabinet.play.naming import name_at
from tabinet.play.sitting import Sitting
from tabinet.play.stops import Belongings, Prize
from tabinet.resources.lines import Line, spoken
from tabinet.resources.texts import _

DRILL_LENGTH = 4
OWN_PILES = 2  # In the lesson on cows.

Work = TypeVar("Work", Exercise, AddingUp)


class Course(ABC, Generic[Work]):
    """Each answer is logged at once, and the stop with the last one, so leaving loses nothing."""

    written = ""  # The question in figures, beside the owl's words.
    task: SetTask | None = None  # A teacher's, which the course takes to its end.

    def __init__(self, length: int) -> None:
        self.length = length
        self.done = 0
        self.prize: Prize | None = None
        self.current: Work = self._begin()

    @property
    def is_over(self) -> bool:
        return self.done >= self.length

    @property
    def asking(self) -> Line:
        return self.current.asking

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

    def _begin(self) -> Work:
        work = self._make()
        work.on_solved = self._solved
        return work

    def _solved(self) -> None:
        self.done += 1
        self._log()


class StopCourse(Course[Work]):
    def __init__(self, stop: Stop, logbook: Logbook, length: int) -> None:
        self.stop, self.task, self._logbook = stop, stop.task, logbook
        self._belongings = Belongings.of(logbook.progress)
        self._shown: list[bool] = []  # For each answer, whether the hand showed it.
        super().__init__(length)

    def _write(self, *attempts: Attempt, was_shown: bool) -> None:
        self._shown.append(was_shown)
        # A puzzle that she walks away from brings a task no nearer to its end.
        occasion = "" if self.task and not self.current.is_solved else self.stop.key
        self._logbook.write(*(replace(attempt, occasion=occasion) for attempt in attempts))

    def _solved(self) -> None:
        super()._solved()
        if self.is_over:
            self.prize = self._finish()

    def _finish(self) -> Prize:
        """The stop is finished if at least half of its answers were her own."""
        is_earned = self._shown.count(True) <= self._shown.count(False)
        if self.task:  # She may have done most of it on another day.
            is_earned |= self._logbook.progress.knowledge.work_on(self.task).is_finished
        entries = self._entries_at_the_end() if is_earned else []
        self._logbook.write(*entries)
        prize = Prize.since(self._belongings, self.stop, self._logbook.progress)
        return prize._replace(is_earned=is_earned, has_leapt=any(entry.kind == PLACED for entry in entries))

    def _entries_at_the_end(self) -> list[Attempt]:
        return [self.stop.finished()]


class LessonCourse(StopCourse[Exercise]):
    def __init__(self, stop: Stop, logbook: Logbook) -> None:
        assert isinstance(stop.activity, Lesson)
        self.lesson = stop.activity
        self.has_opponent = any(step.answered_by or step.counts for step in self.lesson.steps)
        super().__init__(stop, logbook, len(self.lesson.steps))

    def counting(self) -> "OwnTallies":
        """After a last step that ends a deal, she counts its pile with the owl, and then others alone."""
        shown, random = AddingUp(PileCount.of(self.current.game, 0), is_shown=True), self._logbook.random()
        own = (AddingUp(make_pile(level, random)) for level in range(OWN_PILES))
        counting = OwnTallies([shown, *own], None)
        counting.prize = self.prize
        return counting

    def _make(self) -> Exercise:
        self.step = step = self.lesson.steps[self.done]
        return LessonExercise(step, Help.PIPS, is_shown=step.shown, reply=step.reply)

    def _entries_at_the_end(self) -> list[Attempt]:
        return [self.stop.finished(), self.lesson.finished()]


class PuzzleCourse(StopCourse[Exercise]):
    _has_looked_ahead = False

    def __init__(self, stop: Stop, logbook: Logbook) -> None:
        self._round = ErrandRound(logbook.progress) if stop is ERRAND else Round(stop, logbook.progress)
        super().__init__(stop, logbook, self._round.length)

    @property
    def asking(self) -> Line:
        """In lessons a capture played itself, so the first puzzle tells of the button, if it has one."""
        is_first = not (self._logbook.progress.puzzles or self.current.card_to_tap)
        dare = spoken("Let's try a harder one!") if self._is_first_from_ahead else Line()
        button = spoken("Then press the yellow button.").by_ear(_("Then press Enter."))
        return dare + super().asking + (button if is_first else Line())

    def leave(self) -> None:
        """Puzzles from ahead only lengthen a round, so leaving among them loses nothing that she won."""
        super().leave()
        if not self.prize and self._has_looked_ahead and self.done >= LENGTH:
            self.prize = self._finish()

    def _make(self) -> Exercise:
        self.puzzle = puzzle = self._round.next_puzzle(self._logbook.random())
        self.written = puzzle.written
        self._is_first_from_ahead = self._round.looks_ahead and not self._has_looked_ahead
        self._has_looked_ahead |= self._round.looks_ahead
        degree = self._logbook.progress.help_with(puzzle.game.rules)
        if self._round.looks_far_ahead:  # Counting dots would prove nothing.
            degree = max(degree, Help.WRITTEN)
        return puzzle_exercise(puzzle, degree)

    def _log(self) -> None:
        attempt = self.puzzle.attempt(self.current.effort, missed=self.current.mistakes > 0)
        self._write(*self._round.entries_for(attempt), was_shown=self.current.is_shown)
        self._round.note(attempt.outcome == RIGHT)
        self.length = self._round.length

    def _entries_at_the_end(self) -> list[Attempt]:
        if self.stop.task:
            return []
        passed = self._round.leapt_over
        new = (stop for stop in passed if not is_finished(self._logbook.progress, stop))
        return [self.stop.finished(), *(entry for stop in new for entry in stop.leapt_over())] + [
            STOPS[place_of(last) + 1].made_next() for last in passed[-1:]
        ]


class MemoryCourse(StopCourse[Exercise]):
    """It opens with a puzzle that the hand solves, which is not logged."""

    def __init__(self, stop: Stop, logbook: Logbook) -> None:
        super().__init__(stop, logbook, 1 + DRILL_LENGTH)

    @property
    def asking(self) -> Line:
        return (self.puzzle.explaining if self.is_demonstration else Line()) + super().asking

    def _make(self) -> Exercise:
        self.is_demonstration = self.done == 0
        level, random = self._logbook.progress.level_in(SAFE_CARD), self._logbook.random()
        if self.is_demonstration:
            level, random = 0, Random(random.random())
        self.puzzle = make_safe_puzzle(level, random)
        return Exercise(self.puzzle, Help.WRITTEN, is_shown=self.is_demonstration)

    def _log(self) -> None:
        if not self.is_demonstration:
            self._write(
                self.puzzle.attempt(self.current.effort, missed=self.current.mistakes > 0),
                was_shown=self.current.is_shown,
            )

    def _entries_at_the_end(self) -> list[Attempt]:
        """It is no part of the journey, and a grown-up may play it."""
        return []


class TallyCourse(StopCourse[AddingUp]):
    """Piles or scores. The very first of its kind is shown."""

    def __init__(self, stop: Stop, logbook: Logbook) -> None:
        assert isinstance(stop.activity, Drill)
        self._drill, self._is_new = stop.activity, not logbook.progress.knowledge.answers_at[stop.key]
        super().__init__(stop, logbook, DRILL_LENGTH + self._is_new)

    def _make(self) -> AddingUp:
        self._is_demonstration = self._is_new and self.done == 0
        level, random = self._logbook.progress.level_in(self._drill), self._logbook.random()
        if self._is_demonstration:
            level, random = 1, Random(random.random())
        assert self._drill.make_tally
        return AddingUp(self._drill.make_tally(level, random), is_shown=self._is_demonstration)

    def _log(self) -> None:
        if not self._is_demonstration:
            self._write(self.current.attempt(), was_shown=self.current.was_helped)


class OwnTallies(Course[AddingUp]):
    """The pile and the score of a deal that was really played."""

    def __init__(self, tallies: Sequence[AddingUp], logbook: Logbook | None) -> None:
        self._tallies, self._logbook = tallies, logbook
        super().__init__(len(tallies))

    @classmethod
    def of(cls, sitting: Sitting, chair: int, keeper: Keeper) -> "OwnTallies":
        """A repeated deal proves nothing, so its answers are not logged."""
        learner = None if sitting.repeated else keeper.identity.learner_in(sitting.players, chair)
        return cls(tallies_of(sitting, chair), Logbook(keeper, learner) if learner else None)

    def _make(self) -> AddingUp:
        return self._tallies[self.done]

    def _log(self) -> None:
        if self._logbook:
            self._logbook.write(self.current.attempt())


class ReviewCourse(Course[Exercise]):
    """Captures that a game left on the table. A position seen before proves nothing, so none is logged."""

    def __init__(self, sitting: Sitting, retries: Sequence[Retry], logbook: Logbook) -> None:
        self._sitting, self._retries, self._progress = sitting, retries, logbook.progress
        super().__init__(len(retries))

    @property
    def asking(self) -> Line:
        """Among several people, it says whose move this was."""
        line = super().asking
        return line.shown_as(f"{self.movers_name}: {line.text}") if self._sitting.people[1:] else line

    def skip(self) -> None:
        self.done += not self.current.is_solved

    def _make(self) -> Exercise:
        sitting, retry = self._sitting, self._retries[self.done]
        self.mover = sitting.player_at(retry.missed.seat)
        self.movers_name = name_at(sitting, retry.missed.seat)
        return Exercise(retry, min(self._progress.help_with(retry.game.rules), Help.WRITTEN))
