"""Where a side's points come from."""

from dataclasses import dataclass

from tabinet.rules.cards import COWS, Card
from tabinet.rules.house import Rules
from tabinet.rules.view import Tabla


@dataclass(frozen=True, slots=True)
class Count:
    """One side's points, by kind."""

    ones: tuple[Card, ...]  # The scoring cards other than the cows: a point each.
    cows: tuple[Card, ...]
    cow_points: int
    tablas: tuple[Card, ...]
    cards_taken: int
    most_cards: int

    @property
    def total(self) -> int:
        return len(self.ones) + self.cow_points + len(self.tablas) + self.most_cards


def count_sides(
    piles: tuple[tuple[Card, ...], ...], face_up: tuple[Tabla, ...], rules: Rules, *, final: bool
) -> tuple[Count, ...]:
    most = sole_leader([len(pile) for pile in piles]) if final else None
    return tuple(
        Count(
            ones=tuple(sorted(card for card in pile if rules.points(card) and card not in COWS)),
            cows=tuple(cow for cow in COWS if cow in pile),
            cow_points=rules.total(cow for cow in COWS if cow in pile),
            tablas=tuple(tabla.card for tabla in face_up if tabla.side == side),
            cards_taken=len(pile),
            most_cards=rules.most_cards if side == most else 0,
        )
        for side, pile in enumerate(piles)
    )


def sole_leader(numbers: list[int] | tuple[int, ...]) -> int | None:
    """The index of the one largest number, or None if the lead is shared."""
    top = max(numbers)
    return numbers.index(top) if numbers.count(top) == 1 else None
