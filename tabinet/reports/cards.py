"""What a card shows on paper. assets/pages/card.html draws it."""

from math import ceil
from typing import NamedTuple

from tabinet.resources.texts import _
from tabinet.rules import Card, Rules
from tabinet.rules.cards import NumberCard

# How many pips stand in each row: twos and threes, with the odd one in the middle, as on dice.
_PIP_ROWS = {
    2: (1, 1), 3: (1, 1, 1), 4: (2, 2), 5: (2, 1, 2), 6: (2, 2, 2),
    7: (2, 3, 2), 8: (3, 2, 3), 9: (3, 3, 3), 10: (3, 2, 2, 3),
}  # fmt: skip
_IN_A_ROW = 5  # Dots, on a number card.


class DotBlock(NamedTuple):
    """A ten, or the ones, in rows of five."""

    x: float  # Of its top left corner.
    y: float
    pitch: float
    rows: tuple[int, ...]

    @property
    def is_ten(self) -> bool:
        return sum(self.rows) == 10


class PaperCard(NamedTuple):
    card: Card
    rules: Rules
    is_circled: bool = False
    mark: str = ""  # The letter of a circled card's group.

    @property
    def corner(self) -> str:
        """Among the small cards an ace is simply the one, as it is on the screen."""
        return "1" if self.card.is_ace and self.rules.is_small else self.card.rank

    @property
    def caption(self) -> str:
        if self.card.is_ace:
            return "" if self.rules.is_small else _("1 or 11")
        return "" if self.card.value in _PIP_ROWS else str(self.card.value)

    @property
    def pips(self) -> list[tuple[float, float, float]]:
        """The place and the scale of each."""
        count = self.card.value
        if count not in _PIP_ROWS:
            return [(30, 48, 1.2) if self.card.is_ace else (48, 14, 0.55)]
        rows = _PIP_ROWS[count]
        step = {2: 22, 3: 17, 4: 13}[len(rows)]
        return [
            (
                30 + (place - (size - 1) / 2) * (16 if size == 3 or count > 6 else 22),
                54 + (row - (len(rows) - 1) / 2) * step,
                0.54 if count > 6 else 0.68,
            )
            for row, size in enumerate(rows)
            for place in range(size)
        ]

    @property
    def blocks(self) -> list[DotBlock]:
        """A number card's quantity in tens and ones, as on the screen. Any other card has none."""
        if not isinstance(self.card, NumberCard):
            return []
        counts = [min(10, left) for left in range(self.card.value, 0, -10)]
        across, pitch = (1, 9.6) if len(counts) <= 2 else (2, 5.0 if len(counts) <= 8 else 4.3)
        wide, high = (_IN_A_ROW + 0.4) * pitch, 2.4 * pitch
        left, top = 30 - (across * wide - 0.4 * pitch) / 2, 56.5 - ceil(len(counts) / across) * high / 2
        return [
            DotBlock(
                round(left + place % across * wide, 1),
                round(top + place // across * high, 1),
                pitch,
                tuple(min(_IN_A_ROW, rest) for rest in range(count, 0, -_IN_A_ROW)),
            )
            for place, count in enumerate(counts)
        ]
