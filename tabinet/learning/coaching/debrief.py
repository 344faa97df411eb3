"""One seat's account of a finished deal: how its prospects went, and the moves that mattered most."""

from collections.abc import Sequence
from dataclasses import dataclass
from operator import attrgetter
from typing import NamedTuple

from tabinet.learning.coaching.remarks import Remark
from tabinet.learning.coaching.unit import own_points
from tabinet.opponents.analysis import Balance, balance
from tabinet.resources.texts import _, ngettext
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
    at_stake: float  # The margin that the side's marked mistakes could have won back.
    had_won: bool = False  # A mistake of the side's turned a solved win into none.

    @classmethod
    def of(cls, game: Game, remarks: Sequence[Remark], seat: int) -> "Debrief":
        side = game.side_of(seat)
        own = tuple(remark for remark in remarks if remark.verdict.seat == seat)
        others = [remark for remark in remarks if remark.verdict.seat != seat]
        partners = tuple(remark for remark in others if game.side_of(remark.verdict.seat) == side)
        opponents = tuple(remark for remark in others if game.side_of(remark.verdict.seat) != side)
        result = balance(game, (remark.verdict for remark in remarks), seat)
        has_partner = game.players > len(game.piles)
        mistakes = _mistakes(own + partners)
        solved = (remark.verdict for remark in mistakes if remark.verdict.exact)
        return cls(
            result,
            own,
            partners if has_partner else None,
            opponents,
            game.scores,
            len(game.history),
            _at_stake(mistakes, result.margin),
            had_won=any(0 < verdict.expected <= verdict.loss for verdict in solved),
        )

    @property
    def lead(self) -> int:
        """Over the best of the other sides."""
        others = list(self.scores)
        others.remove(own := round(self.points_at(self.balance.margin)))
        return own - max(others)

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
        chosen = [remark for remark in self.own if not remark.is_forced]
        right = sum(remark.is_right for remark in chosen)
        text = _("Moves as good as the best, or nearly: {right} of {all}")
        return text.format(right=right, all=len(chosen))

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
        """Mistakes are said to have decided only if the marked ones could have turned the result."""
        play, luck, lead = self.balance.play, self.balance.luck, self.lead
        if lead > 0:
            return _why_won(play, luck)
        own, partners = _mistakes(self.own), _mistakes(self.partners)
        if self.had_won:
            return _("You had it won, and a mistake decided it.")
        if lead + self.at_stake > 0:
            return _whose_mistakes(own, partners)
        if not lead:
            is_even = abs(play) < _LITTLE
            return _("The play was even, and so was the luck.") if is_even else _why_level(play)
        if own or partners:
            if lead + self.at_stake == 0:
                return _("Without mistakes it could have been a draw.")
            return self._why_lost_with_mistakes()
        if -luck >= max(_LITTLE, -play, -lead / 2):  # With three sides, play and luck are of the average.
            return _("Bad luck decided it.")
        if -play >= _LITTLE:
            return _("No real mistake, but small differences added up.")
        return _("You made no mistake, and it was not enough.")

    def _why_lost_with_mistakes(self) -> str:
        """The marked ones fall short of the result, but many unmarked losses can make up the rest."""
        play, luck = self.balance.play, self.balance.luck
        small = sum(each.verdict.loss for each in (*self.own, *(self.partners or ())) if each.is_right)
        if -luck > max(self.at_stake + small, -play):
            return _("Bad luck cost more than mistakes did.")
        if self.lead + self.at_stake + small >= 0:
            return _("Mistakes and small differences added up.")
        if -luck >= max(_LITTLE, -play * _SHARED):
            return _("Weaker moves and bad luck decided it together.")
        if play <= self.lead / 2:  # With three sides, play is of the average, and may explain little.
            return _("It was mostly weaker moves that decided it.")
        return _("Weaker moves added up.")


def _why_won(play: float, luck: float) -> str:
    if play < _LITTLE and luck < _LITTLE:
        return _("The play was even, and so was the luck.")
    if luck > 0 and _SHARED <= play / luck <= 1 / _SHARED:
        return _("Better play and good luck decided it together.")
    return _("Good luck decided it.") if play < luck else _("Better play decided it, in your favour.")


def _why_level(play: float) -> str:
    if play > 0:
        return _("You played better, but luck made it a draw.")
    return _("Luck made up for small differences in play.")


def _whose_mistakes(own: Sequence[Remark], partners: Sequence[Remark]) -> str:
    hers, theirs = (sum(each.verdict.loss for each in made) for made in (own, partners))
    if hers >= _MOSTLY * (hers + theirs):
        return ngettext("Your mistake may have decided it.", "Your mistakes may have decided it.", len(own))
    if theirs >= _MOSTLY * (hers + theirs):
        return _("Your partner's play may have decided it.")
    return _("Your mistakes and your partner's may have decided it.")


def _at_stake(mistakes: Sequence[Remark], margin: float) -> float:
    """Solved mistakes give back no more than their best final score. A move missed twice counts once."""
    solved = max((each.verdict.expected for each in mistakes if each.verdict.exact), default=margin)
    estimated = sorted((each.verdict for each in mistakes if not each.verdict.exact), key=attrgetter("loss"))
    return max(0, solved - margin) + sum({verdict.best: verdict.loss for verdict in estimated}.values())


def _mistakes(remarks: Sequence[Remark] | None) -> list[Remark]:
    return [remark for remark in remarks or () if not remark.is_right]
