"""Plays deals by the network's own values, and notes what each position turned out to be worth."""

from typing import NamedTuple, TypeAlias

import numpy as np
from numba import njit
from numpy.typing import NDArray

from build_scripts.intuition.table import Deal, Finder, table_after
from tabinet.opponents import senses
from tabinet.opponents.senses import HAND_SIZE, KIND_COUNT, POINTS, TARGETS, Outlook, count, size_of
from tabinet.opponents.tally import ONE, Tally

Floats: TypeAlias = NDArray[np.float32]
Numbers: TypeAlias = NDArray[np.int64]

MOVES = 48
_MOST_PLAYS = 40
_CAPTURES_OF_A_CARD = 6
_LOOK_BACK = 0.6  # The λ of TD(λ).
_WAVERING = 0.05  # Points of noise in each value, so that close plays are all tried.
_SLIPS = 0.015  # The share of plays made at random.
_AGAINST_GREEDY = 6  # One deal in so many, so that it also knows players who grab what they can.

_inputs = njit(senses.inputs, fastmath=True)


class Mind(NamedTuple):
    first: Floats  # A layer has a row for each of its inputs, and then its biases.
    second: Floats
    third: Floats
    clues: NDArray[np.float64]


@njit(fastmath=True)
def _layer(values: Floats, weights: Floats, sums: Floats) -> None:
    for column in range(len(sums)):
        sums[column] = weights[len(values), column]
    for row in range(len(values)):
        value = values[row]
        if value > 0:
            for column in range(len(sums)):
                sums[column] += value * weights[row, column]


@njit(fastmath=True)
def _guess_hands(deal: Deal, seat: int, mind: Mind, clues: Numbers, step: float) -> NDArray[np.float64]:
    """The chances of the hidden hands. Each clue's weight then takes a step towards the truth."""
    players, unseen = len(deal.hands), deal.unseen_by(seat)
    shares, sizes = np.zeros((players, KIND_COUNT)), np.zeros(players, np.int64)
    for other in range(players):
        sizes[other] = deal.stock if other == seat else size_of(deal.hands[other])
        for kind in range(KIND_COUNT if other != seat else 0):
            for turn in range(HAND_SIZE):
                if clues[other, kind, turn] >= 0:
                    shares[other, kind] += mind.clues[clues[other, kind, turn]]
    senses.share_out(shares, sizes, unseen)
    for other in range(players):
        for kind in range(KIND_COUNT if other != seat else 0):
            surprise = count(deal.hands[other], kind) - shares[other, kind] * count(unseen, kind)
            for turn in range(HAND_SIZE):
                if clues[other, kind, turn] >= 0:
                    mind.clues[clues[other, kind, turn]] += step * surprise
            shares[other, kind] = senses.chance_to_hold(
                shares[other, kind], sizes[other], deal.stock, unseen, kind
            )
    return shares


@njit
def _plays(deal: Deal, seat: int, finder: Finder) -> list[tuple[int, Tally]]:
    finder.look_at(deal.table)
    plays = []
    for kind in range(KIND_COUNT):
        if count(deal.hands[seat], kind):
            made = finder.join(deal.table, kind)
            plays.append((kind, 0))
            if made > _CAPTURES_OF_A_CARD + 1:
                ranked = [(senses.points_of(each), size_of(each), each) for each in finder.captures[1:made]]
                plays.extend([(kind, each[2]) for each in sorted(ranked)[-_CAPTURES_OF_A_CARD:]])
            else:
                for index in range(1, made):
                    plays.append((kind, finder.captures[index]))
    return plays[:_MOST_PLAYS]


@njit
def _greedy(table: Tally, plays: list[tuple[int, Tally]]) -> tuple[int, Tally]:
    merits = [
        1000 * senses.prize(kind, taken, table) + 20 * size_of(taken) - TARGETS[kind]
        if taken
        else -20 * POINTS[kind] - TARGETS[kind]
        for kind, taken in plays
    ]
    return plays[merits.index(max(merits))]


