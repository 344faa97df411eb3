"""Players that turn a view into a move, and the arena that measures them."""

from tabinet.rules import KEEP, Move, View
from tabinet.rules.sums import best_capture

LEVELS = ("beginner", "easy", "medium", "hard", "master")


def choose_move(view: View, level: str, seed: int | None = None, seconds: float | None = None) -> Move:
    if view.offer_is_open:
        return KEEP
    moves = [Move(card, best_capture(card, view.table, view.rules)) for card in view.hand]
    return max(moves, key=lambda move: (view.rules.total(move.taken), len(move.taken)))
