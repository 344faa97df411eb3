"""A generated one-move puzzle with one right capture. Each way of asking is a subclass in `questions`."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import comb, prod
from typing import ClassVar

from tabinet.learning.attempts import MISSED, PUZZLE, Addends, Attempt, write_sums
from tabinet.learning.evidence import Effort
from tabinet.learning.feedback import Verdict, judge_capture
from tabinet.learning.hints import Hint, capture_hints
from tabinet.learning.laying_out import Layout
from tabinet.learning.naming import sums_line
from tabinet.learning.staging import one_move_position
from tabinet.resources.lines import Line
from tabinet.rules import Card, Game, Move
from tabinet.rules.adding import Sum
from tabinet.rules.sums import Group, Term, cards_of


@dataclass(frozen=True, kw_only=True)
class Puzzle(ABC):
    topic: str  # The key of its skill.
    level: int
    game: Game  # Seat 0 is to move.
    card: Card  # The one to play.
    groups: tuple[Group, ...]  # A card that the question gives comes first.

    is_unaided: ClassVar[bool] = False  # The sum that the table writes would be the answer.
    is_hand_card_asked: ClassVar[bool] = False  # The child has only to choose among her own cards.
    is_printed_in_words: ClassVar[bool] = False  # On paper, the cards alone do not say what is asked.
    keeps_order: ClassVar[bool] = False  # Its addends stay in the order in which they were chosen.
    shuffles_table: ClassVar[bool] = True

    # How it is made.

    @classmethod
    def laid_out(cls, topic: str, layout: Layout) -> "Puzzle | None":
        if not cls.add_other_cards(layout):
            return None
        layout.random.shuffle(layout.hand)
        if cls.shuffles_table:
            layout.random.shuffle(layout.table)
        groups = tuple(
            tuple(group if cls.keeps_order else cls.in_order(group, layout)) for group in layout.groups
        )
        game = one_move_position(layout.hand, layout.table, layout.rules)
        return cls(topic=topic, level=layout.level, game=game, card=layout.card, groups=groups)

    @classmethod
    @abstractmethod
    def add_other_cards(cls, layout: Layout) -> bool:
        """Hide the answer's cards among others. False asks for another shuffle."""

    @staticmethod
    def in_order(group: list[Term], layout: Layout) -> list[Term]:
        return sorted(group, key=lambda term: -term.value)

    # How it is asked.

    @property
    @abstractmethod
    def asking(self) -> Line: ...

    @property
    def written(self) -> str:
        """The question in figures, as "13 − 9 = ?". Most have none."""
        return ""

    @property
    def start(self) -> Card | None:
        """The hand card that is part of the question, and starts chosen."""
        return None

    @property
    def given(self) -> tuple[Card, ...]:
        """The table cards that are part of the question, and start picked."""
        return ()

    # How it is judged and explained.

    @property
    def answer(self) -> Move:
        return Move(self.card, cards_of(self.groups))

    @property
    def sums(self) -> tuple[Addends, ...]:
        return tuple(tuple(term.value for term in group) for group in self.groups)

    @property
    def total(self) -> int:
        return sum(self.sums[0])

    @property
    def answering(self) -> Line:
        return sums_line(self._made)

    def judge(self, move: Move) -> Verdict:
        """The move need not be legal. Cards of one value stand for each other."""
        is_on_table = set(move.taken) <= set(self.game.table)
        if move.card == self.card and is_on_table and _values(move.taken) == _values(self.answer.taken):
            return Verdict(True, self.answering, move.taken)
        return self.correct(move)

    def correct(self, move: Move) -> Verdict:
        """Explain a wrong answer."""
        return judge_capture(self.game.view(0), move, self.answer)

    def hints(self) -> tuple[Hint, ...]:
        return capture_hints(self.card, self._made)

    @property
    def chance(self) -> float:
        """How often someone who knew only how many cards to pick would be right."""
        if self.is_hand_card_asked:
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
            sums=write_sums(self.sums),
            level=self.level,
            chance=1 if effort.quick else round(self.chance, 4),
        )

    # How it is printed.

    @property
    def paper_question(self) -> str:
        return self.asking.text if self.is_printed_in_words else ""

    @property
    def paper_blanks(self) -> list[str]:
        """What a pupil fills in. A "?" is printed as a box, and an empty text as a line to write on."""
        if self.written:
            return [self.written]
        if len(self.sums) > 1 or len(self.sums[0]) > 2:
            return [""] * min(3, len(self.sums))
        return [" + ".join("?" * len(self.sums[0])) + " = ?"]

    @property
    def paper_answers(self) -> list[str]:
        return [str(made) for made in self._made]

    @property
    def _made(self) -> tuple[Sum, ...]:
        return tuple(Sum(group, self.total) for group in self.groups)


def _values(cards: Sequence[Card]) -> Counter[int]:
    return Counter(card.value for card in cards)
