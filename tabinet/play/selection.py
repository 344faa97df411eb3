"""The capture being built: at most one hand card and some table cards, read as sums."""

from dataclasses import dataclass, replace
from functools import cached_property

from tabinet.rules import Card, Move, Rules
from tabinet.rules.cards import ACE_HIGH
from tabinet.rules.sums import Group, Term, best_capture, can_capture, cards_of, heaviest_groups


@dataclass(frozen=True)
class Selection:
    rules: Rules
    card: Card | None = None
    picks: tuple[Card, ...] = ()  # In the order of picking.

    def __bool__(self) -> bool:
        return bool(self.card or self.picks)

    def choose(self, card: Card | None) -> "Selection":
        return replace(self, card=card)

    def pick(self, card: Card) -> "Selection":
        return self if card in self.picks else replace(self, picks=(*self.picks, card))

    def unpick(self, card: Card) -> "Selection":
        return replace(self, picks=tuple(pick for pick in self.picks if pick != card))

    def with_best_capture(self, including: Card, table: tuple[Card, ...]) -> "Selection":
        """Quick capture: the best that the card can take along with this one, or else just this one."""
        best = best_capture(self.card, table, self.rules, [including]) if self.card else ()
        return replace(self, picks=best) if best else self.pick(including)

    @property
    def target(self) -> int | None:
        return self.rules.target(self.card) if self.card else None

    @cached_property
    def groups(self) -> tuple[Group, ...]:
        """The finished groups: as many cards as can be, and the earlier picks rather than the later."""
        if self.target is None:
            return ()
        weights = {card: 3000 - index for index, card in enumerate(self.picks)}
        return heaviest_groups(self.picks, self.target, weights.__getitem__) or ()

    @cached_property
    def rest(self) -> Group:
        """The picks that are in no finished group. An ace among them is 11 where that still fits."""
        grouped = cards_of(self.groups)
        terms = [Term(card, card.value) for card in self.picks if card not in grouped]
        ace = next((term for term in terms if term.card.is_ace), None)
        if ace and self.target and sum(term.value for term in terms) + ACE_HIGH - 1 < self.target:
            terms[terms.index(ace)] = Term(ace.card, ACE_HIGH)
        return tuple(terms)

    @property
    def rest_total(self) -> int:
        return sum(term.value for term in self.rest)

    @property
    def excess(self) -> int:
        """How far the unfinished sum is above the target."""
        return max(0, self.rest_total - self.target) if self.target else 0

    @property
    def capture(self) -> Move | None:
        """The move that takes the finished groups."""
        return Move(self.card, cards_of(self.groups)) if self.groups else None

    def plays_itself(self, table: tuple[Card, ...]) -> bool:
        """Whether the picks are a legal capture that no larger one contains."""
        if self.card is None or self.rest or not self.groups:
            return False
        if can_capture(self.card, set(table).difference(self.picks), self.rules):
            return False  # One more group is far quicker to find than the best capture.
        return len(best_capture(self.card, table, self.rules, self.picks)) == len(self.picks)
