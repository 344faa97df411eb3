"""The moment of a finished deal at which luck struck hardest. Unlike a verdict, it may use hindsight."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from tabinet.learning.coaching.words import decimal, points
from tabinet.opponents.analysis import balance
from tabinet.opponents.values import Verdict
from tabinet.resources.texts import _
from tabinet.rules import Game

_LEAST_SWING = 2.0
_ROUT = 10  # With a margin like this, no single moment decided the deal.


@dataclass(frozen=True, slots=True)
class StrokeOfLuck:
    """What happened between two turns of one seat."""

    moves: int  # How many had been made at the second.
    swing: float  # In the seat's expected margin, apart from what the moves in between lost.
    dealt: tuple[int, float] | None  # The points in the new hands: the own side's, and the others' average.
    taken: int  # The points that the other sides scored.

    @property
    def headline(self) -> str:
        return _("The luckiest moment") if self.swing > 0 else _("The unluckiest moment")

    @property
    def story(self) -> str:
        """A figure is given only if it points the same way as the luck."""
        ours, theirs = self.dealt or (0, 0)
        if (ours - theirs) * self.swing > 0:
            text = _("Before move {number}, your side was dealt {points} in new cards, against {theirs}.")
            return text.format(number=self.moves + 1, points=points(ours), theirs=decimal(theirs))
        if self.swing > 0:
            text = _("Before move {number}, the cards fell better for you than could be expected.")
        elif self.taken:
            text = _("Before move {number}, they had just the right card, and scored {points}.")
        elif self.dealt:
            text = _("Before move {number}, the new cards suited the other side better.")
        else:
            text = _("Before move {number}, the cards fell worse for you than could be expected.")
        return text.format(number=self.moves + 1, points=points(self.taken))


def greatest_stroke(games: Sequence[Game], verdicts: Sequence[Verdict], seat: int) -> StrokeOfLuck | None:
    """Good or bad, as the seat's luck was on the whole. None in a rout, or if it came in small steps."""
    result = balance(games[-1], verdicts, seat)
    if abs(result.margin) >= _ROUT:
        return None
    direction = 1 if result.luck > 0 else -1
    own = (verdict for verdict in verdicts if verdict.seat == seat and verdict.played.card)
    strokes = (_stroke(games, verdicts, first, second) for first, second in pairwise(own))
    greatest = max(strokes, key=lambda stroke: direction * stroke.swing, default=None)
    return greatest if greatest and direction * greatest.swing >= _LEAST_SWING else None


def _stroke(
    games: Sequence[Game], verdicts: Sequence[Verdict], first: Verdict, second: Verdict
) -> StrokeOfLuck:
    start, end = games[first.move], games[second.move]
    side, rules = start.side_of(first.seat), start.rules
    play = balance(end, verdicts[first.move : second.move], first.seat).play
    dealt = None
    for before, after in pairwise(games[first.move : second.move + 1]):
        if len(after.stock) < len(before.stock):
            held = [rules.total(hand) for hand in after.hands]
            ours = sum(held[side :: len(after.piles)])
            dealt = (ours, (sum(held) - ours) / (len(after.piles) - 1))
    replied = games[first.move + 1]
    taken = sum(end.scores) - end.scores[side] - sum(replied.scores) + replied.scores[side]
    return StrokeOfLuck(second.move, second.expected - first.expected - play, dealt, max(0, taken))
