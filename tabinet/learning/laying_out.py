"""Cards for a puzzle's sums, among others that are of no use."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Literal

from tabinet.learning.attempts import Addends
from tabinet.rules import Card, Rules
from tabinet.rules.cards import ACE_HIGH
from tabinet.rules.sums import Group, Term, can_capture, split, totals_with

Order = Literal["largest first", "as chosen", "reversed", "mixed when hard", "smallest first when easy"]

# By level.
_SPARE_TABLE_CARDS = (1, 2, 2, 3, 4, 5)
_SPARE_HAND_CARDS = (0, 0, 0, 1, 1, 2)
_SPARE_HAND_CARDS_TO_CHOOSE_FROM = (2, 2, 3, 3, 4, 4)
_FULLEST_TABLE = 8
FIRST_HARD_LEVEL = 3


@dataclass(slots=True)
class PuzzleCards:
    """A puzzle's cards while they are put down. Each way of adding more says whether it worked."""

    rules: Rules
    level: int
    random: Random
    pack: list[Card]  # What is left of it.
    card: Card  # The one to play.
    groups: list[list[Term]]
    hand: list[Card]
    table: list[Card]

    @classmethod
    def of(cls, sums: Sequence[Addends], rules: Rules, level: int, random: Random) -> "PuzzleCards | None":
        """Only the cards of the answer. None if the pack has no such cards."""
        pack = random.sample(rules.pack, len(rules.pack))
        card = _draw(pack, sum(sums[0]), rules)
        groups = [
            [Term(each, value) for value in values if (each := _draw(pack, value, rules))] for values in sums
        ]
        table = [term.card for group in groups for term in group]
        if card is None or len(table) < sum(map(len, sums)):
            return None
        return cls(rules, level, random, pack, card, groups, [card], table)

    @property
    def total(self) -> int:
        return sum(term.value for term in self.groups[0])

    def add_useless_table_cards(self, extra: int = 0) -> bool:
        table, pack, total = self.table, self.pack, self.total

        # New values come before repeats, and cards that could be part of the sum before those too big for it.
        def temptation(other: Card) -> float:
            repeats = sum(same.value == other.value for same in (*table, *pack[: pack.index(other)]))
            return 4 * repeats + (other.value > total) * (other.value - total + 1) + 4 * self.random.random()

        needed = len(table)
        most = min(_FULLEST_TABLE, needed + (6 if needed < 3 else 3))
        size = min(needed + _SPARE_TABLE_CARDS[self.level] + extra, most)
        spare = [other for other in pack if self.rules.is_small or not other.is_ace]
        for other in sorted(spare, key=temptation):
            if len(table) < size and total not in totals_with(other, table, self.rules):
                table.append(other)
                pack.remove(other)
        return len(table) > needed or size <= needed

    def add_useless_and_idle_cards(self, extra: int = 0) -> bool:
        """The hand too gets cards, which can take nothing."""
        has_worked = self.add_useless_table_cards(extra)
        idle = [other for other in self._near_the_total() if not can_capture(other, self.table, self.rules)]
        self.hand += idle[: _SPARE_HAND_CARDS[self.level]]
        return has_worked

    def add_rival_hand_cards(self, *, may_take_some: bool) -> bool:
        """Cards to choose among, of which none takes the whole table."""
        rivals = [
            other
            for other in self._near_the_total()
            if not split(self.table, other.value)
            if may_take_some or not can_capture(other, self.table, self.rules)
        ]
        self.hand += rivals[: _SPARE_HAND_CARDS_TO_CHOOSE_FROM[self.level]]
        return True

    def add_unpaired_table_cards(self) -> bool:
        """A second card of some pair, so that picking every small card fails, and one that is too big."""
        small = self.random.choice([card for card in self.pack if card.value < self.total])
        self.table += [small, *[card for card in self.pack if card.value > self.total][:1]]
        return True

    def add_two_matches(self, values: range) -> bool:
        """Two of these values, each in the hand and on the table. It fails if a sum could be taken."""
        if len(values) < 2:
            return False
        others = self.random.sample(values, 2)
        for place in (self.hand, self.table):
            place += filter(None, (_draw(self.pack, other, self.rules) for other in others))
        return 2 * max(self.card.value, *others) != self.card.value + sum(others)

    def in_order(self, group: list[Term], order: Order) -> Group:
        if order in ("as chosen", "reversed"):
            return tuple(reversed(group) if order == "reversed" else group)
        # It is harder to count on from the smaller card, or to take the larger away, so that comes later.
        if order != "largest first" and self.level >= FIRST_HARD_LEVEL:
            return tuple(self.random.sample(group, len(group)))
        return tuple(sorted(group, key=lambda term: term.value, reverse=order != "smallest first when easy"))

    def _near_the_total(self) -> list[Card]:
        """A card of each other value, the nearest first."""
        total = self.total
        others = {card.value: card for card in self.pack if self.rules.target(card) not in (total, ACE_HIGH)}
        return sorted(others.values(), key=lambda card: abs(card.value - total))


def _draw(pack: list[Card], value: int, rules: Rules) -> Card | None:
    card = next((card for card in pack if value in (card.value, rules.target(card))), None)
    if card:
        pack.remove(card)
    return card
