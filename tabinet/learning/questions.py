"""The ways in which a puzzle asks for its capture."""

from tabinet.learning.feedback import Verdict
from tabinet.learning.hints import Hint
from tabinet.learning.laying_out import Layout
from tabinet.learning.naming import equation_line, more_line, subtraction_line
from tabinet.learning.puzzles import Puzzle
from tabinet.resources.lines import Line, joined, spoken
from tabinet.rules import Card, Move
from tabinet.rules.sums import Term, cards_of

_HIGHEST_COMPARED = 7


class FindTheSum(Puzzle):
    extra_table_cards = 0

    @classmethod
    def add_other_cards(cls, layout: Layout) -> bool:
        has_worked = layout.add_useless_table_cards(cls.extra_table_cards)
        layout.add_idle_hand_cards()
        return has_worked

    @property
    def asking(self) -> Line:
        if len(self.game.hands[0]) > 1:
            return spoken("One of your cards can take a sum. Find it!")
        return spoken("Which cards make {number} together?", number=self.total)


class FindTheMatch(FindTheSum):
    extra_table_cards = 1

    @property
    def asking(self) -> Line:
        return spoken("Take the card that matches.")


class FindTheAceSum(FindTheSum):
    @property
    def asking(self) -> Line:
        return spoken("Find the sum. The ace is 1 or 11.")


class FindEveryGroup(Puzzle):
    @classmethod
    def add_other_cards(cls, layout: Layout) -> bool:
        return layout.add_useless_table_cards()

    @property
    def asking(self) -> Line:
        return spoken("Take every group that makes {number}.", number=self.total)


class FindAllPairs(Puzzle):
    keeps_order = True

    @classmethod
    def add_other_cards(cls, layout: Layout) -> bool:
        layout.add_unpaired_table_cards()
        return True

    @property
    def asking(self) -> Line:
        return spoken("Find all the pairs that make {number}.", number=self.total)


class ClearTheTable(Puzzle):
    is_hand_card_asked = True

    @classmethod
    def add_other_cards(cls, layout: Layout) -> bool:
        layout.add_rival_hand_cards(may_take_some=True)
        return True

    @property
    def asking(self) -> Line:
        return spoken("Which card takes the whole table?")


class MissingNumber(Puzzle):
    """9 + ? = 13. The hand card starts chosen, and the first addend picked."""

    @classmethod
    def add_other_cards(cls, layout: Layout) -> bool:
        return layout.add_useless_table_cards(extra=1)

    @staticmethod
    def in_order(group: list[Term], layout: Layout) -> list[Term]:
        """Counting on from the smaller card is harder, so only the higher levels may give that one."""
        return layout.random.sample(group, 2) if layout.level >= 3 else Puzzle.in_order(group, layout)

    @property
    def part(self) -> int:
        return self.sums[0][0]

    @property
    def start(self) -> Card:
        return self.card

    @property
    def given(self) -> tuple[Card, ...]:
        return (self.groups[0][0].card,)

    @property
    def asking(self) -> Line:
        return spoken("{sum} plus what makes {number}?", sum=self.part, number=self.total)

    @property
    def written(self) -> str:
        return f"{self.part} + ? = {self.total}"

    def hints(self) -> tuple[Hint, ...]:
        counting = spoken("Count on from {start} to {number}.", start=self.part, number=self.total)
        return Hint(counting, self.card, self.given), _whole_answer(self)


class TakeAway(MissingNumber):
    @property
    def asking(self) -> Line:
        return spoken("What is {total} minus {part}?", total=self.total, part=self.part)

    @property
    def written(self) -> str:
        return f"{self.total} − {self.part} = ?"

    @property
    def answering(self) -> Line:
        return joined([equation_line(self.sums[0]), subtraction_line(self.total, self.part)], ",  ")

    @property
    def paper_answers(self) -> list[str]:
        return [subtraction_line(self.total, self.part).text]


class SoManyLess(TakeAway):
    is_printed_in_words = True

    @staticmethod
    def in_order(group: list[Term], layout: Layout) -> list[Term]:
        return group[::-1]

    @property
    def asking(self) -> Line:
        return spoken("Which card is {step} less than {number}?", step=self.part, number=self.total)

    @property
    def answering(self) -> Line:
        step, number = self.sums[0]
        said = spoken("{number} is {step} less than {other}.", number=number, step=step, other=self.total)
        return said.shown_as(subtraction_line(self.total, step).text)


class Difference(MissingNumber):
    keeps_order = is_printed_in_words = True

    @property
    def asking(self) -> Line:
        return spoken("How much more is {larger} than {smaller}?", larger=self.total, smaller=self.part)

    @property
    def answering(self) -> Line:
        return more_line(self.total, self.part).shown_as(super().answering.text)


class SoManyMore(Puzzle):
    """5 + 2 = ? Both addends start picked."""

    is_unaided = is_hand_card_asked = is_printed_in_words = True
    keeps_order, shuffles_table = True, False

    @classmethod
    def add_other_cards(cls, layout: Layout) -> bool:
        layout.add_rival_hand_cards(may_take_some=False)
        return True

    @property
    def given(self) -> tuple[Card, ...]:
        return cards_of(self.groups)

    @property
    def asking(self) -> Line:
        number, step = self.sums[0]
        return spoken("Which card is {step} more than {number}?", step=step, number=number)

    @property
    def written(self) -> str:
        return "{} + {} = ?".format(*self.sums[0])

    @property
    def answering(self) -> Line:
        return more_line(self.total, self.sums[0][0]).shown_as(super().answering.text)

    def correct(self, move: Move) -> Verdict:
        if not move.card:
            return super().correct(move)
        off = spoken("That is too many.") if move.card.value > self.total else spoken("That is too few.")
        return Verdict(False, off + self.hints()[0].line, self.given)

    def hints(self) -> tuple[Hint, ...]:
        start, step = self.sums[0]
        counting = spoken("Start at {start}, and count on {step}.", start=start, step=step)
        return Hint(counting, table_cards=self.given), _whole_answer(self)


class Biggest(Puzzle):
    """Each of the three table cards has its match in the hand."""

    is_unaided = is_hand_card_asked = is_printed_in_words = True

    @classmethod
    def add_other_cards(cls, layout: Layout) -> bool:
        return layout.add_two_matches(range(1, layout.total))

    @property
    def asking(self) -> Line:
        return spoken("Take the biggest card.")

    @property
    def answering(self) -> Line:
        return spoken("The biggest is {number}.", number=self.total)

    def correct(self, move: Move) -> Verdict:
        if move.card is None or move.card == self.card:
            return super().correct(move)
        smaller, larger = sorted((move.card.value, self.total))
        return Verdict(False, more_line(larger, smaller) + self.asking, self.answer.taken)

    def hints(self) -> tuple[Hint, ...]:
        return Hint(spoken("Count the signs on each card."), table_cards=self.game.table), _whole_answer(self)

    @property
    def paper_blanks(self) -> list[str]:
        return ["?"]

    @property
    def paper_answers(self) -> list[str]:
        return [str(self.total)]


class Smallest(Biggest):
    @classmethod
    def add_other_cards(cls, layout: Layout) -> bool:
        return layout.add_two_matches(range(layout.total + 1, _HIGHEST_COMPARED + 1))

    @property
    def asking(self) -> Line:
        return spoken("Take the smallest card.")

    @property
    def answering(self) -> Line:
        return spoken("The smallest is {number}.", number=self.total)


def _whole_answer(puzzle: Puzzle) -> Hint:
    return Hint(puzzle.answering, puzzle.card, puzzle.answer.taken, move=puzzle.answer)
