"""A deal under the standard rules, on tallies and compiled, since learning takes half a million."""

import numpy as np
from numba import int64, njit
from numba.experimental import jitclass
from numba.extending import register_jitable
from numpy.typing import NDArray

from tabinet.opponents import senses
from tabinet.opponents.position import HELD_SHARE
from tabinet.opponents.senses import HAND_SIZE, KIND_COUNT, POINTS, TARGETS, Offers, count, points_of, size_of
from tabinet.opponents.tally import ACE, EXAMPLE, GUARDS, ONE, Tally, kind_of
from tabinet.rules import PACK
from tabinet.rules.cards import ACE_HIGH

for _function in list(vars(senses).values()):
    if type(_function) is type(count) and _function.__module__ == senses.__name__:
        register_jitable(_function)

_VALUES = tuple(card.value for card in EXAMPLE)
_PACK = np.array([kind_of(card) for card in PACK])
_HIGHEST = max(TARGETS)
_MOST_GROUPS = 400
_MOST_CAPTURES = 40
_FIRST_TABLE = 4


@njit
def _merit(taken: Tally) -> int:
    return 64 * points_of(taken) + size_of(taken)


@jitclass([(name, int64[::1]) for name in ("groups", "sums", "captures")] + [("found", int64)])
class Finder:
    """Finds captures, in room that is used again for every table."""

    def __init__(self) -> None:
        self.groups = np.zeros(2 * _MOST_GROUPS, np.int64)
        self.sums = np.zeros(2 * _MOST_GROUPS, np.int64)
        self.captures = np.zeros(_MOST_CAPTURES, np.int64)
        self.found = 0

    def look_at(self, table: Tally) -> None:
        groups, sums, found = self.groups, self.sums, 1
        for kind in range(KIND_COUNT - 1, -1, -1):
            for index in range(found if count(table, kind) else 0):
                for copies in range(1, count(table, kind) + 1):
                    total = sums[index] + copies * _VALUES[kind]
                    if total <= _HIGHEST and found < _MOST_GROUPS:
                        groups[found], sums[found] = groups[index] + copies * ONE[kind], total
                        found += 1
        for index in range(found):
            if count(groups[index], ACE) and sums[index] + ACE_HIGH - 1 <= _HIGHEST:
                groups[found], sums[found] = groups[index], sums[index] + ACE_HIGH - 1
                found += 1
        self.found = found

    def join(self, table: Tally, kind: int) -> int:
        """Fills `captures` for the table last looked at, laying down first, and says how many there are."""
        captures, made = self.captures, 1
        for group in range(1, self.found):
            index = 0
            while self.sums[group] == TARGETS[kind] and index < made < _MOST_CAPTURES:
                union = captures[index] + self.groups[group]
                is_new = (table | GUARDS) - union & GUARDS == GUARDS
                for known in range(made):
                    is_new &= captures[known] != union
                if is_new:
                    captures[made] = union
                    made += 1
                index += 1
        return made

    def offers(self, table: Tally, takes: NDArray[np.int64]) -> Offers:
        self.look_at(table)
        for kind in range(KIND_COUNT):
            takes[kind] = 0
            for index in range(1, self.join(table, kind)):
                taken = self.captures[index]
                if _merit(taken) > _merit(takes[kind]):
                    takes[kind] = taken
        return Offers(table, takes)


@jitclass([(name, int64[::1]) for name in ("deck", "hands", "tablas")])
class Deal:
    """Two sides. The offer is left out."""

    table: int
    stock: int
    last_capturer: int

    def __init__(self, players: int) -> None:
        self.deck = np.random.permutation(_PACK)
        self.stock = len(self.deck)
        self.hands = np.zeros(players, np.int64)
        self.tablas = np.zeros(2, np.int64)
        self.last_capturer = -1
        self.table = self._draw(_FIRST_TABLE)

    def _draw(self, cards: int) -> Tally:
        tally = 0
        for _ in range(cards):
            self.stock -= 1
            tally += ONE[self.deck[self.stock]]
        return tally

    def deal_hands(self) -> None:
        for seat in range(len(self.hands)):
            self.hands[seat] = self._draw(HAND_SIZE)

    def unseen_by(self, seat: int) -> Tally:
        tally: Tally = self.hands.sum() - self.hands[seat]
        for index in range(self.stock):
            tally += ONE[self.deck[index]]
        return tally

    def gain(self, seat: int, kind: int, taken: Tally) -> float:
        """What the play adds to its side's margin, as the search counts it."""
        lifts = taken > 0 and taken == self.table and self.tablas[1 - seat % 2] > 0
        return senses.prize(kind, taken, self.table) + int(lifts) - HELD_SHARE * POINTS[kind]

    def play(self, seat: int, kind: int, taken: Tally) -> None:
        self.hands[seat] -= ONE[kind]
        self.table = table_after(self.table, kind, taken)
        if taken:
            self.last_capturer = side = seat % 2
            if not self.table:
                self.tablas[side] += 1
                self.tablas[1 - side] = max(0, self.tablas[1 - side] - 1)


@njit
def table_after(table: Tally, kind: int, taken: Tally) -> Tally:
    return table - taken if taken else table + ONE[kind]
