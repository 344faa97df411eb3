"""Looks ahead through the hand: the best of the own plays, and the average over the others' replies.

Replies are weighed by their chances instead of being sampled, so the result has no noise, and no own play
further down can rely on a card that would still be hidden. Likely lines are followed deepest.
"""

from contextlib import suppress
from math import ceil
from operator import itemgetter
from typing import NamedTuple

from tabinet.opponents.budget import Budget, Exhausted
from tabinet.opponents.captures import TALLY, unions
from tabinet.opponents.inference import Guess, passed_over
from tabinet.opponents.intuition import Intuition, is_familiar
from tabinet.opponents.judge import Judge, Weights
from tabinet.opponents.position import Position, Setting
from tabinet.opponents.replies import likely_replies
from tabinet.opponents.tally import ANY, Play, kind_of, tally_of
from tabinet.rules.sums import best_capture

# Each pass follows lines down to this chance, for the plays within this many points of the best.
_PASSES = ((1.0, 9.0), (0.05, 3.0), (0.0125, 1.0), (0.003, 0.4), (0.0008, 0.3))
_MOST_CANDIDATES = 10
_MOST_CAPTURES_OF_A_CARD = 24
_CLOSE = 0.7  # Further down, the second-best own play is followed too if it is this close.
_INTUITION_SHARE = 0.5


class Candidate(NamedTuple):
    value: float
    play: Play
    gain: float
    position: Position  # After the play.
    hunch: float  # The intuition's part of the value.


class Search:
    def __init__(
        self, setting: Setting, guess: Guess, weights: Weights, budget: Budget, *, intuitive: bool = False
    ) -> None:
        self.judge = Judge(setting, weights)
        self._intuition = Intuition(setting) if intuitive and is_familiar(setting.view) else None
        self._own_share = 1 - _INTUITION_SHARE if self._intuition else 1.0
        self._setting = setting
        self._habits = guess.habits
        self._budget = budget
        self._least_chance = 1.0
        self._was_cut = False
        self._passes_done = 0
        self._start = setting.start(guess.holdings)
        ranked = sorted(map(self.candidate, self._own_plays(self._start)), key=itemgetter(0), reverse=True)
        self.candidates = ranked[:_MOST_CANDIDATES]  # Best first.

    def deepen(self, work: float, passes: int = len(_PASSES)) -> None:
        """Go on up to that many passes in all, unless the choice is clear or the budget ends first."""
        self._budget.work = work
        with suppress(Exhausted):
            for least_chance, within in _PASSES[self._passes_done : passes]:
                close = [each for each in self.candidates if each.value >= self.candidates[0].value - within]
                if len(close) == 1:
                    return
                self.weigh(close, least_chance)
                self._passes_done = self._passes_done + 1 if self._was_cut else len(_PASSES)
                if not self._was_cut:
                    return

    def weigh(self, candidates: list[Candidate], least_chance: float) -> None:
        """Value these afresh, in order. If the budget ends, the choice is among those that were done."""
        self._was_cut = False
        weighed = []
        try:
            for each in candidates:
                weighed.append(each._replace(value=self.look_ahead(each, least_chance)))
        finally:
            if len(weighed) == len(candidates) or (weighed and self._passes_done):
                self.candidates = sorted(weighed, key=itemgetter(0), reverse=True)

    def candidate(self, play: Play) -> Candidate:
        """Any legal play, valued without looking ahead."""
        kind, taken = play
        captures = self._setting.captures
        worth = captures.worth_of(taken) + captures.worths[kind] if taken else 0.0
        gain, position = self._setting.play(self._start, kind, taken, worth)
        hunch = _INTUITION_SHARE * self._intuition.value(position) if self._intuition else 0.0
        value = gain + hunch + self._own_share * self.judge.value(position)
        return Candidate(value, play, gain, position, hunch)

    def look_ahead(self, candidate: Candidate, least_chance: float) -> float:
        """Its value, with every line followed down to this chance. Raises Exhausted if the budget ends."""
        self._least_chance = least_chance
        return candidate.gain + candidate.hunch + self._own_share * self._value(candidate.position, 1.0)

    def _own_plays(self, start: Position) -> list[Play]:
        """Every legal play, except that a card with very many captures has only its best."""
        view, captures = self._setting.view, self._setting.captures
        groups = captures.groups(start.table, view.rules.highest)
        cards = {kind_of(card): card for card in sorted(view.hand)}
        plays = []
        for kind, card in cards.items():
            lots = unions(groups.get(captures.targets[kind], []), start.table, _MOST_CAPTURES_OF_A_CARD)
            if lots is None:
                plays.append((kind, tally_of(best_capture(card, view.table, view.rules))))
            else:
                plays += [(kind, lot & TALLY) for lot in sorted(lots, reverse=True)]
        return plays if plays and view.rules.must_capture else plays + [(kind, 0) for kind in cards]

    def _value(self, position: Position, chance: float) -> float:
        if position.sizes[position.turn]:
            if position.turn == self._setting.seat:
                return self._best_own_play(position, chance)
            if chance >= self._least_chance:
                return self._average_reply(position, chance)
            self._was_cut = True
        self._budget.work -= self._setting.captures[position.table].effort
        return self.judge.value(position)

    def _best_own_play(self, position: Position, chance: float) -> float:
        setting, hand, value = self._setting, position.hand, self.judge.value
        takes, lay_downs, _worth, _size, effort = setting.captures[position.table]
        steps = [
            setting.play(position, kind, taken, worth)
            for kind, mask, taken, _points, worth in takes
            if hand & mask
        ]
        if not (steps and setting.rules.must_capture):
            steps += [setting.play(position, kind, 0, 0.0) for kind in lay_downs if hand & ANY[kind]]
        self._budget.spend(effort * len(steps))
        ranked = [(gain + value(after), gain, after) for gain, after in steps]
        ranked.sort(key=itemgetter(0), reverse=True)
        if chance < self._least_chance:
            self._was_cut = True
            return ranked[0][0]
        bar = ranked[0][0] - _CLOSE
        return max(gain + self._value(after, chance) for guess, gain, after in ranked[:2] if guess >= bar)

    def _average_reply(self, position: Position, chance: float) -> float:
        setting, seat = self._setting, position.turn
        habits = self._habits[seat]
        replies = likely_replies(setting, position, habits)
        self._budget.spend(1 + len(replies) / 2)
        total = covered = 0.0
        for share, kind, taken, points, worth in replies:
            holding = position.holdings[seat].copy()
            if position.sizes[seat] > 1:
                for other, way in passed_over(setting.captures, position.table, kind, taken, points):
                    holding[other] = ceil(holding[other] * habits[way])
            gain, after = setting.play(position, kind, taken, worth, holding)
            total += share * (gain + self._value(after, chance * share))
            covered += share
        return total / covered if covered else self.judge.value(position)
