"""Where everything at the table lies, computed from the window's size."""

from typing import NamedTuple

from pygame import FRect

from tabinet.ui.render.canvas import BORDER
from tabinet.ui.render.geometry import Point, box_at

_COLUMN = 196  # At each side, for seats and piles.
_WIDEST, _TALLEST = 1560, 880
_BUTTON = 54
_MOVE_HEIGHT = 66
_ABOVE_THE_HAND = 35  # A card that is lifted no higher has not reached the table.


class Contents(NamedTuple):
    """All that a layout depends on, besides the window."""

    players: int
    sides: int
    has_seats: bool
    spread_places: frozenset[int]  # Where other hands lie open too, counted from the bottom.
    is_learner: bool
    has_tall_lane: bool
    above_lane: int
    shows_cards_seen: bool
    large: bool


class SeatPlace(NamedTuple):
    """What belongs to one seat."""

    face: Point
    size: float  # Of the face.
    facing: float  # Degrees from straight down, toward the right: where its hidden cards fan out.
    name: FRect  # With a second line, such as "away".
    last_move: FRect
    pile: Point
    spread: FRect  # Its open hand, unless that is the large one at the front.
    speech: FRect


class Layout:
    """`places` starts at the bottom, and goes on counter-clockwise."""

    def __init__(self, window: FRect, contents: Contents) -> None:
        self.contents = contents
        width, height = min(window.w, _WIDEST) - 2 * BORDER - 16, min(window.h, _TALLEST) - 16
        self.area = area = box_at(window.center, width, height)
        middle = area.inflate(-2 * _COLUMN, 0)

        self.hand_width = round(min(136, middle.w / 6) * (1.15 if contents.large else 1))
        self.hand = FRect(middle.x, area.bottom - 188, middle.w, 188)
        lane = 128 if contents.has_tall_lane else 100 if contents.is_learner else 54
        self.lane = FRect(middle.x, self.hand.top - lane - 8, middle.w, lane)  # For the sum, or a note.
        self.corner = FRect(middle.right + 16, area.bottom - 188, _COLUMN - 24, 112)  # For a button.
        self.header = FRect(area.x, area.y, self.button(2).x - 14 - area.x, 104)
        self.scoreboard = FRect(area.x, area.y, 272 if contents.large else 250, 24 + 30 * contents.sides)
        self.below_scoreboard = FRect(
            area.x, self.scoreboard.bottom + 28, _COLUMN - 16, 46
        )  # And its caption.

        has_top_seat = contents.has_seats and contents.players != 3
        top = area.y + (146 if has_top_seat else 124)
        zone = FRect(middle.x, top, middle.w, self.lane.top - 4 - contents.above_lane - top)
        if not contents.has_seats:
            zone.inflate_ip(_COLUMN * 1.3, 0)
        elif contents.players > 2:
            right, left = 1 in contents.spread_places, contents.players - 1 in contents.spread_places
            across = 66 * (has_top_seat and 2 in contents.spread_places)
            zone = FRect(zone.x + 136 * left, zone.y + across, zone.w - 136 * (left + right), zone.h - across)
        bottom_row = FRect(middle.x, zone.bottom - 50, middle.w, 50)
        self.cards_seen = bottom_row if contents.shows_cards_seen else None
        zone.h -= 54 * contents.shows_cards_seen
        self.table = zone
        self.felt = zone.copy() if contents.spread_places else zone.inflate(40, 24)
        # A card may be let go over the lane, whatever that shows. A click counts only on a bare one.
        self.drop_zone = FRect(
            self.felt.topleft, (self.felt.w, self.hand.top - _ABOVE_THE_HAND - self.felt.y)
        )
        if not (contents.is_learner or contents.has_tall_lane or contents.shows_cards_seen):
            self.felt = self.drop_zone
        self.note_bottom = zone.y + (2 if contents.is_learner else -16)  # While the lane is in use.

        self.pile_width = 84 if contents.sides == 2 else 58
        self.places = self._places()
        self.stock_width = 84 if contents.players == 2 else 58
        self.stock: Point = {
            2: (area.x + 84, area.centery - 110),
            3: (area.centerx, area.y + 52),
            4: (area.right - 120, area.y + 110),
        }[contents.players]

    def button(self, index: int) -> FRect:
        """The place of a round button, counted from the upper right corner."""
        if index > 2 and self.contents.players == 2 and self.contents.spread_places:  # A hand lies there.
            return FRect(self.area.x + (index - 3) * (_BUTTON + 8), self.area.y + 116, _BUTTON, _BUTTON)
        return FRect(self.area.right - _BUTTON - index * (_BUTTON + 8), self.area.y + 4, _BUTTON, _BUTTON)

    def _places(self) -> list[SeatPlace]:
        area = self.area
        mine = SeatPlace(
            face=(area.x + 42, area.bottom - 46),
            size=72,
            facing=180,
            name=FRect(area.x + 96, area.bottom - 82, _COLUMN - 96, 76),
            last_move=FRect(area.right - _COLUMN + 8, area.bottom - _MOVE_HEIGHT, _COLUMN - 8, _MOVE_HEIGHT),
            pile=(area.x + 116, area.bottom - (208 if self.contents.sides == 2 else 158)),
            spread=self.hand,
            speech=FRect(area.x + _COLUMN, area.bottom - 250, 250, 56),
        )
        right, left = self._beside(1), self._beside(-1)
        seats = {2: [self._across()], 3: [right, left], 4: [right, self._across(), left]}
        return [mine, *seats[self.contents.players]]

    def _across(self) -> SeatPlace:
        area, is_duel = self.area, self.contents.players == 2
        x, y, right = area.centerx, area.y + 48, self.button(4 if self.contents.is_learner else 3).x - 8
        place = SeatPlace(
            face=(x, y),
            size=92,
            facing=0,
            name=FRect(x - 200, y - 34, 132, 56),
            last_move=FRect(x + 84, y - 40, min(260, right - x - 84), _MOVE_HEIGHT),
            pile=(area.right - 90, area.centery - 110) if is_duel else (self.scoreboard.right + 84, y + 14),
            spread=box_at((x, area.y + 154), 6 * 66, 92),
            speech=FRect(max(x - 350, self.scoreboard.right + 8), y + 30, 0, 56),
        )
        place.speech.w = x - 84 - place.speech.x
        if not (is_duel and self.contents.spread_places):
            return place
        left = self.scoreboard.right + 8
        return place._replace(
            face=(left + 54, y - 4),
            size=80,
            name=FRect(left, y + 46, 108, 56),
            last_move=FRect(area.right - _COLUMN + 8, area.y + 72, _COLUMN - 8, _MOVE_HEIGHT),
            spread=FRect(left + 122, area.y + 2, self.button(2).x - left - 138, 132),
        )

    def _beside(self, side: int) -> SeatPlace:
        """`side` is 1 on the right, and -1 on the left."""
        area = self.area
        edge = area.centerx + side * area.w / 2
        y = area.centery - {2: 122, 3: 138, 4: 108}[self.contents.sides]
        middle = edge - side * (_COLUMN / 2 - 4)
        height = 258 - self.contents.above_lane
        spread = box_at((edge - side * (_COLUMN + 64), self.table.centery), 124, height)
        spread.bottom = min(spread.bottom, self.table.bottom)
        return SeatPlace(
            face=(edge - side * 52, y),
            size=92,
            facing=-90 * side,
            name=box_at((middle, y + 72), _COLUMN - 8, 30),
            last_move=box_at((middle, y + 120), _COLUMN - 8, _MOVE_HEIGHT),
            pile=(middle + 18, y + (224 if self.contents.sides == 2 else 198)),
            spread=spread,
            speech=box_at((edge - side * (_COLUMN + 100), y - 72), 250, 56),
        )
