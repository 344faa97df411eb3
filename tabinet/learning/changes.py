"""A number that grows or shrinks by a step, where the result is what the child is asked for."""

from dataclasses import dataclass

from tabinet.rules.equations import RESULT, Equation
from tabinet.rules.families import Operation
from tabinet.rules.sums import Term

_TEN = 10


@dataclass(frozen=True, slots=True)
class Change:
    start: Term
    step: Term
    is_taken_away: bool
    tried: int | None = None  # Her answer, once it has been judged. Until then nothing names the result.

    @property
    def result(self) -> int:
        return self.start.value + (-self.step.value if self.is_taken_away else self.step.value)

    @property
    def equation(self) -> Equation:
        """It asks for the result until she has found it."""
        numbers = self.start.value, self.step.value, self.result
        return Equation(
            Operation.SUMS, *numbers, self.is_taken_away, None if self.tried == self.result else RESULT
        )

    @property
    def pips(self) -> int:
        """All that are seen, those that leave among them."""
        return max(self.start.value, self.result)

    @property
    def counted(self) -> int:
        """So many pips show their numbers: as far as her answer goes."""
        return min(self.tried or 0, self.result)

    @property
    def by_way_of_ten(self) -> str:
        """13 − 5 as "13 − 3 − 2": first to ten, then the rest. Empty unless it crosses ten."""
        start, result = self.start.value, self.result
        if not min(start, result) < _TEN < max(start, result) or self.step.value >= _TEN:
            return ""
        return f"{start} {self._sign} {abs(start - _TEN)} {self._sign} {abs(result - _TEN)}"

    def __str__(self) -> str:
        """As "10 − 2 = ?" or "10 − 2 = 8". A wrong answer is never written as equal: "10 − 2 > 7"."""
        tried, result = self.tried, self.result
        relation = "=" if tried in (None, result) else ">" if tried and result > tried else "<"
        return f"{self.start.value} {self._sign} {self.step.value} {relation} {tried or '?'}"

    @property
    def _sign(self) -> str:
        return "−" if self.is_taken_away else "+"
