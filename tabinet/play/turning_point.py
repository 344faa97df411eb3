"""A moment of a finished deal, set up again for the seat that played it. Nothing here is stored."""

from collections.abc import Sequence

from tabinet.learning.coaching.remarks import Remark
from tabinet.play.events import Event, move_events
from tabinet.play.sight import Sight
from tabinet.play.sitting import Sitting
from tabinet.rules import Move, View


class TurningPoint:
    def __init__(self, sitting: Sitting, move: int) -> None:
        """`move` counts from 0 in the deal's moves."""
        self._sitting, self._move = sitting, move
        self._before = self._game = sitting.games[move]
        self.seat = self._before.turn
        self.solution: Move | None = None

    @property
    def view(self) -> View:
        """What the seat could see then."""
        return self._before.view(self.seat)

    @property
    def sight(self) -> Sight:
        return Sight.of(self._game, [self.seat])

    def answer(self, remark: Remark) -> Sequence[Event]:
        """Play the move that the coach has judged, if it is good enough. Otherwise nothing happens."""
        if not remark.is_right:
            return ()
        self.solution = remark.verdict.played
        self._game = self._before.apply(self.solution)
        return move_events(self._before, self._game)

    @property
    def can_play_on(self) -> bool:
        return self.solution is not None and not self._game.is_over

    def played_on(self) -> Sitting:
        """A new game that goes on from the solution."""
        assert self.solution
        sitting = self._sitting.played_on_from(self._move)
        sitting.play(self.solution)
        return sitting
