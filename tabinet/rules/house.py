"""House rules, and what a card is worth under them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import ClassVar, Literal

from tabinet.rules.cards import ACE_HIGH, COWS, PACK, TWO_OF_CLUBS, Card
from tabinet.rules.families import Operation
from tabinet.rules.moves import Move

FULL_PACK = 14

CHOICES: dict[str, tuple[bool | int | str, ...]] = {
    "offer": (True, False),
    "tabla": ("lift", "net", "keep"),
    "last_move_tabla": (True, False),
    "two_of_clubs": (2, 1),
    "most_cards": (0, 3),
    "teams": (True, False),
    "must_capture": (False, True),
    "highest": (FULL_PACK, 10, 5),
}


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """Those of Tabinet. `FamilyRules` changes them into the other game that is played at this table."""

    offer: bool = True
    tabla: Literal["lift", "net", "keep"] = "lift"
    last_move_tabla: bool = True
    two_of_clubs: int = 2
    most_cards: int = 0
    teams: bool = True
    must_capture: bool = False
    highest: int = FULL_PACK  # 5 or 10 make a small game, with only the cards up to that value.

    card_kind: ClassVar[type[Card]] = Card
    table_is_filled_to: ClassVar[int] = 0  # From the stock, before every turn.
    has_coach: ClassVar[bool] = True

    def __post_init__(self) -> None:
        for name, choices in CHOICES.items():
            value = getattr(self, name)
            if type(value) is not type(choices[0]) or value not in choices:
                raise ValueError(f"rule {name} cannot be {value!r}: choose from {choices}")
        if self.is_small:
            object.__setattr__(self, "offer", False)

    @property
    def families(self) -> Operation | None:
        """What ties the families together, in a game of number families."""
        return None

    @property
    def is_small(self) -> bool:
        return self.highest < FULL_PACK

    @property
    def pack(self) -> tuple[Card, ...]:
        """The cards that everyone knows to be in the deck."""
        return tuple(card for card in PACK if card.value <= self.highest)

    def pack_of_deal(self, number: int) -> tuple[Card, ...]:
        return self.pack

    def check_deck(self, deck: Sequence[Card]) -> None:
        if len(deck) != len(self.pack) or set(deck) != set(self.pack):
            raise ValueError(f"the deck must hold each of the {len(self.pack)} cards once")

    def parse_card(self, text: str) -> Card:
        return self.card_kind.parse(text)

    def parse_move(self, text: str) -> Move:
        return Move.parse(text, self.card_kind)

    @property
    def hand_size(self) -> int:
        return 4 if self.highest == 5 else 6

    def target(self, card: Card) -> int:
        """What each group must add up to when this card is played."""
        return ACE_HIGH if card.is_ace and not self.is_small else card.value

    def points(self, card: Card) -> int:
        if card in COWS:
            return self.two_of_clubs if card == TWO_OF_CLUBS else 2
        # In a small game every card scores, so that a longer sum is always worth finding.
        return int(self.is_small or card.is_ace or card.value >= 10)

    def total(self, cards: Iterable[Card]) -> int:
        return sum(map(self.points, cards))

    def sides(self, players: int) -> int:
        """How many sides there are; a seat's side is `seat % sides`."""
        return 2 if players == 4 and self.teams else players


TABLIC = Rules(offer=False, tabla="keep", two_of_clubs=1, most_cards=3)
