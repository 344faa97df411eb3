"""Puzzles for a whole class, without end. Nothing is stored, but two teams may keep score."""

import sys
from random import Random

from tabinet.learning.attempts import write_sums
from tabinet.learning.fading import Help
from tabinet.learning.puzzles import Puzzle
from tabinet.learning.skills import Skill
from tabinet.learning.variety import varied_puzzles
from tabinet.play.courses import Course
from tabinet.play.exercise import Exercise, puzzle_exercise


class Teams:
    """They begin the puzzles in turn. A wrong answer hands the puzzle to the other team."""

    def __init__(self) -> None:
        self.scores = [0, 0]
        self.first = 0

    def add(self, team: int, points: int) -> None:
        self.scores[team] = max(0, self.scores[team] + points)


class ProjectorCourse(Course[Exercise]):
    def __init__(self, skill: Skill, random: Random, own: Puzzle | None = None) -> None:
        self.skill = skill
        self.own = own  # The teacher's own puzzle, which comes next.
        self.teams: Teams | None = None
        self._random = random
        self._asked: list[str] = []
        self.change_level(1)
        super().__init__(sys.maxsize)

    @property
    def is_revealed(self) -> bool:
        return self.current.is_revealed

    @property
    def is_answered(self) -> bool:
        return self.current.is_solved or self.is_revealed

    @property
    def turn(self) -> int | None:
        """The team that may answer now."""
        return self._team_to_answer(self.teams) if self.teams and not self.is_answered else None

    def change_level(self, level: int) -> None:
        self.level = level
        self._run = varied_puzzles(self.skill, [level], self._random, tuple(self._asked))

    def toggle_teams(self) -> None:
        """A puzzle that is still open is asked again, with the help that now applies."""
        self.teams = None if self.teams else Teams()
        if not self.is_answered:
            self.own = self.puzzle

    def reveal(self) -> None:
        """Nobody scores with an answer that all have seen."""
        self.current.reveal()

    def advance(self) -> None:
        if self.teams and self.is_answered:
            self.teams.first = 1 - self.teams.first
        super().advance()

    def _make(self) -> Exercise:
        self.puzzle: Puzzle = self.own or next(self._run)
        self.own = None
        self._asked.append(write_sums(self.puzzle.sums))
        # In a contest the table must not say whether the picks add up.
        exercise = puzzle_exercise(self.puzzle, Help.UNAIDED if self.teams else Help.PIPS)
        exercise.mistakes_before_showing = sys.maxsize  # The teacher decides when.
        return exercise

    def _solved(self) -> None:
        super()._solved()
        if self.teams and not self.is_revealed:
            self.teams.add(self._team_to_answer(self.teams), 1)

    def _team_to_answer(self, teams: Teams) -> int:
        return (teams.first + self.current.mistakes) % 2
