"""A player's strength as one number, on a scale that the five levels are fixed to."""

from collections.abc import Iterable
from math import tanh

from tabinet.rules import Game
from tabinet.rules.scoring import count_sides

# From the margins in docs/opponents.md. A point of margin wins about as often as 40 points of a chess rating.
PER_POINT = 40
LEVEL_RATINGS = {"beginner": 880, "easy": 1130, "medium": 1250, "hard": 1370, "master": 1510}

SETTLED_AFTER = 10  # Games. One deal's luck is worth about 240 points, so an earlier rating says little.
FIRST_GUESS = 1150
_TRUST_IN_GUESS = 2  # As much as this many games.
_MEMORY = 40  # Games. Older ones fade, because players get better.
_WIDEST_MARGIN = 20  # A deal has only so many points, so the margin levels off between very unequal players.
_LOWEST = 500


def ratings(games: Iterable[tuple[str, int]]) -> list[int]:
    """The rating after each game, from its opponent's level and the margin, oldest first.

    It moves by how far each margin was from the expected one. Margins tell more than wins do: a narrow loss
    to the Fox is a fine result.
    """
    rating, after = float(FIRST_GUESS), []
    for count, (level, margin) in enumerate(games, 1 + _TRUST_IN_GUESS):
        expected = _WIDEST_MARGIN * tanh((rating - LEVEL_RATINGS[level]) / PER_POINT / _WIDEST_MARGIN)
        rating = max(_LOWEST, rating + PER_POINT * (margin - expected) / min(count, _MEMORY))
        after.append(round(rating))
    return after


def nearest_level(rating: int) -> str:
    return min(LEVEL_RATINGS, key=lambda level: abs(LEVEL_RATINGS[level] - rating))


def stake(game: Game, seat: int) -> int | None:
    """The margin that a duel counts with if this seat leaves it now: the other gets every card that is left.

    None while she may still leave for nothing: in the first hand, unless she has played and is behind.
    """
    cards_played = sum(turn.seat == seat and turn.move.card is not None for turn in game.history)
    is_behind = cards_played > 0 and game.scores[seat] < game.scores[1 - seat]
    if game.is_over or not (is_behind or cards_played >= game.rules.hand_size):
        return None
    hers = game.piles[seat]
    rest = tuple(card for card in game.deck if card not in hers)
    counts = count_sides((rest, hers) if seat else (hers, rest), game.face_up, game.rules, final=True)
    return counts[seat].total - counts[1 - seat].total
