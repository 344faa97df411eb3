"""Limits on thinking."""

from collections.abc import Callable


class Exhausted(Exception):
    """The work allowed, or the time, has run out."""


class Budget:
    """Work is counted the same on every machine, whatever the caches hold. The clock is only a cap."""

    def __init__(self, seconds: float, clock: Callable[[], float]) -> None:
        self.work = 0.0
        self._clock = clock
        self._deadline = clock() + seconds

    @property
    def is_late(self) -> bool:
        return self._clock() >= self._deadline

    def spend(self, work: float) -> None:
        self.work -= work
        if self.work < 0 or self._clock() >= self._deadline:
            raise Exhausted
