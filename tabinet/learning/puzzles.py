"""Generated one-move puzzles. Each has one right capture, which needs the puzzle's skill."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import comb, prod
from random import Random

from tabinet.learning import questions
from tabinet.learning.attempts import MISSED, PUZZLE, Addends, Attempt, write_sums
from tabinet.learning.evidence import Effort
from tabinet.learning.feedback import Verdict, judge_capture
from tabinet.learning.hints import Hint, capture_hints
from tabinet.learning.laying_out import lay_out
from tabinet.learning.naming import sums_line
from tabinet.learning.questions import COMPARISONS, SECOND_ADDEND, Question
from tabinet.learning.skills import LEVELS, Fact, Skill, skill_of
from tabinet.learning.syllabus import choose_sums
from tabinet.resources.lines import Line, spoken
from tabinet.rules import Card, Game, Move
from tabinet.rules.adding import Sum
from tabinet.rules.sums import Group, cards_of

_LAYOUTS_TRIED = 30


@dataclass(frozen=True, slots=True, kw_only=True)
class Puzzle:
    skill: Skill
    level: int
    question: Question
    game: Game  # Seat 0 is to move.
    card: Card  # The one to play.
    groups: tuple[Group, ...]

    @property
    def answer(self) -> Move:
        return Move(self.card, cards_of(self.groups))

    @property
    def sums(self) -> tuple[Addends, ...]:
        return tuple(tuple(term.value for term in group) for group in self.groups)

    @property
    def start(self) -> Card | None:
        """The hand card that is part of the question, and starts chosen."""
        return self.card if self.question in SECOND_ADDEND else None

    @property
    def given(self) -> tuple[Card, ...]:
        """The table cards that are part of the question, and start picked."""
        if self.question is Question.MORE:
            return cards_of(self.groups)
        return (self.groups[0][0].card,) if self.question in SECOND_ADDEND else ()

    @property
    def written(self) -> str:
        """The question in figures, as "13 − 9 = ?". Most have none."""
        return questions.in_figures(self.question, self.sums[0])

    @property
    def asking(self) -> Line:
        total = sum(self.sums[0])
        if self.question is not Question.SUM:
            return questions.asking(self.question, self.sums[0])
        if self.skill is Skill.MATCHES:
            return spoken("Take the card that matches.")
        if self.skill is Skill.CLEAR_TABLE:
            return spoken("Which card takes the whole table?")
        if self.skill is Skill.ALL_WAYS:
            return spoken("Find all the pairs that make {number}.", number=total)
        if self.skill is Skill.GROUPS:
            return spoken("Take every group that makes {number}.", number=total)
        if len(self.game.hands[0]) > 1:
            line = spoken("One of your cards can take a sum. Find it!")
        else:
            line = spoken("Which cards make {number} together?", number=total)
        return spoken("Find the sum. The ace is 1 or 11.") if self.skill is Skill.ACE else line

    @property
    def answering(self) -> Line:
        if self.question is Question.BIGGEST:
            return spoken("The biggest is {number}.", number=self.card.value)
        if self.question is Question.SMALLEST:
            return spoken("The smallest is {number}.", number=self.card.value)
        if self.question is Question.SUM:
            return sums_line(self._made)
        return questions.answering(self.question, self.sums[0])

    @property
    def task(self) -> str:
        return self.asking.text

    @property
    def solution(self) -> str:
        return self.answering.text

    @property
    def chance(self) -> float:
        """How often someone who knew only how many cards to pick would be right."""
        if self.skill is Skill.CLEAR_TABLE or self.question in (Question.MORE, *COMPARISONS):
            return 1 / len(self.game.hands[0])
        lying, needed = _values(self.game.table), _values(self.answer.taken)
        right_picks = 1 if self.given else prod(comb(lying[value], count) for value, count in needed.items())
        return right_picks / comb(lying.total() - len(self.given), needed.total() - len(self.given))

    def judge(self, move: Move) -> Verdict:
        """The move need not be legal: a wrong sum is explained. Cards of one value stand for each other."""
        is_on_table = set(move.taken) <= set(self.game.table)
        if move.card == self.card and is_on_table and _values(move.taken) == _values(self.answer.taken):
            return Verdict(True, self.answering, move.taken)
        if self.question in COMPARISONS and move.card and move.card != self.card:
            smaller, larger = sorted((move.card.value, self.card.value))
            return Verdict(False, questions.more_line(larger, smaller) + self.asking, self.answer.taken)
        if self.question is Question.MORE and move.card:
            is_high = move.card.value > self.card.value
            off = spoken("That is too many.") if is_high else spoken("That is too few.")
            return Verdict(False, off + self.hints()[0].line, self.given)
        return judge_capture(self.game.view(0), move, self.answer)

    def hints(self) -> tuple[Hint, ...]:
        first, *others = self.sums[0]
        if self.question is Question.SUM:
            return capture_hints(self.card, self._made)
        if self.question in COMPARISONS:
            start = Hint(spoken("Count the signs on each card."), table_cards=self.game.table)
        elif self.question is Question.MORE:
            counting = spoken("Start at {start}, and count on {step}.", start=first, step=others[0])
            start = Hint(counting, table_cards=self.given)
        else:
            counting = spoken("Count on from {start} to {number}.", start=first, number=first + others[0])
            start = Hint(counting, self.card, self.given)
        return start, Hint(self.answering, self.card, self.answer.taken, move=self.answer)

    def attempt(self, effort: Effort, *, missed: bool = False) -> Attempt:
        """The puzzle's one log entry. It is `missed` if any answer to it was judged wrong."""
        return Attempt(
            kind=PUZZLE,
            topic=self.skill.value,
            outcome=MISSED if missed else effort.outcome,
            sums=write_sums(self.sums),
            level=self.level,
            chance=1 if effort.quick else round(self.chance, 4),
        )

    @property
    def _made(self) -> tuple[Sum, ...]:
        return tuple(Sum(group, self.game.rules.target(self.card)) for group in self.groups)


def make_puzzle(skill: Skill, level: int, random: Random, fact: Fact | None = None) -> Puzzle:
    """A new puzzle. With `fact`, it asks for that sum; `syllabus.skill_for` gives the skill to go with it."""
    if not 0 <= level < LEVELS:
        raise ValueError(f"a level is 0 to {LEVELS - 1}, not {level}")
    while True:
        if puzzle := puzzle_with(skill, level, [fact] if fact else choose_sums(skill, level, random), random):
            return puzzle


def puzzle_for(sums: Sequence[Addends], random: Random, level: int = 2) -> Puzzle:
    """A puzzle with these groups. Raises ValueError unless one card can take them all."""
    if sums and len(set(map(sum, sums))) == 1:
        skill = Skill.GROUPS if len(sums) > 1 else skill_of(sums[0]) or Skill.CROSSING_TEN
        for _try in range(_LAYOUTS_TRIED):
            if puzzle := puzzle_with(skill, level, sums, random):
                return puzzle
    raise ValueError(f"no card takes {write_sums(sums)!r}")


def puzzle_with(skill: Skill, level: int, sums: Sequence[Addends], random: Random) -> Puzzle | None:
    """A puzzle with these groups, or None if this shuffle of the pack does not lay them out."""
    question = questions.choose_question(skill, level, sums[0], random)
    if layout := lay_out(skill, level, question, sums, random):
        game, card, groups = layout
        return Puzzle(skill=skill, level=level, question=question, game=game, card=card, groups=groups)
    return None


def _values(cards: Sequence[Card]) -> Counter[int]:
    return Counter(card.value for card in cards)
