"""What a move in a real game shows about the player's arithmetic."""

from math import comb

from tabinet.learning.attempts import GAME, MISSED, Addends, Attempt, Effort, write_sums
from tabinet.learning.captures import best_captures
from tabinet.learning.facts import FACTS, Fact
from tabinet.learning.skills import LEVELS, Skill
from tabinet.learning.syllabus import CLEAR_TABLE, GROUPS, family_skill_for, skill_for, skill_of
from tabinet.rules import Move, View
from tabinet.rules.adding import PairSum, capture_sums
from tabinet.rules.sums import split

_MOST_SUMS_OF_A_MOVE = 3
_LEVEL_IN_FAMILIES = 4  # That of a puzzle in which she finds the pair herself.
_SMALL_TABLE = 5  # Among more cards, anyone overlooks a pair.


def attempts_in_game(view: View, move: Move, effort: Effort) -> list[Attempt]:
    """The log entries for a move. `view` is the mover's, before it. A sum made twice is one answer."""
    if move.card is None or effort.quick or effort.undone:
        return []
    if view.rules.families:
        return _attempts_in_families(view, move, effort)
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
    sums = dict.fromkeys(tuple(sorted(term.value for term in group)) for group in groups)
    for values in sorted(sums, key=len, reverse=True)[:_MOST_SUMS_OF_A_MOVE]:
        chance = 1 if takes_all else _blind_chance(view, len(values), sum(values))
        found.append(entry(skill_of(values), values, effort.outcome, chance))
    if len(groups) > 1:
        chance = 1 / comb(len(view.table), len(move.taken))
        found.append(entry(CLEAR_TABLE if takes_all else GROUPS, (), effort.outcome, chance))
    return found


def _attempts_in_families(view: View, move: Move, effort: Effort) -> list[Attempt]:
    """One for each fact that she used, or else for the plainest that she passed over on a small table."""

    def entry(fact: Fact, outcome: str, chance: float) -> Attempt:
        topic = (family_skill_for(fact) if fact.whole > 10 else skill_for(fact)).key
        return Attempt(
            kind=GAME, topic=topic, outcome=outcome, sums=fact.logged, level=_LEVEL_IN_FAMILIES, chance=chance
        )

    if move.taken:
        chance = round(len(move.taken) / 2 / comb(len(view.table), 2), 4)
        return [entry(fact, effort.outcome, chance) for fact in _facts_of(move, view)[:_MOST_SUMS_OF_A_MOVE]]
    captures = best_captures(view.hand, view.table, view.rules) if len(view.table) <= _SMALL_TABLE else []
    overlooked = [fact for capture in captures for fact in _facts_of(capture, view)]
    return (
        [entry(min(overlooked, key=lambda fact: (fact.is_inverse, fact.whole)), MISSED, 0)]
        if overlooked
        else []
    )


def _facts_of(capture: Move, view: View) -> list[Fact]:
    equations = (made.equation for made in capture_sums(capture, view.rules) if isinstance(made, PairSum))
    return [fact for fact in dict.fromkeys(map(Fact.of, filter(None, equations))) if fact in FACTS]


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
