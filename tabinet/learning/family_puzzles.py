"""Puzzles with number cards: one family, asked for by its result, by a partner, or as a pair."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from random import Random

from tabinet.learning.attempts import Addends
from tabinet.learning.facts import Fact
from tabinet.learning.family_words import counting_hint, fact_line, pair_question, question_line
from tabinet.learning.feedback import Feedback, correction, too_many_or_few
from tabinet.learning.hints import Hint
from tabinet.learning.laying_out import PuzzleCards
from tabinet.learning.puzzles import Puzzle, Question
from tabinet.resources.lines import Line
from tabinet.rules.adding import sum_in
from tabinet.rules.cards import HIGHEST_NUMBER, LETTERS, NumberCard
from tabinet.rules.equations import RESULT, SECOND, Equation
from tabinet.rules.families import Operation
from tabinet.rules.family_rules import FamilyRules
from tabinet.rules.positions import one_move_position
from tabinet.rules.sums import Term, can_capture

_CARDS_TO_CHOOSE_FROM = (4, 4, 4, 5, 5, 5)  # By level.
_NEAR = 4  # How far a wrong number may be from the right one.
_LEVEL_FOR_A_PARTNER, _LEVEL_FOR_A_PAIR = 2, 4


@dataclass(frozen=True, kw_only=True)
class FamilyPuzzle(Puzzle):
    """Its one group is the equation's first and second number, and the card to play is its result."""

    equation: Equation  # With no unknown where both table cards are asked for.

    @property
    def sums(self) -> tuple[Addends, ...]:
        return (self.equation.parts,)

    @property
    def total(self) -> int:
        return self.equation.whole

    @property
    def logged(self) -> str:
        return Fact.of(self.equation).logged

    @property
    def asked(self) -> Equation | None:
        return None if self.equation.unknown is None else self.equation

    @property
    def written(self) -> str:
        return str(self.asked or f"? {self.equation.sign} ? = {self.equation.result}")

    @property
    def number_asked(self) -> int:
        return self.card_asked.value

    @property
    def answering(self) -> Line:
        return fact_line(replace(self.equation, unknown=None))

    @property
    def paper_answers(self) -> list[str]:
        return [self.answering.text]


def family_puzzle(
    topic: str, rules: FamilyRules, equation: Equation, level: int, random: Random
) -> FamilyPuzzle:
    numbers = (equation.first, equation.second, equation.result)
    first, second, card = map(NumberCard, numbers, LETTERS)
    group = [Term(each, each.value) for each in (first, second)]
    question, table = _QUESTIONS[equation.unknown], [term.card for term in group]
    layout = PuzzleCards(rules, level, random, [], card, [group], [card], table)
    layout.pack += (NumberCard(number, LETTERS[-1]) for number in _near_misses(equation, random))
    question.add_other_cards(layout)
    random.shuffle(layout.hand)
    if question.given_cards < len(layout.table):
        random.shuffle(layout.table)
    game = one_move_position(layout.hand, layout.table, rules)
    return FamilyPuzzle(
        topic=topic,
        level=level,
        question=question,
        game=game,
        card=card,
        groups=(tuple(group),),
        equation=equation,
    )


def asked_at(level: int, equation: Equation, random: Random) -> Equation:
    """At first only the result is asked for. A missing part would undo an inverse, so that stays so."""
    unknowns = [RESULT, *[SECOND] * (level >= _LEVEL_FOR_A_PARTNER), *[None] * (level >= _LEVEL_FOR_A_PAIR)]
    return replace(equation, unknown=RESULT if equation.is_inverse else random.choice(unknowns))


def _near_misses(equation: Equation, random: Random) -> list[int]:
    """Wrong numbers, the most tempting first. The right one lies anywhere among them, not in the middle."""
    wanted = equation.result if equation.unknown == RESULT else equation.second
    is_product = (
        equation.unknown == RESULT and equation.operation is Operation.PRODUCTS and not equation.is_inverse
    )
    step = equation.first if is_product else 1  # A row too many, or too few.
    centre = wanted + step * random.uniform(-_NEAR, _NEAR) / 2
    in_step = range(wanted % step or step, min(wanted + 3 * _NEAR * step, HIGHEST_NUMBER) + 1, step)
    others = _without(in_step, wanted) + _without(range(1, wanted + _NEAR), *in_step)[-_NEAR:]
    return sorted(others, key=lambda number: (number not in in_step, abs(number - centre)))


def _without(numbers: Iterable[int], *left_out: int) -> list[int]:
    return [number for number in numbers if number not in left_out]


def _add_hand_cards(layout: PuzzleCards) -> bool:
    idle = [card for card in layout.pack if not can_capture(card, layout.table, layout.rules)]
    layout.hand += idle[: _CARDS_TO_CHOOSE_FROM[layout.level] - 1]
    return True


def _add_table_cards(layout: PuzzleCards) -> bool:
    """None makes a family with the played card and another."""
    for card in layout.pack:
        has_room = len(layout.table) <= _CARDS_TO_CHOOSE_FROM[layout.level]
        if has_room and not any(
            can_capture(layout.card, (card, other), layout.rules) for other in layout.table
        ):
            layout.table.append(card)
    return True


def _ask(puzzle: Puzzle) -> Line:
    return question_line(puzzle.asked) if puzzle.asked else pair_question(puzzle.card.value)


def _count_it(puzzle: Puzzle) -> Hint:
    assert puzzle.asked
    return Hint(counting_hint(puzzle.asked))


def _say_which_way_it_is_off(puzzle: Puzzle, number: int) -> Feedback:
    return Feedback(False, too_many_or_few(number, puzzle.number_asked) + _count_it(puzzle).line)


def _say_what_it_makes(puzzle: Puzzle, number: int) -> Feedback:
    """In the order of the question, and not of the table."""
    pair = (*puzzle.given, NumberCard(number, LETTERS[-1]))
    return Feedback(False, correction(sum_in(puzzle.game.rules, pair, puzzle.card.value)))


_QUESTIONS = {
    RESULT: Question(
        add_other_cards=_add_hand_cards,
        asking=_ask,
        given_cards=2,
        hint=_count_it,
        wrong_card=_say_which_way_it_is_off,
        is_hand_card_asked=True,
        is_one_tap=True,
    ),
    SECOND: Question(
        add_other_cards=_add_table_cards,
        asking=_ask,
        given_cards=1,
        hint=_count_it,
        wrong_card=_say_what_it_makes,
        is_one_tap=True,
    ),
    None: Question(add_other_cards=_add_table_cards, asking=_ask),
}
