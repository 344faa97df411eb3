"""What the coach says of one move: after a game, as a hint, or as the tutor. It is slow work for a frame."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise
from random import Random

from tabinet.learning.coaching.facts import Fact, LooksBest, LooksClose, Offered
from tabinet.learning.coaching.outcomes import ending, final_score
from tabinet.learning.coaching.parting import what_it_concedes
from tabinet.learning.coaching.reasons import why_good, why_worse
from tabinet.learning.coaching.unit import changes, cost_of
from tabinet.learning.coaching.words import clue, decimal, move_label, points, sentence
from tabinet.learning.hints import Hint, captures_from, hint_for
from tabinet.opponents.baselines import greedy
from tabinet.opponents.continuations import Continuation, Fork
from tabinet.opponents.values import MoveValues, Verdict
from tabinet.resources.lines import Line
from tabinet.resources.texts import _
from tabinet.rules import Card, Game, Move, Rules, View
from tabinet.rules.legality import must_keep, objection

# These are losses of margin, which no screen shows.
ABOUT_AS_GOOD = 1.0  # A move that loses less than a tablă is right.
COSTLY = 1.5
_NOTICEABLE = 0.5  # The estimates are no finer.
_TRAP = 1.0  # Passing over an obvious move that loses this much is a find.
_LARGE_CAPTURE = 4  # So is a right capture of this many table cards.


@dataclass(frozen=True, slots=True)
class Remark:
    verdict: Verdict
    fact: Fact
    saved: float = 0.0  # For a right move: what the obvious one would have lost. The fact then says why.
    cost: int = 0  # Of a mistake, in the points of the screen.
    fork: Fork | None = None  # Of a mistake, or of a move that was tried. An offer has none.
    is_forced: bool = False  # An offer that had to be kept, which is nobody's move.

    @property
    def is_right(self) -> bool:
        return self.verdict.loss < ABOUT_AS_GOOD

    @property
    def is_costly(self) -> bool:
        return self.verdict.loss >= COSTLY

    @property
    def is_find(self) -> bool:
        is_striking = self.saved >= _TRAP or len(self.verdict.played.taken) >= _LARGE_CAPTURE
        return is_striking and self.verdict.loss < _NOTICEABLE

    @property
    def headline(self) -> str:
        if self.verdict.loss < _NOTICEABLE:
            return _("A good find!") if self.is_find else _("A good move")
        if self.is_right:
            return _("A fair move")
        if self.fork and self.fork.exact:
            own, other = changes(self.fork)
            if own < 0 and other in (0, -own):
                return _("This costs {points}").format(points=points(-own))
            if not own:
                return _("Opponent +{points}").format(points=points(other))
            text = _("You {own}, opponent {other}")
            return text.format(own=decimal(own, signed=True), other=decimal(other, signed=True))
        if self.is_costly:
            return _("Costs {points} on average").format(points=points(self.cost))
        return _("A small slip")

    @property
    def value(self) -> str:
        """Beside the move in a list. A solved one has its final score, which needs no unit."""
        if self.fork and self.fork.exact:
            text = _("ends {score}") if self.verdict.loss else _("the best: {score}")
            return text.format(score=final_score(self.fork.played))
        if self.is_right:
            return _("about as good") if self.verdict.loss else _("the best")
        return (
            _("about −{points}").format(points=points(self.cost)) if self.is_costly else _("a little weaker")
        )

    def ending(self, line: Continuation) -> str:
        """What one of the fork's lines comes to."""
        return ending(line, exact=self.verdict.exact)

    def clue(self, rules: Rules) -> str:
        """A mistake's reason, as far as it does not give the better move away."""
        fact, played = self.fact, self.verdict.played
        if fact.move != played and self.fork and self.fork.exact:
            fact = what_it_concedes(self.fork) or fact
        return clue(fact, played, rules)

    def warning(self, rules: Rules) -> str:
        """The tutor's question, before the move is made."""
        return _("Sure?") + f" {self.headline}. {self.clue(rules)}"

    def reason(self, rules: Rules) -> str:
        text = sentence(self.fact, rules)
        if self.fact.move == self.verdict.played:
            return text
        if self.is_right:
            return _("The obvious move is worse.") + " " + text
        return _("Better: {reason}").format(reason=text[0].lower() + text[1:])

    def grounds(self, rules: Rules) -> str:
        """The reason, to follow words that have named the move."""
        return sentence(self.fact, rules, is_named=self.fact.move == self.verdict.played)

    def in_full(self, rules: Rules) -> str:
        """It stands below a title that names the move."""
        reason = self.grounds(rules) if self.fact.move == self.verdict.played else self.reason(rules)
        return f"{self.headline}{'' if self.is_find else '.'} {reason}"

    def suggestion(self, rules: Rules) -> str:
        return _("The Fox's choice: {move}").format(move=move_label(self.verdict.best, rules))

    def as_hint(self, rules: Rules) -> Hint:
        return hint_for(self.verdict.best, Line(f"{self.suggestion(rules)}. {self.grounds(rules)}"))


