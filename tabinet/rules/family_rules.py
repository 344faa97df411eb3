"""Number families: a school game at the same table, in which a card takes the pairs of its family."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import ClassVar, Literal

from tabinet.rules.cards import HIGHEST_NUMBER, Card, NumberCard
from tabinet.rules.families import Family, Operation
from tabinet.rules.house import Rules

SUM_LIMITS = (10, 20)
TABLES = range(2, 11)
DECK_SIZES = range(12, 61)

_PARTS_OF_SUMS = range(1, 11)
_WEIGHT_PAST_TEN = 3  # Whoever chooses sums to 20 wants mostly those that sums to 10 lack.


@dataclass(frozen=True, slots=True, kw_only=True)
class FamilyRules(Rules):
    """`up_to` and `tables` say which packs are made. They allow any deck, and change nothing in play."""

    operation: Operation
    up_to: int | None = None
    tables: tuple[int, ...] = ()

    # No house rule can be chosen.
    offer: bool = field(default=False, init=False, repr=False)
    tabla: Literal["keep"] = field(default="keep", init=False, repr=False)
    last_move_tabla: bool = field(default=True, init=False, repr=False)
    two_of_clubs: int = field(default=2, init=False, repr=False)
    most_cards: int = field(default=0, init=False, repr=False)
    teams: bool = field(default=True, init=False, repr=False)
    must_capture: bool = field(default=False, init=False, repr=False)
    highest: int = field(default=HIGHEST_NUMBER, init=False, repr=False)

    card_kind: ClassVar[type[Card]] = NumberCard
    table_is_filled_to: ClassVar[int] = 4
    has_coach: ClassVar[bool] = False

    def __post_init__(self) -> None:
        is_sums = self.operation is Operation.SUMS
        if self.up_to is not None and not (is_sums and self.up_to in SUM_LIMITS):
            raise ValueError(f"there is no pack of {self.operation.value} up to {self.up_to!r}")
        if self.tables and (is_sums or not all(table in TABLES for table in self.tables)):
            raise ValueError(f"there is no pack of {self.operation.value} with the tables {self.tables!r}")
        object.__setattr__(self, "tables", tuple(sorted(set(self.tables))))

    @property
    def families(self) -> Operation:
        return self.operation

    @property
    def pack(self) -> tuple[Card, ...]:
        """No card is sure to be in a deck."""
        return ()

    @property
    def hand_size(self) -> int:
        return 4

    def points(self, card: Card) -> int:
        return 1

    @property
    def offered(self) -> tuple[Family, ...]:
        """The families that a pack is drawn from. Where nothing was chosen, that is all of them."""
        if self.operation is Operation.SUMS:
            firsts, seconds = list(_PARTS_OF_SUMS), _PARTS_OF_SUMS
        else:
            firsts, seconds = list(self.tables or TABLES), TABLES
        found = {self.operation.family(first, second) for first in firsts for second in seconds}
        return tuple(sorted(family for family in found if family.whole <= (self.up_to or HIGHEST_NUMBER)))

    def usual_weight(self, family: Family) -> int:
        return _WEIGHT_PAST_TEN if self.operation is Operation.SUMS and family.whole > 10 else 1

    def pack_of_deal(self, number: int) -> tuple[Card, ...]:
        from random import Random

        from tabinet.rules.family_packs import make_pack  # The first picture needs neither.

        return make_pack(self.offered, self.usual_weight, Random(number))

    def check_deck(self, deck: Sequence[Card]) -> None:
        are_numbers = all(isinstance(card, NumberCard) for card in deck)
        if not are_numbers or len(deck) not in DECK_SIZES or len(set(deck)) < len(deck):
            raise ValueError(f"the deck must hold {DECK_SIZES[0]} to {DECK_SIZES[-1]} different number cards")


def sums_to(limit: int) -> FamilyRules:
    return FamilyRules(operation=Operation.SUMS, up_to=limit)


def times_tables(tables: Iterable[int]) -> FamilyRules:
    return FamilyRules(operation=Operation.PRODUCTS, tables=tuple(tables))
