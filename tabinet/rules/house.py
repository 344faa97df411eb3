"""House rules, and what a card is worth under them."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from tabinet.rules.cards import ACE_HIGH, COWS, PACK, TWO_OF_CLUBS, Card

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
    offer: bool = True
    tabla: Literal["lift", "net", "keep"] = "lift"
    last_move_tabla: bool = True
    two_of_clubs: int = 2
    most_cards: int = 0
    teams: bool = True
    must_capture: bool = False
    highest: int = FULL_PACK  # 5 or 10 make a small game, with only the cards up to that value.

    def __post_init__(self) -> None:
        for name, choices in CHOICES.items():
            value = getattr(self, name)
            if type(value) is not type(choices[0]) or value not in choices:
                raise ValueError(f"rule {name} cannot be {value!r}: choose from {choices}")
        if self.is_small:
            object.__setattr__(self, "offer", False)

    @property
    def is_small(self) -> bool:
        return self.highest < FULL_PACK

    @property
    def pack(self) -> tuple[Card, ...]:
        return tuple(card for card in PACK if card.value <= self.highest)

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
