"""How an answer was arrived at, which decides what it shows."""

from dataclasses import dataclass

from tabinet.learning.attempts import HINTED, RIGHT, SEARCHED


@dataclass(frozen=True, slots=True, kw_only=True)
class Effort:
    """How a move was arrived at."""

    hints: int = 0
    unpicks: int = 0  # Table cards that were picked and then dropped again, or cancelled.
    overshoots: int = 0  # Times the picks went over the sum.
    quick: bool = False  # Quick capture found the sum.
    undone: bool = False  # The move was tried again after an undo.

    @property
    def outcome(self) -> str:
        """How a right answer counts."""
        if self.hints:
            return HINTED
        return SEARCHED if self.unpicks or self.overshoots else RIGHT
