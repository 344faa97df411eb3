"""How strong a child is at the table, from her place on the path, her sums and her games."""

from collections.abc import Sequence

from tabinet.learning.first_games import has_learned_tabla
from tabinet.learning.journey import STOPS, STRETCHES, Contest, next_stop
from tabinet.learning.progress import Progress
from tabinet.learning.rival import DuelResult, Strength
from tabinet.opponents import LEVELS
from tabinet.rules.house import FULL_PACK

_REAL_PLAYERS = LEVELS[2:]  # The gentler animals can be beaten by luck, with cards that she does not know.
# Her play in spreads, for an ability of 0 and for each step of it. Rounded from simulated children's games.
_AT_FIRST, _PER_ABILITY = 0.12, 0.26


def strength_of(progress: Progress, duels: Sequence[DuelResult]) -> Strength:
    """A pack with which she has beaten a real player stays hers, whatever she plays or forgets later."""
    here = next_stop(progress)
    reached = (stop.activity for stop in STOPS[: STOPS.index(here) + 1])
    met = [game.highest for game in reached if isinstance(game, Contest)]
    proven = [duel.highest for duel in duels if duel.is_won and duel.level in _REAL_PLAYERS]
    return Strength(
        duels,
        from_her_sums=_AT_FIRST + _PER_ABILITY * progress.rating.general,
        highest=max([*met, *proven], default=Strength().highest),
        is_ready_for_the_fox=FULL_PACK in proven or here in STRETCHES[-1].stops,
        has_learned_tabla=has_learned_tabla(progress),
    )
