"""Places entries without a stamp by the order of their lines, where that says more than their dates."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from tabinet.learning.attempts import Attempt
from tabinet.people.clock import EARLIEST, Stamp, stamp_of

_MOST_STEPS_BACK = 0.25  # The lines of a log with a larger share have been shuffled or reversed.


def placed_as_stored(lines: Iterable[Attempt]) -> Iterator[Attempt]:
    """A merge appends older entries to a stored log. So only a date before the game shows a wrong clock."""
    return _placed(lines, doubted_before=EARLIEST.date)


def placed_as_listed(lines: Sequence[Attempt]) -> Iterator[Attempt]:
    """A player's file lists the oldest first. So any date that goes back shows a wrong clock."""
    steps_back = sum(later.time < earlier.time for earlier, later in pairwise(lines))
    is_in_order = steps_back <= _MOST_STEPS_BACK * len(lines)
    for line in _placed(lines, doubted_before=float("inf") if is_in_order else 0):
        # It keeps this place when it is stored, whichever lines are there already.
        is_before_the_game = 0 < line.time < EARLIEST.date
        yield replace(line, stamp=stamp_of(line)) if is_before_the_game else line


def _placed(lines: Iterable[Attempt], doubted_before: float) -> Iterator[Attempt]:
    latest = Stamp(0)
    for line in lines:
        if (place := stamp_of(line)) >= latest:
            latest = place
        elif not line.stamp and 0 < line.time < doubted_before:  # Stars from old settings have no date.
            latest = latest.guessed_next()
            line = replace(line, stamp=latest)
        yield line
