"""An opponent and a head start that give a child an even game. The deal is never touched."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from tabinet.opponents import LEVELS
from tabinet.rules.cards import HIGHEST_NUMBER
from tabinet.rules.families import Operation
from tabinet.rules.family_packs import FAMILIES_IN_A_PACK
from tabinet.rules.family_rules import FamilyRules
from tabinet.rules.house import FULL_PACK, Rules

Pack = int | Operation  # Tabinet's highest card, or the kind of number families.


class DuelResult(NamedTuple):
    """A finished deal against one computer."""

    pack: Pack
    level: str
    margin: int  # The child's own points less the computer's.
    is_won: bool = False  # With the head start, if she had one.


class Rival(NamedTuple):
    highest: int
    level: str
    head_start: int = 0  # Points given to the child.
    spares_tablas: bool = False  # Nobody's is lifted, since she would not know where her point went.


class Strength(NamedTuple):
    """What is known of a child as a player. `strength.py` works it out; the defaults are a newcomer's."""

    duels: Sequence[DuelResult] = ()  # Oldest first.
    from_her_sums: float = 0.0  # The first guess, in spreads above the beginner.
    highest: int = 5  # Of the largest pack that she knows.
    is_ready_for_the_fox: bool = False  # For her review of a game, and her den.
    has_learned_tabla: bool = False


Contender = Strength | str  # A child, or else the level of a computer, or the one that a person plays like.
GROWN_UP = "medium"  # Until his results say otherwise.


class _Pack(NamedTuple):
    edges: tuple[float, ...]  # By level: how many points better it does than the beginner at Tabinet.
    spread: float  # How much margins vary from deal to deal.
    lead: float  # Being this far ahead on average wins a little over half of the games.
    telling: float  # How much a game with it says of her play with another pack.


# Rounded from simulated children's games. An error here is made up for by her own results.
_PACKS: dict[Pack, _Pack] = {
    5: _Pack((0, 0.5, 1.5, 5, 6), 8, 2.2, 0.3),
    10: _Pack((0, 4, 8, 13, 16), 11, 1.6, 1),
    FULL_PACK: _Pack((0, 6.5, 8, 10.5, 12.5), 7, 0.9, 1),
    Operation.SUMS: _Pack((-4, 3, 7, 11, 17), 9.5, 1.6, 0.3),
    Operation.PRODUCTS: _Pack((-7, 1, 8, 13, 17), 13, 2, 0.3),
}
# In spreads.
_TOO_EASY = 0.3  # An opponent gives way to the next when the child is this far ahead with no head start.
_TOO_HARD = 0.75  # One whom she has beaten gives way to the one before when she is this far behind,
_TOO_HARD_ONCE = 1.6  # and so does an animal of the journey, for its one game.
# Number families have no easy match to fall back on, so a child who is slow at sums overlooks most pairs.
_FINDS_PAIRS = 0.3  # From this first guess up, she is as strong there as at Tabinet.
_OVERLOOKED = {
    Operation.SUMS: 2.2,
    Operation.PRODUCTS: 3.5,
}  # The share of pairs, for each spread below that.
_LOST_WITHOUT_PAIRS = 24  # In points, against any animal.
# In games.
_FIRST_GUESS = 3
_RUN = 2  # Of wins by her own points.
_MEMORY = 10  # Older ones fade, because children get better.
# Head starts among people. The first three are in even shares: the pack's points, divided among the sides.
_LEAST_AT_FIRST, _MOST_AT_FIRST = 0.25, 0.5  # Against a grown-up, who may be anyone.
_LONGEST_STEP = 0.2  # After one deal.
_MADE_UP = 0.3  # The part of a deal's margin by which it moves.


def fair_rival(strength: Strength) -> Rival:
    """With her own pack: the gentlest animal who is not too easy, or a stronger one whom she has beaten."""
    highest = strength.highest
    leads = _leads(strength, highest)
    outgrown = sum(lead > _TOO_EASY * _PACKS[highest].spread for lead in leads[:-1])
    beaten = (LEVELS.index(duel.level) for duel in strength.duels if duel.is_won and duel.pack == highest)
    in_reach = _in_reach(max(beaten, default=0), highest, leads, _TOO_HARD)
    return _rival(highest, max(outgrown, in_reach), leads, strength)


def rival_up_to(level: str, cards: int | FamilyRules, strength: Strength) -> Rival:
    """This opponent, or a gentler one where a head start would have to win the game for her."""
    pack = cards if isinstance(cards, int) else cards.operation
    leads = _leads(strength, pack)
    return _rival(pack, _in_reach(LEVELS.index(level), pack, leads, _TOO_HARD_ONCE), leads, strength)


