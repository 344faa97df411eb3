"""A family as an equation. It is worded from the card played, which is always its result."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from tabinet.resources.texts import pgettext
from tabinet.rules.families import Family, Operation

FIRST, SECOND, RESULT = range(3)  # The places of an equation's numbers.
_LARGEST_PART = 10  # In the facts that are learnt at school.


@dataclass(frozen=True, slots=True)
class Equation:
    """It reads "first sign second = result", and is always true."""

    operation: Operation
    first: int
    second: int
    result: int
    is_inverse: bool = False  # It takes away, or divides.
    unknown: int | None = None  # The place of the number that is asked for.

    @property
    def whole(self) -> int:
        return self.first if self.is_inverse else self.result

    @property
    def parts(self) -> tuple[int, int]:
        return (self.second, self.result) if self.is_inverse else (self.first, self.second)

    @property
    def family(self) -> Family:
        return self.operation.family(*self.parts)

    @property
    def sign(self) -> str:
        if self.operation is Operation.SUMS:
            return "−" if self.is_inverse else "+"
        return division_sign() if self.is_inverse else "×"

    def __str__(self) -> str:
        numbers = enumerate((self.first, self.second, self.result))
        first, second, result = ("?" if place == self.unknown else number for place, number in numbers)
        return f"{first} {self.sign} {second} = {result}"


def division_sign() -> str:
    return pgettext("division sign", "÷")


def equation_of_pair(operation: Operation, one: int, other: int, played: int) -> Equation | None:
    """How two numbers make the played one, if they do."""
    larger, smaller = max(one, other), min(one, other)
    if operation.whole(one, other) == played:
        return Equation(operation, one, other, played)
    if operation.whole(smaller, played) == larger:
        return Equation(operation, larger, smaller, played, is_inverse=True)
    return None


def inverse_of_pair(operation: Operation, one: int, other: int, played: int) -> Equation | None:
    """The difference or division that she most likely meant, if it comes out as a fact from school."""
    larger, smaller = max(one, other), min(one, other)
    result = operation.other_part(larger, smaller)
    if played >= larger or not 0 < result <= _LARGEST_PART:
        return None
    return Equation(operation, larger, smaller, result, is_inverse=True)


def check_of_pair(operation: Operation, one: int, other: int, played: int) -> Equation:
    """As a teacher checks three numbers: the two smaller should make the largest.

    So a 3 on 20 and 7 gives 3 × 7 = 21.
    """
    first, second = (one, other) if played >= max(one, other) else (played, min(one, other))
    return Equation(operation, first, second, operation.whole(first, second))


def question_of_pick(
    operation: Operation, picked: int, played: int, others: Collection[int]
) -> Equation | None:
    """Asks for the partner of one number: for one that is among the `others`, or else for the smaller.

    One that is not there is asked for only if she might look for it: not to go with an equal card, which
    she took for a match, and not as a whole beyond the tables, such as 60 for a 3 on a 20.
    """
    larger = max(picked, played)

    def is_sought(third: int) -> bool:
        return third in others or (picked != played and (third <= larger or larger <= _LARGEST_PART))

    partners = list(filter(is_sought, operation.thirds(picked, played)))
    if not partners:
        return None
    partner = min(partners, key=lambda third: (third not in others, third))
    equation = equation_of_pair(operation, picked, partner, played)
    return equation and replace(equation, unknown=SECOND if equation.first == picked else FIRST)
