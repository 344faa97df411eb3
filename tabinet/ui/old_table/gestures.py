"""Turns drags, sweeps and clicks on the cards into changes of the one selection."""

import math
from dataclasses import dataclass
from typing import Protocol

from tabinet.play.selection import Selection
from tabinet.rules import Card
from tabinet.ui.old_table.board import Board
from tabinet.ui.old_table.poses import hand_poses
from tabinet.ui.old_table.sprites import DRAGGED, Pose, Trip
from tabinet.ui.render.geometry import Point, card_box, clamp

_DRAG_THRESHOLD = 8
_SLIP = 40  # A shorter drag is a click with an unsteady hand.
_DELIBERATE = 110  # Only a longer drag lays a card down.
_NEAR_MISS = 30
_SWEEP_INSET = 0.08  # In card widths: a wobble at the edge of a card does not pick its neighbour.


class Listener(Protocol):
    @property
    def uses_quick_capture(self) -> bool: ...

    def select(self, selection: Selection) -> None: ...

    def settle(self, *, quick: bool = False) -> None: ...

    def lay_down(self, card: Card) -> None: ...

    def cancel(self) -> None: ...


@dataclass(slots=True)
class Drag:
    card: Card
    start: Point
    grip: Point  # From the pointer to the card's centre.
    before: Selection
    last: Point
    tilt: float = 0
    has_moved: bool = False
    over: Card | None = None


@dataclass(slots=True)
class Sweep:
    last: Point
    unpicks: Card | None  # Pressed while picked: it is unpicked if the pointer reaches no other card.


