"""Turns drags, sweeps and clicks on the cards into changes of the one selection."""

import math
from dataclasses import dataclass
from typing import Protocol

from pygame import FRect

from tabinet.play.selection import Selection
from tabinet.rules import Card
from tabinet.ui.render.geometry import Point, between, card_box, clamp
from tabinet.ui.table.board import Board
from tabinet.ui.table.sprites import DRAGGED, Pose, Trip
from tabinet.ui.table.tapping import DOUBLE_CLICK_SECONDS

_DRAG_THRESHOLD = 8
_SLIP = 40  # A shorter drag is a click with an unsteady hand.
_STEADY, _RESTING_SECONDS = 14, 0.4  # A card held this still, for this long, picks the card beneath.
_WAITING_SECONDS = 0.8  # A card held over a free place for this long is meant to lie there.
_SEEING_THE_TURN = 0.6  # A card that was lifted while others played is not laid down sooner.
_LONGEST_HOLD_UP = 1.2  # Play waits for a carried card. If that rests so long, it goes back to the hand.
_LEAST_OVERLAP = 0.07  # Of a table card's area.
# In card widths.
_DELIBERATE = 0.75  # Only a longer drag lays a card down.
_NEAR_MISS = 0.3
_CLEAR_OF_CARDS = 0.2  # A click between two cards was meant for one of them.
_SWEEP_INSET = 0.08  # A wobble at the edge of a card does not pick its neighbour.


class GestureListener(Protocol):
    @property
    def awaits_move(self) -> bool: ...

    def select(self, selection: Selection) -> None: ...

    def settle(self, *, quick: bool = False) -> None: ...

    def lay_down(self, card: Card | None = None, at: Point | None = None) -> None: ...

    def show_how_to_lay_down(self) -> None: ...

    def cancel(self) -> None: ...


@dataclass(slots=True)
class Drag:
    card: Card
    start: Point
    grip: Point  # From the pointer to the card's centre, in card widths.
    before: Selection
    last: Point
    rests_at: Point
    rested: float = 0
    tilt: float = 0
    has_moved: bool = False
    is_second_click: bool = False  # Of a double click.
    over: Card | None = None
    own_turn_for: float = math.inf  # Seconds.
    has_shown_landing: bool = False  # In the last frame.


@dataclass(slots=True)
class Sweep:
    start: Point
    last: Point
    unpicks: Card | None  # Pressed while picked: it is unpicked if the pointer reaches no other card.
    picks_before: tuple[Card, ...]


