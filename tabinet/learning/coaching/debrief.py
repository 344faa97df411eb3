"""One seat's account of a finished deal: how its prospects went, and the moves that mattered most."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tabinet.learning.coaching.remarks import Remark
from tabinet.learning.coaching.unit import own_points
from tabinet.opponents.analysis import Balance, balance
from tabinet.resources.texts import _
from tabinet.rules import Game

TURNING_POINTS = 3
_SHARED = 0.5  # Of play and luck, the lesser is named too if it is this part of the greater.
_MOSTLY = 0.75  # Of a team's loss.
_LITTLE = 1.0  # Less play or luck than this is not worth a word.


class Prospect(NamedTuple):
    moves: int  # How many had been made.
    points: float  # That the seat's side could expect to end with.


@dataclass(frozen=True, slots=True)
class Debrief:
    balance: Balance
    own: tuple[Remark, ...]
    partners: tuple[Remark, ...] | None  # None where the seat plays alone.
    opponents: tuple[Remark, ...]
    scores: tuple[int, ...]  # By side.
    moves: int

    @classmethod
    def of(cls, game: Game, remarks: Sequence[Remark], seat: int) -> "Debrief":
        side = game.side_of(seat)
        own = tuple(remark for remark in remarks if remark.verdict.seat == seat)
        others = [remark for remark in remarks if remark.verdict.seat != seat]
        partners = tuple(remark for remark in others if game.side_of(remark.verdict.seat) == side)
        opponents = tuple(remark for remark in others if game.side_of(remark.verdict.seat) != side)
        result = balance(game, (remark.verdict for remark in remarks), seat)
        has_partner = game.players > len(game.piles)
        return cls(result, own, partners if has_partner else None, opponents, game.scores, len(game.history))

    @property
    def even_share(self) -> float:
        """Of the points that were scored in the deal."""
        return sum(self.scores) / len(self.scores)

    def points_at(self, margin: float) -> float:
        """What the side would end with, at this margin."""
        return min(max(0, self.even_share + own_points(margin, len(self.scores))), sum(self.scores))

    @property
    def prospects(self) -> tuple[Prospect, ...]:
        """Before and after each of its moves."""
        margins = {0: 0.0}
        for verdict in (remark.verdict for remark in self.own):
            margins[verdict.move] = verdict.expected
            margins[verdict.move + 1] = verdict.expected - verdict.loss
        margins[self.moves] = self.balance.margin
        return tuple(Prospect(moves, self.points_at(margin)) for moves, margin in margins.items())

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
    def mistakes(self) -> str:
        """They are counted, not added up: a card that is overlooked on three turns is lost only once."""
        text = _("Mistakes: you {own}, your partner {partners}, your opponents {opponents}.")
        if self.partners is None:
            text = _("Mistakes: you {own}, your opponents {opponents}.")
            if len(self.scores) == 2:
                text = _("Mistakes: you {own}, your opponent {opponents}.")
        own, partners, opponents = (
            len(_mistakes(each)) for each in (self.own, self.partners, self.opponents)
        )
        return text.format(own=own, partners=partners, opponents=opponents)

    @property
    def summary(self) -> str:
        """Which of play and luck decided the deal, and whose play."""
        margin, play, luck = self.balance.margin, self.balance.play, self.balance.luck
        if abs(play) < _LITTLE and abs(luck) < _LITTLE:
            return _("The play was even, and so was the luck.")
        if not margin:
            return _("Play and luck cancelled out.")
        if play * luck > 0 and _SHARED <= play / luck <= 1 / _SHARED:
            if play > 0:
                return _("Better play and good luck decided it together.")
            return _("Weaker play and bad luck decided it together.")
        if abs(play) < abs(luck):
            return _("Good luck decided it.") if luck > 0 else _("Bad luck decided it.")
        if play > 0:
            return _("Better play decided it, in your favour.")
        own, partners = (
            sum(each.verdict.loss for each in _mistakes(made)) for made in (self.own, self.partners)
        )
        if not own + partners:
            return _("Small differences in play decided it.")
        if own >= _MOSTLY * (own + partners):
            return _("Your mistakes decided it.")
        if partners >= _MOSTLY * (own + partners):
            return _("Your partner's mistakes decided it.")
        return _("Your mistakes and your partner's decided it.")


def _mistakes(remarks: Sequence[Remark] | None) -> list[Remark]:
    return [remark for remark in remarks or () if not remark.is_right]
