"""The record that says all there is to say about a kind of puzzle. The kinds are in `syllabus`."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from random import Random

from tabinet.learning.attempts import Addends
from tabinet.learning.laying_out import PuzzleCards
from tabinet.learning.puzzles import Puzzle, Question
from tabinet.resources.texts import _
from tabinet.rules import Rules
from tabinet.rules.positions import one_move_position

LEVELS = 6  # Of difficulty within each skill, from 0.

Fact = tuple[int, int]  # Two addends, the smaller first.

FACTS: tuple[Fact, ...] = tuple((a, b) for b in range(1, 11) for a in range(1, b + 1) if a + b <= 14)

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
    activity: str
    written: str = "{larger} + {smaller}"  # How it asks a fact.


@dataclass(frozen=True, eq=False)
class Topic:
    """What a skill, a lesson and a drill all have."""

    key: str  # Stored in logs and tasks.
    name: str
    picture: str  # An example in cards and signs, for those who cannot read. A "?" is a card face down.

    @property
    def title(self) -> str:
        return _(self.name)


@dataclass(frozen=True, kw_only=True, eq=False)
class Skill(Topic):
    builds_on: tuple["Skill", ...]
    difficulty: float  # Of level 0, on the scale of `rating`.
    numbers: Numbers
    question: ChooseQuestion
    on_paper: str | None  # The instruction of its worksheet, or None if it has no worksheet.
    wording: Wording
    needs_full_pack: bool = False  # Even its smallest sums lie among aces and courts.

    def __repr__(self) -> str:
        return f"Skill({self.key})"

    def written(self, facts: Iterable[Fact]) -> str:
        """A line may break only between two sums."""
        pattern = self.wording.written.replace(" ", "\xa0")
        return ", ".join(pattern.format(smaller=a, larger=b, total=a + b) for a, b in facts)

    def make_puzzle(self, level: int, random: Random, fact: Fact | None = None) -> Puzzle:
        """With `fact`, it asks for that sum; `syllabus.skill_for` gives a skill that can."""
        if not 0 <= level < LEVELS:
            raise ValueError(f"a level is 0 to {LEVELS - 1}, not {level}")
        while True:
            sums: list[Addends] = [fact] if fact else self.numbers.by_level[level](random)
            if puzzle := self._from_one_shuffle(level, sums, random):
                return puzzle

    def puzzle_with(self, level: int, sums: Sequence[Addends], random: Random) -> Puzzle | None:
        """A puzzle with these groups, or None if one pack does not lay them out."""
        tries = (self._from_one_shuffle(level, sums, random) for _try in range(_SHUFFLES_TRIED))
        return next(filter(None, tries), None)

    def _from_one_shuffle(self, level: int, sums: Sequence[Addends], random: Random) -> Puzzle | None:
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