class Gestures:
    def __init__(self, board: Board, listener: GestureListener) -> None:
        self.board, self.listener = board, listener
        self.drag: Drag | None = None
        self.sweep: Sweep | None = None
        self._clicked_at: Point | None = None
        self._since_click = 0.0

    @property
    def is_active(self) -> bool:
        return bool(self.drag or self.sweep)

    @property
    def landing(self) -> Point | None:
        """The free place in which the carried card would be laid down, if it were dropped now."""
        drag = self.drag
        return self.board.grid.free_near(self._held(drag).center) if drag and self._lays_down(drag) else None

    def hand_card_at(self, point: Point) -> Card | None:
        board, choice = self.board, self.board.choice
        if choice.card and board.pose_of(choice.card).box.collidepoint(point) and choice.picks:
            return choice.card
        boxes = {card: pose.box.inflate(4, 8) for card, pose in board.homes().items()}
        if choice.card in boxes and choice.picks:
            del boxes[choice.card]
        elif choice.card in boxes:
            boxes[choice.card].union_ip(board.pose_of(choice.card).box)
        return next((card for card, box in reversed(boxes.items()) if box.collidepoint(point)), None)

    def table_card_at(self, point: Point, margin: float = 3) -> Card | None:
        grid = self.board.grid
        reach = card_box(point, grid.width).inflate(2 * margin, 2 * margin)
        return next((card for card, centre in grid.centres.items() if reach.collidepoint(centre)), None)

    def press(self, point: Point) -> None:
        self.abandon()
        choice = self.board.choice
        # Many people click everything twice, and the second click would undo the first.
        is_same_place = self._clicked_at is not None and math.dist(self._clicked_at, point) <= _STEADY
        is_second_click = is_same_place and self._since_click < DOUBLE_CLICK_SECONDS
        if card := self.hand_card_at(point):
            pose = self.board.pose_of(card)
            grip = (pose.x - point[0]) / pose.width, (pose.y - point[1]) / pose.width
            self.drag = Drag(card, point, grip, choice, point, point, is_second_click=is_second_click)
        elif self.listener.awaits_move and self.board.layout.felt.collidepoint(point) and not is_second_click:
            card = self.table_card_at(point)
            self.sweep = Sweep(point, point, card if card in choice.picks else None, choice.picks)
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
        if not (gesture := self.drag or self.sweep):
            return
        self.move(point)
        is_click = math.dist(gesture.start, point) <= _SLIP
        if isinstance(gesture, Sweep):
            self._end_sweep(gesture)
        elif is_click and gesture.is_second_click:
            self.abandon()
            return
        else:
            self._drop(gesture)
        self._clicked_at, self._since_click = point if is_click else None, 0

    def abandon(self) -> None:
        """End a gesture without its effect: a carried card goes back."""
        if self.drag:
            self.board.choice = self.drag.before
        self._let_go()

    def update(self, seconds: float) -> bool:
        """While the pointer rests, a carried card levels out and picks the one beneath.

        Says whether the picture changed.
        """
        self._since_click += seconds
        if not (drag := self.drag):
            return False
        before = drag.over, self.landing
        drag.own_turn_for = drag.own_turn_for + seconds if self.listener.awaits_move else 0
        if not drag.has_moved:
            return False
        if self.board.waits_for_drop and drag.rested >= _LONGEST_HOLD_UP:
            self._let_go()
            self.board.arrange()
            return True
        if self._target(drag) != drag.over:  # The turn has come while the card was held still.
            drag.rested = 0
            self._carry(drag, drag.last)
        if abs(drag.tilt) > 0.3:
            drag.tilt *= math.exp(-9 * seconds)
            self._hold(drag)
        drag.rested += seconds
        drag.has_shown_landing = self.landing is not None
        choice = self.board.choice
        if drag.rested < _RESTING_SECONDS or not drag.over or drag.over in choice.picks:
            return (drag.over, self.landing) != before
        if self.board.options.quick_capture or not choice.could_take(drag.over):
            return False
        self.listener.select(choice.pick(drag.over))
        return True

    def _let_go(self) -> None:
        self.drag = self.sweep = self.board.preview = None
        self.board.overrides = {}

    def _hover(self, point: Point) -> None:
        board, card = self.board, self.hand_card_at(point)
        home = board.homes()[card] if card and card != board.choice.card else None
        lifted = {card: home._replace(y=home.y - home.width * 0.08)} if card and home else {}
        if lifted != board.overrides:
            board.overrides = dict(lifted.items())
            board.arrange(Trip(0.14))

    def _sweep_to(self, sweep: Sweep, point: Point) -> None:
        # A fast pointer jumps, so the way between two reports is walked.
        steps = max(1, round(math.dist(sweep.last, point) / 12))
        start, sweep.last = sweep.last, point
        inset = _SWEEP_INSET * self.board.grid.width
        for step in range(1, steps + 1):
            card = self.table_card_at(between(start, point, step / steps), -inset)
            if card and card != sweep.unpicks:
                sweep.unpicks = None
                self.listener.select(self.board.choice.pick(card))

    def _end_sweep(self, sweep: Sweep) -> None:
        self._let_go()
        choice = self.board.choice
        is_clear = not self.table_card_at(sweep.start, _CLEAR_OF_CARDS * self.board.grid.width)
        if sweep.unpicks:
            self.listener.select(choice.unpick(sweep.unpicks))
        elif choice.card and not choice.picks and is_clear and math.dist(sweep.start, sweep.last) <= _SLIP:
            self.listener.show_how_to_lay_down()  # Such a click also hurries, so it plays no card.
            return
        # Where one tap is the answer, it is so on a card that was picked for her too.
        if self.board.options.is_one_tap or len(choice.picks) > len(sweep.picks_before):
            self.listener.settle()

    def _carry(self, drag: Drag, point: Point) -> None:
        board = self.board
        drag.has_moved |= math.dist(drag.start, point) > _DRAG_THRESHOLD
        if not board.options.reduced_motion and drag.has_moved:
            drag.tilt = clamp(drag.tilt - (point[0] - drag.last[0]) * 0.22, -14, 14)
        drag.last = point
        if math.dist(drag.rests_at, point) > _STEADY:
            drag.rests_at, drag.rested = point, 0
        if not drag.has_moved:
            return
        if board.choice.card != drag.card:
            board.choice = board.choice.choose(drag.card)
        over = self._target(drag)
        if over != drag.over:
            drag.over, board.preview = over, self._dropped_on(over) if over else None
        self._hold(drag)

    def _target(self, drag: Drag) -> Card | None:
        """The table card that the carried one covers most."""
        board, grid, held = self.board, self.board.grid, self._held(drag)
        if not self.listener.awaits_move or math.dist(drag.start, drag.last) <= _SLIP:
            return None
        # A card that can take nothing is being laid down, even if it touches a neighbour.
        # A learner, though, may be trying a wrong sum.
        takes_nothing = not (board.options.is_learner or board.choice.picks or self._can_take(drag.card))
        if takes_nothing and board.options.may_lay_down and grid.is_free_at(held.center):
            return None
        overlaps = {card: held.clip(grid.box_of(card)) for card in grid.centres}
        shares = {card: part.w * part.h / (1.4 * grid.width**2) for card, part in overlaps.items() if part}
        # Among small cards several are covered whole, and the one under the middle is meant.
        best = max(shares, key=lambda c: (shares[c], -math.dist(grid.centres[c], held.center)), default=None)
        return best if best and shares[best] >= _LEAST_OVERLAP else None

    def _can_take(self, card: Card) -> bool:
        return self.board.choice.choose(card).can_take

    def _dropped_on(self, card: Card) -> Selection:
        board = self.board
        if board.options.quick_capture:
            return board.choice.with_best_capture(card, board.sight.table)
        return board.choice.pick(card).on(board.sight.table)

    def _held(self, drag: Drag) -> FRect:
        """On its way to the table the card shrinks, so that it does not hide what lies there.

        It also slides under the pointer, so that whoever aims with the one aims with the other too.
        """
        board = self.board
        home, table = board.homes()[drag.card], board.layout.table
        nearness = 1 if drag.before.picks and drag.before.card == drag.card else _nearness(drag, table)
        width = round(home.width + (board.played_width - home.width) * nearness)
        reach = width * (1 - nearness)
        return card_box((drag.last[0] + drag.grip[0] * reach, drag.last[1] + drag.grip[1] * reach), width)

    def _hold(self, drag: Drag) -> None:
        held = self._held(drag)
        self.board.overrides = {drag.card: Pose(*held.center, held.w, round(drag.tilt, 1), 1, DRAGGED)}
        self.board.arrange(special={drag.card: Trip(0)})

    def _lays_down(self, drag: Drag) -> bool:
        board, held = self.board, self._held(drag)
        options, grid, travelled = board.options, board.grid, math.dist(drag.start, drag.last)
        if drag.over or not (self.listener.awaits_move and options.may_lay_down):
            return False
        # Picks that no card of hers can take, left by a wrong try or a pause on the way, hold nothing back.
        if board.choice.picks and any(map(self._can_take, board.homes())):
            return False
        is_short = travelled < max(_SLIP, _DELIBERATE * board.homes()[drag.card].width)
        if is_short or drag.own_turn_for < _SEEING_THE_TURN:
            return False
        if board.layout.corner.collidepoint(drag.last):
            return True
        is_on_the_table = board.layout.drop_zone.collidepoint(held.center)
        if not self._can_take(drag.card):
            return is_on_the_table
        # This card may have been meant to take something. So it must wait over free felt,
        # or else be well on the table and well clear.
        if drag.rested >= _WAITING_SECONDS and is_on_the_table:
            return True
        near = held.inflate(2 * _NEAR_MISS * grid.width, 2 * _NEAR_MISS * grid.width)
        rows = FRect(board.layout.felt.x, grid.box.y, board.layout.felt.w, grid.box.h)
        return rows.collidepoint(held.center) and near.collidelist(list(map(grid.box_of, grid.centres))) < 0

    def _drop(self, drag: Drag) -> None:
        board, listener = self.board, self.listener
        carried, preview, landing = board.choice.choose(drag.card), board.preview, self.landing
        is_on_felt = board.layout.drop_zone.collidepoint(self._held(drag).center)
        was_chosen, is_click = drag.before.card == drag.card, math.dist(drag.start, drag.last) <= _SLIP
        board.choice = board.choice.choose(drag.before.card)
        self._let_go()
        if is_click and not (drag.has_moved and was_chosen and carried.picks):
            listener.select(carried.choose(None) if was_chosen else carried)
            listener.settle()
        elif preview:
            board.dropped_on = drag.over
            listener.select(preview)
            listener.settle(quick=board.options.quick_capture)
        elif landing and drag.has_shown_landing:
            listener.lay_down(drag.card, landing)
        elif is_on_felt or landing:
            listener.select(carried)
            if not is_click:  # An unsteady click on the chosen card was meant to take it back.
                listener.settle()
        elif was_chosen:
            listener.cancel()
        else:
            board.choice = drag.before


def _nearness(drag: Drag, table: FRect) -> float:
    """From 0 where the drag began, to 1 at the table's edge."""

    def distance(point: Point) -> float:
        edge = clamp(point[0], table.left, table.right), clamp(point[1], table.top, table.bottom)
        return math.dist(point, edge)

    return clamp(1 - distance(drag.last) / max(1, distance(drag.start)))
