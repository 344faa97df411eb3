"""What each kind of card can take from a table, worked out on tallies and remembered."""

from functools import lru_cache
from operator import mul
from typing import NamedTuple

from tabinet.opponents.tally import ACE, ANY, EXAMPLE, GUARDS, KINDS, ONE, Play, Tally, counts_of
from tabinet.rules import Rules
from tabinet.rules.cards import ACE_HIGH

# A lot is a tally with its sum, its points and its number of cards above it, so that one addition joins
# two lots, and of two lots with one sum the greater is the better capture.
Lot = int
_CARDS, _POINTS, _SUM = 60, 66, 72
TALLY = (1 << _CARDS) - 1
_WITHOUT_SUM = (1 << _SUM) - 1

# With `most_cards`, about this share of its points rides on each card: 2 / (√(2π) · 16), 16 cards being
# the usual spread of the difference between two piles.
_SHARE_OF_MOST_CARDS = 0.05
_MOST_GROUPS_TO_COMBINE = 9
_TABLES_KEPT = 12_000  # About 7 MB.


class Take(NamedTuple):
    """The best capture of one kind of card."""

    kind: int
    mask: Tally  # `mask & hand` is nonzero if the hand holds this kind.
    taken: Tally
    points: int  # The played card's too.
    worth: float  # The points, and the cards' share in `most_cards`.


class Prospects(NamedTuple):
    """What a table offers."""

    takes: tuple[Take, ...]  # The most tempting first.
    lay_downs: tuple[int, ...]  # The kinds that take nothing, cheapest first.
    worth: float
    size: int
    effort: float  # The work of finding this out, where an ordinary table is 1.

    def most_tempting(self, hand: Tally) -> Play:
        """The richest capture that the hand can make, or else its cheapest lay-down."""
        take = next((take for take in self.takes if hand & take.mask), None)
        if take:
            return take.kind, take.taken
        return next(kind for kind in self.lay_downs if hand & ANY[kind]), 0


def points_in(lot: Lot) -> int:
    return lot >> _POINTS & 63


def cards_in(lot: Lot) -> int:
    return lot >> _CARDS & 63


def unions(groups: list[Lot], table: Tally, limit: int) -> list[Lot] | None:
    """Every capture that these groups make on this table, or None if there are more than `limit`."""
    if len(groups) > limit:
        return None
    found, known = [0], {0}
    for group in groups:
        room = (table | GUARDS) - (group & TALLY)
        for lot in found:  # The list grows under the loop, so that a group can be used again.
            if room - (lot & TALLY) & GUARDS == GUARDS and (union := lot + group) not in known:
                found.append(union)
                known.add(union)
        if len(found) > limit + 1:
            return None
    return found[1:]


def _good_union(groups: list[Lot], table: Tally) -> Lot:
    """The richest groups first: nearly always the best capture, and quick on any table."""
    union, room = 0, table | GUARDS
    for group in sorted(groups, key=lambda group: (-points_in(group), cards_in(group))):
        while room - (group & TALLY) & GUARDS == GUARDS:
            room -= group & TALLY
            union += group
    return union


class Captures(dict[Tally, Prospects]):
    """The prospects of any table under one set of rules. It forgets them all when it is full."""

    def __init__(self, rules: Rules) -> None:
        self.points = [rules.points(card) for card in EXAMPLE]
        self.targets = [rules.target(card) for card in EXAMPLE]
        self.card_worth = rules.most_cards * _SHARE_OF_MOST_CARDS
        self.worths = [points + self.card_worth for points in self.points]
        kinds = [kind for kind in KINDS if EXAMPLE[kind].value <= rules.highest]
        self._cheapest_first = sorted(kinds, key=lambda kind: (self.points[kind], self.targets[kind]))
        self._lots = [
            (card.value << _SUM) + (self.points[kind] << _POINTS) + (1 << _CARDS) + ONE[kind]
            for kind, card in enumerate(EXAMPLE)
        ]
        self._highest = rules.highest
        self._takes: dict[int, Take] = {}  # Shared between tables, to save memory.

    def points_of(self, tally: Tally) -> int:
        return sum(map(mul, counts_of(tally), self.points))

    def worth_of(self, tally: Tally) -> float:
        return float(sum(map(mul, counts_of(tally), self.worths)))

    def groups(self, table: Tally, highest: int) -> dict[int, list[Lot]]:
        """The groups on a table, by their sums up to the highest."""
        lots, too_great, rest = [0], highest + 1 << _SUM, table
        while rest:
            kind = rest.bit_length() - 1 >> 2
            card, latest = self._lots[kind], lots
            bound = too_great - (card >> _SUM << _SUM)
            for _copy in range(rest >> 4 * kind):
                latest = [lot + card for lot in latest if lot < bound]
                lots += latest
            rest &= ONE[kind] - 1
        if table & ANY[ACE] and self.targets[ACE] == ACE_HIGH:
            raised = ACE_HIGH - 1 << _SUM
            lots += [lot + raised for lot in lots if lot & ANY[ACE] and lot + raised < too_great]
        by_sum: dict[int, list[Lot]] = {}
        for lot in lots[1:]:
            by_sum.setdefault(lot >> _SUM, []).append(lot & _WITHOUT_SUM)
        return by_sum

    def __missing__(self, table: Tally) -> Prospects:
        if len(self) >= _TABLES_KEPT or len(self._takes) >= _TABLES_KEPT:
            self.clear()
            self._takes.clear()
        best, steps = {}, 0
        for total, groups in self.groups(table, self._highest).items():
            group = groups[0]
            if len(groups) == 1 and (table | GUARDS) - 2 * (group & TALLY) & GUARDS != GUARDS:
                best[total] = group
                continue
            every = unions(groups, table, 60) if len(groups) <= _MOST_GROUPS_TO_COMBINE else None
            best[total] = max(every) if every else _good_union(groups, table)
            steps += len(groups) * (len(every) if every else 12)
        ranked, lay_downs = [], []
        for kind in self._cheapest_first:
            if lot := best.get(self.targets[kind]):
                take = self._takes.get(lot << 4 | kind) or self._new_take(kind, lot)
                appeal = (take.points + (take.taken == table) << 6) + (lot >> _CARDS & 63)
                ranked.append((self.targets[kind] - 16 * appeal, take))
            else:
                lay_downs.append(kind)
        ranked.sort()
        counts = counts_of(table)
        prospects = self[table] = Prospects(
            tuple([take for _rank, take in ranked]),
            tuple(lay_downs),
            sum(map(mul, counts, self.worths)),
            sum(counts),
            1 + steps / 150,
        )
        return prospects

    def _new_take(self, kind: int, lot: Lot) -> Take:
        points = points_in(lot) + self.points[kind]
        take = Take(kind, ANY[kind], lot & TALLY, points, points + self.card_worth * (cards_in(lot) + 1))
        self._takes[lot << 4 | kind] = take
        return take


@lru_cache(maxsize=1)
def captures_for(rules: Rules) -> Captures:
    return Captures(rules)
