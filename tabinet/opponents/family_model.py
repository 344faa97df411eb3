"""Number families on bare numbers: a guess at the hidden cards, and quick play on from that guess."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import islice
from random import Random

from tabinet.rules import Card, Move, View
from tabinet.rules.cards import HIGHEST_NUMBER
from tabinet.rules.families import Family, Operation
from tabinet.rules.family_rules import FamilyRules

_LIKELIER_FOR_A_SEEN_CARD = 12  # A family that explains one more of the seen cards is this much likelier.
_CHANCE_TO_OVERLOOK = 0.15


@cache
def _partners(operation: Operation, played: int) -> tuple[int, ...]:
    """For each number, the one partner that it has as the larger of a pair, or 0."""
    numbers = range(1, HIGHEST_NUMBER + 1)
    return (0, *(operation.other_part(max(each, played), min(each, played)) for each in numbers))


def left_by(played: int, table: list[int], operation: Operation) -> list[int]:
    """What stays of a table, largest first, when a card takes all that it can. It is `pair_up`, faster."""
    partners, left = _partners(operation, played), table
    for number in table:
        partner = partners[number]
        if partner in left and number in left and (partner != number or left.count(number) > 1):
            left = left.copy()
            left.remove(number)
            left.remove(partner)
    return left


@dataclass(slots=True)
class Imagined:
    """A position with every hidden card guessed."""

    view: View
    hands: list[list[int]]
    stock: list[int]

    def margin_after(self, move: Move, operation: Operation, turns: int) -> float:
        """What the own side gains on the others in this many turns, if all take the most that they can."""
        assert move.card
        view, rules, played = self.view, self.view.rules, move.card.value
        hands, stock = [hand.copy() for hand in self.hands], self.stock.copy()
        table = sorted(numbers(view.table), reverse=True)
        points, last, seat = [0] * len(view.piles), view.last_capturer, view.seat
        left = left_by(played, table, operation) if move.taken else table
        for _turn in range(turns):
            hands[seat].remove(played)
            if left is table:
                table = [*table, played]
            else:
                last = seat % len(points)
                points[last] += len(table) - len(left) + 1 + (not left)
                table = left
            seat = (seat + 1) % len(hands)
            if not hands[seat]:
                if not (size := min(rules.hand_size, len(stock) // len(hands))):
                    if last is not None:
                        points[last] += len(table) + len(stock)
                    break
                hands = [[stock.pop() for _card in range(size)] for _hand in hands]
            while stock and len(table) < rules.table_is_filled_to:
                table.append(stock.pop())
            table.sort(reverse=True)
            played, left = hands[seat][0], table
            for number in hands[seat]:
                if len(rest := left_by(number, table, operation)) < len(left):
                    played, left = number, rest
        own = points.pop(view.side)
        return own - sum(points) / len(points)


def numbers(cards: Sequence[Card]) -> list[int]:
    return [card.value for card in cards]


class Guesser:
    """Imagines the hidden cards from the open ones, since a pack is made of whole families."""

    def __init__(self, view: View, rules: FamilyRules, random: Random, *, reads_hands: bool) -> None:
        self._view, self._rules, self._random = view, rules, random
        self._seen = numbers([*view.hand, *view.table, *(card for pile in view.piles for card in pile)])
        self._hidden = view.stock_size + sum(view.hand_sizes) - len(view.hand)
        self._passed_over = _tables_passed_over(view) if reads_hands else {}

    def imagine(self) -> Imagined:
        view, hidden = self._view, self._hidden_numbers()
        hands = [
            self._random.sample(numbers(view.hand), size) if seat == view.seat else self._draw(seat, hidden)
            for seat, size in enumerate(view.hand_sizes)
        ]
        self._random.shuffle(hidden)
        return Imagined(view, hands, hidden)

    def _hidden_numbers(self) -> list[int]:
        """What the seen cards lack to be whole families, and further families where that is too few."""
        random, rules = self._random, self._rules
        unexplained = Counter(self._seen)
        hidden: list[int] = []
        for number in random.sample(self._seen, len(self._seen)):
            if unexplained[number] and (families := _families_with(rules, number)):
                odds = [
                    weight * _LIKELIER_FOR_A_SEEN_CARD ** _count_among(family, unexplained)
                    for family, weight in families.items()
                ]
                for member in random.choices(list(families), odds)[0]:
                    if unexplained[member]:
                        unexplained[member] -= 1
                    else:
                        hidden.append(member)
        offered = _families_with(rules, None)
        while len(hidden) < self._hidden:
            hidden += random.choices(list(offered), list(offered.values()))[0]
        return random.sample(hidden, self._hidden)

    def _draw(self, seat: int, hidden: list[int]) -> list[int]:
        """Whoever laid a card down probably holds none that could have taken."""
        tables, operation = self._passed_over.get(seat, []), self._rules.operation

        def is_unlikely(number: int) -> bool:
            could_take = any(left_by(number, table, operation) is not table for table in tables)
            return could_take and self._random.random() > _CHANCE_TO_OVERLOOK

        hand = sorted(hidden, key=is_unlikely)[: self._view.hand_sizes[seat]]
        for number in hand:
            hidden.remove(number)
        return hand


def _count_among(family: Family, counts: Counter[int]) -> int:
    small, large, whole = family
    return (counts[small] > 0) + (counts[large] > (small == large)) + (counts[whole] > 0)


@cache
def _families_with(rules: FamilyRules, number: int | None) -> dict[Family, float]:
    return {family: rules.usual_weight(family) for family in rules.offered if number in (None, *family)}


def _tables_passed_over(view: View) -> dict[int, list[list[int]]]:
    """By seat: the tables from which it took nothing while it held the cards that it has now."""
    hand_turns = view.players * view.rules.hand_size
    tables: dict[int, list[list[int]]] = {}
    for turn in islice(view.history, len(view.history) // hand_turns * hand_turns, None):
        if not turn.move.taken:
            tables.setdefault(turn.seat, []).append(sorted(numbers(turn.table), reverse=True))
    return tables
