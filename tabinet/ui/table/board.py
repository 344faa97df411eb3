"""What the table shows, and the queue of steps that it works through. It takes no input."""

from collections import deque
from collections.abc import Callable, Iterable

from pygame import FRect

from tabinet.play.events import Taken
from tabinet.play.selection import Selection
from tabinet.play.sight import Sight
from tabinet.rules import Card
from tabinet.rules.families import Operation
from tabinet.ui.render.geometry import clamp
from tabinet.ui.table.grid import Grid
from tabinet.ui.table.layout import Contents, Layout
from tabinet.ui.table.options import Options
from tabinet.ui.table.poses import ON_THE_TABLE, PLAYED, hand_poses, resting_poses, spread_seats
from tabinet.ui.table.sprites import DRAGGED, Piece, Pose, Sprites, Trip
from tabinet.ui.table.steps import StepKind, TableStep
from tabinet.ui.table.timing import timing

_HURRIED_SPEED = 6
# Two shares of a table card: the played card's width, and the height that it leaves in view.
_OVER_THE_PIPS, _BELOW_THE_PIPS = (0.84, 0.56), (0.64, 0.78)


class Board:
    def __init__(self, sight: Sight, window: FRect, on_step: Callable[[TableStep, float], object]) -> None:
        """`on_step` is told of each step as it begins, and for how many seconds it will show."""
        self.window, self.options = window, Options()
        self.step = TableStep(StepKind.REST, sight)
        self.choice = Selection(sight.rules)  # What the player is building.
        self.preview: Selection | None = None  # What it would be if the carried card were dropped now.
        self.proposal: Selection | None = None  # The capture that Enter would make of the chosen card.
        self.others_picks: Selection | None = None  # Of someone who plays from a phone.
        self.dropped_on: Card | None = None
        self.overrides: dict[Piece, Pose] = {}  # A hovered or carried card.
        self.grid, self.sprites = Grid(), Sprites()
        self.layout = Layout(window, self._contents())
        self.resting: dict[Piece, Pose] = {}
        self.speed = 1
        self._on_step = on_step
        self._laid_out_for: object = None
        self._queue: deque[TableStep] = deque()
        self._remaining: float | None = None  # Of the current step; None at rest.

    @property
    def sight(self) -> Sight:
        """The position that shows now."""
        return self.step.sight

    @property
    def last_sight(self) -> Sight:
        """The position that will show once the queue has run."""
        return self._queue[-1].sight if self._queue else self.sight

    @property
    def told_sight(self) -> Sight:
        """The position after the event that shows now. A listener hears a whole capture as it begins."""
        sight = self.sight
        for step in self._queue:
            if step.event and not isinstance(step.event, Taken):
                break
            sight = step.sight
        return sight

    @property
    def bottom(self) -> int:
        return self.options.seating.bottom if self.options.seating else 0

    @property
    def selection(self) -> Selection:
        """The picks that are lit."""
        return self.step.selection or self.preview or self.proposal or self.others_picks or self.choice

    @property
    def is_busy(self) -> bool:
        return self._remaining is not None

    @property
    def waits_for_drop(self) -> bool:
        """The next step would move the table's cards from under one that is being carried."""
        is_carrying = any(pose.depth == DRAGGED for pose in self.overrides.values())
        return is_carrying and bool(self._queue) and self.grid.moves_cards_for(self._queue[0].sight.table)

    @property
    def played_width(self) -> float:
        """A little smaller than the table's cards, so that it hides less of them."""
        width = self.grid.width
        return round(clamp(width * self._played_card_shares[0], min(72, width), self.layout.hand_width))

    @property
    def _played_card_shares(self) -> tuple[float, float]:
        """A learner reads a card by counting its pips, so the played card must not cover them."""
        return _BELOW_THE_PIPS if self.options.is_learner else _OVER_THE_PIPS

    def homes(self) -> dict[Card, Pose]:
        """The player's cards at rest. The pointer is tested against these, or a lifted card would flicker."""
        seat = self.options.player
        if seat is None or self.sight.offer_is_open:
            return {}
        poses = hand_poses(self.layout, self.sight, seat, self.bottom)
        return {piece: pose for piece, pose in poses if isinstance(piece, Card)}

    def pose_of(self, card: Card) -> Pose:
        """Where the card is, or is going."""
        return self.sprites.by_piece[card].goal

    def show(self, steps: Iterable[TableStep]) -> None:
        self._queue.extend(steps)
        if not self.is_busy:
            self._next_step()

    @property
    def queued(self) -> list[TableStep]:
        return list(self._queue)

    def drop_queue(self) -> None:
        self._queue.clear()
        self._remaining, self.speed = None, 1

    def hurry(self) -> None:
        if self.is_busy:
            self.speed = _HURRIED_SPEED

    def update(self, seconds: float, *, is_held: bool) -> None:
        """While it `is_held`, the current step goes on showing."""
        if self._remaining is not None:
            self._remaining -= seconds
            if self._remaining <= 0 and not (self._waits_for_cards() or is_held):
                self._next_step()

    def _waits_for_cards(self) -> bool:
        """Play goes on while cards are on their way to a pile, or move within the player's hand."""
        if self.step.kind in (StepKind.TAKEN, StepKind.LIFTED) and self._queue[0].kind is StepKind.REST:
            return False
        own = () if self.step.kind is StepKind.DEALT else self.homes()
        return any(sprite.is_moving and piece not in own for piece, sprite in self.sprites.by_piece.items())

    def _next_step(self) -> None:
        if not self._queue:
            self.drop_queue()
            return
        if self.waits_for_drop:
            self._remaining = 0
            return
        if self._queue[0].kind is StepKind.SHUFFLED:
            self.grid, self.sprites = Grid(), Sprites()
        self.step = step = self._queue.popleft()
        self.choice = self.choice.on(step.sight.table)
        travel, self._remaining, spread = timing(step, is_learner=self.options.is_learner)
        before = self.resting
        self._lay_out()
        dealt = [piece for piece in self.resting if piece not in before and step.kind is StepKind.DEALT]
        pieces: list[Piece] = dealt or list(step.cards)
        swing = self.layout.table.center if step.kind in (StepKind.TABLA, StepKind.LIFTED) else None
        wait = self._remaining - travel - spread if step.kind is StepKind.LEFTOVERS else 0
        trips = {
            piece: Trip(travel, wait + spread * index / len(pieces), swing)
            for index, piece in enumerate(pieces)
        }
        self.arrange(Trip(travel, slides=step.kind is StepKind.GATHERED), trips)
        self._on_step(step, self._remaining)
        if step.kind is StepKind.REST:
            self._next_step()

    def arrange(self, usual: Trip | None = None, special: dict[Piece, Trip] | None = None) -> None:
        """Send every card to where it belongs now."""
        area, usual, special = self.layout.area, usual or Trip(), special or {}
        self._lay_out()
        if self.options.reduced_motion or self.layout.area != area:
            usual, special = Trip(0), {}
        poses = self.resting | self._poses_of(self.choice)
        if shown := self.step.selection or self.others_picks:
            poses |= self._poses_of(shown)
        self.sprites.send(poses | self.overrides, usual, special)

    def _contents(self) -> Contents:
        sight, options, spread = self.sight, self.options, spread_seats(self.sight, self.bottom)
        has_rows_of_dots = options.is_learner and sight.rules.families is Operation.PRODUCTS
        return Contents(
            players=sight.players,
            sides=len(sight.piles),
            has_seats=options.seating is not None,
            spread_places=frozenset((seat - self.bottom) % sight.players for seat in spread),
            is_learner=options.is_learner,
            has_tall_lane=options.has_tall_lane or has_rows_of_dots,
            above_lane=options.above_lane,
            shows_cards_seen=options.shows_cards_seen and bool(sight.rules.pack),
            large=options.large,
        )

    def _lay_out(self) -> None:
        """Picking and dragging change no layout, so the last one is kept until the position changes."""
        situation = (self.window, self._contents(), self.sight, self.grid, self.bottom)
        if situation != self._laid_out_for:
            self._laid_out_for = situation
            self.layout = Layout(self.window, self._contents())
            large, centred = self.options.large, not self.options.seating
            self.grid.arrange(self.sight.table, self.layout.table, large=large, centred=centred)
            self.resting = resting_poses(self.layout, self.grid, self.sight, self.bottom)

    def _poses_of(self, selection: Selection) -> dict[Piece, Pose]:
        """Picks rise. The chosen card rises in the hand, and lies by its picks once there are any."""
        grid, card = self.grid, selection.card
        picks = [pick for pick in selection.picks if pick in grid.centres]
        poses: dict[Piece, Pose] = {pick: _raised(self.resting[pick], 0.05) for pick in picks}
        if card and picks:
            target = self.dropped_on if self.dropped_on in picks else picks[0]
            poses[card] = played = self._played_pose(target)
            if self.step.kind is StepKind.GATHERED:
                for index, pick in enumerate(picks, 1):
                    x, y = (place - min(index, 3) * 4 for place in played.centre)
                    poses[pick] = Pose(x, y, played.width, depth=ON_THE_TABLE + 1)
        elif card and card in self.resting:
            poses[card] = _raised(self.resting[card], 0.12 if self.resting[card].y > grid.box.top else 0.05)
        return poses

    def _played_pose(self, target: Card) -> Pose:
        layout, width = self.layout, self.played_width
        is_lane_in_use = self.options.is_learner or self.options.has_tall_lane
        floor = layout.lane.top + 8 if is_lane_in_use else layout.hand.top + 6
        room = FRect(layout.felt.topleft, (layout.felt.w, floor - layout.felt.top))
        return Pose(*self.grid.beside(target, width, room, self._played_card_shares[1]), width, -4, 1, PLAYED)


def _raised(pose: Pose, share: float) -> Pose:
    return pose._replace(y=pose.y - pose.width * share)
