"""A `Change` on the learner's strip: the pips of a number, and some that leave it or join it.

No pip has a number before she has answered, so the counting is hers.
"""

import math
from collections.abc import Sequence

from tabinet.learning.changes import Change
from tabinet.learning.fading import Help
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import Point, box_at, clamp, thrown
from tabinet.ui.render.theme import BLUE, CREAM, INK, ORANGE, WHITE, Colour, mix
from tabinet.ui.table.board import Board

# In seconds. The first number is laid out quickly and stays a while. The step is slow enough to count.
_EACH_OF_THE_START, _PAUSE, _EACH_OF_THE_STEP, _FLIGHT = 0.07, 1.0, 0.4, 0.5
_HEIGHT_OF_A_HOP = 46
_PALE = mix(BLUE, CREAM, 0.62)


class ChangingPips:
    def __init__(self, board: Board, change: Change) -> None:
        self.change = change
        self._board = board
        self._seconds = 0.0

    @property
    def is_moving(self) -> bool:
        return self._share_of_step(self.change.step.value - 1) < 1

    def advance(self, seconds: float) -> bool:
        """Says whether a pip of the step arrived."""
        options, arrived = self._board.options, self._arrived
        if options.help is not Help.PIPS or options.reduced_motion or self.change.tried:
            self._seconds = math.inf
            return False
        self._seconds += seconds
        return self._arrived > arrived

    def draw(self, canvas: Canvas, centres: Sequence[Point], size: float) -> None:
        """What lies on the strip. A pip that has left is crossed out, as in a school book."""
        change = self.change
        for place, centre in enumerate(centres):
            share = self._share_of_step(self._in_step(place))
            if change.is_taken_away and share > 0:
                canvas.badge(change.start.card.suit, centre, size, _PALE)
                canvas.icon("cancel", centre, size * 1.1, INK)
            elif (self._share_of_start(place) if place < change.start.value else share) < 1:
                continue
            elif place < change.counted:
                canvas.disc(centre, size, self._colour(place))
                canvas.text(str(place + 1), box_at(centre, size, size), size * 0.54, WHITE, bold=True)
            else:
                canvas.badge(self._suit(place), centre, size, self._colour(place))

    def draw_hops(self, canvas: Canvas, centres: Sequence[Point], size: float) -> None:
        """Pips come from their cards. Those that are taken away fly to the card that takes them."""
        change = self.change
        start, step = (self._board.pose_of(term.card).centre for term in (change.start, change.step))
        for place, centre in enumerate(centres):
            if place < change.start.value and 0 < (share := self._share_of_start(place)) < 1:
                at = thrown(start, centre, share, _HEIGHT_OF_A_HOP)
                canvas.badge(self._suit(place), at, size, self._colour(place))
            elif 0 < (share := self._share_of_step(self._in_step(place))) < 1:
                way, colour = ((centre, step), BLUE) if change.is_taken_away else ((step, centre), ORANGE)
                canvas.badge(self._suit(place), thrown(*way, share, _HEIGHT_OF_A_HOP), size, colour)

    def _suit(self, place: int) -> str:
        return (self.change.start if place < self.change.start.value else self.change.step).card.suit

    def _colour(self, place: int) -> Colour:
        """As the frames of the cards: the first picked card is blue, and the second orange."""
        return ORANGE if self.change.is_taken_away or place >= self.change.start.value else BLUE

    def _in_step(self, place: int) -> int:
        """When the pip at this place moves, from 0. The last leaves first. Beyond the step, it never does."""
        change = self.change
        turn = change.start.value - 1 - place if change.is_taken_away else place - change.start.value
        return turn if turn >= 0 else change.step.value

    @property
    def _arrived(self) -> int:
        return sum(self._share_of_step(turn) == 1 for turn in range(self.change.step.value))

    def _share_of_start(self, place: int) -> float:
        return clamp((self._seconds - place * _EACH_OF_THE_START) / _FLIGHT)

    def _share_of_step(self, turn: int) -> float:
        if turn >= self.change.step.value:
            return 0
        sets_off = self.change.start.value * _EACH_OF_THE_START + _FLIGHT + _PAUSE + turn * _EACH_OF_THE_STEP
        return clamp((self._seconds - sets_off) / _FLIGHT)
