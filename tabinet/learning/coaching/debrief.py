"""One seat's account of a finished deal: how its prospects went, and the moves that mattered most."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tabinet.learning.coaching.remarks import Remark
from tabinet.learning.coaching.words import points
from tabinet.opponents.analysis import Balance, balance
from tabinet.resources.texts import _
from tabinet.rules import Game

TURNING_POINTS = 3
_LITTLE = 1.0  # Less play or luck than this is not worth a word.


class Prospect(NamedTuple):
    moves: int  # How many had been made.
    margin: float  # The final one that the seat could expect.


@dataclass(frozen=True, slots=True)
class Debrief:
    balance: Balance
    prospects: tuple[Prospect, ...]  # Before and after each of its moves.
    own: tuple[Remark, ...]

    @classmethod
    def of(cls, game: Game, remarks: Sequence[Remark], seat: int) -> "Debrief":
        own = tuple(remark for remark in remarks if remark.verdict.seat == seat)
        result = balance(game, (remark.verdict for remark in remarks), seat)
        prospects = {0: 0.0}
        for verdict in (remark.verdict for remark in own):
            prospects[verdict.move] = verdict.expected
            prospects[verdict.move + 1] = verdict.expected - verdict.loss
        prospects[len(game.history)] = result.margin
        return cls(result, tuple(Prospect(*point) for point in prospects.items()), own)

    @property
    def finds(self) -> list[Remark]:
        """The best first."""
        found = (remark for remark in self.own if remark.is_find)
        return sorted(found, key=lambda remark: (-remark.saved, -len(remark.verdict.played.taken)))

    @property
    def turning_points(self) -> list[Remark]:
        """The costliest moves, and good finds where those are too few, in the order of the deal."""
        distinct: list[Remark] = []
        repeats: list[Remark] = []  # A capture that stays open is missed again on every turn.
        for remark in sorted(self.own, key=lambda remark: -remark.verdict.loss):
            if not remark.is_right:
                is_repeat = any(remark.verdict.best == other.verdict.best for other in distinct)
                (repeats if is_repeat else distinct).append(remark)
        chosen = (distinct + self.finds + repeats)[:TURNING_POINTS]
        return sorted(chosen, key=lambda remark: remark.verdict.move)

    @property
    def tally(self) -> str:
        right = sum(remark.is_right for remark in self.own)
        text = _("Moves as good as the best, or nearly: {right} of {all}")
        return text.format(right=right, all=len(self.own))

    @property
    def summary(self) -> str:
        """Which of play and luck decided the deal."""
        margin, play, luck = self.balance.margin, self.balance.play, self.balance.luck
        if abs(play) < _LITTLE and abs(luck) < _LITTLE:
            return _("The play was even, and so was the luck.")
        if abs(play) >= abs(luck):
            text = _("Good play decided it: {points} in your favour.")
            if play < 0:
                text = _("The play decided it: it cost you {points}.")
            return text.format(points=points(abs(play))) if margin else _("Play and luck cancelled out.")
        text = _("Luck decided it: {points} in your favour.")
        if luck < 0:
            text = _("Luck decided it: it cost you {points}.")
        return text.format(points=points(abs(luck)))
