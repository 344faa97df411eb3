"""A player who taps to hurry the others may still be tapping when her turn comes.

Such taps must play no card, so they are ignored until she pauses or aims somewhere else.
"""

import math

from tabinet.ui.render.geometry import Point

SHORT_PAUSE = 0.6
LONG_PAUSE = 1.2  # While a card is chosen, and one more tap would lay it down.
_MOVED_ON = 40  # A click this far from the last one is aimed at something.


class Tapping:
    def __init__(self) -> None:
        self._seconds_left = 0.0
        self._at: Point | None = None  # None for a key.

    def note(self, pause: float, point: Point | None = None) -> None:
        """There was a tap. Any other within `pause` seconds belongs to the same run."""
        if pause > self._seconds_left:
            self._seconds_left, self._at = pause, point

    def end(self) -> None:
        """The player did something deliberate."""
        self._seconds_left = 0

    def runs_on(self, point: Point | None = None) -> bool:
        """Whether a tap now would belong to the run."""
        has_moved_on = point and self._at and math.dist(point, self._at) > _MOVED_ON
        return self._seconds_left > 0 and not has_moved_on

    def runs_on_at(self, point: Point) -> bool:
        """Whether the taps are clicks on this very spot, where a button may have appeared since."""
        return self._at is not None and self.runs_on(point)

    def advance(self, seconds: float) -> None:
        self._seconds_left -= seconds
