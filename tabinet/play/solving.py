"""Playing out a last-hand puzzle against the Fox, as often as the solver likes."""

from collections.abc import Callable, Mapping, Sequence

from tabinet.opponents.thinker import Thinker
from tabinet.play.deal import Deal
from tabinet.play.events import Event, Helped
from tabinet.play.last_hands import LastHand, last_hand_hints
from tabinet.play.scoreboard import Scoreboard
from tabinet.play.sitting import Player, Sitting


class Solving:
    def __init__(
        self,
        puzzle: LastHand,
        person: Player,
        thinker: Thinker,
        listener: Callable[[Sequence[Event]], object],
    ) -> None:
        self.puzzle = puzzle
        self._person, self._thinker, self._listener = person, thinker, listener
        self._was_helped = False  # In any try: a hint is not forgotten by starting again.
        self.deal = self._new_deal()

    def start_again(self) -> None:
        self.deal.stop()
        self.deal = self._new_deal()

    @property
    def is_won(self) -> bool:
        return Scoreboard.of(self.deal.sitting).winner == 0

    @property
    def earns_star(self) -> bool:
        return self.is_won and not self._was_helped

    def counted_in(self, stars: Mapping[int, int]) -> dict[int, int]:
        """The stars by grade, with this puzzle's if it earns one."""
        grade = self.puzzle.grade
        return {**stars, grade: stars.get(grade, 0) + 1} if self.earns_star else dict(stars)

    def _new_deal(self) -> Deal:
        sitting = Sitting((self._person, Player(level="master")), [self.puzzle.game])
        deal = Deal(sitting, self._thinker)
        deal.hints = lambda _view: last_hand_hints(sitting.game)
        deal.listeners.append(self._hear)
        return deal

    def _hear(self, events: Sequence[Event]) -> None:
        if isinstance(events[0], Helped):
            self._was_helped = True
        else:
            self._listener(events)
