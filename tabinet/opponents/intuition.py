"""The Fox's second opinion in a team: a small neural network, learned by build_scripts/intuition.

The search sees a few turns ahead, against players of fixed habits. The network has seen how whole deals
ended. With a partner, a blend of the two beats the search. With two players it does not.
"""

import struct
from array import array
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from operator import mul
from typing import NamedTuple

from tabinet.opponents import senses
from tabinet.opponents.position import Position, Setting
from tabinet.opponents.senses import Offers, Outlook
from tabinet.opponents.tally import KINDS, ONE, Tally, kind_of, tally_of
from tabinet.resources import asset
from tabinet.rules import Rules, View

WEIGHTS_FILE = asset("intuition.bin")
PLAYERS = 4
WIDTHS = (256, 32, 1)
_LARGEST_TABLE = 12  # It has hardly seen a fuller one.


class Network(NamedTuple):
    clues: Sequence[float]
    layers: Sequence[Sequence[Sequence[float]]]  # A layer has a row for each input, and then its biases.

    def value(self, inputs: list[float]) -> float:
        for layer in self.layers:
            active = [pair for pair in zip([*inputs, 1.0], layer, strict=True) if pair[0] > 0]
            values, rows = zip(*active, strict=True)
            inputs = [sum(map(mul, values, column)) for column in zip(*rows, strict=True)]
        return inputs[0]


def is_familiar(view: View) -> bool:
    """It has learned only the standard rules for two teams."""
    is_standard = replace(view.rules, offer=True) == Rules()
    return is_standard and view.players == PLAYERS and len(view.table) <= _LARGEST_TABLE


@cache
def _network() -> Network:
    data = WEIGHTS_FILE.read_bytes()
    numbers = array("f", struct.unpack(f"<{len(data) // 2}e", data))
    start, layers = senses.CLUES, []
    for inputs, width in zip((senses.count_inputs(PLAYERS), *WIDTHS), WIDTHS, strict=False):
        end = start + (inputs + 1) * width
        layers.append([numbers[row : row + width] for row in range(start, end, width)])
        start = end
    return Network(numbers[: senses.CLUES], layers)


class Intuition:
    def __init__(self, setting: Setting) -> None:
        self._setting = setting
        self._network = _network()
        self.chances = self._guess_hands()  # For each seat and kind, that the seat holds one.

    def value(self, position: Position) -> float:
        """What the rest of the deal adds to the margin, after an own play."""
        setting, view = self._setting, self._setting.view
        ours = position.face_up.count(setting.side)
        outlook = Outlook(
            self._offers(position.table),
            position.hand,
            position.unseen,
            self.chances,
            view.seat,
            view.stock_size // (senses.HAND_SIZE * view.players),
            ours,
            len(position.face_up) - ours,
            position.last_capturer == setting.side,
        )
        return self._network.value(senses.inputs(outlook))

    def _offers(self, table: Tally) -> Offers:
        takes = {take.kind: take.taken for take in self._setting.captures[table].takes}
        return Offers(table, [takes.get(kind, 0) for kind in KINDS])

    def _guess_hands(self) -> list[list[float]]:
        view = self._setting.view
        shares = [[0.0] * len(KINDS) for _seat in view.hand_sizes]
        turns = senses.HAND_SIZE * view.players - sum(view.hand_sizes)
        for turn in view.history[len(view.history) - turns :]:
            if turn.move.card and turn.seat != view.seat:
                played, table, taken = (
                    kind_of(turn.move.card),
                    tally_of(turn.table),
                    tally_of(turn.move.taken),
                )
                before, after = (
                    self._offers(table),
                    self._offers(table - taken if taken else table + ONE[played]),
                )
                shares[turn.seat][played] = 0.0  # What spoke for that kind is explained now.
                for kind in KINDS:
                    shares[turn.seat][kind] += self._network.clues[
                        senses.clue(kind, played, taken, before, after)
                    ]
        sizes, unseen = list(view.hand_sizes), tally_of(view.unseen)
        sizes[view.seat] = view.stock_size  # The stock takes the place of the own hand.
        senses.share_out(shares, sizes, unseen)
        return [
            [senses.chance_to_hold(row[kind], size, view.stock_size, unseen, kind) for kind in KINDS]
            for row, size in zip(shares, sizes, strict=True)
        ]
