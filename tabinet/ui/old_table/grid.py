"""The places of the table cards. A card keeps its place while others come and go."""

import math
from collections.abc import Sequence

from pygame import FRect

from tabinet.rules import Card
from tabinet.ui.render.geometry import Point

_CAPACITIES = (6, 8, 10, 16, 24, 36, 51, 52)
_WIDEST = 128
_PITCH_ACROSS, _PITCH_DOWN = 1.1, 1.52  # In card widths.


def fit_cards(zone: FRect, capacity: int, widest: float = _WIDEST) -> tuple[float, list[Point]]:
    """The largest card width at which that many fit, and their centres."""

    def width(down: int) -> float:
        across = math.ceil(capacity / down)
        return min(widest, zone.w / across / _PITCH_ACROSS, zone.h / down / _PITCH_DOWN)

    # A sum reads best along one row, so another row must gain much.
    down = max(range(1, 7), key=lambda down: width(down) * (1.3 if down == 1 else 1))
    across, size = math.ceil(capacity / down), width(down)
    return size, [
        (
            zone.centerx + (column - (across - 1) / 2) * size * _PITCH_ACROSS,
            zone.centery + (row - (down - 1) / 2) * size * _PITCH_DOWN,
        )
        for row in range(down)
        for column in range(across)
    ]


class Grid:
    def __init__(self) -> None:
        self.width = float(_WIDEST)
        self.centres: dict[Card, Point] = {}
        self.wishes: dict[Card, Point] = {}  # Where a card was dropped.
        self._zone = FRect()
        self._cells: list[Point] = []

    def arrange(self, table: Sequence[Card], zone: FRect) -> None:
        on_table = set(table)
        kept = {card: centre for card, centre in self.centres.items() if card in on_table}
        arriving = [card for card in table if card not in kept]
        # Cards grow again only when one arrives on a much emptier table, so that a capture moves nothing.
        is_roomy = bool(arriving) and len(table) * 2.5 <= len(self._cells) > _CAPACITIES[0]
        if zone != self._zone or len(table) > len(self._cells) or is_roomy:
            kept = self._regrid(kept, len(table), zone)
        occupied = set(kept.values())
        free = [cell for cell in self._cells if cell not in occupied]
        if not kept and len(arriving) > 1:
            free = sorted(
                self._nearest_first(free, zone.center)[: len(arriving)], key=lambda cell: cell[::-1]
            )
            kept = dict(zip(arriving, free, strict=True))
        else:
            for card in arriving:
                kept[card] = self._nearest_first(free, self.wishes.get(card, zone.center))[0]
                free.remove(kept[card])
        if arriving:
            self.wishes.clear()
        self.centres = kept

    def _regrid(self, kept: dict[Card, Point], count: int, zone: FRect) -> dict[Card, Point]:
        """Move the cards to a grid of another size, in the same order from left to right."""
        self._zone = zone.copy()
        self.width, self._cells = fit_cards(zone, next(size for size in _CAPACITIES if size >= count))
        cells = sorted(self._nearest_first(self._cells, zone.center)[: len(kept)])
        return dict(zip(sorted(kept, key=kept.__getitem__), cells, strict=True))

    @staticmethod
    def _nearest_first(cells: list[Point], point: Point) -> list[Point]:
        return sorted(cells, key=lambda cell: round(math.dist(cell, point), 1))
