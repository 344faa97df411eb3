"""A child's progress while she plays, with the way to store what she adds to it."""

from collections.abc import Callable
from random import Random

from tabinet.learning.attempts import Attempt
from tabinet.learning.progress import Progress


class Logbook:
    def __init__(self, progress: Progress, store: Callable[[list[Attempt]], object], child: str = "") -> None:
        self.progress, self._store, self._child = progress, store, child

    def write(self, *attempts: Attempt) -> None:
        self._store(self.progress.record(attempts))

    def random(self) -> Random:
        """The same until a puzzle is logged, so that leaving a hard one brings no other."""
        return Random(f"{self._child} {self.progress.knowledge.answers_at.total()}")
