"""A sum as it is being made: what it comes to, what it lacks, and how it is written."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from tabinet.rules.cards import ACE_HIGH, HIGHEST_NUMBER, Card
from tabinet.rules.equations import (
    Equation,
    check_of_pair,
    division_sign,
    equation_of_pair,
    inverse_of_pair,
    question_of_pick,
)
from tabinet.rules.families import Operation, earliest_pairs, is_all_pairs, pair_up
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
    def is_wrong(self) -> bool:
        """No further card can put it right."""
        return self.excess > 0

    def with_only(self, terms: Sequence[Term]) -> "Sum":
        """Some of its terms, in any order, on the way to the same sum."""
        return Sum(tuple(terms), self.target)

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


@dataclass(frozen=True, slots=True, kw_only=True)
class PairSum(Sum):
    """In number families: table cards that should be a pair of the target's family."""

    operation: Operation
    others: frozenset[int] = field(default=frozenset(), compare=False)  # The rest of the table, if known.

    @property
    def equation(self) -> Equation | None:
        """The question that one card asks, what a pair makes, or else the check that it fails."""
        match self.values:
            case (picked,) if self.target:
                return question_of_pick(self.operation, picked, self.target, self.others)
            case (one, other, *_) if self.target:
                numbers = self.operation, one, other, self.target
                made = equation_of_pair(*numbers) or inverse_of_pair(*numbers) or check_of_pair(*numbers)
                return made if made.whole <= HIGHEST_NUMBER else None
        return None

    @property
    def largest(self) -> int:
        """Of the pair and the card played. It is what the other two should make."""
        return max(self.target or 0, *self.values[:2])

    @property
    def is_checked(self) -> bool:
        """The equation of this wrong pair has the played card among its parts, and not as its aim."""
        return self.largest != self.target and not (self.equation and self.equation.is_inverse)

    @property
    def missing(self) -> int:
        return 0

    @property
    def excess(self) -> int:
        return 0

    @property
    def is_complete(self) -> bool:
        return len(self.terms) == 2 and self.target in self.operation.thirds(*self.values)

    @property
    def is_wrong(self) -> bool:
        if not (self.target and self.terms) or self.is_complete:
            return False
        return len(self.terms) > 1 or self.equation is None

    def with_only(self, terms: Sequence[Term]) -> Sum:
        others = frozenset(term.value for term in self.terms if term not in terms)
        return replace(self, terms=tuple(terms), others=others)

    def __str__(self) -> str:
        """As "13 − 9 = 4" or "9 + ? = 13". Until a card is played, the picks are only listed.

        A comma between them would read as a decimal number in Romanian.
        """
        if not self.target:
            return self.addition.replace(" +", ";")
        if equation := self.equation:
            return str(equation)
        match self.values:
            case (one, other, *_):
                check = check_of_pair(self.operation, one, other, self.target)
                return f"{check.first} {check.sign} {check.second} > {self.largest}"
            case (picked,) if picked == self.target:
                return f"{picked} = {picked}"
            case (picked,):
                return f"{self.largest} {division_sign()} {min(picked, self.target)}"
        return f"? = {self.target}"


def sum_in(rules: Rules, cards: Sequence[Card], target: int | None, table: Sequence[Card] = ()) -> Sum:
    """The cards as one sum of the game that is being played."""
    if not rules.families:
        return Sum.of(cards, target)
    terms = tuple(Term(card, card.value) for card in cards)
    return PairSum(terms, target, operation=rules.families, others=frozenset(card.value for card in table))


def read_picks(
    picks: Sequence[Card], card: Card | None, rules: Rules, table: Sequence[Card] = ()
) -> tuple[Sum, ...]:
    """As `read_sums`, in either game."""
    target = rules.target(card) if card else None
    if not rules.families:
        return read_sums(picks, target)
    pairs = earliest_pairs(picks, target, rules.families) if target else []
    rest = [pick for pick in picks if not any(pick in pair for pair in pairs)]
    free = [other for other in table if other not in picks]
    return tuple(sum_in(rules, cards, target, free) for cards in (*pairs, rest) if cards)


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
    if rules.families:
        is_right = is_all_pairs(move.taken, target, rules.families)
        return tuple(
            sum_in(rules, pair, target) for pair in pair_up(move.taken, target, rules.families) if is_right
        )
    groups = split(sorted(move.taken, reverse=True), target) or ()
    return tuple(Sum(tuple(sorted(group, key=lambda term: -term.value)), target) for group in groups)
