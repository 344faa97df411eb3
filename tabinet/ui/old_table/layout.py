"""Where everything at the table lies, computed from the window's size."""

from typing import NamedTuple

from pygame import FRect

from tabinet.ui.render.canvas import BORDER
from tabinet.ui.render.card_images import MASTER_WIDTH
from tabinet.ui.render.geometry import Point, box_at, rows

_COLUMN = 168
_WIDEST = 1440
PILE_WIDTH = 56


class Place(NamedTuple):
    """What belongs to one chair."""

    plate: FRect
    hand: FRect
    last_move: FRect | None
    pile: FRect


def pile_centre(pile: FRect) -> Point:
    return pile.x + 70, pile.centery


class Layout:
    """`places` starts with the viewer at the bottom, and goes on counter-clockwise."""

    def __init__(self, window: FRect, players: int, *, memory: bool = False) -> None:
        self.area = area = box_at(window.center, min(window.w, _WIDEST) - 2 * BORDER - 20, window.h - 16)
        self._left, self._right = area.left, area.right - _COLUMN
        middle = area.inflate(-2 * _COLUMN - 24, 0)

        self.hand = FRect(middle.x, area.bottom - 180, middle.w, 180)
        self.hand_width = min(MASTER_WIDTH, middle.w / 6 - 6)  # That size needs no second drawing.
        row = FRect(middle.x, self.hand.top - 120, middle.w, 112)
        self.played = FRect(row.x, row.y - 8, 96, row.h + 16)
        self.strip = FRect(row.x + 108, row.y, row.w - 108, row.h)
        self.slot = FRect(self._left, row.y, _COLUMN, row.h)
        self.take = FRect(self._right, row.y, _COLUMN, 62)
        self.cancel = FRect(self._right, row.bottom - 44, _COLUMN, 44)
        self.buttons = rows(FRect(self._right, self.hand.top + 14, _COLUMN, self.hand.h - 14), 3, 6)
        self.note = FRect(self.strip.x, row.y - 40, self.strip.w, 34)
        self.memory = FRect(middle.x, self.note.y - 56, middle.w, 52) if memory else None

        self.header = FRect(middle.x, area.y, middle.w, 88)
        top = area.y + (24 if players == 3 else 104)
        self.table = FRect(middle.x, top, middle.w, (self.memory or self.note).top - 2 - top)
        self.felt = FRect(middle.x, top - 16, middle.w, row.top - top + 8)
        self.places = self._places(players)
        self.stock_width = 92 if players == 2 else PILE_WIDTH
        self.stock = {
            2: box_at((self._right + _COLUMN / 2, self.table.centery), _COLUMN, 170),
            3: FRect(self._right, area.y, _COLUMN, 84),
            4: FRect(self._right, area.y, _COLUMN, 84),
        }[players]

    @property
    def stock_centre(self) -> Point:
        is_large = self.stock_width > PILE_WIDTH
        return (self.stock.centerx, self.stock.y + 68) if is_large else pile_centre(self.stock)

    def _places(self, players: int) -> list[Place]:
        area, header = self.area, self.header
        plate = FRect(self._left, area.bottom - 96, _COLUMN, 96)
        mine = Place(plate, self.hand, None, FRect(self._left, plate.top - 84, _COLUMN, 80))
        wing = min(260.0, (header.w - 210) / 2)
        across = Place(
            FRect(header.centerx - 105 - wing, header.y + 6, wing, 72),
            box_at(header.center, 200, 84),
            FRect(header.centerx + 105, header.y + 16, wing, 52),
            FRect(self._left, area.y + 2, _COLUMN, 80),
        )
        right, left = self._beside(self._right), self._beside(self._left)
        return {2: [mine, across], 3: [mine, right, left], 4: [mine, right, across, left]}[players]

    def _beside(self, x: float) -> Place:
        y = (self.area.y + 90 + self.slot.top - 6) / 2 - 152
        return Place(
            FRect(x, y, _COLUMN, 96),
            FRect(x, y + 100, _COLUMN, 70),
            FRect(x, y + 174, _COLUMN, 44),
            FRect(x, y + 224, _COLUMN, 80),
        )
