"""The animals of the tales who play the levels, and when to suggest another."""

from collections.abc import Sequence
from typing import NamedTuple

from tabinet.opponents.levels import LEVELS
from tabinet.resources.texts import N_

RUN = 3


class Character(NamedTuple):
    """Each text is translated where it is shown."""

    name: str
    level_name: str
    line: str


CHARACTERS = {
    "beginner": Character(N_("Little Goat"), N_("Beginner"), N_("Spots matches, but misses many sums.")),
    "easy": Character(N_("Bear"), N_("Easy"), N_("Finds one sum and is happy with it.")),
    "medium": Character(N_("Wolf"), N_("Medium"), N_("Grabs all he can, and guards the table.")),
    "hard": Character(N_("Rooster"), N_("Hard"), N_("Remembers every card and thinks of your reply.")),
    "master": Character(N_("Fox"), N_("Master"), N_("Never peeks, yet guesses what you hold.")),
}


def suggested_level(level: str, margins: Sequence[int]) -> str | None:
    """The next level up after a run of wins, or down after a run of losses.

    `margins` are the person's scores less the opponent's in the games against `level`, oldest first.
    """
    run = margins[-RUN:]
    if len(run) < RUN:
        return None
    step = (min(run) > 0) - (max(run) < 0)
    index = LEVELS.index(level) + step
    return LEVELS[index] if step and 0 <= index < len(LEVELS) else None
