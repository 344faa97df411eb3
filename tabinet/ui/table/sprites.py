"""Cards on the screen. Each travels by the clock from where it is to where it belongs."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from pygame import FRect

from tabinet.rules import Card
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import Point, card_box, clamp, ease

IN_THE_AIR = 1000  # Cards from this depth up are drawn over the buttons.
DRAGGED = 2 * IN_THE_AIR
_SLIGHT_TURN = 5  # Degrees. So small a turn is made in one jump in mid-flight, where nobody sees it.


class Back(NamedTuple):
    """A hidden card. It is known only by its position in a seat's hand or in the stock."""

    seat: int | None
    place: int


Piece = Card | Back


class Pose(NamedTuple):
    x: float
    y: float
    width: float
    angle: float = 0
    face: float = 1  # 0 is face down.
    depth: float = 0

    @property
    def centre(self) -> Point:
        return self.x, self.y

    @property
    def box(self) -> FRect:
        return card_box(self.centre, self.width)

    @property
    def lies_across(self) -> bool:
        return self.angle > 45 and self.face > 0.5


class Trip(NamedTuple):
    seconds: float = 0.22
    delay: float = 0
    swing: Point | None = None  # On its way the card rises, and swings out toward this point.
    slides: bool = False  # It stays on the felt however far it goes, and so passes under other cards.


@dataclass(slots=True)
class Sprite:
    card: Card | None
    pose: Pose
    start: Pose
    goal: Pose
    trip: Trip
    elapsed: float = 0

    @property
    def is_moving(self) -> bool:
        return self.pose is not self.goal

    @property
    def has_left(self) -> bool:
        return self.elapsed > self.trip.delay

    @property
    def turns(self) -> bool:
        return abs(self.start.angle - self.goal.angle) >= _SLIGHT_TURN

    def advance(self, seconds: float) -> None:
        self.elapsed += seconds
        if self.elapsed >= self.trip.delay + self.trip.seconds:
            self.pose = self.goal
        elif self.has_left:
            self.pose = self._between((self.elapsed - self.trip.delay) / self.trip.seconds)

    def _between(self, time: float) -> Pose:
        start, goal, swing = self.start, self.goal, self.trip.swing
        share = time * time * (3 - 2 * time) if swing else ease(time)
        x, y, width, angle, face, _depth = (a + (b - a) * share for a, b in zip(start, goal, strict=True))
        if start.face > goal.face and not swing:  # A stack can be read until it is nearly at its pile.
            face = 1 - clamp(share * 4 - 3)
        if not self.turns:
            angle = (start if share < 0.5 else goal).angle
        if swing:
            rise = math.sin(time * math.pi) ** 0.7
            x, y = x + (swing[0] - x) * rise * 0.4, y + (swing[1] - y) * rise * 0.4
            width *= 1 + 1.2 * rise
        flies = swing or (math.dist(start.centre, goal.centre) > 100 and not self.trip.slides)
        return Pose(x, y, width, angle, face, goal.depth + (IN_THE_AIR if flies else 0))

    def draw(self, canvas: Canvas) -> None:
        pose = self.pose
        start, goal = self.start, self.goal
        if goal.depth >= DRAGGED:
            canvas.image(canvas.cards.cast_shadow(pose.width, pose.angle), (pose.x + 12, pose.y + 18))
            canvas.image(canvas.cards.moving(self.card, pose.width, pose.angle, 1, turns=True), pose.centre)
        elif not (self.is_moving and self.has_left):
            _draw_at_rest(canvas, self.card, pose)
        elif (start.width, start.face) == (goal.width, goal.face) and not self.turns:
            _draw_at_rest(canvas, self.card, pose._replace(width=goal.width))  # It only slides.
        else:
            self._draw_in_flight(canvas)

    def _draw_in_flight(self, canvas: Canvas) -> None:
        pose, goal, cards = self.pose, self.goal, canvas.cards
        widest = max(self.start.width, goal.width)
        image = cards.moving(self.card, pose.width, pose.angle, pose.face, turns=self.turns, widest=widest)
        canvas.image(image, pose.centre)
        if goal.face and self.card:
            cards.expect(self.card, goal.width, goal.angle, ornate=goal.lies_across)


def _draw_at_rest(canvas: Canvas, card: Card | None, pose: Pose) -> None:
    shown = card if pose.face > 0.5 else None
    canvas.image(canvas.cards.still(shown, pose.width, pose.angle, ornate=pose.lies_across), pose.centre)


class Sprites:
    def __init__(self) -> None:
        self.by_piece: dict[Piece, Sprite] = {}

    @property
    def are_moving(self) -> bool:
        return any(sprite.is_moving for sprite in self.by_piece.values())

    def send(self, poses: Mapping[Piece, Pose], usual: Trip, special: Mapping[Piece, Trip]) -> None:
        """A new piece sets off from the nearest one that is gone, as when a back turns into a card."""
        gone = [sprite.pose for piece, sprite in self.by_piece.items() if piece not in poses]
        sprites = {}
        for piece, goal in poses.items():
            card, sprite = piece if isinstance(piece, Card) else None, self.by_piece.get(piece)
            if sprite is None:
                start = _take_nearest(gone, goal) if gone else goal
                start = start if card else start._replace(face=0)
                sprite = Sprite(card, start, start, start, usual)
            if goal != sprite.goal:
                trip = special.get(piece, usual)
                is_there = goal[:-1] == sprite.pose[:-1] or not (trip.seconds or trip.delay)
                sprite = Sprite(card, goal if is_there else sprite.pose, sprite.pose, goal, trip)
            sprites[piece] = sprite
        self.by_piece = sprites

    def advance(self, seconds: float) -> int:
        """Returns how many cards set off."""
        moving = [sprite for sprite in self.by_piece.values() if sprite.is_moving]
        waiting = [sprite for sprite in moving if not sprite.has_left]
        for sprite in moving:
            sprite.advance(seconds)
        return sum(sprite.has_left for sprite in waiting)

    def lying_and_flying(self) -> tuple[list[Sprite], list[Sprite]]:
        """Bottom first, without the cards that lie exactly under another."""
        ordered = sorted(self.by_piece.values(), key=lambda sprite: sprite.pose.depth)
        topmost = {sprite.pose[:-1]: sprite for sprite in ordered}
        visible = [sprite for sprite in ordered if topmost[sprite.pose[:-1]] is sprite]
        lying = [sprite for sprite in visible if sprite.pose.depth < IN_THE_AIR]
        return lying, visible[len(lying) :]


def _take_nearest(poses: list[Pose], goal: Pose) -> Pose:
    nearest = min(poses, key=lambda pose: math.dist(pose.centre, goal.centre))
    poses.remove(nearest)
    return nearest
