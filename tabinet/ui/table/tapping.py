"""Clicks and keys that hurry the game run on into the player's turn. They mean nothing until they pause."""

import math

from tabinet.ui.render.geometry import Point

SHORT_PAUSE = 0.45
LONG_PAUSE = 1.2  # While a card is chosen, and one more tap would lay it down.
_MOVED_ON = 40  # A click this far from the last one is aimed at something.


class Tapping:
    def __init__(self) -> None:
        self._seconds_left = 0.0
        self._at: Point | None = None  # None for a key.

    def note(self, pause: float, point: Point | None = None) -> None:
        if pause > self._seconds_left:
            self._seconds_left, self._at = pause, point

    def end(self) -> None:
        """The player did something deliberate."""
        self._seconds_left = 0

    def runs_on(self, point: Point | None = None) -> bool:
        has_moved_on = point and self._at and math.dist(point, self._at) > _MOVED_ON
        return self._seconds_left > 0 and not has_moved_on

    def runs_on_at(self, point: Point) -> bool:
        """Whether the taps are clicks on this very spot, where a button may have appeared since."""
        return self._at is not None and self.runs_on(point)

    def advance(self, seconds: float) -> None:
        self._seconds_left -= seconds
