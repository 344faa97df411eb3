"""Puzzles that are logged. Each gets one entry, which says how it really went."""

from dataclasses import replace
from random import Random
from typing import Generic, TypeVar

from pygame import FRect

from tabinet.learning.attempts import PUZZLE
from tabinet.learning.evidence import Effort
from tabinet.learning.feedback import Verdict
from tabinet.learning.hints import Hint
from tabinet.learning.progress import Progress
from tabinet.learning.puzzles import Puzzle
from tabinet.learning.safe_card import SafePuzzle
from tabinet.resources.texts import _
from tabinet.rules import Move
from tabinet.ui.app import App
from tabinet.ui.old_table.furniture import Sitter, draw_face
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.theme import CREAM, GOLD, MINT, PINE
from tabinet.ui.scenes.learn.exercise import ExerciseScene

AnyPuzzle = TypeVar("AnyPuzzle", Puzzle, SafePuzzle)


class PuzzleScene(ExerciseScene, Generic[AnyPuzzle]):
    """Leaving gains nothing: a puzzle that went wrong is logged, and an untouched one comes back."""

    def __init__(self, app: App) -> None:
        log = app.store.attempts(app.store.profile_id)
        self.progress = Progress(log)
        self.solved = 0  # In this visit.
        self._logged = sum(attempt.kind == PUZZLE for attempt in log)
        self._profile_id, profile = app.store.profile_id, app.store.profile
        self._child = profile.name if profile else ""
        self._is_logged = False
        self.puzzle: AnyPuzzle = self._next_puzzle()
        super().__init__(app, self.puzzle.game)
        self.pose_puzzle()

    def make(self, random: Random) -> AnyPuzzle:
        raise NotImplementedError

    def _next_puzzle(self) -> AnyPuzzle:
        return self.make(Random(f"{self._child} {self._logged}"))

    def pose_puzzle(self) -> None:
        self.task, self._is_logged = self.puzzle.asking.text, False
        self.pose(self.puzzle.game)

    @property
    def always_confirms(self) -> bool:
        return True

    @property
    def evidence(self) -> Effort:
        """What counts of the way to the answer."""
        return self.effort

    @property
    def has_strayed(self) -> bool:
        """Whether what is picked now is no part of the answer."""
        return False

    def hint_steps(self) -> tuple[Hint, ...]:
        return self.puzzle.hints()

    def judge(self, move: Move) -> Verdict:
        return self.puzzle.judge(move)

    def on_right(self) -> None:
        self.solved += 1
        self._log(self.evidence)

    def go_on(self) -> None:
        self.puzzle = self._next_puzzle()
        self.pose_puzzle()

    def close(self) -> None:
        effort = replace(self.evidence, unpicks=self.evidence.unpicks + self.has_strayed)
        if self.mistakes or effort != Effort():
            self._log(effort)

    def _log(self, effort: Effort) -> None:
        if not self._is_logged:
            self._is_logged = True
            self._logged += 1
            attempt = self.puzzle.attempt(effort, missed=self.mistakes > 0)
            self.app.store.add_attempts(self._profile_id, self.progress.record([attempt]))

    def draw(self, canvas: Canvas) -> None:
        self._draw_plate(canvas, self.board.layout.places[0].plate)
        super().draw(canvas)

    def _draw_plate(self, canvas: Canvas, box: FRect) -> None:
        """Who is practising, and how many puzzles they have solved since they sat down."""
        profile = self.app.store.profile
        child = Sitter(profile.name, profile.picture) if profile else Sitter(_("You"))
        canvas.panel(box, PINE, 18)
        draw_face(canvas, child, (box.x + 38, box.y + 34), 54)
        canvas.icon("check", (box.x + 88, box.y + 34), 24, MINT)
        canvas.text(str(self.solved), FRect(box.x + 102, box.y + 12, 60, 44), 32, GOLD, bold=True)
        name = FRect(box.x + 8, box.bottom - 33, box.w - 16, 26)
        canvas.text(child.name, name, 21, CREAM, bold=True, may_cut=True)
