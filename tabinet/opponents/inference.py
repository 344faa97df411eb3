"""Guesses the hidden hands from what their owners did not play.

Someone who lays down a 4 beside a 9 and a 5 probably has no king. How probably depends on the player: each
card played later shows what its owner passed over earlier, so habits are measured as the deal goes on.
No card is ever ruled out, except by the rule that a capture must be made.
"""

from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

from tabinet.opponents.captures import Captures
from tabinet.opponents.holdings import WHOLE, Holding, filled, open_holding
from tabinet.opponents.tally import KINDS, Tally, counts_of, kind_of, tally_of
from tabinet.rules import View

# The ways in which a card that stayed in the hand would have been the more obvious one to play.
RICHER_CAPTURE, OTHER_CAPTURE, CHEAPER_CARD, LOWER_CARD = range(4)

Habits = tuple[float, ...]  # For each of those ways, how readily a player keeps such a card: 0 to 1.

USUAL_HABITS: Habits = (0.12, 0.3, 0.35, 0.7)
_TRUST_IN_USUAL = 1.5  # As much as this many cards of evidence.
_LEAST_HABIT = 0.02
_AGAINST_THE_RULES = 0.001
_BALANCING_ROUNDS = 12


class Guess(NamedTuple):
    """By seat. The entries of the seat that guesses mean nothing."""

    holdings: tuple[Holding, ...]
    habits: tuple[Habits, ...]


class _Seen(NamedTuple):
    seat: int
    kind: int
    captured: bool
    passed_over: dict[int, int]


def passed_over(
    captures: Captures, table: Tally, kind: int, taken: Tally, points: int
) -> Iterator[tuple[int, int]]:
    """The kinds that were more obvious to play than this one, which took `points`, each with its way."""
    prospects = captures[table]
    appeal = points + (taken == table) if taken else 0
    ahead = True
    for other, _mask, other_taken, other_points, _worth in prospects.takes:
        if other == kind:
            ahead = not taken
        elif other_points + (other_taken == table) > appeal:
            yield other, RICHER_CAPTURE
        elif ahead:
            yield other, OTHER_CAPTURE
    if not taken:
        cost, targets = captures.points, captures.targets
        for other in prospects.lay_downs:
            if cost[other] < cost[kind]:
                yield other, CHEAPER_CARD
            elif cost[other] == cost[kind] and targets[other] < targets[kind]:
                yield other, LOWER_CARD
            else:
                return


def count_cards(view: View) -> Guess:
    """Every unseen card is as likely as any other."""
    return Guess((open_holding(tally_of(view.unseen)),) * view.players, (USUAL_HABITS,) * view.players)


def infer(view: View, captures: Captures) -> Guess:
    seen = list(_replay(view, captures))
    unseen = counts_of(tally_of(view.unseen))
    per_hand = view.players * view.rules.hand_size
    habits = tuple(
        USUAL_HABITS if seat == view.seat else _habits(view, seat, seen, unseen)
        for seat in range(view.players)
    )
    odds = [[1.0] * len(KINDS) for _seat in range(view.players)]
    for turn in seen[len(seen) - len(seen) % per_hand :]:
        for kind, way in turn.passed_over.items():
            barred = view.rules.must_capture and not turn.captured and way <= OTHER_CAPTURE
            odds[turn.seat][kind] *= _AGAINST_THE_RULES if barred else habits[turn.seat][way]
    return Guess(_balanced(view, odds, unseen), habits)


def _replay(view: View, captures: Captures) -> Iterator[_Seen]:
    for turn in view.history:
        if card := turn.move.card:
            kind, taken = kind_of(card), turn.move.taken
            ways = {}
            if turn.seat != view.seat:
                points = view.rules.total((card, *taken))
                ways = dict(passed_over(captures, tally_of(turn.table), kind, tally_of(taken), points))
            yield _Seen(turn.seat, kind, bool(taken), ways)


def _habits(view: View, seat: int, seen: list[_Seen], unseen: list[int]) -> Habits:
    """How often the seat turned out to hold a card that it passed over, against how often chance would."""
    per_hand = view.players * view.rules.hand_size
    plain = len(USUAL_HABITS)  # The slot for all other cards.
    held, expected = [0.0] * (plain + 1), [0.0] * (plain + 1)
    pool, mine, later = unseen.copy(), [kind_of(card) for card in view.hand], list[int]()
    for index in reversed(range(len(seen))):
        if (index + 1) % per_hand == 0:  # Back past a deal: those cards were still in the stock.
            for kind in mine:
                pool[kind] += 1
            mine, later = [], []
        turn = seen[index]
        if turn.seat == view.seat:
            mine.append(turn.kind)
            continue
        if turn.seat == seat:
            for kind in later:
                held[turn.passed_over.get(kind, plain)] += 1
            share = len(later) / (sum(pool) or 1)
            for kind, count in enumerate(pool):
                expected[turn.passed_over.get(kind, plain)] += share * count
            later.append(turn.kind)
        pool[turn.kind] += 1
    norm = (held[plain] + 2) / (expected[plain] + 2)
    rates = (
        (_TRUST_IN_USUAL * usual + held[way]) / (_TRUST_IN_USUAL + expected[way] * norm)
        for way, usual in enumerate(USUAL_HABITS)
    )
    return tuple(min(1.0, max(_LEAST_HABIT, rate)) for rate in rates)


def _balanced(view: View, odds: list[list[float]], unseen: list[int]) -> tuple[Holding, ...]:
    """Shares the unseen cards out until each card is in one place and each place has its number of cards."""
    sizes = list(view.hand_sizes)
    # The stock takes the place of the seat's own hand, where every card has even odds.
    sizes[view.seat] = sum(unseen) - sum(sizes) + len(view.hand)
    pulls = [float(size) for size in sizes]
    for _round in range(_BALANCING_ROUNDS):
        claims = [[pull * odd for odd in row] for pull, row in zip(pulls, odds, strict=True)]
        totals = [sum(column) or 1.0 for column in zip(*claims, strict=True)]
        chances = [[claim / total for claim, total in zip(row, totals, strict=True)] for row in claims]
        for seat, row in enumerate(chances):
            if sizes[seat]:
                pulls[seat] *= sizes[seat] / sum(map(float.__mul__, row, unseen))
    holdings = []
    for size, row in zip(sizes, chances, strict=True):
        likeliest = max((chance for chance, count in zip(row, unseen, strict=True) if count), default=0) or 1
        weights = [
            ceil(WHOLE * count * chance / likeliest) for chance, count in zip(row, unseen, strict=True)
        ]
        holdings.append(filled(weights, size, tally_of(view.unseen)))
    return tuple(holdings)
