"""The sounds, flying points and reactions that go with each step."""

from collections.abc import Callable

from tabinet.resources.texts import _
from tabinet.rules import COWS
from tabinet.ui.render.geometry import box_at
from tabinet.ui.table.board import Board
from tabinet.ui.table.effects import Banner, Confetti, Effects, Points
from tabinet.ui.table.poses import pile_of
from tabinet.ui.table.reactions import OpponentReactions
from tabinet.ui.table.scoreboard import score_centre
from tabinet.ui.table.steps import StepKind, TableStep

_SOUNDS = {StepKind.LAID: "place", StepKind.PLAYED: "place", StepKind.LIFTED: "lift"}
_POINTS_SECONDS, _UNTIL_CARDS_LAND = 0.8, 0.3


class StepEffects:
    def __init__(self, board: Board, play_sound: Callable[[str], object]) -> None:
        self.effects, self.reactions = Effects(), OpponentReactions()
        self._board, self._play_sound = board, play_sound
        self._scores = board.sight.scores

    def begin(self, step: TableStep, seconds: float) -> None:
        options, sight = self._board.options, step.sight
        if step.kind in (StepKind.TAKEN, StepKind.LEFTOVERS):
            self._play_sound("cow" if set(COWS) & set(step.cards) else "capture")
        elif step.kind is StepKind.TABLA and step.seat is not None:
            self._announce_tabla(step.seat, seconds)
        elif step.kind in _SOUNDS and not (step.is_built_here and step.selection):
            self._play_sound(_SOUNDS[step.kind])
        scores, self._scores = self._scores, sight.scores
        if options.seating:
            self.reactions.react(step, options.seating, may_speak=options.chatter)
            is_scoring = step.kind in (StepKind.TAKEN, StepKind.LEFTOVERS) and options.shows_score
            if is_scoring or step.kind in (StepKind.TABLA, StepKind.LIFTED):
                for side, (old, new) in enumerate(zip(scores, self._scores, strict=True)):
                    if new != old:
                        self._fly_points(side, new - old)

    def _announce_tabla(self, seat: int, seconds: float) -> None:
        board, centre = self._board, self._board.layout.table.center
        seating, is_still = board.options.seating, board.options.reduced_motion
        is_ours = not seating or seating.sides[board.sight.side_of(seat)].is_ours
        self._play_sound("tabla" if is_ours else "place")
        maker = seating.sitters[seat] if seating else None
        self.effects.add(Banner(seconds + 0.2, _("Tablă!"), maker, centre, is_ours, is_still))
        if is_ours and not is_still:
            self.effects.add(Confetti(seconds + 0.6, box_at((centre[0], centre[1] - 70), 520, 30), 60))

    def _fly_points(self, side: int, amount: int) -> None:
        """A gain goes from the pile to the score. A loss rises off the pile that it belonged to."""
        board = self._board
        x, y = start = pile_of(board.layout, side, board.bottom)
        goal = score_centre(board, side) if amount > 0 and board.options.shows_score else (x, y - 56)
        end = start if board.options.reduced_motion else goal
        seconds = _POINTS_SECONDS * (1 if amount > 0 else 1.6)
        self.effects.add(Points(seconds, amount, start, end, age=-_UNTIL_CARDS_LAND))
