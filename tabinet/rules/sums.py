"""Which table cards a played card can take, and in what groups."""

from collections.abc import Callable, Collection, Iterable, Sequence
from itertools import accumulate
from typing import NamedTuple

from tabinet.rules.cards import ACE_HIGH, Card
from tabinet.rules.families import earliest_pairs, is_all_pairs, pair_up
from tabinet.rules.house import Rules
from tabinet.rules.packing import pack


class Term(NamedTuple):
    """A card in a sum, with the value that it has there."""

    card: Card
    value: int


Group = tuple[Term, ...]


def heaviest_groups(
    cards: Sequence[Card], target: int, weight: Callable[[Card], int], required: Collection[Card] = ()
) -> tuple[Group, ...] | None:
    """The groups of greatest total weight that hold all required cards, or None if no groups hold them.

    Weights must be positive. Groups and their terms come in the order of `cards`.
    """
    if any(card.value > target or card not in cards for card in required):
        return None
    usable = [card for card in cards if card.value <= target]
    forbidden = sum(map(weight, usable)) + 1
    loss = {card: forbidden if card in required else weight(card) for card in usable}
    by_value: dict[int, list[Card]] = {}
    for card in sorted(usable, key=loss.__getitem__, reverse=True):
        by_value.setdefault(card.value, []).append(card)

    aces = by_value.get(1, [])
    budget, best = forbidden, None
    for high in range(len(aces) + 1 if target >= ACE_HIGH else 1):
        stacks = by_value | {1: aces[high:], ACE_HIGH: aces[:high]}
        costs = {
            value: list(accumulate((loss[card] for card in reversed(stack)), initial=0))
            for value, stack in stacks.items()
        }
        costs[ACE_HIGH] = [0] + [forbidden] * high  # An ace that is left out is tried as a 1.
        if found := pack(costs, target, budget):
            budget, sums = found
            dealt = {value: iter(stack) for value, stack in stacks.items()}
            best = [[Term(next(dealt[value]), value) for value in values] for values in sums]
    if best is None:
        return None
    place = {card: index for index, card in enumerate(cards)}
    groups = (tuple(sorted(group, key=lambda term: place[term.card])) for group in best)
    return tuple(sorted(groups, key=lambda group: place[group[0].card]))


def split(cards: Sequence[Card], target: int) -> tuple[Group, ...] | None:
    """All the cards in groups that each make the target, or None if that cannot be done."""
    return heaviest_groups(cards, target, lambda card: 1, required=set(cards))


def cards_of(groups: Iterable[Group]) -> tuple[Card, ...]:
    return tuple(term.card for group in groups for term in group)


def takes_all(card: Card, cards: Sequence[Card], rules: Rules) -> bool:
    """Whether the card can take exactly these, of which there must be some."""
    if rules.families:
        return bool(cards) and is_all_pairs(cards, card.value, rules.families)
    return bool(split(cards, rules.target(card)))


def best_capture(
    card: Card, table: Sequence[Card], rules: Rules, including: Collection[Card] = ()
) -> tuple[Card, ...]:
    """The table cards with the most points, then the most cards, that the card can take; empty if none."""
    if rules.families:
        pairs = earliest_pairs(sorted(table, key=lambda c: c not in including), card.value, rules.families)
        taken = tuple(each for pair in pairs for each in pair)
        return taken if set(including) <= set(taken) else ()
    groups = heaviest_groups(table, rules.target(card), lambda c: 64 * rules.points(c) + 1, including)
    return cards_of(groups or ())


def can_capture(card: Card, table: Iterable[Card], rules: Rules) -> bool:
    if rules.families:
        return bool(pair_up(list(table), card.value, rules.families))
    return bool(_reachable(1, table) >> rules.target(card) & 1)


def totals_with(card: Card, table: Iterable[Card], rules: Rules) -> set[int]:
    """The numbers up to the pack's highest that the card makes, alone or with some table cards."""
    totals = _reachable(1 << card.value | 1 << rules.target(card), table)
    return {total for total in range(1, rules.highest + 1) if totals >> total & 1}


def _reachable(totals: int, cards: Iterable[Card]) -> int:
    """Add any of the cards to any of the totals. Bit n of a set of totals is set when n is among them."""
    for card in cards:
        totals |= totals << card.value | (totals << ACE_HIGH if card.is_ace else 0)
    return totals
