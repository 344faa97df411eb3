"""The five levels at number families.

The game is won by seeing families far more than by planning, so each level overlooks fewer than the last.
"""

from collections import Counter
from functools import cache
from itertools import combinations
from random import Random

from tabinet.opponents.budget import Budget
from tabinet.opponents.family_model import Guesser
from tabinet.rules import Card, Move, View
from tabinet.rules.equations import Equation, equation_of_pair
from tabinet.rules.families import Operation, Pair, pair_up
from tabinet.rules.family_rules import FamilyRules

# How often the beginner notices a family: a sum by its total, and a product by the easier of its tables.
_CHANCE_OF_A_SUM = ((5, 0.7), (10, 0.45), (20, 0.25))
_CHANCE_OF_A_TABLE = {1: 0.7, 2: 0.5, 10: 0.5, 5: 0.4, 3: 0.25, 4: 0.25}
_CHANCE_OF_A_HARD_FACT = 0.1
_CHANCE_BACKWARDS = 0.6  # Of that, when she has to take away or divide.

# The share of the beginner's oversights that each level still makes.
_OVERSIGHTS = {"beginner": 1, "easy": 0.72, "medium": 0.62, "hard": 0.34, "master": 0}
_GUESSES = {"hard": 16, "master": 48}
_CARDS_OF_THE_ENDING = 12  # With no more than these still to come, `master` plays each guess to the end.


def choose(view: View, rules: FamilyRules, level: str, random: Random, budget: Budget) -> Move:
    cards = list({card.value: card for card in random.sample(view.hand, len(view.hand))}.values())
    noticed = [
        Move(card, pair)
        for card in cards
        if (pair := _noticed_pair(card, view, rules.operation, _OVERSIGHTS[level], random))
    ]
    if level in ("beginner", "easy"):
        return noticed[0] if noticed else Move(cards[0])
    moves = [*(_with_every_pair(move, view, rules.operation) for move in noticed), *map(Move, cards)]
    moves.sort(key=lambda move: (-len(move.taken), danger(move, view, rules)))
    if level == "medium" or len(moves) == 1:
        return moves[0]
    return _best_in_trials(moves, view, rules, level, random, budget)


def chance_to_notice(equation: Equation) -> float:
    """The beginner's."""
    if equation.operation is Operation.SUMS:
        chances = [chance for most, chance in _CHANCE_OF_A_SUM if equation.whole <= most]
    else:
        chances = [_CHANCE_OF_A_TABLE[part] for part in equation.parts if part in _CHANCE_OF_A_TABLE]
    return max(chances, default=_CHANCE_OF_A_HARD_FACT) * (_CHANCE_BACKWARDS if equation.is_inverse else 1)


def _noticed_pair(
    card: Card, view: View, operation: Operation, oversights: float, random: Random
) -> Pair | None:
    """A fact gets one chance in a turn, however often it lies there."""
    pairs = {(one.value, other.value): (one, other) for one, other in combinations(sorted(view.table), 2)}
    for values, pair in pairs.items():
        is_family = card.value in operation.thirds(*values)
        equation = is_family and equation_of_pair(operation, *values, card.value)
        if equation and random.random() >= oversights * (1 - chance_to_notice(equation)):
            return pair
    return None


def _with_every_pair(move: Move, view: View, operation: Operation) -> Move:
    assert move.card
    pairs = pair_up(view.table, move.card.value, operation)
    return Move(move.card, tuple(card for pair in pairs for card in pair))


def danger(move: Move, view: View, rules: FamilyRules) -> float:
    """How many of a usual pack's cards could take from the table after this move, by their weight."""
    assert move.card
    left = [card for card in view.table if card not in move.taken] if move.taken else [*view.table, move.card]
    pairs = combinations([card.value for card in left], 2)
    weights = _weights_of_numbers(rules)
    return sum(
        weights[taker] for taker in {third for pair in pairs for third in rules.operation.thirds(*pair)}
    )


@cache
def _weights_of_numbers(rules: FamilyRules) -> Counter[int]:
    return Counter(number for family in rules.offered for number in family * rules.usual_weight(family))


def _best_in_trials(
    moves: list[Move], view: View, rules: FamilyRules, level: str, random: Random, budget: Budget
) -> Move:
    """Every move is tried on the same guesses, for one round. Of equally good ones, the first is chosen."""
    guesser = Guesser(view, rules, random, reads_hands=level == "master")
    to_come = view.stock_size + sum(view.hand_sizes)
    turns = to_come if level == "master" and to_come <= _CARDS_OF_THE_ENDING else view.players
    margins = dict.fromkeys(moves, 0.0)
    for _guess in range(_GUESSES[level]):
        if budget.is_late:
            break
        imagined = guesser.imagine()
        for move in moves:
            margins[move] += imagined.margin_after(move, rules.operation, turns)
    return max(moves, key=margins.__getitem__)
