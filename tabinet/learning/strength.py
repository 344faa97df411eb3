"""How strong a child is at the table, from her place on the path, her sums and her games."""

from collections.abc import Sequence

from tabinet.learning.first_games import has_learned_tabla
from tabinet.learning.journey import (
    FEAST,
    FOXS_FIRST,
    STOPS,
    Contest,
    has_reached,
    lesson_before,
    next_stop,
    place_of,
)
from tabinet.learning.progress import Progress
from tabinet.learning.rival import DuelResult, Strength
from tabinet.opponents import LEVELS
from tabinet.rules.house import FULL_PACK

_REAL_PLAYERS = LEVELS[2:]  # The gentler animals can be beaten by luck, with cards that she does not know.
# Her play in spreads, for an ability of 0 and for each step of it. Rounded from simulated children's games.
_AT_FIRST, _PER_ABILITY = 0.12, 0.26


def strength_of(progress: Progress, duels: Sequence[DuelResult]) -> Strength:
    """A pack with which she has beaten a real player stays hers, whatever she plays or forgets later."""
    reached = STOPS[: place_of(next_stop(progress)) + 1]
    taught = (stop.activity for stop in reached if not lesson_before(progress, stop))
    met = [game.pack for game in taught if isinstance(game, Contest)]
    proven = [duel.pack for duel in duels if duel.is_won and duel.level in _REAL_PLAYERS]
    knows_the_rules = has_reached(progress, FOXS_FIRST) and not lesson_before(progress, FEAST)
    return Strength(
        duels,
        from_her_sums=_AT_FIRST + _PER_ABILITY * progress.rating.general,
        highest=max((pack for pack in (*met, *proven) if isinstance(pack, int)), default=Strength().highest),
        is_ready_for_the_fox=FULL_PACK in proven or knows_the_rules,
        has_learned_tabla=has_learned_tabla(progress),
    )
