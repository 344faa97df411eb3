"""A family as an equation. It is worded from the card played, which is always its result."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from tabinet.resources.texts import pgettext
from tabinet.rules.cards import HIGHEST_NUMBER
from tabinet.rules.families import Family, Operation

FIRST, SECOND, RESULT = range(3)  # The places of an equation's numbers.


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
    """What two numbers make: the played number if they can, and otherwise what she most likely meant.

    None if they make nothing that a card could show, as 42 and 5 do among products.
    """
    larger, smaller = max(one, other), min(one, other)
    readings = [
        Equation(operation, one, other, operation.whole(one, other)),
        Equation(operation, larger, smaller, operation.other_part(larger, smaller), is_inverse=True),
    ]
    sensible = [reading for reading in readings if 0 < reading.result <= HIGHEST_NUMBER]

    def likelihood(reading: Equation) -> tuple[bool, bool]:
        return reading.result == played, reading.is_inverse == (played < larger)

    return max(sensible, key=likelihood, default=None)


def question_of_pick(
    operation: Operation, picked: int, played: int, others: Collection[int]
) -> Equation | None:
    """Asks for the partner of one number: for one that is among the `others`, or else for the smaller."""
    partners = [third for third in operation.thirds(picked, played) if third <= HIGHEST_NUMBER]
    if not partners:
        return None
    partner = min(partners, key=lambda third: (third not in others, third))
    equation = equation_of_pair(operation, picked, partner, played)
    return equation and replace(equation, unknown=SECOND if equation.first == picked else FIRST)
