"""The kinds of puzzle whose answer is no capture. They give no stars, and cannot be set as a task."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from tabinet.learning.counting import ColumnSum, PileCount, Tally, make_pile, make_score
from tabinet.learning.safe_card import SafePuzzle
from tabinet.learning.skills import Topic
from tabinet.resources.texts import N_


@dataclass(frozen=True, eq=False)
class Drill(Topic):
    """A picture of two lines is a sum in columns."""

    rise: float  # The levels that a right answer gains. Any other loses one.
    make_tally: Callable[[int, Random], Tally] | None  # For the keypad. The safe card is laid down instead.


SAFE_CARD = Drill(SafePuzzle.topic, N_("The safe card"), "? ? 4H", rise=0.25, make_tally=None)
PILE = Drill(PileCount.topic, N_("Count your pile"), "KS AH 10D", rise=0.5, make_tally=make_pile)
SCORE = Drill(ColumnSum.topic, N_("Keep the score"), "37\n+15", rise=0.5, make_tally=make_score)

DRILLS = {drill.key: drill for drill in (SAFE_CARD, PILE, SCORE)}
