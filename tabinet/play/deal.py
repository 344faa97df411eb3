"""Runs one deal: asks each seat for its move, plays it, and tells the listeners what happened."""

from collections.abc import Sequence
from dataclasses import replace

from tabinet.learning.attempts import Effort
from tabinet.play.events import OPENING, Event, Helped, Jumped, Listener, Revealed, move_events
from tabinet.play.seats import Computer, Person, Seat, Thinker
from tabinet.play.sight import Sight
from tabinet.play.sitting import Sitting
from tabinet.rules import Move, View
from tabinet.rules.legality import must_keep


class Deal:
    """Nothing happens between calls. The caller sets the pace, by polling when it is ready for a move."""

    def __init__(self, sitting: Sitting, thinker: Thinker) -> None:
        self.sitting = sitting
        players = [sitting.player_at(seat) for seat in range(len(sitting.players))]
        self.seats: list[Seat] = [
            Computer(thinker, player.level, sitting.id) if player.level else Person() for player in players
        ]
        self.here = sitting.people_here
        self.listeners: list[Listener] = []
        self.is_held = False  # Nobody moves, while the people vote on an undo.
        self._revealed: int | None = None  # The seat for which the curtain is lifted.

    # What the screen may show.

    @property
    def has_curtain(self) -> bool:
        return len(self.here) > 1 and not self.sitting.open_hands

    @property
    def sight(self) -> Sight:
        shown = [seat for seat in self.here if seat == self._revealed or not self.has_curtain]
        return Sight.of(self.sitting.game, shown)

    @property
    def is_over(self) -> bool:
        return self.sitting.game.is_over

    @property
    def view(self) -> View:
        """That of the seat to move."""
        return self.sitting.game.view(self.sitting.game.turn)

    @property
    def _is_turn_here(self) -> bool:
        return self.sitting.game.turn in self.here and not self.is_over

    @property
    def is_curtained(self) -> bool:
        """The next person has to lift the curtain."""
        return self._is_turn_here and self.has_curtain and self._revealed is None

    @property
    def awaits_person(self) -> bool:
        """Someone at this screen has a move to choose."""
        return self._is_turn_here and not (self.is_curtained or self.is_held or must_keep(self.view))

    # Turns.

    def start(self) -> None:
        self._changed(OPENING if self.sitting.cursor == 0 else [Jumped()])

    def stop(self) -> None:
        for seat in self.seats:
            seat.cancel()

    def poll(self) -> bool:
        """Play the move of the seat whose turn it is, if it has one. Says whether it had."""
        sitting, before = self.sitting, self.sitting.game
        is_waiting = self.is_over or self.is_curtained or self.is_held
        answer = None if is_waiting else self.seats[before.turn].poll()
        if answer is None:
            return False
        effort = answer.effort and replace(
            answer.effort, hints=sitting.hints_taken, undone=sitting.was_answered or sitting.repeated
        )
        sitting.play(answer.move)
        self._changed(move_events(before, sitting.game, effort))
        return True

    def propose(self, move: Move, effort: Effort) -> None:
        """The legal move of the person whose turn it is, which the next poll plays."""
        seat = self.seats[self.sitting.game.turn]
        if not isinstance(seat, Person) or self.is_curtained:
            raise ValueError("no person is being asked for a move")
        seat.give(move, effort)

    def lift_curtain(self) -> None:
        if self.is_curtained:
            self._revealed = self.sitting.game.turn
            self._announce([Revealed(self._revealed)])

    def undo(self) -> None:
        if self.sitting.can_undo:
            self.sitting.undo()
            self._changed([Jumped()])

    def redo(self) -> None:
        sitting, start = self.sitting, self.sitting.cursor
        if sitting.can_redo:
            sitting.redo()
            moves = zip(sitting.games[start : sitting.cursor], sitting.games[start + 1 :], strict=False)
            self._changed([event for before, after in moves for event in move_events(before, after)])

    def note_help(self, steps: int) -> None:
        self.sitting.note_hint(steps)
        self._announce([Helped(self.sitting.game.turn)])

    def _changed(self, events: Sequence[Event]) -> None:
        """The next seat is asked at once, so that a computer thinks while the last move is being shown."""
        self._revealed = None
        self.stop()
        if not self.is_over:
            self.seats[self.sitting.game.turn].ask(self.view)
        self._announce(events)

    def _announce(self, events: Sequence[Event]) -> None:
        for listener in self.listeners:
            listener(events)
