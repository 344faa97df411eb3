"""What a move in a real game shows about the player's arithmetic."""

from math import comb

from tabinet.learning.attempts import GAME, MISSED, Addends, Attempt, Effort, write_sums
from tabinet.learning.skills import LEVELS, Skill
from tabinet.learning.syllabus import CLEAR_TABLE, GROUPS, skill_of
from tabinet.rules import Move, View
from tabinet.rules.sums import split

_MOST_SUMS_OF_A_MOVE = 3


def attempts_in_game(view: View, move: Move, effort: Effort) -> list[Attempt]:
    """The log entries for a move. `view` is the mover's, before the move."""
    if move.card is None or effort.quick or effort.undone or view.rules.families:
        return []
    level = max(0, min(LEVELS - 1, len(view.table) - 3))

    def entry(skill: Skill | None, values: Addends, outcome: str, chance: float) -> Attempt:
        topic, sums, chance = skill.key if skill else "", write_sums([values]), round(chance, 4)
        return Attempt(kind=GAME, topic=topic, outcome=outcome, sums=sums, level=level, chance=chance)

    if not move.taken:
        overlooked = _plainest_sum(view)
        return [entry(skill_of(overlooked), overlooked, MISSED, 0)] if overlooked else []
    groups = split(move.taken, view.rules.target(move.card)) or ()
    # Taking the whole table needs no choosing: clicking every card does it.
    takes_all = len(move.taken) == len(view.table)
    found = []
    for group in sorted(groups, key=len, reverse=True)[:_MOST_SUMS_OF_A_MOVE]:
        values = tuple(term.value for term in group)
        chance = 1 if takes_all else _blind_chance(view, len(values), sum(values))
        found.append(entry(skill_of(values), values, effort.outcome, chance))
    if len(groups) > 1:
        chance = 1 / comb(len(view.table), len(move.taken))
        found.append(entry(CLEAR_TABLE if takes_all else GROUPS, (), effort.outcome, chance))
    return found


def _blind_chance(view: View, size: int, target: int) -> float:
    """How often `size` cards picked blindly from the table make the target."""
    ways = [[0] * (target + 1) for _size in range(size + 1)]
    ways[0][0] = 1
    for card in view.table:
        for count in range(size, 0, -1):
            for value in {card.value, view.rules.target(card)}:
                for total in range(value, target + 1):
                    ways[count][total] += ways[count - 1][total - value]
    return min(1, ways[size][target] / comb(len(view.table), size))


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
