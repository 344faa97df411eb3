"""Packs numbers into groups of one sum, leaving out as little as possible.

Listing subsets is hopeless on a table of fifty cards. This search works on how many there are of each
value, largest value first, remembers the states it has met, and drops any line that has already left out
more than the best one so far.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache

Values = tuple[int, ...]

# Counts are packed five bits to a value. The fifth is a guard: it survives a subtraction only if there
# were enough cards of that value, so one subtraction tests a whole group.
_BITS = 5
_GUARDS = sum(16 << _BITS * value for value in range(15))


def _partitions(total: int, largest: int) -> Iterator[Values]:
    if total == 0:
        yield ()
    for first in range(min(total, largest), 0, -1):
        for rest in _partitions(total - first, first):
            yield (first, *rest)


@cache
def _groups_led_by(value: int, target: int) -> tuple[tuple[int, Values], ...]:
    groups = ((value, *rest) for rest in _partitions(target - value, value))
    return tuple((sum(1 << _BITS * part for part in group), group) for group in groups)


def pack(costs: Mapping[int, Sequence[int]], target: int, budget: int) -> tuple[int, list[Values]] | None:
    """The cheapest packing that costs less than `budget`, as its cost and its groups.

    `costs[value][n]` is the cost of leaving out n cards of that value; its last index is their number.
    No value may be above the target.
    """
    best: list[Values] | None = None
    groups: list[Values] = []
    cheapest_arrival: dict[int, int] = {}
    least_loss = min((row[1] for row in costs.values() if len(row) > 1), default=0)

    def take(group: Values, counts: int, total: int, cost: int) -> None:
        groups.append(group)
        search(counts, total - target, cost)
        groups.pop()

    def leave_all(value: int, counts: int, total: int, cost: int) -> None:
        count = counts >> _BITS * value & 15
        search(counts - (count << _BITS * value), total - count * value, cost + costs[value][count])

    def search(counts: int, total: int, cost: int) -> None:
        nonlocal best, budget
        if cost + (least_loss if total % target else 0) >= budget:
            return
        if not counts:
            best, budget = groups.copy(), cost
            return
        if cheapest_arrival.get(counts, budget) <= cost:
            return
        cheapest_arrival[counts] = cost
        value = (counts.bit_length() - 1) // _BITS
        partner = target - value
        if 0 < partner < value and counts >> _BITS * partner & 15:
            # If both values are used at all, swapping cards between their groups makes them a pair.
            take((value, partner), counts - (1 << _BITS * value) - (1 << _BITS * partner), total, cost)
            leave_all(partner, counts, total, cost)
        else:
            for needed, group in _groups_led_by(value, target):
                if (counts | _GUARDS) - needed & _GUARDS == _GUARDS:
                    take(group, counts - needed, total, cost)
        leave_all(value, counts, total, cost)

    counts = sum(len(row) - 1 << _BITS * value for value, row in costs.items())
    search(counts, sum((len(row) - 1) * value for value, row in costs.items()), 0)
    return None if best is None else (budget, best)
