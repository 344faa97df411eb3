"""Endless puzzles of the skill that suits the child, or of a chosen one."""

from dataclasses import replace
from random import Random

from pygame import FRect

from tabinet.learning.evidence import Effort
from tabinet.learning.practice import next_puzzle
from tabinet.learning.puzzles import Puzzle
from tabinet.learning.skills import Skill
from tabinet.play.selection import Selection
from tabinet.resources.texts import _
from tabinet.rules import Card
from tabinet.ui.app import App
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import Point
from tabinet.ui.scenes.learn.cheer import CheerScene
from tabinet.ui.scenes.learn.exercise import AT_ONCE
from tabinet.ui.scenes.learn.guide import Gesture
from tabinet.ui.scenes.learn.pictures import draw_stars
from tabinet.ui.scenes.learn.puzzle import PuzzleScene

_FIRST_PUZZLES = 3  # In lessons a capture plays itself, so the hand points out the Take button at first.


class PracticeScene(PuzzleScene[Puzzle]):
    def __init__(self, app: App, skill: Skill | None = None) -> None:
        self.skill = skill
        self._stars_before = 0
        self._compared: set[Card] = set()  # Hand cards that the strip has held against picked cards.
        super().__init__(app)

    def make(self, random: Random) -> Puzzle:
        return next_puzzle(self.progress, random, self.skill)

    def pose_puzzle(self) -> None:
        self.title, self._compared = self.puzzle.skill.title, set()
        self._stars_before = self.progress.skills[self.puzzle.skill].stars
        super().pose_puzzle()

    def on_rest(self) -> None:
        if not self.praise:
            self.board.choice = self._with_given(self.board.choice)

    def _with_given(self, selection: Selection) -> Selection:
        """The start of a missing-number sum is part of the question, and stays picked."""
        if not (given := self.puzzle.given):
            return selection
        own = (card for card in selection.picks if card not in given)
        return Selection(self.rules, self.puzzle.start or selection.card, (*given, *own))

    def select(self, selection: Selection) -> None:
        if self.awaits_move:
            super().select(self._with_given(selection))
            self._notice_comparison()

    def point(self, point: Point) -> None:
        super().point(point)
        self._notice_comparison()  # A card that is merely dragged shows its tick too.

    def _notice_comparison(self) -> None:
        choice = self.board.choice
        if choice.card and choice.picks:
            self._compared.add(choice.card)

    @property
    def evidence(self) -> Effort:
        """Trying hand cards until one fits is searching, just as trying table cards is."""
        return replace(self.effort, unpicks=self.effort.unpicks + len(self._compared - {self.puzzle.card}))

    @property
    def has_strayed(self) -> bool:
        return not set(self.board.choice.picks) <= set(self.puzzle.answer.taken)

    @property
    def can_take(self) -> bool:
        return super().can_take and self.board.choice.picks != self.puzzle.given * bool(self.puzzle.start)

    def pointing(self) -> tuple[Gesture | None, float]:
        choice = self.board.choice
        is_new = self.progress.puzzles < _FIRST_PUZZLES and not self.mistakes
        if choice.groups and not choice.rest and not self.led and not self.hint and is_new:
            return self.tap("take"), 4 * AT_ONCE
        return super().pointing()

    def go_on(self) -> None:
        app, skill = self.app, self.puzzle.skill
        record = self.progress.skills[skill]
        if record.stars > self._stars_before:
            app.push(CheerScene(app, _("A new star!"), skill.title, app.pop, stars=record))
        super().go_on()

    def draw_progress(self, canvas: Canvas, box: FRect) -> None:
        record = self.progress.skills[self.puzzle.skill]
        draw_stars(canvas, (box.centerx, box.y + 17), 34, record)
