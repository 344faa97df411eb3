"""A child's progress while she plays, with the way to store what she adds to it."""

from collections.abc import Callable, Sequence
from random import Random

from tabinet.learning.attempts import PUZZLE, Attempt
from tabinet.learning.progress import Progress


class Logbook:
    def __init__(
        self, log: Sequence[Attempt], store: Callable[[list[Attempt]], object], child: str = ""
    ) -> None:
        self.progress = Progress(log)
        self._store, self._child = store, child
        self._puzzles = sum(attempt.kind == PUZZLE for attempt in log)

    def write(self, *attempts: Attempt) -> None:
        self._puzzles += sum(attempt.kind == PUZZLE for attempt in attempts)
        self._store(self.progress.record(attempts))

    def random(self) -> Random:
        """The same until a puzzle is logged, so that leaving a hard one brings no other."""
        return Random(f"{self._child} {self._puzzles}")
