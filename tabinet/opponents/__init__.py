"""Players that turn a view into a move, and the arena that measures them."""

from tabinet.opponents.levels import LEVELS, choose_move

__all__ = ["LEVELS", "choose_move"]
