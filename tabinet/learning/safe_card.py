"""The memory puzzle: given the cards seen so far, which one is safe to lay down?"""

from dataclasses import dataclass, replace
from random import Random

from tabinet.learning.attempts import MISSED, PUZZLE, Attempt, Effort
from tabinet.learning.captures import takers
from tabinet.learning.feedback import Feedback
from tabinet.learning.hints import Hint, hint_for
from tabinet.learning.naming import card_line, equation_line
from tabinet.learning.skills import LEVELS
from tabinet.resources.lines import S_, Line, spoken
from tabinet.rules import Card, Game, Move, Rules
from tabinet.rules.sums import can_capture, heaviest_groups

# By level: cards in the hand, cards on the table, and the highest card of the pack.
_SHAPES = ((2, 0, 5), (3, 0, 10), (2, 1, 10), (3, 1, 10), (3, 1, 14), (4, 2, 14))


@dataclass(frozen=True, slots=True, kw_only=True)
class SafePuzzle:
    """No card in the hand can capture, and exactly one cannot be taken by any unseen card."""

    level: int
    game: Game  # Seat 0 is to move; the piles hold what was played.
    card: Card
    topic = "memory"

    @property
    def answer(self) -> Move:
        return Move(self.card)

    @property
    def asking(self) -> Line:
        return spoken("Lay down the card that nobody can take.")

    @property
    def explaining(self) -> Line:
        """How to see the answer, for a demonstration."""
        return spoken(
            "The dots show the cards seen. Look at {number}: three are out, and you hold the fourth.",
            number=self.card.value,
        )

    @property
    def answering(self) -> Line:
        return spoken(
            "Every card that could take {card} has been seen.", card=card_line(self.card, self.game.rules)
        )

    def judge(self, move: Move) -> Feedback:
        if move == self.answer:
            return Feedback(True, self.answering)
        if move.card is None or move.taken:
            return Feedback(False, self.asking)
        view = self.game.view(0)
        target = view.rules.target(takers(view, move.card).taking[0])
        groups = heaviest_groups((move.card, *view.table), target, lambda card: 1, required=[move.card])
        group = groups[0] if groups else ()
        if group[1:]:
            text = S_("Not every {card} has been seen. {sum}.")
        else:
            text = S_("Not every {card} has been seen, and one can take yours.")
        line = spoken(text, card=target, sum=equation_line([term.value for term in group]))
        return Feedback(False, line, tuple(term.card for term in group[1:]))

    def refutation(self, card: Card) -> tuple[Game, Game, Game]:
        """A deal in which this wrong card is laid down and taken: before, between and after the two moves."""
        game, view = self.game, self.game.view(0)
        taker = takers(view, card).taking[0]
        others, size = tuple(other for other in view.unseen if other != taker), len(game.hands[1]) - 1
        before = replace(game, hands=(view.hand, (taker, *others[:size])), stock=others[size:])
        laid = before.apply(Move(card))
        return before, laid, laid.apply(Move(taker, (card, *self.judge(Move(card)).table_cards)))

    def hints(self) -> tuple[Hint, ...]:
        steps = [Hint(spoken("Of which cards have all four been seen?"))]
        if self.game.table:
            steps.append(Hint(spoken("Your card can be taken in a sum too."), table_cards=self.game.table))
        return (*steps, hint_for(self.answer, self.answering))

    def attempt(self, effort: Effort, *, missed: bool = False) -> Attempt:
        outcome, chance = MISSED if missed else effort.outcome, round(1 / len(self.game.hands[0]), 4)
        return Attempt(kind=PUZZLE, topic=self.topic, outcome=outcome, level=self.level, chance=chance)


def make_safe_puzzle(level: int, random: Random) -> SafePuzzle:
    if not 0 <= level < LEVELS:
        raise ValueError(f"a level is 0 to {LEVELS - 1}, not {level}")
    hand_size, table_size, highest = _SHAPES[level]
    rules = Rules(highest=highest)
    while True:
        pack = random.sample(rules.pack, len(rules.pack))
        shown = [*{card.value: card for card in pack}.values()][: hand_size + table_size]
        hand, table = tuple(shown[:hand_size]), tuple(shown[hand_size:])
        if any(can_capture(card, table, rules) for card in hand):
            continue
        bare = Game(rules=rules, hands=(hand, ()), piles=((), ()), table=table)
        gone = set(takers(bare.view(0), hand[0]).taking)
        if table:
            # A trap: all four of this rank are out as well, but a sum can take it.
            gone |= {card for card in pack if card.value == hand[1].value and card not in shown}
        rest = [card for card in pack if card not in gone and card not in shown]
        played, unseen = (*sorted(gone), *rest[: len(rest) // 3]), tuple(rest[len(rest) // 3 :])
        game = replace(
            bare,
            hands=(tuple(sorted(hand)), unseen[:hand_size]),
            stock=unseen[hand_size:],
            piles=(played[::2], played[1::2]),
        )
        if all(takers(game.view(0), card).taking for card in hand[1:]):
            return SafePuzzle(level=level, game=game, card=hand[0])
