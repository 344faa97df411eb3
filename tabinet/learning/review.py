"""Captures that a game left on the table, and trying them again."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import pairwise

from tabinet.learning.captures import richest_capture, worth
from tabinet.learning.feedback import Feedback, judge_capture
from tabinet.learning.hints import Hint, capture_hints
from tabinet.learning.naming import card_line
from tabinet.resources.lines import Line, spoken
from tabinet.rules import Game, Move
from tabinet.rules.legality import objection
from tabinet.rules.positions import one_move_position

RETRIES = 3
_MOST_CARDS_WRITTEN = 9


@dataclass(frozen=True, slots=True)
class Missed:
    move: int  # Counted from 0 in the record's moves.
    seat: int
    better: Move
    gain: int


@dataclass(frozen=True, slots=True)
class Retry:
    """A missed capture as an exercise of its own, with seat 0 to move."""

    missed: Missed
    game: Game
    played: Move

    @property
    def answer(self) -> Move:
        return self.missed.better

    @property
    def asking(self) -> Line:
        assert self.played.card
        card = card_line(self.played.card, self.game.rules)
        if self.played.taken:
            return spoken("Here you played {card}. Can you take more?", card=card)
        return spoken("Here you laid down {card}. What could you have taken?", card=card)

    def judge(self, move: Move) -> Feedback:
        """Any capture that is worth as much as the best one is right."""
        view = self.game.view(0)
        if not move.taken or objection(view, move) or worth(view, move) < worth(view, self.answer):
            return judge_capture(view, move, self.answer)
        if len(move.taken) > _MOST_CARDS_WRITTEN:
            return Feedback(True, spoken("Well done!"))
        return judge_capture(view, move, move)

    def hints(self) -> tuple[Hint, ...]:
        return capture_hints(self.answer, self.game.rules)


def missed_captures(games: Sequence[Game]) -> list[Missed]:
    """The moves that were worth less than another, or laid a card down while a capture was open."""
    found = []
    for before, after in pairwise(games):
        view, played = before.view(before.turn), after.history[-1].move
        if played.card is not None and (better := richest_capture(view)):
            gain = worth(view, better) - worth(view, played)
            if gain > 0 or not played.taken:
                found.append(Missed(len(before.history), before.turn, better, gain))
    return found


def retries(games: Sequence[Game], seats: Collection[int]) -> list[Retry]:
    """Up to three of these seats' misses: the costliest, each capture once, in the order of the game."""
    chosen: list[Missed] = []
    own = (missed for missed in missed_captures(games) if missed.seat in seats)
    for missed in sorted(own, key=lambda missed: (-missed.gain, len(missed.better.taken))):
        # A capture that stays open is missed again on every turn.
        if all(missed.better.card != other.better.card for other in chosen):
            chosen.append(missed)
    return [_retry(games, missed) for missed in sorted(chosen[:RETRIES], key=lambda missed: missed.move)]


def _retry(games: Sequence[Game], missed: Missed) -> Retry:
    index = missed.move - len(games[0].history)
    game = games[index]
    alone = one_move_position(game.hands[missed.seat], game.table, game.rules)
    return Retry(missed, alone, games[index + 1].history[-1].move)
