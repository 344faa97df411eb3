"""The picture of the count: each side's pile opens, its scoring cards spread out and their points fly."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect, transform

from tabinet.play.counting import TITLES, Counting, Item, PointKind
from tabinet.play.sides import ChairSide
from tabinet.resources.texts import _, ngettext
from tabinet.storage.settings import Settings
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import Point, box_at, clamp, ease, rows
from tabinet.ui.render.theme import CREAM, GOLD, INK, MINT, MOSS, PINE, RED, WHITE, side_marker
from tabinet.ui.widgets.faces import draw_side

_TITLES_HEIGHT = 30
_NAME_WIDTH, _PILE_WIDTH, _HEAP_WIDTH, _TOTAL_WIDTH = 156, 92, 136, 116
_TALL = 124  # A row this high has room for words under its pictures.
_LEAST_SHOWN = (0.36, 0.6)  # The corner of a covered card that holds its index, in card widths.
_LEAST_CARD = 32
_LANDED = 0.5  # An item's progress when it has reached its place, and its points set off.


class Side(NamedTuple):
    name: str
    pictures: Sequence[str]
    mood: str = "calm"
    has_won: bool = False  # This deal.
    is_racing: bool = False  # The total is then only what this deal adds, and is written more quietly.


def thrown(start: Point, end: Point, share: float, height: float) -> Point:
    """A point of the arc from one place to another."""
    eased = ease(share)
    x, y = (a + (b - a) * eased for a, b in zip(start, end, strict=True))
    return x, y - height * math.sin(math.pi * eased)


def draw_points(canvas: Canvas, points: int, centre: Point, side: ChairSide) -> None:
    box = box_at(centre, 74, 46)
    canvas.panel(box.inflate(6, 6), WHITE, 26)
    canvas.panel(box, side_marker(side).bright, 23)
    canvas.text(f"+{points}", box, 28, bold=True)


def _spread(area: FRect, count: int, width: float, height: float, lines: int) -> list[Point]:
    """Centres for things of this size, which overlap as much as they must."""
    across = max(1, math.ceil(count / lines))
    lines = math.ceil(count / across)
    step = min(width * 1.06, (area.w - width) / max(1, across - 1))
    drop = min(height * 1.1, (area.h - height) / max(1, lines - 1))
    return [
        (
            area.centerx + (index % across - (across - 1) / 2) * step,
            area.centery + (index // across - (lines - 1) / 2) * drop,
        )
        for index in range(count)
    ]


def _card_width(area: FRect, count: int, lines: int, *, may_overlap: bool) -> int:
    shown_across, shown_down = _LEAST_SHOWN if may_overlap else (1.02, 1.44)
    across = math.ceil(count / lines)
    high, wide = 1.4 + shown_down * (lines - 1), 1 + shown_across * (across - 1)
    return int(min(104, area.h / high, area.w / wide))


def _best_fit(area: FRect, count: int, *, may_overlap: bool) -> tuple[int, int]:
    """The widest that the cards can be, and in how many lines."""
    return max((_card_width(area, count, lines, may_overlap=may_overlap), lines) for lines in (1, 2, 3))


class Tally:
    def __init__(self, box: FRect, counting: Counting, sides: Sequence[Side], settings: Settings) -> None:
        self._box, self._counting, self._sides, self._is_still = box, counting, sides, settings.reduced_motion
        self._may_overlap = not settings.large_cards  # A large value fills the card's whole width.
        self._rows = rows(FRect(box.x, box.y + _TITLES_HEIGHT, box.w, box.h - _TITLES_HEIGHT), len(sides), 8)
        self._is_tall = self._rows[0].h >= _TALL
        area = self._heap(0, ChairSide(0))[0]
        most = max((step.most for step in counting.steps if step.kind is PointKind.CARDS), default=1)
        self._card, lines = _best_fit(area, most, may_overlap=self._may_overlap)
        if self._card < _LEAST_CARD:
            self._card, lines = _best_fit(area, most, may_overlap=True)
        self._across = math.ceil(most / lines)

    def total_box(self, side: ChairSide) -> FRect:
        row = self._rows[side]
        return FRect(row.right - _TOTAL_WIDTH, row.y, _TOTAL_WIDTH, row.h)

    def _column(self, step: int) -> tuple[float, float]:
        """Its left and its width. The first kind has the most items, and takes all the spare room."""
        later, width = len(self._counting.steps) - 1 - step, _HEAP_WIDTH + 16 * (not self._is_tall)
        right = self._box.right - _TOTAL_WIDTH - 8 - later * width
        left = right - width if step else self._box.x + _NAME_WIDTH + _PILE_WIDTH + 12
        return left, right - left

    def _split(self, box: FRect) -> tuple[FRect, FRect]:
        """Room for a picture, and for a number under it or, in a low row, beside it."""
        if self._is_tall:
            return FRect(box.x + 6, box.y + 10, box.w - 12, box.h - 50), FRect(
                box.x, box.bottom - 42, box.w, 38
            )
        return FRect(box.x + 4, box.y + 4, box.w - 52, box.h - 8), FRect(box.right - 48, box.y, 48, box.h)

    def _heap(self, step: int, side: ChairSide) -> tuple[FRect, FRect]:
        (left, width), row = self._column(step), self._rows[side]
        return self._split(FRect(left, row.y, width, row.h))

    def _pile(self, side: ChairSide) -> Point:
        return self._box.x + _NAME_WIDTH + _PILE_WIDTH / 2, self._heap(0, side)[0].centery

    def _places(self, step: int, side: ChairSide) -> list[Point]:
        area, (kind, items) = self._heap(step, side)[0], self._of(step, side)
        if kind is PointKind.TABLAS:
            return _spread(area, len(items), 84, 44, lines=max(1, min(len(items), int(area.h // 26) - 1)))
        lines = max(1, math.ceil(len(items) / self._across)) if kind is PointKind.CARDS else 1
        return _spread(area, len(items), self._width_of(step), self._width_of(step) * 1.4, lines)

    def _width_of(self, step: int) -> int:
        """Of this step's cards."""
        counted = self._counting.steps[step]
        if counted.kind is PointKind.CARDS:
            return self._card
        return _card_width(self._heap(step, ChairSide(0))[0], counted.most, 1, may_overlap=self._may_overlap)

    def _of(self, step: int, side: ChairSide) -> tuple[PointKind, tuple[Item, ...]]:
        counted = self._counting.steps[step]
        return counted.kind, counted.items[side]

    def draw(self, canvas: Canvas) -> None:
        counting, top = self._counting, self._box.y
        for index, step in enumerate(counting.steps[: counting.begun]):
            left, width = self._column(index)
            title = FRect(left, top, width, _TITLES_HEIGHT - 2)
            canvas.text(_(TITLES[step.kind]), title, 20, canvas.on_cloth, bold=True)
        for side in map(ChairSide, range(len(self._sides))):
            canvas.panel(self._rows[side], PINE, 20)
            self._draw_players(canvas, side)
            self._draw_pile(canvas, side)
            for index in range(counting.begun):
                self._draw_heap(canvas, index, side)
        if counting.is_running and not self._is_still:
            for side in map(ChairSide, range(len(self._sides))):
                self._draw_stars(canvas, counting.begun - 1, side)
        for side in map(ChairSide, range(len(self._sides))):  # Last, so that the stars fly into them.
            self._draw_total(canvas, side)

    def _draw_players(self, canvas: Canvas, side: ChairSide) -> None:
        row, who = self._rows[side], self._sides[side]
        colour, faces = side_marker(side).bright, len(who.pictures)
        if self._is_tall or faces > 1:
            words = 28 * faces if self._is_tall else 26
            size = min(112, row.h - words - 20, (_NAME_WIDTH - 20) / (0.16 + 0.84 * faces))
            centre = (row.x + _NAME_WIDTH / 2, row.centery - words / 2)
            name = FRect(row.x + 6, centre[1] + size / 2 + 4, _NAME_WIDTH - 12, words)
        else:
            size, centre = 56, (row.x + 36, row.centery)
            name = FRect(row.x + 72, row.y, _NAME_WIDTH - 60, row.h)
        draw_side(canvas, who.pictures, side, centre, size, who.mood)
        canvas.text(who.name, name, 22, colour, bold=True, may_cut=True)

    def _draw_pile(self, canvas: Canvas, side: ChairSide) -> None:
        """It grows thinner as the cards that score leave it."""
        taken, left, (x, y) = (
            self._counting.cards_taken(side),
            self._counting.cards_left(side),
            self._pile(side),
        )
        width, layers = int(min(72, self._heap(0, side)[0].h / 1.5)), min(5, math.ceil(left / 6))
        for layer in range(layers):
            rise = (layer - (layers - 1) / 2) * 2.5
            canvas.card(None, (x - rise, y - rise), width)
        if self._is_tall:
            text = ngettext("{count} card", "{count} cards", taken).format(count=taken)
            canvas.text(text, box_at((x, self._heap(0, side)[1].centery), _PILE_WIDTH + 20, 30), 18, MINT)

    def _draw_total(self, canvas: Canvas, side: ChairSide) -> None:
        box = self.total_box(side).inflate(-12, -12)
        colour, total = (
            side_marker(side).bright,
            str(self._counting.total(side)) if self._counting.begun else "?",
        )
        if self._sides[side].is_racing:
            canvas.panel(box, PINE, 15)
            canvas.ring(box, colour, 15)
            canvas.text(total, box, 40, colour, bold=True)
            if self._sides[side].has_won:
                canvas.picture("star", (box.right - 6, box.y + 8), 38)
            return
        canvas.panel(box, colour, 15)
        if self._sides[side].has_won:
            if box.h > 160:
                size, centre = 64, (box.centerx, box.centery - 42)
                box = box_at((box.centerx, box.centery + 44), box.w, 80)
            else:
                size, centre = 38, (box.right + 2, box.y + 14)
            canvas.disc(centre, size * 1.36, PINE)
            canvas.picture("trophy", centre, size)
        canvas.text(total, box, 60 if self._is_tall else 44, INK, bold=True)

    def _draw_heap(self, canvas: Canvas, step: int, side: ChairSide) -> None:
        counting, (kind, items), (area, number) = self._counting, self._of(step, side), self._heap(step, side)
        if step:
            left = self._column(step)[0]
            canvas.block(FRect(left, self._rows[side].y + 12, 2, self._rows[side].h - 24), MOSS)
        for index, (item, place) in enumerate(zip(items, self._places(step, side), strict=True)):
            share = clamp(counting.progress(step, index) / _LANDED)
            if share == 1 or (share and not self._is_still):
                start = self._pile(side) if kind is not PointKind.HEAD_START else place
                centre = thrown(start, place, share, 24)
                if item.card:
                    self._draw_card(canvas, item, centre, share, self._width_of(step))
                else:
                    _draw_mark(canvas, kind, centre, min(84, area.h))
        points = counting.counted(step, side)
        text = f"+\xa0{points}" if step else str(points)
        canvas.text(text, number, 30 if self._is_tall else 24, CREAM if points else MINT, bold=True)

    @staticmethod
    def _draw_card(canvas: Canvas, item: Item, centre: Point, share: float, width: float) -> None:
        """It turns face up on its way."""
        face = canvas.cards.still(item.card, width, ornate=True)
        if share < 1:
            shown = face if share > 0.4 else canvas.cards.still(None, width)
            squeeze = min(1, abs(share - 0.4) / 0.3)
            face = transform.scale(shown, (max(2, round(shown.width * squeeze)), shown.height))
        canvas.image(face, centre)

    def _draw_stars(self, canvas: Canvas, step: int, side: ChairSide) -> None:
        items, goal = self._of(step, side)[1], self.total_box(side).center
        for index, (item, place) in enumerate(zip(items, self._places(step, side), strict=True)):
            share = (self._counting.progress(step, index) - _LANDED) / (1 - _LANDED)
            if 0 < share < 1:
                x, y = thrown(place, goal, share, 46)
                if item.points > 2:
                    draw_points(canvas, item.points, (x, y), side)
                    continue
                for star in range(item.points):
                    canvas.picture("star", (x - star * 34, y), 44)


def _draw_mark(canvas: Canvas, kind: PointKind, centre: Point, size: float) -> None:
    """Points that no card shows."""
    if kind is PointKind.TABLAS:
        box = box_at(centre, 84, 44)
        canvas.panel(box, GOLD, 12)
        canvas.panel(box.inflate(-6, -6), RED, 9)
        canvas.text(_("Tablă!"), box.inflate(-10, -6), 22, WHITE, bold=True)
    else:
        canvas.disc(centre, size, CREAM)
        canvas.icon("gift" if kind is PointKind.HEAD_START else "cards", centre, size * 0.6, RED)
