"""Where each card belongs in one position."""

import math
from collections.abc import Iterator, Sequence

from pygame import FRect

from tabinet.play.sight import Sight
from tabinet.ui.render.geometry import Point
from tabinet.ui.table.grid import Grid
from tabinet.ui.table.layout import Layout, SeatPlace
from tabinet.ui.table.sprites import Back, Piece, Pose

Poses = Iterator[tuple[Piece, Pose]]

HELD = 10  # The depth of hidden hands. Cards below ON_THE_TABLE are drawn under the faces that hold them.
ON_THE_TABLE, IN_HAND, PLAYED = 120, 200, 400
_HELD_WIDTH = 52


def place_of(layout: Layout, seat: int, bottom: int) -> SeatPlace:
    return layout.places[(seat - bottom) % len(layout.places)]


def pile_of(layout: Layout, side: int, bottom: int) -> Point:
    """A team's pile lies with its first member, counting from the bottom."""
    return layout.places[(side - bottom) % layout.contents.sides].pile


def front_seat(sight: Sight, bottom: int) -> int | None:
    """Whose hand lies large at the lower edge. Behind a curtain, it is that of each person in turn."""
    return bottom if bottom in sight.open_seats else min(sight.open_seats, default=None)


def spread_seats(sight: Sight, bottom: int) -> frozenset[int]:
    """Those whose open hands lie by their own places."""
    return sight.open_seats - {front_seat(sight, bottom)}


def hand_poses(layout: Layout, sight: Sight, seat: int, bottom: int) -> Poses:
    pieces = [card or Back(seat, place) for place, card in enumerate(sight.hands[seat])]
    place, width = place_of(layout, seat, bottom), layout.hand_width
    if seat not in sight.open_seats:
        return _held(pieces, place)
    if sight.offer_is_open:
        return _row(pieces, layout.table, min(width, layout.table.h / 1.5), 1.5)
    if seat == front_seat(sight, bottom):
        return _row(pieces, FRect(layout.hand.topleft, (layout.hand.w, width * 1.4 - 4)), width, 1.1)
    return _spread(pieces, place.spread)


def _row(pieces: Sequence[Piece], box: FRect, width: float, bend: float) -> Poses:
    pitch = min(width + 4, (box.w - width - 8) / max(1, len(pieces) - 1))
    for index, piece in enumerate(pieces):
        offset = index - (len(pieces) - 1) / 2
        x, y = box.centerx + offset * pitch, box.centery + offset**2 * bend * width / 130
        yield piece, Pose(x, y, width, -offset * bend, 1, IN_HAND + index)


def _spread(pieces: Sequence[Piece], box: FRect) -> Poses:
    """An open hand: one row for the seat across the table, and two columns for a seat at the side."""
    if box.w > box.h:
        yield from _row(pieces, box, min(box.h / 1.45, box.w / 5.6) // 1, 0)
        return
    for index, piece in enumerate(pieces):
        row, column = divmod(index, 2)
        x, y = box.x + box.w * (column + 0.5) / 2, box.y + box.h * (row + 0.5) / 3
        yield piece, Pose(x, y, box.w / 2 - 3, depth=IN_HAND + index)


def _held(pieces: Sequence[Piece], place: SeatPlace) -> Poses:
    """A fan of backs, which reaches from behind a face toward the table."""
    reach = place.size * (0.35 if place.facing == 180 else 0.58)
    for index, piece in enumerate(pieces):
        turn = place.facing + (index - (len(pieces) - 1) / 2) * (16 if place.facing == 0 else 11)
        x, y = math.sin(math.radians(turn)) * reach, math.cos(math.radians(turn)) * reach
        angle = (turn + 90) % 180 - 90 if place.facing == 180 else turn  # A back is the same upside down.
        yield piece, Pose(place.face[0] + x, place.face[1] + y, _HELD_WIDTH, angle, 0, HELD + index)


def _stack(pieces: Sequence[Piece], centre: Point, width: float) -> Poses:
    for index, piece in enumerate(pieces):
        shift = min(index // 6, 4) * width / 55
        yield piece, Pose(centre[0] + shift, centre[1] - shift, width, 0, 0, 50 + index)


def _pile(sight: Sight, side: int, centre: Point, width: float) -> Poses:
    across = [tabla.card for tabla in sight.face_up if tabla.side == side]
    yield from _stack([card for card in sight.piles[side] if card not in across], centre, width)
    for index, card in enumerate(across):
        offset = (index - (len(across) - 1) / 2) * min(0.2, 0.5 / len(across)) * width
        x, y = centre[0] - width * 0.45, centre[1] + offset
        yield card, Pose(x, y, width, 90 + offset * 0.4, 1, 20 + index)


def resting_poses(layout: Layout, grid: Grid, sight: Sight, bottom: int) -> dict[Piece, Pose]:
    """Every card while none is chosen or picked, in the order of dealing."""
    has_seats = layout.contents.has_seats
    stock = layout.stock if has_seats else (layout.area.centerx, -layout.area.h / 4)  # Out of the window.
    poses = dict(_stack([Back(None, place) for place in range(sight.stock_size)], stock, layout.stock_width))
    for seat in range(sight.players) if has_seats else sight.open_seats:
        poses.update(hand_poses(layout, sight, seat, bottom))
    for side in range(len(sight.piles)):
        poses.update(_pile(sight, side, pile_of(layout, side, bottom), layout.pile_width))
    for card, (x, y) in grid.centres.items():
        poses[card] = Pose(x, y, grid.width, depth=ON_THE_TABLE)
    return poses
