"""Captures that a game left on the table, and trying them again."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import pairwise

from tabinet.learning.staging import one_move_position
from tabinet.rules import Game, Move, View
from tabinet.rules.legality import objection
from tabinet.rules.sums import best_capture, can_capture

RETRIES = 3


@dataclass(frozen=True, slots=True)
class Missed:
    move: int  # Counted from 0 in the record's moves.
    seat: int
    better: Move
    gain: int


@dataclass(frozen=True, slots=True)
class Retry:
    """A missed capture as a position of its own, with seat 0 to move."""

    missed: Missed
    game: Game
    played: Move

    def accepts(self, move: Move) -> bool:
        """Any capture that is worth as much as the best one is right."""
        view = self.game.view(0)
        is_capture = bool(move.taken) and objection(view, move) is None
        return is_capture and worth(view, move) >= worth(view, self.missed.better)


def worth(view: View, move: Move) -> int:
    """The points of a capture's cards, and 1 if it empties the table. A lay-down is worth nothing."""
    if move.card is None or not move.taken:
        return 0
    return view.rules.total((move.card, *move.taken)) + (len(move.taken) == len(view.table))


def richest_capture(view: View) -> Move | None:
    """The capture of the highest worth, then of the most cards, from the whole hand."""
    rules, table = view.rules, view.table
    # Cards of one value take the same, so the one with the most points stands for them all.
    by_value = {card.value: card for card in sorted(view.hand, key=rules.points)}
    captures = (
        Move(card, best_capture(card, table, rules))
        for card in by_value.values()
        if can_capture(card, table, rules)
    )
    return max(captures, key=lambda move: (worth(view, move), len(move.taken)), default=None)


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
