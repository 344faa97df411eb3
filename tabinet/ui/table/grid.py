"""The places of the table cards. A card keeps its place while others come and go."""

import math
from collections.abc import Sequence
from itertools import product

from pygame import FRect

from tabinet.rules import Card
from tabinet.ui.render.geometry import Point, card_box

_CAPACITIES = (6, 8, 16, 24, 36, 53)
_WIDEST, _WIDEST_LARGE = 126, 160
_PITCH_ACROSS, _PITCH_DOWN = 1.09, 1.49  # In card widths.
_MOST_CENTRED = 8
_RISE = 24


def fit_cards(zone: FRect, capacity: int, widest: float = _WIDEST) -> tuple[float, list[Point]]:
    """The largest card width at which that many fit, and their centres."""

    def width(down: int) -> float:
        across = math.ceil(capacity / down)
        return min(widest, zone.w / across / _PITCH_ACROSS, zone.h / down / _PITCH_DOWN)

    down = max(range(1, 7), key=width)
    across, size = math.ceil(capacity / down), math.floor(width(down))
    return size, [
        (
            zone.centerx + (column - (across - 1) / 2) * size * _PITCH_ACROSS,
            zone.centery + (row - (down - 1) / 2) * size * _PITCH_DOWN,
        )
        for row in range(down)
        for column in range(across)
    ]


class Grid:
    """It always has a free cell, so that there is clear felt to lay a card on."""

    def __init__(self) -> None:
        self.width = float(_WIDEST)
        self.centres: dict[Card, Point] = {}
        self.dropped_at: dict[Card, Point] = {}  # A card that is laid down gets the nearest free cell.
        self._former: dict[Card, Point] = {}  # An undo brings a card back to its place.
        self._made_for: object = None
        self._cells: list[Point] = []

    @property
    def free(self) -> list[Point]:
        occupied = set(self.centres.values())
        return [cell for cell in self._cells if cell not in occupied]

    @property
    def box(self) -> FRect:
        return card_box(self._cells[0], self.width).union(card_box(self._cells[-1], self.width))

    def box_of(self, card: Card) -> FRect:
        return card_box(self.centres[card], self.width)

    def free_near(self, point: Point) -> Point:
        return _nearest_first(self.free, point)[0]

    def is_free_at(self, point: Point) -> bool:
        return card_box(self.free_near(point), self.width).collidepoint(point)

    def moves_cards_for(self, table: Sequence[Card]) -> bool:
        """Whether cards that lie here now would have to move, for this to be the table."""
        return self._misfits(table) and any(card in self.centres for card in table)

    def _misfits(self, table: Sequence[Card]) -> bool:
        """Cards grow again only when one arrives on a much emptier table, so that a capture moves nothing."""
        is_mostly_empty = len(self._cells) > _CAPACITIES[0] and len(table) <= max(3, len(self._cells) / 4)
        cards_grow = is_mostly_empty and any(card not in self.centres for card in table)
        return len(table) >= len(self._cells) or cards_grow

    def arrange(
        self, table: Sequence[Card], zone: FRect, *, large: bool = False, centred: bool = False
    ) -> None:
        """`centred` is for a position that is set out and not played on: its cards lie in the very middle."""
        on_table = set(table)
        self._former = {} if centred else self._former | self.centres
        self.centres = {card: centre for card, centre in self.centres.items() if card in on_table}
        arriving = [card for card in table if card not in self.centres]
        is_new = not self.centres and bool(arriving)
        if (zone, large) != self._made_for or self._misfits(table) or is_new:
            sizes = (5, *_CAPACITIES) if large else _CAPACITIES
            is_snug = centred and 0 < len(table) <= _MOST_CENTRED
            capacity = len(table) + 2 if is_snug else next(size for size in sizes if size > len(table))
            self._regrid(capacity, zone, large)
        if is_new and arriving[1:] and not on_table <= self._former.keys():
            cells = _nearest_first(self._cells, zone.center)[: len(arriving)]
            self.centres = dict(zip(arriving, sorted(cells, key=lambda cell: cell[::-1]), strict=True))
        else:
            for card in arriving:
                self.centres[card] = self.free_near((self._former | self.dropped_at).get(card, zone.center))
        if arriving:
            self.dropped_at.clear()

    def beside(self, card: Card, width: float, room: FRect, share_in_view: float) -> Point:
        """Where a played card of that width lies, as close to this card as it can.

        It leaves the `share_in_view` share of every card in view, counted from the top.
        """
        (x, y), height = self.centres[card], self.width * 1.4
        values = [
            FRect(box.topleft, (box.w, box.h * share_in_view)) for box in map(self.box_of, self.centres)
        ]
        drop = height * (share_in_view - 0.5) + width * 0.7 + 1
        rows = {row for _column, row in self._cells if row >= y}
        hanging = [(x + side * self.width * 0.55, row + drop) for side, row in product((1, -1), rows)]
        fitting = [spot for spot in hanging if room.contains(card_box(spot, width))]
        clear = [spot for spot in fitting if card_box(spot, width).collidelist(values) < 0]
        return _nearest_first(clear + self.free, (x, y + drop / 2))[0]

    def _regrid(self, capacity: int, zone: FRect, large: bool) -> None:
        """Move the cards to a grid of another size, keeping the picture that they make."""
        old, old_width = self.box if self._cells else None, self.width
        grows = (zone, large) == self._made_for and capacity > len(self._cells)
        self._made_for = (zone.copy(), large)
        self.width, cells = fit_cards(zone, capacity, _WIDEST_LARGE if large else _WIDEST)
        if cells[0][1] != cells[-1][1]:  # Use every column that fits, so that cards move again later.
            rows = len({y for _x, y in cells})
            cells = fit_cards(zone, rows * int(zone.w / self.width / _PITCH_ACROSS), self.width)[1]
        else:  # A single row leaves room below it for the played card.
            rise = min(_RISE, (zone.h - self.width * 1.4) / 2)
            cells = [(x, y - rise) for x, y in cells]
        if cells == self._cells:
            return
        self._cells, self._former = cells, {}
        if old and grows:  # Each card goes to the nearest place, the left one of two, so a row stays a row.
            before, self.centres, scale = self.centres, {}, self.width / old_width
            for card, (x, y) in before.items():
                scaled = zone.centerx + (x - old.centerx) * scale - 1, self.box.y + (y - old.y) * scale
                self.centres[card] = self.free_near(scaled)
        else:
            taken = sorted(_nearest_first(cells, zone.center)[: len(self.centres)])
            self.centres = dict(zip(sorted(self.centres, key=self.centres.__getitem__), taken, strict=True))


def _nearest_first(cells: list[Point], point: Point) -> list[Point]:
    return sorted(cells, key=lambda cell: round(math.dist(cell, point), 1))
