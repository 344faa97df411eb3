"""How much of a sum the table does for the child. It does less as she gets sums right."""

from collections import deque
from enum import IntEnum

_RIGHT_TO_FADE = 5  # In a row.
_MISSES_TO_RETURN, _AMONG = 2, 4


class Help(IntEnum):
    """From the most help to none."""

    PIPS = 0  # A card's pips hop onto the track and are counted on.
    TRACK = 1
    WRITTEN = 2  # Only the written sum.
    UNAIDED = 3  # The child adds, and the game checks when she takes.


class Fading:
    def __init__(self) -> None:
        self.help = Help.PIPS
        self._answers: deque[bool] = deque(maxlen=_RIGHT_TO_FADE)  # Since the help last changed.

    def add(self, right: bool) -> None:
        self._answers.append(right)
        if sum(self._answers) == _RIGHT_TO_FADE:
            self._change_to(min(self.help + 1, Help.UNAIDED))
        elif not right and [*self._answers][-_AMONG:].count(False) >= _MISSES_TO_RETURN:
            self._change_to(max(self.help - 1, Help.PIPS))

    def _change_to(self, degree: int) -> None:
        self.help = Help(degree)
        self._answers.clear()
