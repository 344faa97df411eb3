"""What each move of a position is worth, judged from the mover's view alone.

All thinking here is limited by work counted, never by the clock, so a view always gets the same verdicts.
"""

from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from math import inf
from operator import mul
from random import Random

from tabinet.opponents.budget import Budget, Exhausted
from tabinet.opponents.continuations import Continuation, Fork, imagined
from tabinet.opponents.endgame import Endgame, is_solvable
from tabinet.opponents.inference import infer
from tabinet.opponents.judge import learned_weights
from tabinet.opponents.likely_lines import LikelyLines
from tabinet.opponents.position import HELD_SHARE, Setting, margin_of
from tabinet.opponents.search import Candidate, Search
from tabinet.opponents.strong import ENDGAME_WORK, advantage_of_keeping
from tabinet.opponents.tally import Play, move_of, play_of, tally_of
from tabinet.rules import KEEP, REFUSE, Move, View
from tabinet.rules.legality import objection
from tabinet.rules.scoring import count_sides

_CONTENDERS = 4  # The plays that the judge likes most are looked at further…
_WITHIN = 1.5  # …if it puts them this close to its favourite.
_LEAST_CHANCE = 0.05  # One depth for every play, since values from different depths compare badly.
_WORK_FOR_A_PLAY = 2_000
_WORK_FOR_A_TRY = 5_000  # In a solved line, to learn whether a more tempting play is as good.
_MOST_PLAYS_SOLVED = 30
_OFFER_DEALS = 40


@dataclass(frozen=True, slots=True)
class Verdict:
    """On one move. Figures are points of final margin for the mover's side."""

    move: int  # Counted from 0 in the record's moves.
    seat: int
    played: Move
    best: Move
    loss: float  # Beside `best`, and never negative.
    exact: bool  # The rest of the deal was solved.
    expected: float  # After `best`.


def counted_budget(work: float) -> Budget:
    budget = Budget(inf, lambda: 0.0)
    budget.work = work
    return budget


class MoveValues:
    """The mover's position. Its best move does not depend on which moves are asked about."""

    def __init__(self, view: View) -> None:
        self._view = view
        self._budget = counted_budget(ENDGAME_WORK)
        counts = count_sides(view.piles, view.face_up, view.rules, final=False)
        self._margin = margin_of(tuple(count.total for count in counts), view.side)
        self._solved: tuple[Endgame, int, Play] | None = None
        if is_solvable(view):
            with suppress(Exhausted):
                endgame = Endgame(view, self._budget)
                self._solved = (endgame, *endgame.solve())

    @property
    def best(self) -> Move:
        if self._view.offer_is_open:
            return KEEP if self._keeping >= 0 else REFUSE
        return move_of(self._solved[2] if self._solved else self._estimate.best.play, self._view)

    def verdict(self, move: Move) -> Verdict:
        """On any legal move, however weak."""
        loss, exact, expected = self._weigh(move)
        view = self._view
        loss = round(max(0.0, loss), 2)
        return Verdict(len(view.history), view.seat, move, self.best, loss, exact, round(expected, 2))

    def contenders(self) -> list[Move]:
        """The moves worth comparing, `best` first: all of a solved hand, or else the judge's favourites."""
        view = self._view
        if view.offer_is_open:
            others = [move for move in (KEEP, REFUSE) if not objection(view, move)]
        else:
            every = self._solved[0].plays if self._solved else []
            plays = every if 0 < len(every) <= _MOST_PLAYS_SOLVED else self._estimate.plays
            others = [move_of(play, view) for play in plays]
        return list(dict.fromkeys([self.best, *others]))

    def fork(self, verdict: Verdict) -> Fork | None:
        """The lines after its move and after the best. An offer has none: no card is on the table yet."""
        view = self._view
        if view.offer_is_open:
            return None
        if not (verdict.exact and self._solved):
            return self._estimate.lines.fork(verdict.played, verdict.best, verdict.loss)
        endgame, value, _best = self._solved
        start = imagined(view, (view.unseen, view.unseen))

        def line(move: Move, loss: float) -> Continuation:
            return Continuation.of(
                start, move, endgame.line_after(play_of(move), value - int(loss), _WORK_FOR_A_TRY)
            )

        return Fork(line(verdict.played, verdict.loss), line(verdict.best, 0), exact=True)

    def _weigh(self, move: Move) -> tuple[float, bool, float]:
        if self._view.offer_is_open:
            return 0.0 if move == self.best else abs(self._keeping), False, 0.0
        play = play_of(move)
        if not self._solved:
            estimate = self._estimate
            return estimate.gap(estimate.best.play, play), False, self._margin + estimate.still_to_gain
        endgame, value, best = self._solved
        self._budget.work = ENDGAME_WORK
        try:
            return 0.0 if play == best else float(value - endgame.value_of(play)), True, self._margin + value
        except Exhausted:
            return self._estimate.gap(best, play), False, self._margin + value

    @cached_property
    def _estimate(self) -> "_Estimate":
        return _Estimate(self._view)

    @cached_property
    def _keeping(self) -> float:
        """What keeping the offer gains over refusing it."""
        if objection(self._view, REFUSE):
            return 0.0
        return advantage_of_keeping(self._view, Random(0), counted_budget(inf), _OFFER_DEALS)


class _Estimate:
    """The search's values, where cards are still hidden or the solver gave up."""

    def __init__(self, view: View) -> None:
        self._setting = Setting(view)
        self._guess = infer(view, self._setting.captures)
        self._budget = counted_budget(0)
        self._search = Search(self._setting, self._guess, learned_weights(), self._budget, intuitive=True)
        self._looked_at: dict[Play, float | None] = {}  # None where the work ran out.
        favourite = self._search.candidates[0]
        close = [each for each in self._search.candidates if each.value >= favourite.value - _WITHIN]
        self.best = favourite
        if self._look_at(favourite) is not None:
            seen = [(self._look_at(each), each) for each in close[:_CONTENDERS]]
            deeper = [each._replace(value=value) for value, each in seen if value is not None]
            self.best = max(deeper, key=lambda each: each.value)

    @property
    def plays(self) -> list[Play]:
        return [each.play for each in self._search.candidates]

    @cached_property
    def lines(self) -> LikelyLines:
        return LikelyLines(self._setting, self._guess, self._search.judge)

    def gap(self, better: Play, worse: Play) -> float:
        first, second = self._search.candidate(better), self._search.candidate(worse)
        if (high := self._look_at(first)) is None or (low := self._look_at(second)) is None:
            return first.value - second.value  # On a crowded table, the judge alone compares them.
        return high - low

    @property
    def still_to_gain(self) -> float:
        """The search counts part of each card for its holder in advance. Here that part is added back."""
        view, captures = self._setting.view, self._setting.captures
        held = captures.worth_of(tally_of(view.hand))
        for seat, holding in enumerate(self._guess.holdings):
            if seat != view.seat and view.hand_sizes[seat]:
                average = sum(map(mul, holding, captures.worths)) / sum(holding)
                held += self._setting.stakes[seat] * view.hand_sizes[seat] * average
        lead_in_cards = margin_of(tuple(map(len, view.piles)), view.side)
        return self.best.value + HELD_SHARE * held + captures.card_worth * lead_in_cards

    def _look_at(self, candidate: Candidate) -> float | None:
        if candidate.play not in self._looked_at:
            self._budget.work = _WORK_FOR_A_PLAY
            try:
                self._looked_at[candidate.play] = self._search.look_ahead(candidate, _LEAST_CHANCE)
            except Exhausted:
                self._looked_at[candidate.play] = None
        return self._looked_at[candidate.play]
