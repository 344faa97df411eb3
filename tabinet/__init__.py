"""Tabinet, the card game. The names below are the whole public interface; all else is internal."""

from tabinet.opponents import choose_move
from tabinet.rules import Card, Game, IllegalMove, Move, Rules

__all__ = ["Card", "Game", "IllegalMove", "Move", "Rules", "choose_move"]
