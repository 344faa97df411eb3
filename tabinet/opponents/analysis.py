"""The verdicts on a whole deal, and how much of its result they account for."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from tabinet.opponents.continuations import Fork
from tabinet.opponents.position import margin_of
from tabinet.opponents.values import MoveValues, Verdict
from tabinet.rules import Game


class Balance(NamedTuple):
    """One side's margin, split in two. With three or four sides, the others are averaged."""

    margin: float
    own_loss: float
    others_loss: float

    @property
    def play(self) -> float:
        return self.others_loss - self.own_loss

    @property
    def luck(self) -> float:
        """All that the choices do not explain: the cards dealt, and the risks that came off or did not."""
        return self.margin - self.play


def analyse(games: Sequence[Game], seat: int | None = None) -> Iterator[Verdict]:
    """A verdict on each move that leads from one of these positions to the next, or on one seat's only."""
    for before, after in pairwise(games):
        if seat in (None, before.turn):
            yield MoveValues(before.view(before.turn)).verdict(after.history[-1].move)


def analyse_with_lines(games: Sequence[Game]) -> Iterator[tuple[Verdict, Fork | None]]:
    """Every verdict, with its two lines if it is exact."""
    for before, after in pairwise(games):
        values = MoveValues(before.view(before.turn))
        verdict = values.verdict(after.history[-1].move)
        yield verdict, values.fork(verdict) if verdict.exact else None


def balance(game: Game, verdicts: Iterable[Verdict], seat: int) -> Balance:
    """For the seat's side, from the verdicts on all seats' moves."""
    losses = [0.0] * len(game.piles)
    for verdict in verdicts:
        losses[game.side_of(verdict.seat)] += verdict.loss
    side = game.side_of(seat)
    own = losses.pop(side)
    return Balance(margin_of(game.scores, side), own, sum(losses) / len(losses))
