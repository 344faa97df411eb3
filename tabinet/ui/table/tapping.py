"""A run of taps: those that hurry the others, or the halves of a double click.

The run may still be going on when her turn comes, or when something new appears under the pointer.
"""

import math
from collections import deque
from collections.abc import Iterable

from pygame import FRect

from tabinet.ui.render.geometry import Point

DOUBLE_CLICK_SECONDS = 0.3
SLOW_DOUBLE_CLICK_SECONDS = 0.9  # Where the second click could answer a question, or play a card.
SHORT_PAUSE = 0.6
LONG_PAUSE = 1.2  # Where one more tap could make a move or give an answer.
_REACH = 100  # A click this far from all the last ones is aimed at something.
_MOST_SPOTS = 12


class Tapping:
    def __init__(self) -> None:
        self._seconds_left = self._since_tap = 0.0
        self._spots: deque[Point] = deque(maxlen=_MOST_SPOTS)
        self._always_there: set[object] | None = None

    def note(self, pause: float, point: Point | None = None, in_sight: Iterable[object] = ()) -> None:
        """There was a tap, with these things in sight. Another within `pause` seconds joins its run."""
        if not self.runs_on():
            self._spots.clear()
            self._always_there = None
        self._seconds_left, self._since_tap = max(pause, self._seconds_left), 0
        if point:
            self._spots.append(point)
        seen = set(in_sight)
        self._always_there = seen if self._always_there is None else self._always_there & seen

    def end(self) -> None:
        """The player did something deliberate."""
        self._seconds_left = 0

    def runs_on(self) -> bool:
        """Whether a tap now would belong to the run."""
        return self._seconds_left > 0

    @property
    def is_clicking(self) -> bool:
        return self.runs_on() and bool(self._spots)

    def runs_on_at(self, point: Point, within: float) -> bool:
        """Whether the taps are clicks on about this spot, and the last came `within` so many seconds."""
        is_near = any(math.dist(point, spot) <= _REACH for spot in self._spots)
        return self.runs_on() and is_near and self._since_tap < within

    def falls_on(self, box: FRect) -> bool:
        return self.runs_on() and any(map(box.inflate(_REACH, _REACH).collidepoint, self._spots))

    def is_new(self, thing: object) -> bool:
        """Whether it appeared during the run, so that the taps were not meant for it."""
        return self.runs_on() and thing not in (self._always_there or ())

    def advance(self, seconds: float) -> None:
        self._seconds_left -= seconds
        self._since_tap += seconds
