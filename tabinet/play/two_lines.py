"""Two ways on from one position, to be played out one after the other."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import takewhile

from tabinet.learning.coaching.reasons import why_good
from tabinet.learning.coaching.remarks import Remark
from tabinet.learning.coaching.words import sentence, winnings
from tabinet.opponents.continuations import Fork
from tabinet.opponents.tally import play_of
from tabinet.play.surplus import Surplus
from tabinet.resources.texts import _
from tabinet.rules import Game, Move


@dataclass(frozen=True, slots=True)
class Branch:
    name: str
    games: Sequence[Game]  # The shared position, and that after each move.
    outcome: str  # What it comes to, in words.
    comment: str = ""  # On its first move.

    def final_scores(self, seat: int) -> str:
        """As "14–11", the seat's own side first. Empty if the line stops before the deal does."""
        end = self.games[-1]
        own, scores = end.side_of(seat), end.scores
        return "–".join(map(str, scores[own:] + scores[:own])) if end.is_over else ""


@dataclass(frozen=True, slots=True)
class TwoLines:
    seat: int
    first: Branch
    second: Branch | None  # None where nothing is better than the first.
    open_seats: tuple[int, ...] = ()  # Besides the seat's own.
    note: str = ""  # How far the lines can be trusted.
    is_guess: bool = False  # The others' cards are imagined, so their moves are only likely.
    decided_after: int | None = None  # So many moves show the difference. The rest only lead to the score.

    def caption(self, branch: Branch, index: int) -> str:
        """It stands below a move of the branch, so it speaks of that move alone."""
        if not index:
            return branch.comment
        before, after = branch.games[index : index + 2]
        turn = after.history[-1]
        taken = (turn.move.card, *turn.move.taken) if turn.move.card and turn.move.taken else ()
        won = winnings(taken, before.rules, turn.is_tabla, has_most=False)
        left = winnings(turn.leftovers, before.rules, 0, has_most=False)
        said = (
            self.is_guess and turn.seat != self.seat and _("This card is imagined."),
            won and _("It wins {cards}.").format(cards=won),
            left and _("Whoever took last gets {cards} from the table.").format(cards=left),
        )
        return " ".join(each for each in said if each)


def lines_of(remark: Remark, name: str) -> TwoLines | None:
    """The move's line under this name, and the coach's. An answer to the offer has none."""
    if not (fork := remark.fork):
        return None
    start = fork.played.games[0]
    rules, is_right = start.rules, remark.is_right
    first = Branch(name, fork.played.games, remark.ending(fork.played), remark.in_full(rules))
    better = _("The Fox's choice") if is_right else _("The better move")
    second = Branch(better, fork.better.games, remark.ending(fork.better), _merit(remark, fork))
    lines = TwoLines(start.turn, first, second if remark.verdict.loss else None, decided_after=fork.length)
    if fork.exact:  # Whoever counts the cards knows the other hand by now.
        return replace(lines, open_seats=(1 - start.turn,), note=_("Exact, with perfect play"))
    return replace(lines, note=_("The hidden cards are imagined"), is_guess=True)


def _merit(remark: Remark, fork: Fork) -> str:
    """Why the coach's move is better: her reason if it is about that move, or else what its line gains."""
    start, played, better = fork.played.games[0], fork.played.games[-1], fork.better.games[-1]
    if remark.fact.move == remark.verdict.best:
        return sentence(remark.fact, start.rules)
    own = start.side_of(start.turn)

    def gain(side: int) -> int:
        return (better.scores[side] - played.scores[side]) * (1 if side == own else -1)

    side = max(range(len(start.piles)), key=lambda side: (gain(side), side == own))
    more, less = Surplus.of(side, better, played).words, Surplus.of(side, played, better).words
    if gain(side) <= 0:
        return sentence(why_good(start.view(start.turn), remark.verdict.best), start.rules)
    if side == own:
        text = (
            _("In this line you get {more} instead of {less}.")
            if less
            else _("In this line you also get {more}.")
        )
    elif more:
        text = _("In this line they get {more} instead of {less}.")
    else:
        text = _("In this line they end up without {less}.")
    return text.format(more=more, less=less)


def is_same_move(one: Move, other: Move) -> bool:
    """Suits do not matter, except for the cows."""
    return play_of(one) == play_of(other) if one.card and other.card else one == other


def parting(one: Sequence[Game], other: Sequence[Game]) -> int:
    """How many moves two games of one deal have in common."""
    pairs = zip(one[-1].moves, other[-1].moves, strict=False)
    return len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))