@njit(fastmath=True)
def _value_plays(
    deal: Deal,
    seat: int,
    plays: list[tuple[int, Tally]],
    chances: NDArray[np.float64],
    finder: Finder,
    mind: Mind,
    rows: Floats,
) -> NDArray[np.float64]:
    """What each play gains now and later. Its inputs are left in `rows`."""
    values, takes, side = np.zeros(len(plays)), np.zeros(KIND_COUNT, np.int64), seat % 2
    first, second = np.empty_like(mind.first[0]), np.empty_like(mind.second[0])
    third, unseen = np.empty_like(mind.third[0]), deal.unseen_by(seat)
    for index, (kind, taken) in enumerate(plays):
        table = table_after(deal.table, kind, taken)
        outlook = Outlook(
            finder.offers(table, takes),
            deal.hands[seat] - ONE[kind],
            unseen,
            chances,
            seat,
            deal.stock // (HAND_SIZE * len(deal.hands)),
            deal.tablas[side] + (table == 0),
            max(0, deal.tablas[1 - side] - (table == 0)),
            taken > 0 or deal.last_capturer == side,
        )
        row = rows[index]
        for place, value in enumerate(_inputs(outlook)):
            row[place] = value
        _layer(row, mind.first, first)
        _layer(first, mind.second, second)
        _layer(second, mind.third, third)
        values[index] = deal.gain(seat, kind, taken) + third[0]
    return values


@njit
def _play_and_note_clues(
    deal: Deal, seat: int, play: tuple[int, Tally], finder: Finder, clues: Numbers
) -> None:
    played, taken = play
    before = finder.offers(deal.table, np.zeros(KIND_COUNT, np.int64))
    deal.play(seat, played, taken)
    after = finder.offers(deal.table, np.zeros(KIND_COUNT, np.int64))
    clues[seat, played] = -1  # What spoke for that kind is explained now.
    for kind in range(KIND_COUNT):
        clues[seat, kind, size_of(deal.hands[seat])] = senses.clue(kind, played, taken, before, after)


@njit
def _play_deal(
    players: int, greedy_side: int, mind: Mind, step: float, finder: Finder, rows: Floats, targets: Floats
) -> float:
    """Fills a row and a target for each of the network's moves, and returns side 0's margin."""
    deal, tried = Deal(players), np.zeros((_MOST_PLAYS, rows.shape[1]), np.float32)
    clues = np.zeros((players, KIND_COUNT, HAND_SIZE), np.int64)
    gains, estimates, regrets, margin = np.zeros(MOVES), np.zeros(MOVES), np.zeros(MOVES), 0.0
    for move in range(MOVES):
        seat = move % players
        if not deal.hands[seat]:
            deal.deal_hands()
            clues[:] = -1
        plays = _plays(deal, seat, finder)
        if seat % 2 == greedy_side:
            play = _greedy(deal.table, plays)
        else:
            chances = _guess_hands(deal, seat, mind, clues, step)
            values = _value_plays(deal, seat, plays, chances, finder, mind, tried)
            noise = np.random.gumbel(0.0, 100.0 if np.random.random() < _SLIPS else _WAVERING, len(plays))
            chosen = np.argmax(values + noise)
            play, rows[move] = plays[chosen], tried[chosen]
            estimates[move], regrets[move] = values.max(), values.max() - values[chosen]
        gains[move] = deal.gain(seat, *play)
        margin += (gains[move] + 0.5 * POINTS[play[0]]) * (-1) ** seat
        _play_and_note_clues(deal, seat, play, finder, clues)
    leftovers = senses.points_of(deal.table) * (-1) ** deal.last_capturer
    for seat in range(players):
        worth = leftovers * (-1.0) ** seat
        for move in range(MOVES - 1, -1, -1):
            if move % players == seat:
                targets[move] = np.nan if seat % 2 == greedy_side else worth
                worth = (
                    _LOOK_BACK * (worth + gains[move] + regrets[move]) + (1 - _LOOK_BACK) * estimates[move]
                )
            else:
                # A play that was made only to try it out is counted as if it had been the best.
                worth += (gains[move] + regrets[move]) * (-1.0) ** (move - seat)
    return float(margin + leftovers)


@njit
def play_round(players: int, deals: int, mind: Mind, step: float, seed: int) -> tuple[Floats, Floats, float]:
    """The positions, their targets (NaN for `greedy`'s moves), and the mean margin against `greedy`."""
    np.random.seed(seed)
    rows = np.zeros((deals, MOVES, len(mind.first) - 1), np.float32)
    targets, finder, margins = np.zeros((deals, MOVES), np.float32), Finder(), []
    for index in range(deals):
        greedy_side = -1 if index % _AGAINST_GREEDY else index // _AGAINST_GREEDY % 2
        margin = _play_deal(players, greedy_side, mind, step, finder, rows[index], targets[index])
        if greedy_side >= 0:
            margins.append(margin if greedy_side else -margin)
    return rows.reshape(deals * MOVES, -1), targets.ravel(), sum(margins) / len(margins)
