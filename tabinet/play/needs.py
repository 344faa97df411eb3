"""Which help a person is given, wherever she sits."""

from collections.abc import Callable
from typing import NamedTuple

from tabinet.learning.attempts import LESSON, PLACED, STOP


class Needs(NamedTuple):
    """The defaults are a visitor's, of whom nothing is known."""

    is_learner: bool = False
    wants_warnings: bool = False


NeedsAt = Callable[[int], Needs]  # By seat.


def is_learner(chosen_table: str, has_logged: Callable[[str], bool]) -> bool:
    """As she has chosen. Without a choice, she is one once she has set out on the journey."""
    if chosen_table != "auto":
        return chosen_table == "learner"
    return any(map(has_logged, (LESSON, STOP, PLACED)))
