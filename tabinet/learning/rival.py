"""An opponent and a head start that give a child an even game. The deal is never touched."""

from collections.abc import Sequence
from typing import NamedTuple

from tabinet.opponents import LEVELS
from tabinet.rules.house import FULL_PACK


class DuelResult(NamedTuple):
    """A finished deal against one computer."""

    highest: int  # Of the pack.
    level: str
    margin: int  # The child's own points less the computer's.


class Rival(NamedTuple):
    highest: int
    level: str
    head_start: int = 0  # Points given to the child.


class _Pack(NamedTuple):
    edges: tuple[float, ...]  # By level: how many points better than the beginner it does against a child.
    spread: float  # How much margins vary from deal to deal.
    lead: float  # Being this far ahead on average wins a little over half of the games.


# Rounded from simulated children's games. An error here is made up for by her own results.
_PACKS = {
    5: _Pack((0, 0.5, 1.5, 5, 6), 8, 2.2),
    10: _Pack((0, 4, 8, 13, 16), 11, 1.6),
    FULL_PACK: _Pack((0, 6.5, 8, 10.5, 12.5), 7, 0.9),
}
# In spreads.
_TOO_EASY = 0.3  # An opponent gives way to the next when the child is this far ahead with no head start,
_TOO_HARD = 1.0  # and to the one before when she would need this much.
_TOO_HARD_ONCE = 1.6  # The same for the one game against an animal of the journey.
_MEMORY = 10  # Games. Older ones fade, because children get better.


def fair_rival(duels: Sequence[DuelResult]) -> Rival:
    """For the next game: the pack of the last one, and its opponent too until she outgrows or needs another.

    `duels` are oldest first. Before any, it is the smallest game.
    """
    highest, level = duels[-1][:2] if duels else (min(_PACKS), LEVELS[0])
    place, spread = LEVELS.index(level), _PACKS[highest].spread
    leads = _leads(duels, highest)
    if place + 1 < len(LEVELS) and leads[place] > _TOO_EASY * spread:
        place += 1
    elif place and leads[place] < -_TOO_HARD * spread and leads[place - 1] <= _TOO_EASY * spread:
        place -= 1
    return _rival(highest, place, leads)


def rival_up_to(level: str, highest: int, duels: Sequence[DuelResult]) -> Rival:
    """This opponent, or a gentler one where a head start would have to win the game for her."""
    leads, place = _leads(duels, highest), LEVELS.index(level)
    while place and leads[place] < -_TOO_HARD_ONCE * _PACKS[highest].spread:
        place -= 1
    return _rival(highest, place, leads)


def _rival(highest: int, place: int, leads: Sequence[float]) -> Rival:
    return Rival(highest, LEVELS[place], max(0, round(_PACKS[highest].lead - leads[place])))


def _leads(duels: Sequence[DuelResult], highest: int) -> list[float]:
    """The margin to expect against each level with this pack."""
    strength, weight = 0.0, 2.0  # In spreads above the beginner. The first guess weighs as much as two games.
    for duel in duels:
        pack = _PACKS[duel.highest]
        shown = (duel.margin + pack.edges[LEVELS.index(duel.level)]) / pack.spread
        trust = 1.0 if duel.highest == highest else 0.3
        weight = min(_MEMORY, weight + trust)
        strength += trust * (shown - strength) / weight
    return [strength * _PACKS[highest].spread - edge for edge in _PACKS[highest].edges]