class Gestures:
    def __init__(self, board: Board, listener: Listener) -> None:
        self.board, self.listener = board, listener
        self.drag: Drag | None = None
        self.sweep: Sweep | None = None

    @property
    def is_active(self) -> bool:
        return bool(self.drag or self.sweep)

    @property
    def would_lay_down(self) -> bool:
        return bool(self.drag and self.drag.has_moved and self._lays_down(self.drag))

    def homes(self) -> dict[Card, Pose]:
        """The hand cards at rest. The pointer is tested against these, or a lifted card would flicker."""
        board = self.board
        return dict(hand_poses(board.layout, board.game, board.viewer, board.viewer, is_open=True))

    def hand_card_at(self, point: Point) -> Card | None:
        chosen = self.board.choice.card
        if chosen and self.board.layout.played.collidepoint(point):
            return chosen
        hits = [card for card, pose in self.homes().items() if pose.box.inflate(4, 8).collidepoint(point)]
        return hits[-1] if hits and hits[-1] != chosen else None

    def table_card_at(self, point: Point, margin: float = 3) -> Card | None:
        grid = self.board.grid
        reach = card_box(point, grid.width).inflate(2 * margin, 2 * margin)
        return next((card for card, centre in grid.centres.items() if reach.collidepoint(centre)), None)

    def press(self, point: Point) -> None:
        self.abandon()
        choice = self.board.choice
        if card := self.hand_card_at(point):
            pose = self.board.pose_of(card)
            self.drag = Drag(card, point, (pose.x - point[0], pose.y - point[1]), choice, point)
        elif self.board.layout.felt.collidepoint(point):
            card = self.table_card_at(point)
            self.sweep = Sweep(point, card if card in choice.picks else None)
            if card:
                self.listener.select(choice.pick(card))

    def move(self, point: Point) -> None:
        if self.drag:
            self._carry(self.drag, point)
        elif self.sweep:
            self._sweep_to(self.sweep, point)
        else:
            self._hover(point)

    def release(self, point: Point) -> None:
        if self.is_active:
            self.move(point)
        drag, sweep = self.drag, self.sweep
        self.drag = self.sweep = None
        self.board.overrides = {}
        if drag:
            self._drop(drag)
        elif sweep:
            if sweep.unpicks:
                self.listener.select(self.board.choice.unpick(sweep.unpicks))
            self.listener.settle()

    def abandon(self) -> None:
        """End a gesture without its effect: a dragged card goes back."""
        if self.drag:
            self.board.choice = self.drag.before
        self.drag = self.sweep = None
        self.board.overrides = {}

    def update(self, seconds: float) -> None:
        """A dragged card levels out when the pointer rests."""
        if self.drag and abs(self.drag.tilt) > 0.3:
            self.drag.tilt *= math.exp(-9 * seconds)
            self._hold(self.drag)

    def _hover(self, point: Point) -> None:
        card, lifted = self.hand_card_at(point), {}
        if card and card != self.board.choice.card:
            home = self.homes()[card]
            lifted = {card: home._replace(y=home.y - 14)}
        if lifted != self.board.overrides:
            self.board.overrides = lifted
            self.board.arrange(Trip(0.14))

    def _sweep_to(self, sweep: Sweep, point: Point) -> None:
        # A fast pointer jumps, so the way between two reports is walked.
        steps = max(1, round(math.dist(sweep.last, point) / 12))
        (x, y), sweep.last = sweep.last, point
        for step in range(1, steps + 1):
            card = self.table_card_at(
                (x + (point[0] - x) * step / steps, y + (point[1] - y) * step / steps),
                -_SWEEP_INSET * self.board.grid.width,
            )
            if card and card != sweep.unpicks:
                sweep.unpicks = None
                self.listener.select(self.board.choice.pick(card))

    def _carry(self, drag: Drag, point: Point) -> None:
        drag.has_moved |= math.dist(drag.start, point) > _DRAG_THRESHOLD
        if not self.board.app.settings.reduced_motion and drag.has_moved:
            drag.tilt = clamp(drag.tilt - (point[0] - drag.last[0]) * 0.22, -14, 14)
        drag.last = point
        if not drag.has_moved:
            return
        drag.over = self.table_card_at(point) or self.table_card_at(self._centre(drag))
        # The strip previews what a drop would give.
        preview = drag.before.choose(drag.card)
        if drag.over and self.listener.uses_quick_capture:
            preview = preview.with_best_capture(drag.over, self.board.game.table)
        if preview != self.board.choice:
            self.board.choice = preview
        self._hold(drag)

    def _centre(self, drag: Drag) -> Point:
        shrink = self._held_width(drag) / self.board.layout.hand_width
        return drag.last[0] + drag.grip[0] * shrink, drag.last[1] + drag.grip[1] * shrink

    def _held_width(self, drag: Drag) -> float:
        """On its way up the card shrinks toward the table's cards, so that it does not hide them."""
        layout = self.board.layout
        risen = clamp((layout.hand.top - drag.last[1]) / (layout.hand.top - layout.table.bottom))
        width = layout.hand_width * 1.06
        return width + (clamp(self.board.grid.width * 0.85, 76, width) - width) * risen

    def _hold(self, drag: Drag) -> None:
        pose = Pose(*self._centre(drag), round(self._held_width(drag)), round(drag.tilt, 1), 1, DRAGGED)
        self.board.overrides = {drag.card: pose}
        self.board.arrange(special={drag.card: Trip(0)})

    def _lays_down(self, drag: Drag) -> bool:
        layout = self.board.layout
        if layout.slot.collidepoint(drag.last):
            return math.dist(drag.start, drag.last) > _SLIP
        is_near_a_card = any(
            self.table_card_at(point, _NEAR_MISS) for point in (drag.last, self._centre(drag))
        )
        is_deliberate = math.dist(drag.start, drag.last) > _DELIBERATE and not drag.before.picks
        return layout.felt.collidepoint(drag.last) and is_deliberate and not is_near_a_card

    def _drop(self, drag: Drag) -> None:
        board, listener = self.board, self.listener
        previewed, board.choice = board.choice, drag.before
        chosen, was_chosen = drag.before.choose(drag.card), drag.before.card == drag.card
        if math.dist(drag.start, drag.last) <= _SLIP:
            listener.select(drag.before.choose(None) if was_chosen else chosen)
            listener.settle()
        elif drag.over:
            is_quick = listener.uses_quick_capture and drag.over in previewed.picks
            listener.select(previewed if is_quick else chosen.pick(drag.over))
            listener.settle(quick=is_quick)
        elif self._lays_down(drag):
            if board.layout.felt.collidepoint(drag.last):
                board.grid.wishes = {drag.card: self._centre(drag)}
            listener.lay_down(drag.card)
        elif drag.last[1] < board.layout.hand.top:
            listener.select(chosen)
            listener.settle()
        else:
            listener.cancel()
