"""The five levels at number families."""

from functools import cache
from itertools import combinations
from random import Random

from tabinet.opponents.budget import Budget
from tabinet.opponents.family_model import Guesser
from tabinet.rules import Card, Move, View
from tabinet.rules.equations import Equation, equation_of_pair
from tabinet.rules.families import Operation, pair_up
from tabinet.rules.family_rules import FamilyRules

# How often the beginner notices a family: a sum by its total, and a product by the easier of its tables.
_CHANCE_OF_A_SUM = ((5, 0.7), (10, 0.45), (20, 0.2))
_CHANCE_OF_A_TABLE = {1: 0.7, 2: 0.5, 10: 0.5, 5: 0.4, 3: 0.25, 4: 0.25}
_CHANCE_OF_A_HARD_FACT = 0.1
_CHANCE_BACKWARDS = 0.6  # Of that, when she has to take away or divide.

_GUESSES = {"hard": 12, "master": 80}


def choose(view: View, rules: FamilyRules, level: str, random: Random, budget: Budget) -> Move:
    hand = random.sample(view.hand, len(view.hand))
    if level == "beginner":
        return _beginner(hand, view, rules.operation, random)
    if level == "easy":
        return _easy(hand, view, rules.operation)
    moves = _by_appeal(hand, view, rules)
    if level == "medium" or len(moves) == 1:
        return moves[0]
    guesser = Guesser(view, rules, random, reads_hands=level == "master")
    return _best_in_trials(moves, guesser, rules.operation, _GUESSES[level], budget)


def chance_to_notice(equation: Equation) -> float:
    if equation.operation is Operation.SUMS:
        chances = [chance for most, chance in _CHANCE_OF_A_SUM if equation.whole <= most]
    else:
        chances = [_CHANCE_OF_A_TABLE[part] for part in equation.parts if part in _CHANCE_OF_A_TABLE]
    return max(chances, default=_CHANCE_OF_A_HARD_FACT) * (_CHANCE_BACKWARDS if equation.is_inverse else 1)


def _beginner(hand: list[Card], view: View, operation: Operation, random: Random) -> Move:
    """Takes the first pair that she notices. A fact gets one chance, however often it lies there."""
    pairs = {(one.value, other.value): (one, other) for one, other in combinations(sorted(view.table), 2)}
    for card in {card.value: card for card in hand}.values():
        for values, pair in pairs.items():
            equation = equation_of_pair(operation, *values, card.value)
            if equation and equation.result == card.value and random.random() < chance_to_notice(equation):
                return Move(card, pair)
    return Move(hand[0])


def _easy(hand: list[Card], view: View, operation: Operation) -> Move:
    """Takes one pair with the first card that can, and otherwise lays down any."""
    for card in hand:
        if pairs := pair_up(view.table, card.value, operation):
            return Move(card, pairs[0])
    return Move(hand[0])


def _by_appeal(hand: list[Card], view: View, rules: FamilyRules) -> list[Move]:
    """The fullest capture of each number, then each lay-down: first those that offer the others least."""
    cards = {card.value: card for card in hand}.values()
    takings = (
        [each for pair in pair_up(view.table, card.value, rules.operation) for each in pair] for card in cards
    )
    captures = [Move(card, tuple(taken)) for card, taken in zip(cards, takings, strict=True) if taken]
    return sorted(
        [*captures, *map(Move, cards)], key=lambda move: (-len(move.taken), danger(move, view, rules))
    )


def danger(move: Move, view: View, rules: FamilyRules) -> float:
    """The share of a usual pack's cards that could take from the table after this move."""
    assert move.card
    left = [card for card in view.table if card not in move.taken] if move.taken else [*view.table, move.card]
    takers = {
        third
        for one, other in combinations(left, 2)
        for third in rules.operation.thirds(one.value, other.value)
    }
    shares = _shares(rules)
    return sum(shares.get(number, 0) for number in sorted(takers))


@cache
def _shares(rules: FamilyRules) -> dict[int, float]:
    total = 3 * sum(map(rules.usual_weight, rules.offered))
    shares: dict[int, float] = {}
    for family in rules.offered:
        for number in family:
            shares[number] = shares.get(number, 0) + rules.usual_weight(family) / total
    return shares


def _best_in_trials(
    moves: list[Move], guesser: Guesser, operation: Operation, guesses: int, budget: Budget
) -> Move:
    """Every move is played out on the same guesses. Of equally good ones, the first is chosen."""
    margins = dict.fromkeys(moves, 0.0)
    for _guess in range(guesses):
        if budget.is_late:
            break
        imagined = guesser.imagine()
        for move in moves:
            assert move.card
            margins[move] += imagined.margin_after(move.card.value, bool(move.taken), operation)
    return max(moves, key=margins.__getitem__)
