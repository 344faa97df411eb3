"""A sum as it is being made: what it comes to, what it lacks, and how it is written."""

from collections.abc import Sequence
from dataclasses import dataclass

from tabinet.rules.cards import ACE_HIGH, Card
from tabinet.rules.house import Rules
from tabinet.rules.moves import Move
from tabinet.rules.sums import Term, cards_of, heaviest_groups, split

_MOST_TERMS_WRITTEN = 7
_WEIGHT_OF_A_PICK = 3000  # More than the places of all 52 cards add up to, so that more cards always win.


@dataclass(frozen=True, slots=True)
class Sum:
    """Some table cards, and the number that they should make. Until a card is played there is none."""

    terms: tuple[Term, ...]
    target: int | None = None

    @classmethod
    def of(cls, cards: Sequence[Card], target: int | None = None) -> "Sum":
        """The cards as one sum. An ace is 11 where that does not pass the target, and otherwise 1."""
        terms = [Term(card, card.value) for card in cards]
        ace = next((place for place, card in enumerate(cards) if card.is_ace), None)
        if ace is not None and target and sum(card.value for card in cards) + ACE_HIGH - 1 <= target:
            terms[ace] = Term(cards[ace], ACE_HIGH)
        return cls(tuple(terms), target)

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple(term.card for term in self.terms)

    @property
    def values(self) -> tuple[int, ...]:
        return tuple(term.value for term in self.terms)

    @property
    def total(self) -> int:
        return sum(self.values)

    @property
    def missing(self) -> int:
        return max(0, self.target - self.total) if self.target else 0

    @property
    def excess(self) -> int:
        return max(0, self.total - self.target) if self.target else 0

    @property
    def is_complete(self) -> bool:
        return self.total == self.target

    @property
    def addition(self) -> str:
        """The left side alone, "9 + 4". The middle of a very long one is left out."""
        values = [str(value) for value in self.values]
        if len(values) > _MOST_TERMS_WRITTEN:
            values[3:-2] = ["…"]
        return " + ".join(values)

    def __str__(self) -> str:
        """As "9 + 4 = 13", "6 + ? = 13" or "9 + 6 = 15". A lone card that is too much is just "14"."""
        if self.missing:
            return f"{self.addition} + ? = {self.target}" if self.terms else f"? = {self.target}"
        if len(self.terms) > 1 or self.is_complete:
            return f"{self.addition} = {self.total}"
        return self.addition


def read_sums(picks: Sequence[Card], target: int | None) -> tuple[Sum, ...]:
    """The finished sums among the picks, then the unfinished one if any cards are left over.

    As many cards as can be are in finished sums, and the earlier picks rather than the later.
    """
    weights = {card: _WEIGHT_OF_A_PICK - place for place, card in enumerate(picks)}
    groups = (heaviest_groups(picks, target, weights.__getitem__) if target else None) or ()
    finished = tuple(Sum(group, target) for group in groups)
    grouped = cards_of(groups)
    rest = [card for card in picks if card not in grouped]
    return (*finished, Sum.of(rest, target)) if rest else finished


def capture_sums(move: Move, rules: Rules) -> tuple[Sum, ...]:
    """The sums of a capture, each from its largest term down. Any other move, or a wrong one, has none."""
    if move.card is None:
        return ()
    target = rules.target(move.card)
    groups = split(sorted(move.taken, reverse=True), target) or ()
    return tuple(Sum(tuple(sorted(group, key=lambda term: -term.value)), target) for group in groups)
