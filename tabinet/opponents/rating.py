"""A player's strength as one number, on a scale that the five levels are fixed to."""

from collections.abc import Iterable
from math import tanh

# From the margins in docs/opponents.md. A point of margin wins about as often as 40 points of a chess rating.
PER_POINT = 40
LEVEL_RATINGS = {"beginner": 880, "easy": 1130, "medium": 1250, "hard": 1370, "master": 1510}

SETTLED_AFTER = 10  # Games. One deal's luck is worth about 240 points, so an earlier rating says little.
_FIRST_GUESS = 1150
_TRUST_IN_GUESS = 2  # As much as this many games.
_MEMORY = 40  # Games. Older ones fade, because players get better.
_WIDEST_MARGIN = 20  # A deal has only so many points, so the margin levels off between very unequal players.
_LOWEST = 500


def ratings(games: Iterable[tuple[str, int]]) -> list[int]:
    """The rating after each game, from its opponent's level and the margin, oldest first.

    It moves by how far each margin was from the expected one. Margins tell more than wins do: a narrow loss
    to the Fox is a fine result.
    """
    rating, after = float(_FIRST_GUESS), []
    for count, (level, margin) in enumerate(games, 1 + _TRUST_IN_GUESS):
        expected = _WIDEST_MARGIN * tanh((rating - LEVEL_RATINGS[level]) / PER_POINT / _WIDEST_MARGIN)
        rating = max(_LOWEST, rating + PER_POINT * (margin - expected) / min(count, _MEMORY))
        after.append(round(rating))
    return after


def nearest_level(rating: int) -> str:
    return min(LEVEL_RATINGS, key=lambda level: abs(LEVEL_RATINGS[level] - rating))
