"""A card, and how it is written."""

from typing import NamedTuple

from tabinet.rules.arguments import require

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUITS = ("C", "D", "H", "S")
ACE_HIGH = 11
HIGHEST_NUMBER = 100
LETTERS = "abcdefghijklmnopqrstuvw"

_VALUE_OF_RANK = dict(zip(RANKS, (*range(1, 11), 12, 13, 14), strict=True))
_RANK_OF_VALUE = {value: rank for rank, value in _VALUE_OF_RANK.items()}
_NUMBERS = frozenset(map(str, range(1, HIGHEST_NUMBER + 1)))
# Phones follow a suit symbol with a variation selector, which is dropped.
_SUIT_LETTERS = str.maketrans("♣♦♥♠♧♢♡♤", "CDHSCDHS", "\ufe0e\ufe0f")


def plain(text: str) -> str:
    """Card or move text in capitals, with letters for suits."""
    return text.translate(_SUIT_LETTERS).upper()


class Card(NamedTuple):
    value: int  # An ace is 1 here; `Rules.target` knows when it is 11.
    suit: str

    @classmethod
    def parse(cls, text: str) -> "Card":
        require(text, str, "the text of a card, such as '10D'")
        name = plain(text).strip()
        rank, suit = name[:-1].rstrip(), name[-1:]
        if rank not in RANKS or suit not in SUITS:
            raise ValueError(f"{text[:40]!r} is not a card")
        return cls(_VALUE_OF_RANK[rank], suit)

    @property
    def rank(self) -> str:
        return _RANK_OF_VALUE[self.value]

    @property
    def is_ace(self) -> bool:
        return self.value == 1

    def __str__(self) -> str:
        return self.rank + self.suit

    def __repr__(self) -> str:
        return f"Card.parse('{self}')"


class NumberCard(Card):
    """A card of number families, such as 42A. In the place of a suit, a letter tells equal ones apart.

    The letter is kept small, so that the number 2C is never equal to the two of clubs.
    """

    __slots__ = ()

    @classmethod
    def parse(cls, text: str) -> "NumberCard":
        name = text.strip().lower()
        number, letter = name[:-1].rstrip(), name[-1:]
        if number not in _NUMBERS or letter not in LETTERS:
            raise ValueError(f"{text[:40]!r} is not a number card")
        return cls(int(number), letter)

    @property
    def rank(self) -> str:
        return str(self.value)

    @property
    def is_ace(self) -> bool:
        return False

    def __str__(self) -> str:
        return self.rank + self.suit.upper()

    def __repr__(self) -> str:
        return f"NumberCard.parse('{self}')"


PACK = tuple(Card(value, suit) for value in _RANK_OF_VALUE for suit in SUITS)
TWO_OF_CLUBS = Card(2, "C")
TEN_OF_DIAMONDS = Card(10, "D")
COWS = (TWO_OF_CLUBS, TEN_OF_DIAMONDS)
