"""The record that says all there is to say about a kind of puzzle. The kinds are in `syllabus`."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from random import Random

from tabinet.learning.attempts import Addends
from tabinet.learning.facts import Fact
from tabinet.learning.family_puzzles import asked_at, family_puzzle
from tabinet.learning.laying_out import FIRST_HARD_LEVEL, PuzzleCards
from tabinet.learning.puzzles import Puzzle, Question
from tabinet.resources.texts import _
from tabinet.rules import Rules
from tabinet.rules.equations import Equation
from tabinet.rules.families import Operation
from tabinet.rules.family_rules import FamilyRules
from tabinet.rules.positions import one_move_position

LEVELS = 6  # Of difficulty within each skill, from 0.

ChooseSums = Callable[[Random], list[Addends]]  # The groups of one puzzle, all of one total.
ChooseQuestion = Callable[[int, Addends, Random], Question]  # For a level, and the first group.

_SHUFFLES_TRIED = 30


class Numbers:
    """The sums that a skill asks for at each level, and the facts that it can be told to ask for."""

    def __init__(self, *by_level: ChooseSums, facts: tuple[Fact, ...] = ()) -> None:
        if len(by_level) != LEVELS:
            raise ValueError(f"a skill needs numbers for {LEVELS} levels")
        self.by_level, self.facts = by_level, facts


@dataclass(frozen=True, kw_only=True)
class Wording:
    """How a parent is told of a skill. No text may assume the child's gender."""

    known: str  # Of a child who is sure of it: "adds up to 5 with confidence".
    aim: str  # It follows "is learning to": "add up to 5".
    # What to do together. It may name one of her sums by {cards}, {total}, {larger} and {smaller}.
    # With number cards, a product or a division is also so many {rows} of a {length}.
    activity: str
    written: str = "{larger} + {smaller}"  # How it asks a fact.


@dataclass(frozen=True, eq=False)
class Topic:
    """What a skill, a lesson and a drill all have."""

    key: str  # Stored in logs and tasks.
    name: str
    picture: str  # An example in cards and signs. A "?" is a card face down, and "42a" a number card.

    @property
    def title(self) -> str:
        return _(self.name)


@dataclass(frozen=True, kw_only=True, eq=False)
class Skill(Topic):
    builds_on: tuple["Skill", ...]
    difficulty: float  # Of level 0, on the scale of `rating`.
    numbers: Numbers
    question: ChooseQuestion | None = None  # Number cards have their own.
    on_paper: str | None  # The instruction of its worksheet, or None if it has no worksheet.
    wording: Wording
    needs_full_pack: bool = False  # Even its smallest sums lie among aces and courts.
    families: FamilyRules | None = None  # Set if its puzzles have number cards.
    is_inverse: bool = False  # It takes away, or divides.

    def __post_init__(self) -> None:
        if bool(self.question) == bool(self.families):
            raise TypeError("a skill needs either a question or families")

    def __repr__(self) -> str:
        return f"Skill({self.key})"

    @property
    def operation(self) -> Operation:
        return self.families.operation if self.families else Operation.SUMS

    def fact_of(self, part: int, other: int) -> Fact:
        return Fact.of_parts(part, other, self.operation, is_inverse=self.is_inverse)

    def written(self, facts: Iterable[Fact]) -> str:
        """A line may break only between two sums."""

        def as_asked(fact: Fact) -> str:
            if self.families:
                equation = self.equation_of(fact)
                return f"{equation.first} {equation.sign} {equation.second}"
            return self.wording.written.format(smaller=fact.smaller, larger=fact.larger, total=fact.whole)

        return ", ".join(as_asked(fact).replace(" ", "\xa0") for fact in facts)

    def make_puzzle(self, level: int, random: Random, fact: Fact | None = None) -> Puzzle:
        """With `fact`, it asks for that sum; `syllabus.skill_for` gives a skill that can."""
        if not 0 <= level < LEVELS:
            raise ValueError(f"a level is 0 to {LEVELS - 1}, not {level}")
        while True:
            sums: list[Addends] = [fact.parts] if fact else self.numbers.by_level[level](random)
            if puzzle := self._from_one_shuffle(level, sums, random):
                return puzzle

    def puzzle_with(self, level: int, sums: Sequence[Addends], random: Random) -> Puzzle | None:
        """A puzzle with these groups, or None if one pack does not lay them out."""
        tries = (self._from_one_shuffle(level, sums, random) for _try in range(_SHUFFLES_TRIED))
        return next(filter(None, tries), None)

    def puzzle_of(self, equation: Equation, level: int, random: Random) -> Puzzle:
        """With number cards. It asks for the equation's result or its second number, or else for the pair."""
        assert self.families
        return family_puzzle(self.key, self.families, equation, level, random)

    def equation_of(self, fact: Fact, *, is_turned: bool = False) -> Equation:
        """The number of one of its tables is the length of a row of dots, and is what it divides by."""
        tables = self.families.tables if self.families else ()
        usual = fact.equation.parts
        part, other = sorted(usual[::-1] if is_turned else usual, key=lambda part: part not in tables)
        if fact.is_inverse:
            return Equation(fact.operation, fact.whole, part, other, is_inverse=True)
        return Equation(fact.operation, part, other, fact.whole)

    def _from_one_shuffle(self, level: int, sums: Sequence[Addends], random: Random) -> Puzzle | None:
        if self.question is None:
            is_turned = level >= FIRST_HARD_LEVEL and random.random() < 0.5
            equation = self.equation_of(self.fact_of(*sums[0]), is_turned=is_turned)
            return self.puzzle_of(asked_at(level, equation, random), level, random)
        question = self.question(level, sums[0], random)
        rules = Rules() if sum(sums[0]) > 10 or self.needs_full_pack else Rules(highest=10)
        layout = PuzzleCards.of(sums, rules, level, random)
        if not layout or not question.add_other_cards(layout):
            return None
        random.shuffle(layout.hand)
        if question.given_cards < len(layout.table):  # A table that is all given reads as the question does.
            random.shuffle(layout.table)
        groups = tuple(layout.in_order(group, question.order) for group in layout.groups)
        game = one_move_position(layout.hand, layout.table, rules)
        return Puzzle(
            topic=self.key, level=level, question=question, game=game, card=layout.card, groups=groups
        )
