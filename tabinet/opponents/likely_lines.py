"""What is likely to follow two moves while cards are hidden, from the mover's view alone.

Both moves are played out against the same imagined hands. The others make the most tempting play, and the
mover plays as the judge would, without seeing their cards. The commonest way in which the moves come apart,
by about as much as they are worth, is the one shown.
"""

from collections import Counter
from itertools import accumulate
from math import log
from random import Random
from typing import NamedTuple

from tabinet.opponents.continuations import Continuation, Fork, imagined
from tabinet.opponents.holdings import open_holding
from tabinet.opponents.inference import Guess
from tabinet.opponents.judge import Judge
from tabinet.opponents.position import HELD_SHARE, Position, Setting
from tabinet.opponents.tally import ANY, ONE, Play, Tally, kind_of, play_of, tally_of
from tabinet.rules import Card, Game, Move

_DEALS = 40
_ROUNDS = 3
_WORK = 3_000  # Positions judged, for both lines. A crowded table gets fewer deals.
# In choosing a line, these count against the logarithm of how often it happens.
_PENALTY_FOR_MISFIT = 2.5
_PENALTY_FOR_A_ROUND = 0.3

Plays = tuple[Play, ...]


class _Step(NamedTuple):
    position: Position  # After it.
    gain: float  # In the margin, as the score shows it.


class _Trial(NamedTuple):
    """Both lines in one imagined deal."""

    deal: Game
    played: Plays
    better: Plays
    gaps: list[float]  # How far the better line is ahead after 0, 1, 2… plays.

    def fork(self, played: Move, better: Move, length: int) -> Fork:
        return Fork(
            Continuation.of(self.deal, played, self.played[1:length]),
            Continuation.of(self.deal, better, self.better[1:length]),
            exact=False,
        )


class LikelyLines:
    def __init__(self, setting: Setting, guess: Guess, judge: Judge) -> None:
        self._setting, self._judge, self._holdings = setting, judge, guess.holdings
        self._steps: dict[Plays, _Step] = {(): _Step(setting.start(guess.holdings), 0.0)}
        self._work = 0.0

    def fork(self, played: Move, better: Move, loss: float) -> Fork:
        trials = self._trials(played, better)
        players = self._setting.players
        cuts = [
            (trial, length)
            for trial in trials
            for length in range(min(players, len(trial.played)), len(trial.played) + 1)
        ]
        stories = [(self._story(trial.played[:n]), self._story(trial.better[:n])) for trial, n in cuts]
        counts = Counter(stories)

        def merit(index: int) -> tuple[bool, float]:
            trial, length = cuts[index]
            lasts = min(trial.gaps[length:]) > 0  # A lead that the next moves take back shows nothing.
            misfit = abs(trial.gaps[length] - loss) / (loss + 1)
            penalty = _PENALTY_FOR_MISFIT * misfit + _PENALTY_FOR_A_ROUND * length / players
            return lasts and loss >= 1, log(counts[stories[index]]) - penalty

        trial, length = cuts[max(range(len(cuts)), key=merit)]
        return trial.fork(played, better, length)

    def _trials(self, played: Move, better: Move) -> list[_Trial]:
        chance, trials = Random(0), list[_Trial]()
        own_plays: dict[Plays, Play] = {}
        self._work = _WORK
        while len(trials) < _DEALS and self._work > 0:
            deal = self._imagine(chance)
            low, high = (self._play_out(deal, play_of(first), own_plays) for first in (played, better))
            gaps = (self._steps[high[:n]].gain - self._steps[low[:n]].gain for n in range(len(low) + 1))
            trial = _Trial(deal, low, high, [round(gap, 2) for gap in accumulate(gaps)])
            if self._setting.is_last_hand and not any(self._steps[low].position.sizes):
                # The rules give out what is left on the table, and the points for the most cards.
                trial.gaps[-1] = trial.fork(played, better, len(low)).gap
            trials.append(trial)
        return trials

    def _story(self, plays: Plays) -> tuple[Play | None, ...]:
        """It hardly matters which card another player lays down, unless it is taken."""
        players = self._setting.players
        return tuple(play if play[1] or not index % players else None for index, play in enumerate(plays))

    def _imagine(self, chance: Random) -> Game:
        view = self._setting.view
        unseen = list(view.unseen)
        of_kind = Counter(map(kind_of, unseen))
        hands: list[tuple[Card, ...]] = []
        for seat, holding in enumerate(self._holdings):
            size = 0 if seat == view.seat else view.hand_sizes[seat]
            # A weighted draw: the likelier a card is to be in this hand, the sooner its number comes up.
            draws = {
                card: chance.expovariate(1) * of_kind[kind_of(card)] / max(1, holding[kind_of(card)])
                for card in unseen
            }
            unseen.sort(key=draws.__getitem__)
            hands.append(tuple(unseen[:size]))
            del unseen[:size]
        chance.shuffle(unseen)
        return imagined(view, hands, tuple(unseen[: view.stock_size]))

    def _play_out(self, deal: Game, first: Play, own_plays: dict[Plays, Play]) -> Plays:
        """For a few rounds of this hand. Her last card is still answered, from new hands if need be."""
        setting = self._setting
        hands = [tally_of(hand) for hand in deal.hands]
        plays: Plays = (first,)
        position = self._step(plays).position
        while len(plays) < _ROUNDS * setting.players:
            seat = position.turn
            if not position.sizes[seat]:
                if setting.is_last_hand or len(plays) >= setting.players:
                    break
                size = min(setting.rules.hand_size, len(deal.stock) // setting.players)
                hands = [tally_of(deal.stock[each * size :][:size]) for each in range(setting.players)]
                holdings = (open_holding(position.unseen),) * setting.players
                sizes = tuple(size * (each != setting.seat) for each in range(setting.players))
                position = position._replace(holdings=holdings, sizes=sizes)
            if seat != setting.seat:
                play = self._tempting_play(position.table, hands[seat])
                hands[seat] -= ONE[play[0]]
            else:
                play = own_plays[plays] = own_plays.get(plays) or self._own_play(position)
            plays += (play,)
            position = self._step(plays, position).position
        return plays

    def _tempting_play(self, table: Tally, hand: Tally) -> Play:
        prospects = self._setting.captures[table]
        self._work -= prospects.effort
        return prospects.most_tempting(hand)

    def _own_play(self, position: Position) -> Play:
        setting, hand = self._setting, position.hand
        prospects = setting.captures[position.table]
        options = [(take.kind, take.taken, take.worth) for take in prospects.takes if hand & take.mask]
        if not (options and setting.rules.must_capture):
            options += [(kind, 0, 0.0) for kind in prospects.lay_downs if hand & ANY[kind]]
        self._work -= prospects.effort * len(options)

        def value(option: tuple[int, Tally, float]) -> float:
            gain, after = setting.play(position, *option)
            return gain + self._judge.value(after)

        return max(options, key=value)[:2]

    def _step(self, plays: Plays, before: Position | None = None) -> _Step:
        if plays not in self._steps:
            setting, (kind, taken) = self._setting, plays[-1]
            before = before or self._steps[()].position
            captures, seat = setting.captures, before.turn
            points = captures.points_of(taken + ONE[kind]) if taken else 0
            holding = None if seat == setting.seat else before.holdings[seat]
            gain, after = setting.play(before, kind, taken, points, holding)
            gain += setting.stakes[seat] * HELD_SHARE * captures.worths[kind]
            self._steps[plays] = _Step(after, gain)
        return self._steps[plays]