@lru_cache(maxsize=64)  # One deal, so that its replay need not wait for what its review worked out.
def remark_on(view: View, move: Move) -> Remark:
    return _remark(view, MoveValues(view), move)


def try_move(view: View, move: Move) -> Remark:
    """On any legal move, with the answer to it even if it is right."""
    values = MoveValues(view)
    return _with_lines(values, _remark(view, values, move))


def best_moves(view: View, count: int = 3) -> list[Remark]:
    """On the few best moves, as if each had been tried. The coach's own comes first."""
    values = MoveValues(view)
    chosen = sorted(values.contenders(), key=lambda move: values.verdict(move).loss)[:count]
    return [_with_lines(values, _remark(view, values, move)) for move in chosen]


def advise(view: View, card: Card | None = None, picks: Sequence[Card] = ()) -> Remark:
    """The hint: the best move, with its reason. One that she has begun comes first, if it loses nothing."""
    values = MoveValues(view)
    begun = [*captures_from(view, card, picks), *([Move(card)] if card and not picks else [])]
    legal = (move for move in begun if not objection(view, move))
    move = next((move for move in legal if not values.verdict(move).loss), values.best)
    remark = _remark(view, values, move)
    return replace(remark, verdict=replace(remark.verdict, best=move))


def remarks_on(games: Sequence[Game]) -> Generator[Remark, None, list[Remark]]:
    """On each move of a deal, in order. As a job, it reports each as progress and then returns them all."""
    remarks = []
    for before, after in pairwise(games):
        remarks.append(remark_on(before.view(before.turn), after.history[-1].move))
        yield remarks[-1]
    return remarks


def _with_lines(values: MoveValues, remark: Remark) -> Remark:
    return replace(remark, fork=remark.fork or values.fork(remark.verdict))


def _remark(view: View, values: MoveValues, move: Move) -> Remark:
    verdict = values.verdict(move)
    if verdict.loss >= ABOUT_AS_GOOD:
        fork = values.fork(verdict)
        fact = why_worse(view, move, verdict.best, fork)
        return Remark(verdict, fact, cost=cost_of(verdict, fork, len(view.piles)), fork=fork)
    remark = Remark(verdict, why_good(view, move), is_forced=must_keep(view))
    if not view.offer_is_open:
        obvious = values.verdict(greedy(view, Random(0)))
        if (saved := obvious.loss - verdict.loss) >= _NOTICEABLE:
            fork = values.fork(replace(obvious, best=move)) if obvious.exact and verdict.exact else None
            remark = Remark(verdict, why_worse(view, obvious.played, move, fork), saved)
    claims_the_best = isinstance(remark.fact, LooksBest | Offered)
    return replace(remark, fact=LooksClose(move)) if claims_the_best and verdict.loss else remark
