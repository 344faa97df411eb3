"""The hand that shows what to do next, for a child who cannot read."""

import math
from collections.abc import Iterable, Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from tabinet.rules import Card, Move
from tabinet.rules.adding import capture_sums
from tabinet.ui.art.pictures import HAND_TIP
from tabinet.ui.parts import Part
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import Point, between, box_at, clamp, ease
from tabinet.ui.render.theme import GOLD, INK

if TYPE_CHECKING:  # The first picture may have the hand, but needs no table.
    from tabinet.ui.table.board import Board
    from tabinet.ui.table.sprites import Pose

CARD = "card:"  # Each card has a part, named like "card:9H".
_REPEATS = 3  # Then the hand rests, so that an idle screen is not redrawn.
_TAP_SECONDS, _DRAG_SECONDS = 1.1, 2.4
_HEIGHT = 92


class Gesture(NamedTuple):
    """A tap at `start`, or a drag of `card` from there to `end`."""

    start: Point
    end: Point | None = None
    card: Card | None = None
    names: tuple[str, ...] = ()  # Of the parts that it touches, for a screen reader.


def tap_on(part: Part) -> Gesture:
    """Toward the corner, where the hand hides neither the icon nor the label."""
    box = part.box
    spot = box.right - min(box.w * 0.14, 30), box.y + box.h * (0.55 if box.h < 60 else 0.3)
    return Gesture(spot, names=(part.name,))


def tap_named(parts: Iterable[Part], name: str) -> Gesture | None:
    return next((tap_on(part) for part in parts if part.name == name), None)


def _below_the_value(pose: "Pose") -> Point:
    return pose.x, pose.y + pose.width * 0.04


def tap_on_card(board: "Board", card: Card) -> Gesture:
    return Gesture(_below_the_value(board.pose_of(card)), names=(f"{CARD}{card}",))


def _in_order(board: "Board", move: Move) -> Sequence[Card]:
    """Number cards go pair by pair, as they lie, since the first of a pair is where counting starts."""
    sight = board.sight
    pairs = capture_sums(move, sight.rules) if sight.rules.families else ()
    return [card for pair in pairs for card in sight.table if card in pair.cards] or move.taken


def gesture_toward(board: "Board", parts: Sequence[Part], move: Move) -> Gesture | None:
    """The next thing to do for this move, whatever has been picked so far. It never shows a wrong card."""
    tap = partial(tap_named, parts)
    choice, card = board.choice, move.card
    if card is None:
        return tap("keep" if move.keeps else "refuse")
    if set(choice.picks) - set(move.taken):
        return tap("cancel")
    wanted = [tap_on_card(board, other) for other in _in_order(board, move) if other not in choice.picks]
    free = board.grid.free_near(board.layout.table.center)
    if choice.card == card:
        return wanted[0] if wanted else tap("take") if move.taken else tap("lay_down")
    home, names = _below_the_value(board.homes()[card]), (f"{CARD}{card}",)
    if not move.taken:
        return Gesture(home, free, card, names)
    return Gesture(home, wanted[0].start, card, names) if wanted else Gesture(home, names=names)


class Guide:
    def __init__(self) -> None:
        self.is_still = False  # For reduced motion.
        self._gesture: Gesture | None = None
        self._age = 0.0  # Negative while the hand waits to appear.

    @property
    def shown(self) -> Gesture | None:
        return self._gesture if self._age >= 0 else None

    def aim(self, gesture: Gesture | None, wait: float = 0) -> None:
        """Show this gesture after a wait. Aiming at the same one again can only shorten the wait."""
        self._age = max(self._age, -wait) if gesture == self._gesture else -wait
        self._gesture = gesture

    def advance(self, seconds: float) -> bool:
        """Says whether the picture changed."""
        was_shown, was_moving = self.shown, self._phase is not None
        self._age += seconds
        return was_moving or self.shown != was_shown

    @property
    def _phase(self) -> float | None:
        """How far the gesture has come, from 0 to 1. None while the hand is still."""
        if not self.shown or self.is_still:
            return None
        done = self._age / (_DRAG_SECONDS if self.shown.end else _TAP_SECONDS)
        return done % 1 if done < _REPEATS else None

    def draw(self, canvas: Canvas) -> None:
        if not (gesture := self.shown):
            return
        phase, tip = self._phase, gesture.start
        if gesture.end:
            _draw_trail(canvas, gesture.start, gesture.end)
        if phase is None:
            _draw_ripple(canvas, tip, 34)
        elif gesture.end and gesture.card:
            there, back = ease((phase - 0.15) / 0.55), ease((phase - 0.82) / 0.18)
            tip = between(gesture.start, gesture.end, there - back)
            if 0.1 < phase < 0.82:
                ghost = canvas.cards.still(gesture.card, 96).copy()
                ghost.set_alpha(215)
                canvas.image(ghost, tip)
        else:
            lift = 22 * math.sin(math.pi * clamp(phase / 0.6))
            if phase > 0.6:
                _draw_ripple(canvas, tip, 24 + 110 * (phase - 0.6))
            tip = (tip[0] + lift * 0.4, tip[1] + lift)
        canvas.picture("hand", tip, _HEIGHT, HAND_TIP)


def _draw_ripple(canvas: Canvas, centre: Point, size: float) -> None:
    size = round(size / 4) * 4  # Each size is a cached drawing.
    canvas.ring(box_at(centre, size + 4, size + 4), INK, size, 9)
    canvas.ring(box_at(centre, size, size), GOLD, size, 5)


def _draw_trail(canvas: Canvas, start: Point, end: Point) -> None:
    """Growing dots, which show the drag when the hand is still."""
    dots = max(2, round(math.dist(start, end) / 34))
    for index in range(1, dots):
        centre, size = between(start, end, index / dots), 8 + round(8 * index / dots)
        canvas.disc(centre, size + 4, INK)
        canvas.disc(centre, size, GOLD)
    _draw_ripple(canvas, end, 48)
