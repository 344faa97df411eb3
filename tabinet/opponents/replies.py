"""What a hidden hand is likely to play."""

from math import ceil

from tabinet.opponents.captures import Prospects
from tabinet.opponents.holdings import WHOLE, Holding, draws
from tabinet.opponents.inference import CHEAPER_CARD, LOWER_CARD, OTHER_CAPTURE, RICHER_CAPTURE, Habits
from tabinet.opponents.position import Position, Setting
from tabinet.opponents.tally import Tally

Reply = tuple[float, int, Tally, int, float]  # Its chance, the kind, what it takes, its points and worth.

# A habit counts every card that stayed in the hand, also those that gave way to another capture.
_SHARE_OVERLOOKED = 0.5
_RELUCTANCE_TO_LAY_POINTS = 0.35
_NEGLIGIBLE = 0.015


def likely_replies(setting: Setting, position: Position, habits: Habits) -> list[Reply]:
    """Usually the most tempting capture that the hand has a card for, and otherwise a cheap lay-down."""
    holding, size = position.holdings[position.turn], position.sizes[position.turn]
    prospects, ways = setting.captures[position.table], draws(size)
    overlooked = 0.0 if setting.rules.must_capture else _SHARE_OVERLOOKED
    pool = sum(holding)
    all_ways, no_capture = ways[pool], 1.0
    replies: list[Reply] = []
    for kind, _mask, taken, points, worth in prospects.takes:
        if weight := holding[kind]:
            habit = habits[RICHER_CAPTURE if points or taken == position.table else OTHER_CAPTURE]
            pool -= ceil(weight * (1 - overlooked * habit))
            chance = no_capture - ways[pool] / all_ways
            no_capture -= chance
            if chance >= _NEGLIGIBLE:
                replies.append((chance, kind, taken, points, worth))
    if no_capture >= _NEGLIGIBLE:
        for share, kind in _lay_downs(setting, prospects, holding, size, habits):
            if share * no_capture >= _NEGLIGIBLE:
                replies.append((share * no_capture, kind, 0, 0, 0.0))
    return replies


def _lay_downs(
    setting: Setting, prospects: Prospects, holding: Holding, size: int, habits: Habits
) -> list[tuple[float, int]]:
    """A blend of the player who lays the lowest card and the one who lays any that scores nothing."""
    kinds = [kind for kind in prospects.lay_downs if holding[kind]]
    if not kinds:
        return []
    points, dear = setting.captures.points, habits[CHEAPER_CARD] * _RELUCTANCE_TO_LAY_POINTS
    leanings = [holding[kind] * (dear if points[kind] else 1) for kind in kinds]
    freedom = habits[LOWER_CARD]
    ways, pool = draws(size), sum([holding[kind] for kind in kinds])
    scale = max(1.0, size * WHOLE / pool)
    left = ways[round(pool * scale)]
    per_way, per_leaning = (1 - freedom) / left, freedom / sum(leanings)
    shares = []
    for kind, leaning in zip(kinds, leanings, strict=True):
        pool -= holding[kind]
        rest = ways[round(pool * scale)]
        shares.append(((left - rest) * per_way + leaning * per_leaning, kind))
        left = rest
    return shares
