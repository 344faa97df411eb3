"""Playing out a last-hand puzzle against the Fox, as often as the solver likes."""

from collections.abc import Callable, Sequence

from tabinet.learning.attempts import Attempt, Effort
from tabinet.learning.endgame_stars import endgame_star
from tabinet.learning.hints import Hint
from tabinet.play.adviser import next_step, refusal
from tabinet.play.deal import Deal
from tabinet.play.events import Event, Helped, Listener, Over
from tabinet.play.last_hands import LastHand, last_hand_hints
from tabinet.play.scoreboard import Scoreboard
from tabinet.play.seats import Thinker
from tabinet.play.sitting import Player, Sitting
from tabinet.resources.lines import Line
from tabinet.rules import Move


class Solving:
    def __init__(
        self,
        puzzle: LastHand,
        person: Player,
        thinker: Thinker,
        listener: Listener,
        log: Callable[[list[Attempt]], object],
    ) -> None:
        self.puzzle = puzzle
        self._person, self._thinker, self._listener, self._log = person, thinker, listener, log
        self._is_unaided_first_try = True
        self.deal = self._new_deal()

    def start_again(self) -> None:
        self._is_unaided_first_try &= not self.deal.sitting.cursor
        self.deal.stop()
        self.deal = self._new_deal()

    def offer(self, move: Move, effort: Effort) -> Line | None:
        """Plays the move, or returns what is wrong with it."""
        if line := refusal(self.deal.view, move):
            return line
        self.deal.propose(move, effort)
        self.deal.poll()
        return None

    def next_hint(self) -> Hint:
        return next_step(self.deal, last_hand_hints(self.deal.sitting.game))

    @property
    def is_won(self) -> bool:
        return Scoreboard.of(self.deal.sitting).winner == 0

    @property
    def earns_star(self) -> bool:
        return self.is_won and self._is_unaided_first_try

    def _new_deal(self) -> Deal:
        sitting = Sitting((self._person, Player(level="master")), [self.puzzle.game])
        deal = Deal(sitting, self._thinker)
        deal.listeners.append(self._hear)
        return deal

    def _hear(self, events: Sequence[Event]) -> None:
        if isinstance(events[0], Helped):
            self._is_unaided_first_try = False
        else:
            self._listener(events)
        if Over() in events and self.earns_star:
            self._log([endgame_star(self.puzzle.grade)])
