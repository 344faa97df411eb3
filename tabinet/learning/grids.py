"""The report's four grids of facts, and which of them a child has reached."""

from dataclasses import dataclass

from tabinet.learning.facts import Fact, facts_of
from tabinet.learning.journey import skills_met
from tabinet.learning.mastery import Standing
from tabinet.learning.progress import Progress
from tabinet.resources.texts import N_, _
from tabinet.rules.equations import Equation
from tabinet.rules.families import Operation

_TITLES = {
    (Operation.SUMS, False): N_("Addition facts"),
    (Operation.SUMS, True): N_("Subtraction facts"),
    (Operation.PRODUCTS, False): N_("Times tables"),
    (Operation.PRODUCTS, True): N_("Division facts"),
}
_EXAMPLE = 3, 4


@dataclass(frozen=True, slots=True)
class FactGrid:
    """A cell holds the whole, and its row and column the parts. So an inverse reads: cell, row, column."""

    operation: Operation
    is_inverse: bool
    standings: dict[Fact, Standing]

    @property
    def title(self) -> str:
        return _(_TITLES[self.operation, self.is_inverse])

    @property
    def parts(self) -> list[int]:
        return sorted({fact.smaller for fact in self.standings})

    @property
    def sign(self) -> str:
        return self._example.sign

    @property
    def corner(self) -> str:
        return "" if self.is_inverse else self.sign

    def row_heading(self, part: int) -> str:
        return f"{self.sign}{part}" if self.is_inverse else str(part)

    def column_heading(self, part: int) -> str:
        return f"={part}" if self.is_inverse else str(part)

    def fact_at(self, row: int, column: int) -> Fact:
        return Fact.of_parts(row, column, self.operation, is_inverse=self.is_inverse)

    @property
    def how_to_read(self) -> str:
        if not self.is_inverse:
            return ""
        example = self._example
        one, other = (f"{example.whole}\xa0{self.sign}\xa0{part}" for part in _EXAMPLE)
        text = _(
            "{one} is the {whole} in the row {row}. It counts as one with {other}, so both get the same mark."
        )
        return text.format(one=one, other=other, whole=example.whole, row=self.row_heading(_EXAMPLE[0]))

    @property
    def _example(self) -> Equation:
        return self.fact_at(*_EXAMPLE).equation


def grids_reached(progress: Progress) -> tuple[FactGrid, ...]:
    """Adding, and each other in which she has been asked a fact or which the path has come to."""
    met = {fact for skill in skills_met(progress) for fact in skill.numbers.facts}

    def grid_of(operation: Operation, is_inverse: bool) -> FactGrid:
        facts = facts_of(operation, is_inverse=is_inverse)
        return FactGrid(operation, is_inverse, {fact: progress.standing(fact) for fact in facts})

    first, *others = (grid_of(*kind) for kind in _TITLES)
    return first, *(
        grid for grid in others if any(fact in met or progress.facts[fact].tried for fact in grid.standings)
    )
