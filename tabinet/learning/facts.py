"""The facts of arithmetic that a child learns, and how her log writes them."""

import re
from functools import lru_cache
from typing import NamedTuple

from tabinet.rules.equations import Equation
from tabinet.rules.families import Family, Operation
from tabinet.rules.family_rules import FamilyRules

# By operation, and whether it is the inverse. They are stored.
_SIGNS = {
    (Operation.SUMS, False): "+",
    (Operation.SUMS, True): "-",
    (Operation.PRODUCTS, False): "*",
    (Operation.PRODUCTS, True): ":",
}
_MEANINGS = {sign: meaning for meaning, sign in _SIGNS.items()}
_LOGGED = re.compile(r"([1-9][0-9]{0,2})([-+*:])([1-9][0-9]?)")


class Fact(NamedTuple):
    """9 + 4 and 4 + 9 are one fact. Its inverse is another, and is both 13 − 9 and 13 − 4."""

    family: Family
    operation: Operation = Operation.SUMS
    is_inverse: bool = False

    @classmethod
    def of_parts(
        cls, part: int, other: int, operation: Operation = Operation.SUMS, *, is_inverse: bool = False
    ) -> "Fact":
        return cls(operation.family(part, other), operation, is_inverse)

    @classmethod
    def of(cls, equation: Equation) -> "Fact":
        return cls(equation.family, equation.operation, equation.is_inverse)

    @property
    def smaller(self) -> int:
        return self.family.small

    @property
    def larger(self) -> int:
        return self.family.large

    @property
    def parts(self) -> tuple[int, int]:
        return self.smaller, self.larger

    @property
    def whole(self) -> int:
        return self.family.whole

    @property
    def inverse(self) -> "Fact":
        """The other fact of its family."""
        return Fact(self.family, self.operation, not self.is_inverse)

    @property
    def equation(self) -> Equation:
        """The easier way round: 9 + 4 = 13, or 13 − 4 = 9."""
        if self.is_inverse:
            return Equation(self.operation, self.whole, self.smaller, self.larger, is_inverse=True)
        return Equation(self.operation, self.larger, self.smaller, self.whole)

    @property
    def written(self) -> str:
        equation = self.equation
        return f"{equation.first} {equation.sign} {equation.second}"

    @property
    def logged(self) -> str:
        """As "4+9", "13-4", "6*7" or "42:6". A release that knows only the first skips the others."""
        first, second = (self.whole, self.smaller) if self.is_inverse else self.parts
        return f"{first}{_SIGNS[self.operation, self.is_inverse]}{second}"


def facts_of(operation: Operation, *, is_inverse: bool = False) -> tuple[Fact, ...]:
    """The 55 sums to 10 + 10, or the 45 products of the tables from 2 to 10, by their larger part."""
    families = sorted(FamilyRules(operation=operation).offered, key=lambda family: family.large)
    return tuple(Fact(family, operation, is_inverse) for family in families)


FACTS = tuple(fact for operation, inverse in _SIGNS for fact in facts_of(operation, is_inverse=inverse))


@lru_cache(maxsize=1024)
def facts_in(sums: str) -> tuple[Fact, ...]:
    """Of the text of `Attempt.sums`. A longer sum is no fact, and neither is 12 + 5."""
    found = []
    for match in filter(None, map(_LOGGED.fullmatch, sums.split())):
        first, (operation, is_inverse), part = int(match[1]), _MEANINGS[match[2]], int(match[3])
        other = operation.other_part(first, part) if is_inverse else first
        found.append(Fact.of_parts(part, other, operation, is_inverse=is_inverse))
    return tuple(fact for fact in found if fact in FACTS)
