"""The kinds of puzzle whose answer is no capture. They give no stars, and cannot be set as a task."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from tabinet.learning.counting import ColumnSum, PileCount, Tally, make_pile, make_score
from tabinet.learning.safe_card import SafePuzzle, make_safe_puzzle
from tabinet.resources.texts import N_, _


@dataclass(frozen=True, kw_only=True)
class Drill:
    key: str  # Stored in logs.
    name: str
    picture: str  # Cards to fan out, or a sum in columns on two lines.
    rise: float  # The levels that a right answer gains. Any other loses one.

    @property
    def title(self) -> str:
        return _(self.name)


@dataclass(frozen=True, kw_only=True)
class CardDrill(Drill):
    """Answered by laying a card down."""

    make: Callable[[int, Random], SafePuzzle]


@dataclass(frozen=True, kw_only=True)
class NumberDrill(Drill):
    """Answered on a keypad."""

    make: Callable[[int, Random], Tally]


SAFE_CARD = CardDrill(
    key=SafePuzzle.topic, name=N_("The safe card"), picture="? ? 4H", rise=0.25, make=make_safe_puzzle
)
PILE = NumberDrill(
    key=PileCount.topic, name=N_("Count your pile"), picture="KS AH 10D", rise=0.5, make=make_pile
)
SCORE = NumberDrill(
    key=ColumnSum.topic, name=N_("Keep the score"), picture="37\n+15", rise=0.5, make=make_score
)

DRILLS = {drill.key: drill for drill in (SAFE_CARD, PILE, SCORE)}
