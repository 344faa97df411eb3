"""Estimates what the rest of a hand will add to the margin, as a weighted sum of features.

The weights are learned by build_scripts/train_opponents.py, which must run again if a feature changes.
"""

from functools import cache
from operator import mul
from typing import NamedTuple

from tabinet.opponents.holdings import draws, open_holding
from tabinet.opponents.learned import LEARNED
from tabinet.opponents.position import HELD_SHARE, Position, Setting
from tabinet.opponents.tally import ACE, Tally, counts_of

Vector = tuple[float, ...]

TABLE_FEATURES = 21
FEATURES = TABLE_FEATURES + 13
_PLAIN_KINDS = range(2, 10)
_HIGH_KINDS = (ACE, 10, 11, 12, 13, 14)


class Context(NamedTuple):
    """The circumstances that have weights of their own."""

    players: int
    sides: int
    is_last_hand: bool
    seat: int
    distance: int  # How many seats on the next to play sits; 0 when a new hand is to be dealt.
    cards: int  # In the own hand.

    @property
    def rows(self) -> tuple[str, ...]:
        """The names of the rows of weights that add up to this context's."""
        game = f"{self.players}/{self.sides}"
        if not self.distance:
            return (f"{game} deal {'theirs' if self.seat % self.sides else 'ours'}",)
        stage = f"{game} {'last' if self.is_last_hand else 'early'}"
        return (
            f"{stage} next {self.distance}{'' if self.cards else ' done'}",
            f"{stage} cards {min(self.cards, 5)}",
            f"{stage} seat {self.seat}",
        )


class Weights(dict[Context, Vector]):
    def __init__(self, rows: dict[str, Vector]) -> None:
        self.rows = rows

    def __missing__(self, context: Context) -> Vector:
        rows = [self.rows.get(name, (0.0,) * FEATURES) for name in context.rows]
        self[context] = tuple(map(sum, zip(*rows, strict=True)))
        return self[context]


@cache
def learned_weights() -> Weights:
    lines = (line.split(":") for line in LEARNED.strip().splitlines())
    return Weights({name: tuple(int(word) / 100 for word in row.split()) for name, row in lines})


class Judge:
    """Values positions in which another seat is to play, or the hand is over."""

    def __init__(self, setting: Setting, weights: Weights) -> None:
        view = setting.view
        self._setting = setting
        self._weights = weights
        self._lifts = view.rules.tabla == "lift"
        self._next_size = min(view.rules.hand_size, view.stock_size // view.players)
        self._unseen = counts_of(setting.start(()).unseen)
        self._by_hand: dict[tuple[Tally, int, int], tuple[Vector, float]] = {}

    def value(self, position: Position) -> float:
        setting, turn = self._setting, position.turn
        size = position.sizes[turn]
        if not size and setting.is_last_hand:
            side = position.last_capturer
            return 0.0 if side is None else setting.stakes[side] * setting.captures[position.table].worth
        key = (position.hand, turn, size)
        if not (known := self._by_hand.get(key)):
            weights = self._weights[self.context(position)]
            of_hand = sum(map(mul, weights[TABLE_FEATURES:], self._hand_features(position.hand)))
            known = self._by_hand[key] = (weights, of_hand)
        return sum(map(mul, known[0], self._table_features(position)), known[1])

    def context(self, position: Position) -> Context:
        setting = self._setting
        distance = (position.turn - setting.seat) % setting.players if position.sizes[position.turn] else 0
        cards = position.sizes[setting.seat]
        return Context(setting.players, setting.sides, setting.is_last_hand, setting.seat, distance, cards)

    def features(self, position: Position) -> Vector:
        return self._table_features(position) + self._hand_features(position.hand)

    def _table_features(self, position: Position) -> Vector:
        table, hand, unseen, holdings, sizes, turn, face_up, last_capturer = position
        setting = self._setting
        worths = setting.captures.worths
        takes, _lay_downs, on_table, cards, _effort = setting.captures[table]
        ours = theirs = liftable = False
        if face_up and self._lifts:
            ours = setting.side in face_up
            theirs = face_up.count(setting.side) < len(face_up)
            liftable = face_up.count(turn % setting.sides) < len(face_up)

        # What the own hand could take if the table stayed as it is.
        best = second = best_card = 0.0
        wanted = capturers = 0
        for kind, mask, taken, _points, worth in takes:
            if hand & mask:
                capturers += 1
                if not wanted:
                    wanted, best, best_card = taken, worth + (taken == table) * (1 + theirs), worths[kind]
                elif worth > second and not taken & wanted:
                    second = worth

        # What the next seat will take: the first capture in the list for which it has the card.
        size = sizes[turn]
        holding = holdings[turn] if size else open_holding(unseen)
        ways = draws(size or self._next_size)
        pool = whole_pool = sum(holding)
        all_ways = ways[pool] or 1.0
        reply = tabla = spoiled = richness = 0.0
        no_reply = 1.0
        for kind, _mask, taken, _points, worth in takes:
            if weight := holding[kind]:
                pool -= weight
                chance = no_reply - ways[pool] / all_ways
                no_reply -= chance
                reply += chance * (worth - HELD_SHARE * worths[kind])
                richness += weight * worth
                if taken & wanted:
                    spoiled += chance
                if taken == table:
                    tabla += chance

        after = (turn + 1) % setting.players
        later = self._later_reply(position, after) if after != setting.seat and sizes[after] else 0.0
        intact = 1 - spoiled
        return (
            1.0,
            reply,
            tabla * (1 + liftable),
            no_reply,
            richness / (whole_pool or 1),
            later * no_reply,
            later * (1 - no_reply),
            best * intact,
            best * spoiled,
            best_card * intact,
            intact if wanted else 0.0,
            second,
            capturers,
            on_table,
            on_table * no_reply,
            cards if cards < 8 else 8,
            not cards,
            no_reply if cards == 1 else 0.0,
            ours,
            theirs,
            setting.stakes[last_capturer] if setting.is_last_hand and last_capturer is not None else 0.0,
        )

    def _later_reply(self, position: Position, seat: int) -> float:
        """What the seat after the next would take from this same table."""
        captures, holding, ways = self._setting.captures, position.holdings[seat], draws(position.sizes[seat])
        pool = sum(holding)
        left = all_ways = ways[pool]
        total = 0.0
        for kind, _mask, taken, _points, worth in captures[position.table].takes:
            pool -= holding[kind]
            gain = worth - HELD_SHARE * captures.worths[kind] + (taken == position.table)
            total += (left - ways[pool]) * gain
            left = ways[pool]
        return total / all_ways

    def _hand_features(self, hand: Tally) -> Vector:
        held, unseen = counts_of(hand), self._unseen
        tens = unseen[10] + 2 * unseen[11]
        prey = sum(held[kind] * (tens if kind in (10, 11) else unseen[kind]) for kind in _HIGH_KINDS)
        return (
            held[0],
            *(held[kind] for kind in _HIGH_KINDS),
            sum(held[kind] > 1 for kind in _HIGH_KINDS),
            10 * prey / (sum(unseen) + 6),
            sum(held[kind] for kind in _PLAIN_KINDS),
            sum(held[kind] * kind for kind in _PLAIN_KINDS) / 9,
            sum(held[kind] > 1 for kind in _PLAIN_KINDS),
            bool(held[0] and held[2]) + bool(held[10] and held[11]),  # A cow, and a card to take it back.
        )
