"""What a move in a real game shows about the player's arithmetic."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import comb

from tabinet.learning.attempts import GAME, HINTED, MISSED, RIGHT, SEARCHED, Addends, Attempt, write_sums
from tabinet.learning.skills import LEVELS, Skill, skill_of
from tabinet.rules import Card, Move, Rules, View
from tabinet.rules.sums import split

_MOST_SUMS_OF_A_MOVE = 3


@dataclass(frozen=True, slots=True, kw_only=True)
class Effort:
    """How a move was arrived at."""

    hints: int = 0
    unpicks: int = 0  # Table cards that were picked and then dropped again, or cancelled.
    overshoots: int = 0  # Times the picks went over the sum.
    quick: bool = False  # Quick capture found the sum.
    undone: bool = False  # The move was tried again after an undo.

    @property
    def outcome(self) -> str:
        """How a right answer counts."""
        if self.hints:
            return HINTED
        return SEARCHED if self.unpicks or self.overshoots else RIGHT


def attempts_in_game(view: View, move: Move, effort: Effort) -> list[Attempt]:
    """The log entries for a move. `view` is the mover's, before the move."""
    if move.card is None or effort.quick or effort.undone:
        return []
    level = max(0, min(LEVELS - 1, len(view.table) - 3))
    if not move.taken:
        overlooked = _plainest_sum(view)
        return [_attempt(skill_of(overlooked), [overlooked], MISSED, level, 0)] if overlooked else []
    groups = split(move.taken, view.rules.target(move.card)) or ()
    sums = [tuple(term.value for term in group) for group in groups]
    # Taking the whole table needs no choosing: clicking every card does it.
    takes_all = len(move.taken) == len(view.table)
    found = [
        _attempt(
            skill_of(values),
            [values],
            effort.outcome,
            level,
            1 if takes_all else blind_chance(view.table, len(values), sum(values), view.rules),
        )
        for values in sorted(sums, key=len, reverse=True)[:_MOST_SUMS_OF_A_MOVE]
    ]
    if len(sums) > 1:
        skill = Skill.CLEAR_TABLE if takes_all else Skill.GROUPS
        found.append(_attempt(skill, [], effort.outcome, level, 1 / comb(len(view.table), len(move.taken))))
    return found


def blind_chance(table: Sequence[Card], size: int, target: int, rules: Rules) -> float:
    """How often `size` cards picked blindly from the table make the target."""
    ways = [[0] * (target + 1) for _size in range(size + 1)]
    ways[0][0] = 1
    for card in table:
        for count in range(size, 0, -1):
            for value in {card.value, rules.target(card)}:
                for total in range(value, target + 1):
                    ways[count][total] += ways[count - 1][total - value]
    return min(1, ways[size][target] / comb(len(table), size))


def _plainest_sum(view: View) -> Addends | None:
    """A match or a pair that the hand could take. Passing over a longer sum says little."""
    targets = sorted(map(view.rules.target, view.hand))
    values = [{card.value, view.rules.target(card)} for card in view.table]
    for target in targets:
        if any(target in own for own in values):
            return (target,)
    for target in targets:
        for index, own in enumerate(values):
            for value in sorted(own):
                if any(target - value in other for other in values[:index]):
                    return (value, target - value)
    return None


def _attempt(
    skill: Skill | None, sums: Sequence[Addends], outcome: str, level: int, chance: float
) -> Attempt:
    topic = skill.value if skill else ""
    return Attempt(
        kind=GAME, topic=topic, outcome=outcome, sums=write_sums(sums), level=level, chance=round(chance, 4)
    )
