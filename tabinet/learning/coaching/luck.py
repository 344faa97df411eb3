"""Where luck struck in a finished deal. Unlike a verdict, this may use hindsight."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from tabinet.learning.coaching.remarks import Remark
from tabinet.learning.coaching.words import decimal, points
from tabinet.opponents.analysis import balance
from tabinet.opponents.values import Verdict
from tabinet.resources.texts import _
from tabinet.rules import Game

_LEAST_SWING = 2.0
_ROUT = 10  # With a margin like this, no single moment decided the deal.
_MANY_TABLAS = 3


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


def tablas_against(games: Sequence[Game], remarks: Sequence[Remark], seat: int) -> str:
    """How the tablas that followed the seat's moves came about. Empty unless they were many."""
    causes = Counter[str]()
    for remark, reply in zip(remarks, games[-1].history[1:], strict=False):
        if remark.verdict.seat != seat or not reply.is_tabla:
            continue
        if not remark.is_right:
            causes[_("{count} after a mistake")] += 1
        elif games[remark.verdict.move].table:
            causes[_("{count} by bad luck, after a good move")] += 1
        else:
            causes[_("{count} when you had to lay a card on an empty table")] += 1
    if causes.total() < _MANY_TABLAS:
        return ""
    told = "; ".join(cause.format(count=count) for cause, count in causes.most_common())
    return _("Tablas given away: {causes}.").format(causes=told)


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
