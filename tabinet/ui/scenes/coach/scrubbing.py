"""A track with a knob to drag through a deal, and the base of the scenes that have one."""

from collections.abc import Sequence

import pygame
from pygame import FRect

from tabinet.resources.texts import _
from tabinet.ui.parts import Part, Touch
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import Point, box_at, clamp
from tabinet.ui.render.theme import CREAM, GOLD, INK, MOSS, PINE, Colour
from tabinet.ui.scenes.coach.stepping import SteppingScene

_MARGIN = 20
_PULL = 9  # A press this close to a stop is meant for it.


class Track(Part):
    """A place on it is a number of moves made, so a move's mark stands where that move is due."""

    def __init__(self, moves: int, shown: int, stops: Sequence[int] = ()) -> None:
        super().__init__(name="timeline", grow=1)
        self.role = "progress"
        self.label = _("Moves played: {number} of {count}").format(number=shown, count=moves)
        self.moves, self.shown, self.stops = moves, shown, stops

    def x(self, moves: int) -> float:
        return self.box.x + _MARGIN + (self.box.w - 2 * _MARGIN) * moves / max(1, self.moves)

    def moves_at(self, x: float) -> int:
        return round(self.moves * clamp((x - self.x(0)) / (self.box.w - 2 * _MARGIN)))

    def stop_at(self, x: float) -> int | None:
        nearest = min(self.stops, key=lambda move: abs(self.x(move) - x), default=None)
        return nearest if nearest is not None and abs(self.x(nearest) - x) <= _PULL else None

    def draw(self, canvas: Canvas, touch: Touch) -> None:
        y = self.box.y + 29
        canvas.panel(self.box, PINE, 14)
        for moves, colour in self._bars():
            canvas.block(FRect(self.x(0), y - 3, self.x(moves) - self.x(0), 6), colour)
        self._draw_marks(canvas, y)
        canvas.panel(box_at((self.x(self.shown), y + 3), 14, 26), INK, 7)
        canvas.panel(box_at((self.x(self.shown), y + 3), 10, 22), GOLD, 5)

    def _bars(self) -> list[tuple[int, Colour]]:
        return [(self.moves, MOSS), (self.shown, GOLD)]

    def _draw_marks(self, canvas: Canvas, y: float) -> None:
        for move in self.stops:
            canvas.icon("diamond", (self.x(move), y - 16), 18, CREAM)


class ScrubbingScene(SteppingScene):
    """Page Up and Page Down jump between the track's stops."""

    track: Track  # A subclass makes it with its controls.
    _held_at: int | None = None  # The place on the track that the pointer holds.

    def press(self, point: Point) -> None:
        if self.track.box.collidepoint(point):
            self._held_at, stop = self.track.moves_at(point[0]), self.track.stop_at(point[0])
            self.go_to(self._held_at if stop is None else stop)
        else:
            super().press(point)

    def point(self, point: Point) -> None:
        if self._held_at is None:
            super().point(point)
        elif (moves := self.track.moves_at(point[0])) != self._held_at:
            self._held_at = moves
            self.go_to(moves)

    def release(self, point: Point) -> None:
        self._held_at = None
        super().release(point)

    def interrupt(self) -> None:
        self._held_at = None
        super().interrupt()

    def key(self, key: int, modifiers: int) -> None:
        if key == pygame.K_PAGEDOWN:
            self.go_to(min((move for move in self.track.stops if move > self.shown), default=self.last))
        elif key == pygame.K_PAGEUP:
            self.go_to(max((move for move in self.track.stops if move < self.shown), default=0))
        else:
            super().key(key, modifiers)
