"""The fair game that one click starts. Home loads this, so it imports nothing of the journey."""

from collections.abc import Sequence
from dataclasses import replace

from tabinet.learning.rival import Duel, Rival, fair_rival
from tabinet.play.sitting import Player, Sitting
from tabinet.rules import Rules

FAIR = "fair"  # The occasion of a game whose opponent and head start were suggested.


def game_against(rival: Rival, child: Player, rules: Rules, occasion: str) -> Sitting:
    """An ordinary shuffled deal. Only the head start evens it out."""
    players, rules = (child, Player(level=rival.level)), replace(rules, highest=rival.highest)
    return Sitting.start(players, rules, head_start=(rival.head_start, 0), occasion=occasion)


def usual_game(person: Player, level: str, rules: Rules, number: int | None = None) -> Sitting:
    """Always a single deal: a match is chosen in New game, which says so."""
    return Sitting.start((person, Player(level=level)), rules, number=number)


def fair_game(child: Player, rules: Rules, duels: Sequence[Duel]) -> Sitting:
    return game_against(fair_rival(duels), child, rules, FAIR)
