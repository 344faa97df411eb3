"""A generated one-move puzzle with one right capture, and the record that says how it is asked."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import comb, prod
from typing import Literal

from tabinet.learning.attempts import MISSED, PUZZLE, Addends, Attempt, Effort, write_sums
from tabinet.learning.changes import Change
from tabinet.learning.facts import Fact
from tabinet.learning.feedback import Feedback, judge_capture
from tabinet.learning.hints import Hint, capture_hints, hint_for
from tabinet.learning.laying_out import Order, PuzzleCards
from tabinet.learning.naming import sums_line
from tabinet.resources.lines import Line
from tabinet.rules import Card, Game, Move
from tabinet.rules.adding import Sum
from tabinet.rules.equations import Equation
from tabinet.rules.sums import Group, Term, cards_of


@dataclass(frozen=True, kw_only=True)
class Question:
    """A way of asking for a capture. They are all in `questions`."""

    add_other_cards: Callable[
        [PuzzleCards], bool
    ]  # To hide the answer's cards. False asks for another shuffle.
    asking: Callable[["Puzzle"], Line]
    written: str = ""  # The same in figures, as "{total} − {part} = ?".
    order: Order = "largest first"  # Of the cards in a group.
    given_cards: int = 0  # So many of the first group's cards are part of the question, and start picked.
    answering: Callable[["Puzzle"], Line] = lambda puzzle: puzzle.addition
    hint: Callable[["Puzzle"], Hint] | None = None  # In place of the usual steps before the whole answer.
    wrong_card: Callable[["Puzzle", int], Feedback] | None = (
        None  # Given its number. Else a sum is corrected.
    )
    is_hand_card_asked: bool = False  # The child has only to choose among her own cards.
    is_one_tap: bool = False  # The answer is one card, and a tap on it makes the whole capture.
    is_unaided: bool = False  # It is about no sum, so the table shows none.
    step: Literal["taken away", "added"] | None = None  # The strip shows a `Change` in place of the sum.
    is_inverse: bool = False  # It is logged as a difference, and not as the sum that checks it.
    is_printed_in_words: bool = False  # On paper, the cards alone do not say what is asked.


@dataclass(frozen=True, kw_only=True)
class Puzzle:
    topic: str  # The key of its skill.
    level: int
    question: Question
    game: Game  # Seat 0 is to move.
    card: Card  # The one to play.
    groups: tuple[Group, ...]

    @property
    def sums(self) -> tuple[Addends, ...]:
        return tuple(tuple(term.value for term in group) for group in self.groups)

    @property
    def total(self) -> int:
        return sum(self.sums[0])

    @property
    def part(self) -> int:
        """The first addend. With the `rest` it makes the `total`."""
        return self.sums[0][0]

    @property
    def rest(self) -> int:
        return self.total - self.part

    @property
    def logged(self) -> str:
        """Its sums as the log writes them."""
        if self.question.is_inverse:
            return Fact.of_parts(self.part, self.rest, is_inverse=True).logged
        return write_sums(self.sums)

    # How it is asked.

    @property
    def asking(self) -> Line:
        return self.question.asking(self)

    @property
    def written(self) -> str:
        return self.question.written.format(part=self.part, rest=self.rest, total=self.total)

    @property
    def given(self) -> tuple[Card, ...]:
        return cards_of(self.groups)[: self.question.given_cards]

    @property
    def start(self) -> Card | None:
        """The hand card, if it is part of the question and so starts chosen."""
        return self.card if self.given and not self.question.is_hand_card_asked else None

    @property
    def asked(self) -> Equation | None:
        """What the strip shows of a question with number cards."""
        return None

    def change(self, move: Move | None = None) -> Change | None:
        """What the strip shows, with her answer if this `move` has been judged."""
        if not self.question.step:
            return None
        first, second = self.groups[0]
        tried = self._number_given(move) if move else None
        if self.question.step == "added":
            return Change(first, second, False, tried)
        return Change(Term(self.card, self.total), first, True, tried)

    # Where the answer is one card.

    @property
    def card_asked(self) -> Card:
        """The one to tap."""
        last = self.groups[0][-1].card
        return self.card if last in self.given else last

    @property
    def number_asked(self) -> int:
        return self.rest if self.start else self.total

    def move_with(self, card: Card) -> Move | None:
        """The capture that a tap on this card offers. A card of the question offers none."""
        hand, table = self.game.hands[0], self.game.table
        if card in (self.start, *self.given):
            return None
        if self.start:
            return Move(self.start, (*self.given, card)) if card in table else None
        if self.given:
            return Move(card, self.given) if card in hand else None
        played, taken = (next(same for same in cards if same.value == card.value) for cards in (hand, table))
        return Move(played, (taken,))

    def _number_given(self, move: Move) -> int | None:
        """The right card may be an ace that counts 11."""
        own = (
            card.value for card in (move.card, *move.taken) if card and card not in (self.start, *self.given)
        )
        value = next(own, None)
        return self.number_asked if value == self.card_asked.value else value

    # How it is judged and explained.

    @property
    def answer(self) -> Move:
        return Move(self.card, cards_of(self.groups))

    @property
    def addition(self) -> Line:
        return sums_line(self._made)

    @property
    def answering(self) -> Line:
        return self.question.answering(self)

    def judge(self, move: Move) -> Feedback:
        """The move need not be legal. Cards of one value stand for each other."""
        is_on_table = set(move.taken) <= set(self.game.table)
        if move.card == self.card and is_on_table and _values(move.taken) == _values(self.answer.taken):
            return Feedback(True, self.answering, move.taken)
        if self.question.wrong_card and (given := self._number_given(move)) and given != self.number_asked:
            return self.question.wrong_card(self, given)
        return judge_capture(self.game.view(0), move, self.answer)

    def hints(self) -> tuple[Hint, ...]:
        if self.question.hint:
            return self.question.hint(self), hint_for(self.answer, self.answering)
        return capture_hints(self.answer, self.game.rules)

    @property
    def chance(self) -> float:
        """How often someone who knew only how many cards to pick would be right."""
        if self.question.is_hand_card_asked:
            return 1 / len(self.game.hands[0])
        lying, needed = _values(self.game.table), _values(self.answer.taken)
        right_picks = 1 if self.given else prod(comb(lying[value], count) for value, count in needed.items())
        return right_picks / comb(lying.total() - len(self.given), needed.total() - len(self.given))

    def attempt(self, effort: Effort, *, missed: bool = False) -> Attempt:
        """The puzzle's one log entry. It is `missed` if any answer to it was judged wrong."""
        return Attempt(
            kind=PUZZLE,
            topic=self.topic,
            outcome=MISSED if missed else effort.outcome,
            sums=self.logged,
            level=self.level,
            chance=1 if effort.quick else round(self.chance, 4),
        )

    # How it is printed.

    @property
    def paper_question(self) -> str:
        return self.asking.text if self.question.is_printed_in_words else ""

    @property
    def paper_blanks(self) -> list[str]:
        """What a pupil fills in. A "?" is printed as a box, and an empty text as a line to write on."""
        if self.written or self.paper_question:
            return [self.written or "?"]
        if len(self.sums) > 1 or len(self.sums[0]) > 2:
            return [""] * min(3, len(self.sums))
        return [" + ".join("?" * len(self.sums[0])) + " = ?"]

    @property
    def paper_answers(self) -> list[str]:
        if self.written or self.paper_question:
            return [self.paper_blanks[0].replace("?", str(self.number_asked))]
        return [str(made) for made in self._made]

    @property
    def _made(self) -> tuple[Sum, ...]:
        return tuple(Sum(group, self.total) for group in self.groups)


def _values(cards: Sequence[Card]) -> Counter[int]:
    return Counter(card.value for card in cards)