def even_head_starts(
    sides: Sequence[Sequence[Contender]],
    deals: Sequence[tuple[Pack, Sequence[int]]],
    rules: Rules,
    target: int | None,
) -> list[int]:
    """For a table of people, from what each side's cards made in their `deals`. Only children get one.

    It takes a small step after each deal, and never passes an even share, so she still has to earn her win.
    """
    pack = rules.families or rules.highest
    share = (rules.total(rules.pack) or 3 * FAMILIES_IN_A_PACK) // len(sides)
    most = [share * any(isinstance(each, Strength) for each in side) for side in sides]
    levels = [fmean(_first_guess(each, pack) for each in side) * 2 / len(sides) for side in sides]
    faces_a_grown_up = any(GROWN_UP in side and not limit for side, limit in zip(sides, most, strict=True))
    given = [
        _within(max(levels) - level, limit * _LEAST_AT_FIRST * faces_a_grown_up, limit * _MOST_AT_FIRST)
        for level, limit in zip(levels, most, strict=True)
    ]
    step = max(1, round(share * _LONGEST_STEP))
    for played, scores in deals:
        scale = _PACKS[pack].spread / _PACKS[played].spread
        totals = [score * scale + points for score, points in zip(scores, given, strict=True)]
        for side, limit in enumerate(most):
            behind = max(totals[:side] + totals[side + 1 :]) - totals[side]
            given[side] = _within(given[side] + _within(behind * _MADE_UP, -step, step), 0, limit)
        given = [points - min(given) for points in given]  # Among children alone, the best needs none.
    best_in_a_deal = share + fmean(given)
    length = max(1, target / best_in_a_deal) if target else 1  # In deals.
    return [int(points * length + 0.5) for points in given]  # `round` takes 4.5 and 5.5 two apart.


def _within(value: float, least: float, most: float) -> float:
    return max(least, min(most, value))


def _first_guess(contender: Contender, pack: Pack) -> float:
    """How many points better than the beginner at Tabinet."""
    edges = _PACKS[pack].edges
    if isinstance(contender, Strength):
        return _leads(contender, pack)[0] + edges[0]
    return edges[LEVELS.index(contender)]


def _trust(played: Pack, pack: Pack) -> float:
    return 1.0 if played == pack else min(_PACKS[played].telling, _PACKS[pack].telling)


def _in_reach(place: int, pack: Pack, leads: Sequence[float], most_behind: float) -> int:
    while place and leads[place] < -most_behind * _PACKS[pack].spread:
        place -= 1
    return place


def _rival(pack: Pack, place: int, leads: Sequence[float], strength: Strength) -> Rival:
    """A child who has been winning by herself first tries a new opponent or pack without a head start."""
    highest = pack if isinstance(pack, int) else HIGHEST_NUMBER
    duels, spares_tablas = strength.duels, highest < FULL_PACK and not strength.has_learned_tabla
    level, latest = LEVELS[place], [duel for duel in duels if _PACKS[duel.pack].telling == 1][-_RUN:]
    is_new = not any((duel.pack, duel.level) == (pack, level) for duel in duels)
    if is_new and sum(duel.margin > 0 for duel in latest) == _RUN:
        return Rival(highest, level, 0, spares_tablas)
    return Rival(highest, level, max(0, round(_PACKS[pack].lead - leads[place])), spares_tablas)


def _leads(strength: Strength, pack: Pack) -> list[float]:
    """The margin to expect against each level with this pack."""
    above_beginner, weight = strength.from_her_sums, float(_FIRST_GUESS)
    for duel in strength.duels:
        played = _PACKS[duel.pack]
        shown = (duel.margin + _edges(strength, duel.pack)[LEVELS.index(duel.level)]) / played.spread
        trust = _trust(duel.pack, pack)
        weight = min(_MEMORY, weight + trust)
        above_beginner += trust * (shown - above_beginner) / weight
    return [above_beginner * _PACKS[pack].spread - edge for edge in _edges(strength, pack)]


def _edges(strength: Strength, pack: Pack) -> Sequence[float]:
    """Those of the pack. In number families, the more she overlooks, the less the opponent matters."""
    if not isinstance(pack, Operation):
        return _PACKS[pack].edges
    overlooked = min(1, _OVERLOOKED[pack] * max(0, _FINDS_PAIRS - strength.from_her_sums))
    return [edge + overlooked * (_LOST_WITHOUT_PAIRS - edge) for edge in _PACKS[pack].edges]
