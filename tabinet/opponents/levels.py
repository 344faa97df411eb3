"""The five levels behind one function."""

from tabinet.rules import KEEP, Move, View
from tabinet.rules.sums import best_capture

LEVELS = ("beginner", "easy", "medium", "hard", "master")


def check_question(view: View, level: str) -> None:
    """Raise ValueError unless this level exists and the view's seat has a move to make."""
    if level not in LEVELS:
        raise ValueError(f"there is no level {level!r}: choose from {', '.join(LEVELS)}")
    if not any(view.hand_sizes):
        raise ValueError("the game is over")
    if view.turn != view.seat:
        raise ValueError(f"this is the view of seat {view.seat}, but seat {view.turn} is to move")


def choose_move(view: View, level: str, seed: int | None = None, seconds: float | None = None) -> Move:
    check_question(view, level)
    if view.offer_is_open:
        return KEEP
    moves = [Move(card, best_capture(card, view.table, view.rules)) for card in view.hand]
    return max(moves, key=lambda move: (view.rules.total(move.taken), len(move.taken)))
