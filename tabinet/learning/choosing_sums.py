"""Ways to choose the sums of a puzzle, from which each skill puts its levels together."""

from collections.abc import Callable, Iterable, Sequence
from random import Random

from tabinet.learning.attempts import Addends
from tabinet.learning.facts import Fact, facts_of
from tabinet.learning.skills import LEVELS, ChooseSums, Numbers
from tabinet.rules.families import Operation
from tabinet.rules.house import FULL_PACK

TABINET_SUMS = tuple(fact for fact in facts_of(Operation.SUMS) if fact.whole <= FULL_PACK)


def one_of(*sums: Addends) -> ChooseSums:
    return lambda random: [random.choice(sums)]


def one_card(values: Iterable[int]) -> ChooseSums:
    return one_of(*((value,) for value in values))


def a_step(*steps: int, totals: Sequence[int]) -> ChooseSums:
    """A number, and the step from it to the total."""

    def choose(random: Random) -> list[Addends]:
        total, step = random.choice(totals), random.choice(steps)
        return [(total - step, step)]

    return choose


def all_pairs(totals: Sequence[int]) -> ChooseSums:
    def choose(random: Random) -> list[Addends]:
        total = random.choice(totals)
        return [(part, total - part) for part in range(1, total // 2 + 1)]

    return choose


def groups_of(*sizes: int, totals: Sequence[int]) -> ChooseSums:
    """Different groups, with so many cards each."""

    def choose(random: Random) -> list[Addends]:
        total, sums = random.choice(totals), list[Addends]()
        while len(set(sums)) < len(sizes):
            sums = [_partition(total, size, random) for size in sizes]
        return sums

    return choose


def facts_where(
    belongs: Callable[[int, int], bool], among: Iterable[Fact] = TABINET_SUMS
) -> tuple[Fact, ...]:
    """The easiest first. `belongs` is given the smaller part first."""
    return tuple(sorted((fact for fact in among if belongs(*fact.parts)), key=_hardness))


def _hardness(fact: Fact) -> tuple[int, Addends]:
    """Small steps, doubles and tens are easy."""
    if fact.operation is Operation.PRODUCTS:
        return fact.whole // (3 if fact.larger == 10 else 1), fact.parts
    return fact.whole + (0 if fact.larger in (fact.smaller, 10) else 2 * fact.smaller), fact.parts


def pairs_where(belongs: Callable[[int, int], bool], among: Iterable[Fact] = TABINET_SUMS) -> Numbers:
    """From level to level, a window slides from the easiest of these facts to the hardest."""
    facts = facts_where(belongs, among)
    windows = (facts_up_to(facts, level)[-_window(facts) :] for level in range(LEVELS))
    return Numbers(*(one_of(*(fact.parts for fact in window)) for window in windows), facts=facts)


def facts_up_to(facts: tuple[Fact, ...], level: int) -> tuple[Fact, ...]:
    """Those in this level's window, or behind it."""
    width = _window(facts)
    return facts[: width + round((len(facts) - width) * level / (LEVELS - 1))]


def _window(facts: Sequence[Fact]) -> int:
    return max(3, len(facts) // 2)


def _partition(total: int, size: int, random: Random) -> Addends:
    """Beside courts an ace could be 11, which is a skill of its own: there, no part is 1."""
    if size == 1:
        return (total,)
    least = 2 if total > 10 else 1
    while True:
        parts = [random.randint(least, min(10, total - size + 1)) for _part in range(size)]
        if sum(parts) == total:
            return tuple(sorted(parts))
