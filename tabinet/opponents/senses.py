"""What the Fox's intuition is told of a position, under the standard rules.

build_scripts/intuition compiles these functions with numba, so they keep to numbers, sequences and loops.
After any change here, it must learn again.
"""

from collections.abc import MutableSequence, Sequence
from math import exp
from typing import NamedTuple

from tabinet.opponents.position import HELD_SHARE
from tabinet.opponents.tally import EXAMPLE, Tally
from tabinet.rules import Rules

POINTS = tuple(map(Rules().points, EXAMPLE))
TARGETS = tuple(map(Rules().target, EXAMPLE))
HAND_SIZE = Rules().hand_size
KIND_COUNT = len(EXAMPLE)
_GRADES = 6  # Of what a card can take: nothing, or 0 to 4 points and more.
CLUES = (2 + _GRADES) * 3 * 2 * _GRADES * _GRADES
_BALANCING_ROUNDS = 6


class Offers(NamedTuple):
    table: Tally
    takes: Sequence[Tally]  # By kind: its best capture, or 0.


class Outlook(NamedTuple):
    """The position just after an own play."""

    offers: Offers
    hand: Tally
    unseen: Tally
    chances: Sequence[Sequence[float]]  # For each seat and kind, that the seat holds one.
    seat: int
    hands_to_come: int
    our_tablas: int
    their_tablas: int
    captured_last: bool


def count(tally: Tally, kind: int) -> int:
    return tally >> 4 * kind & 15


def size_of(tally: Tally) -> int:
    pairs = (tally & 0x0F0F0F0F0F0F0F0F) + (tally >> 4 & 0x0F0F0F0F0F0F0F0F)
    return pairs % 255


def points_of(tally: Tally) -> int:
    total = 0
    for kind in range(KIND_COUNT):
        total += POINTS[kind] * count(tally, kind)
    return total


def prize(kind: int, taken: Tally, table: Tally) -> int:
    """A capture's points, with the played card and a tablă."""
    return POINTS[kind] + points_of(taken) + (taken == table) if taken else 0


def _grade(kind: int, taken: Tally, table: Tally) -> int:
    return min(1 + prize(kind, taken, table), _GRADES - 1) if taken else 0


def clue(kind: int, played: int, taken: Tally, before: Offers, after: Offers) -> int:
    """Numbers what a play may tell about another kind: what that could have taken, and can take now."""
    number = 1 + _grade(played, taken, before.table) if taken else int(POINTS[played] > 0)
    number = 3 * number + (TARGETS[kind] >= TARGETS[played]) + (TARGETS[kind] > TARGETS[played])
    number = 2 * number + (POINTS[kind] > 0)
    number = _GRADES * number + _grade(kind, before.takes[kind], before.table)
    return _GRADES * number + _grade(kind, after.takes[kind], after.table)


def share_out(shares: Sequence[MutableSequence[float]], sizes: Sequence[int], unseen: Tally) -> None:
    """Turns the log-odds of each place and kind into the chance that an unseen card of it lies there."""
    for place in range(len(sizes)):
        for kind in range(KIND_COUNT):
            shares[place][kind] = exp(shares[place][kind])
    for _round in range(_BALANCING_ROUNDS):
        for place in range(len(sizes)):
            cards = 1e-9
            for kind in range(KIND_COUNT):
                cards += shares[place][kind] * count(unseen, kind)
            for kind in range(KIND_COUNT):
                shares[place][kind] *= sizes[place] / cards
        for kind in range(KIND_COUNT):
            whole = 1e-9
            for place in range(len(sizes)):
                whole += shares[place][kind]
            for place in range(len(sizes)):
                shares[place][kind] /= whole


def chance_to_hold(share: float, size: int, stock: int, unseen: Tally, kind: int) -> float:
    """An empty hand stands for the one that it will be dealt."""
    if not size and stock:
        share = HAND_SIZE / size_of(unseen)
    return 1.0 - (1.0 - share) ** count(unseen, kind)


def _best_in_hand(offers: Offers, hand: Tally, avoided: Tally) -> tuple[int, Tally]:
    """The richest capture that leaves the avoided cards alone."""
    best, wanted = -1, 0
    for kind in range(KIND_COUNT):
        taken = offers.takes[kind]
        if taken and count(hand, kind) and not taken & avoided:
            points = prize(kind, taken, offers.table)
            if points > best:
                best, wanted = points, taken
    return max(best, 0), wanted


def inputs(outlook: Outlook) -> list[float]:
    """None is negative, and most are 0."""
    offers, hand, players = outlook.offers, outlook.hand, len(outlook.chances)
    table, takes = offers.table, offers.takes
    sensed: list[float] = []
    gains = [
        prize(kind, takes[kind], table) - HELD_SHARE * POINTS[kind] + 0.25 if takes[kind] else 0.0
        for kind in range(KIND_COUNT)
    ]
    for kind in range(KIND_COUNT):
        sensed.append(count(table, kind))
        sensed.append(count(hand, kind) > 0)
        sensed.append(count(hand, kind) > 1)
        sensed.append(count(outlook.unseen, kind) / 3)
        sensed.append(takes[kind] > 0)
        sensed.append(0 < takes[kind] == table)
        sensed.append(gains[kind] / 2 if count(hand, kind) else 0.0)
    best, wanted = _best_in_hand(offers, hand, 0)
    richest_first = [(-gains[kind], kind) for kind in range(KIND_COUNT) if takes[kind]]
    richest_first.sort()
    for distance in range(1, players):
        chances = outlook.chances[(outlook.seat + distance) % players]
        for kind in range(KIND_COUNT):
            sensed.append(chances[kind])
            sensed.append(chances[kind] * gains[kind] / 2)
        no_reply, reply, tabla, spoiled = 1.0, 0.0, 0.0, 0.0
        for _gain, kind in richest_first:
            chance = no_reply * chances[kind]
            no_reply -= chance
            reply += chance * gains[kind]
            tabla += chance * (takes[kind] == table)
            spoiled += chance * (takes[kind] & wanted > 0)
        sensed.append(no_reply)
        sensed.append(reply)
        sensed.append(tabla * (1 + ((outlook.our_tablas if distance % 2 else outlook.their_tablas) > 0)))
        sensed.append(best * (1 - spoiled) / 2)
    sensed.append(best / 2)
    sensed.append(_best_in_hand(offers, hand, wanted)[0] / 2)
    sensed.append(0 < wanted == table)
    sensed.append(points_of(table) / 3)
    sensed.append(min(size_of(table), 12) / 4)
    sensed.append(not table)
    sensed.append(not outlook.hands_to_come and outlook.captured_last)
    for number in range(HAND_SIZE):
        sensed.append(size_of(hand) == number)
    for number in range(4):
        sensed.append(outlook.hands_to_come == number)
        sensed.append(outlook.seat == number)
    for number in range(2):
        sensed.append(outlook.our_tablas > number)
        sensed.append(outlook.their_tablas > number)
    return sensed


def count_inputs(players: int) -> int:
    nothing = [0] * KIND_COUNT
    return len(inputs(Outlook(Offers(0, nothing), 0, 0, [nothing] * players, 0, 0, 0, 0, False)))
