"""Cards, sums, the immutable game, a seat's view and scores."""

from tabinet.rules.cards import COWS, PACK, RANKS, SUITS, Card
from tabinet.rules.game import Game
from tabinet.rules.house import Rules
from tabinet.rules.moves import KEEP, REFUSE, IllegalMove, Move, Reason
from tabinet.rules.view import Tabla, Turn, View

__all__ = [
    "COWS",
    "KEEP",
    "PACK",
    "RANKS",
    "REFUSE",
    "SUITS",
    "Card",
    "Game",
    "IllegalMove",
    "Move",
    "Reason",
    "Rules",
    "Tabla",
    "Turn",
    "View",
]
