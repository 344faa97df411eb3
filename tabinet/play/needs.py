"""Is this a child who is learning, and which help is a person given, wherever she sits?"""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from tabinet.learning.attempts import LESSON, PLACED, PUZZLE, STOP, Attempt
from tabinet.people.profile import Profile

# The keys of the drills. Grown-ups do them too, in the Fox's den and at the final count.
FOR_ANY_AGE = ("memory", "pile", "score")


class Needs(NamedTuple):
    """The defaults are a visitor's, of whom nothing is known."""

    is_learner: bool = False
    wants_warnings: bool = False

    @property
    def wants_help(self) -> bool:
        """She gets it unasked, so her games are friendly."""
        return self.is_learner or self.wants_warnings


NeedsAt = Callable[[int], Needs]  # By seat.


def table_for(*, is_child: bool) -> str:
    """The setting that keeps the answer to "a child, or a grown-up?"."""
    return "learner" if is_child else "plain"


def is_learner(chosen_table: str, profile: Profile | None, log: Iterable[Attempt]) -> bool:
    """As she has said. Unasked, she is one if she is a pupil, or has done a lesson or a puzzle of sums."""
    if chosen_table != "auto":
        return chosen_table == table_for(is_child=True)
    return bool(profile and (profile.class_name or profile.tasks)) or any(map(_is_schoolwork, log))


def _is_schoolwork(attempt: Attempt) -> bool:
    if attempt.kind in (PUZZLE, STOP):
        return attempt.topic not in FOR_ANY_AGE
    return attempt.kind in (LESSON, PLACED)
