"""The full count: each side's pile opens, its scoring cards spread out and their points fly."""

import math
from collections.abc import Sequence

from pygame import FRect, transform

from tabinet.learning.coaching.words import points as points_in_words
from tabinet.play.counting import Counting, CountStep, PointKind, lifted_in_words
from tabinet.play.sitting import ChairSide
from tabinet.resources.texts import _, ngettext
from tabinet.rules import Card
from tabinet.storage.settings import Settings
from tabinet.ui.parts import Column, Drawing, Name, Panel, Part, ReadAs, Row, Space, Stack, Text
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import Point, clamp, thrown
from tabinet.ui.render.theme import CREAM, MINT, MOSS, PINE, RED, TextStyle, side_marker
from tabinet.ui.scenes.playing.side_parts import (
    NARROW_TABLA_WIDTH,
    TABLA_WIDTH,
    ShownSide,
    draw_tabla,
    prize,
)
from tabinet.ui.table.effects import draw_points

_NAME_WIDTH, _PILE_WIDTH, _HEAP_WIDTH, _TOTAL_WIDTH = 150, 72, 136, 108
_NARROW_HEAPS = {PointKind.COWS: 112, PointKind.TABLAS: 96, PointKind.HEAD_START: 80}  # When all kinds count.
_WIDE_HEAPS = {PointKind.MOST_CARDS: 164}  # Above low rows, a heading has one line.
_LEAST_SHOWN = (0.36, 0.6)  # The corner of a covered card that holds its index, in card widths.
_LEAST_CARD = 32
_LANDED = 0.5  # An item's progress when it has reached its place, and its points set off.


def _spread(area: FRect, count: int, width: float, height: float, lines: int) -> list[Point]:
    """Centres for things of this size, which overlap as much as they must."""
    lines = max(1, lines)
    across = max(1, math.ceil(count / lines))
    lines = math.ceil(count / across)
    step = min(width * 1.06, (area.w - width) / max(1, across - 1))
    drop = min(height * 1.1, (area.h - height) / max(1, lines - 1))
    left, top = area.centerx - (across - 1) / 2 * step, area.centery - (lines - 1) / 2 * drop
    return [(left + index % across * step, top + index // across * drop) for index in range(count)]


def _best_fit(area: FRect, count: int, *, may_overlap: bool) -> tuple[int, int]:
    """The widest that so many cards can be, and in how many lines."""
    shown_across, shown_down = _LEAST_SHOWN if may_overlap else (1.02, 1.44)

    def width(lines: int) -> int:
        high, wide = 1.4 + shown_down * (lines - 1), 1 + shown_across * (math.ceil(count / lines) - 1)
        return max(1, int(min(104, area.h / high, area.w / wide)))

    best = max((width(lines), lines) for lines in (1, 2, 3))
    return best if may_overlap or best[0] >= _LEAST_CARD else _best_fit(area, count, may_overlap=True)


class Tally(Stack):
    """A row for each side and a column for each kind of point. The cards and coins fly above them."""

    def __init__(
        self, counting: Counting, sides: Sequence[ShownSide], settings: Settings, *, is_match: bool
    ) -> None:
        self._counting, self._is_match, self._is_still = counting, is_match, settings.reduced_motion
        # A large value fills the card's whole width, as a number card's does.
        self._may_overlap = not (settings.large_cards or counting.rules.families)
        self._is_tall = len(sides) == 2 or not is_match  # A row has room for words under its pictures.
        self._is_roomy = len(sides) == 2 and not is_match
        self._piles = {shown.side: self._pile(shown.side) for shown in sides}
        self._heaps = {(step, shown.side): Space() for step in range(len(counting.steps)) for shown in sides}
        self.totals = list(map(self._total, sides))
        rows = Column(self._headings(), map(self._row, sides), gap="tight")
        super().__init__(rows, ReadAs("", Drawing(self._draw_items, "")), grow=1)

    def _columns(self, name: Part, pile: Part, heaps: Sequence[Part], total: Part) -> Part:
        """The first kind has the most items, and takes all the spare room."""
        name.width, total.width = _NAME_WIDTH, _TOTAL_WIDTH
        pile.width = _PILE_WIDTH + 44 * self._is_tall
        widths = (_NARROW_HEAPS if len(heaps) > 4 else {}) if self._is_tall else _WIDE_HEAPS
        for heap, step in zip(heaps[1:], self._counting.steps[1:], strict=True):
            heap.width = widths.get(step.kind, _HEAP_WIDTH)
        return Row(name, pile, Stack(heaps[:1], grow=1), heaps[1:], total, gap="tight", pad="tight", grow=1)

    def _headings(self) -> Part:
        begun = self._counting.begun
        titles = [
            Text(_(step.kind.value), "caption" if index < begun else "small")
            for index, step in enumerate(self._counting.steps)
        ]
        return ReadAs("", Stack(self._columns(Part(), Part(), titles, Part())))

    def _row(self, shown: ShownSide) -> Part:
        counting, side = self._counting, shown.side
        taken = counting.cards_taken(side)
        cards = Text(ngettext("{count} card", "{count} cards", taken).format(count=taken), "small")
        pile = Column(self._piles[side], cards if self._is_tall else None, gap="none")
        heaps = [
            ReadAs(self._said(step, shown), self._heap(step, side)) for step in range(len(counting.steps))
        ]
        in_all = _("{name}: {points} in all").format(
            name=shown.name, points=points_in_words(counting.total(side))
        )
        total = ReadAs(in_all if counting.is_done else "", self.totals[side])
        columns = self._columns(
            ReadAs("", self._name(shown)), ReadAs(f"{shown.name}: {cards.label}", pile), heaps, total
        )
        return Panel(columns, colour=PINE, pad="none", grow=1)

    def _said(self, number: int, shown: ShownSide) -> str:
        """Only once the step is over, or each coin would be told."""
        counting, step = self._counting, self._counting.steps[number]
        if number >= counting.begun - counting.is_running:
            return ""
        return f"{shown.name}, {step.kind.words.lower()}: {step.in_words(shown.side)}"

    def _name(self, shown: ShownSide) -> Part:
        if not self._is_tall:
            name = Name(shown.name, "caption", shown.colour, align="left", grow=1)
            return Row(shown.faces(40), name, gap="tight")
        partners = len(shown.pictures)
        faces = shown.faces(104 if self._is_roomy and partners == 1 else 64)
        style: TextStyle = "caption" if partners > 1 else "strong"
        words = Text(shown.name, style, shown.colour, lines=partners, may_cut=True)
        return Column(Row(faces), words, gap="none")

    def _heap(self, step: int, side: ChairSide) -> Part:
        """Room for its items, and their points under them or, in a low row, beside them."""
        points = self._counting.counted(step, side)
        text = "" if step >= self._counting.begun else f"+\xa0{points}" if step else str(points)
        number = Text(text, "heading" if self._is_tall else "strong", CREAM if points else MINT, lines=1)
        kind = self._counting.steps[step]
        if text and kind.lifted(side) and not kind.points(side):
            words = lifted_in_words(kind.lifted(side)) if self._is_tall else ""
            number = Text(words, "small", MINT, lines=1, height=36 * self._is_tall)
        if self._is_tall:
            return Column(self._heaps[step, side], number, gap="none")
        number.width = 50
        return Row(self._heaps[step, side], number, gap="none")

    def _total(self, shown: ShownSide) -> Part:
        """In a match it is only what this deal adds, and the race has the trophy."""
        total = str(self._counting.total(shown.side)) if self._counting.begun else "?"
        picture = "star" if self._is_match else "trophy"
        won = prize(picture, 80 if self._is_roomy else 34) if shown.has_won_deal else None
        figure = Text(total, "figure" if self._is_roomy else "title")
        line = Column if self._is_tall else Row
        return Panel(line(won, figure, gap="none"), colour=shown.colour, pad="none")

    # What moves.

    def _pile(self, side: ChairSide) -> Part:
        def paint(canvas: Canvas, box: FRect) -> None:
            layers, width = min(5, math.ceil(self._counting.cards_left(side) / 6)), int(min(64, box.h / 1.6))
            for layer in range(layers):
                rise = (layer - (layers - 1) / 2) * 2.5
                canvas.card(None, (box.centerx - rise, box.centery - rise), max(1, width))

        return Drawing(paint, "", grow=1)

    def _places(self, step: CountStep, area: FRect, count: int) -> tuple[int, list[Point]]:
        """The width of a side's items, which is the same for all sides, and their centres."""
        if step.kind is PointKind.TABLAS:
            lines = min(count, int(area.h // 26) - 1)
            width = TABLA_WIDTH if count <= max(1, lines) else NARROW_TABLA_WIDTH
            return width, _spread(area, count, width, 44, lines)
        width, lines = _best_fit(area, step.most, may_overlap=self._may_overlap)
        across = math.ceil(step.most / lines)
        return width, _spread(area, count, width, width * 1.4, math.ceil(count / across))

    def _draw_items(self, canvas: Canvas, _box: FRect) -> None:
        counting, flying = self._counting, []
        for (number, side), heap in self._heaps.items():
            step, area = counting.steps[number], heap.box.inflate(-4, -4)
            if number:
                canvas.block(FRect(area.x - 6, area.y, 2, self.totals[side].box.h - 4), MOSS)
            width, places = self._places(step, area, len(step.items[side]))
            for index, (item, place) in enumerate(zip(step.items[side], places, strict=True)):
                progress = counting.progress(number, index)
                if progress < _LANDED and (self._is_still or not progress):
                    continue
                start = place if step.kind is PointKind.HEAD_START else self._piles[side].box.center
                centre = thrown(start, place, share := clamp(progress / _LANDED), 24)
                if item.card:
                    _draw_card(canvas, item.card, centre, share, width)
                elif step.kind is PointKind.TABLAS:
                    draw_tabla(canvas, centre, width, is_lifted=not item.points)
                else:
                    icon = "gift" if step.kind is PointKind.HEAD_START else "cards"
                    canvas.badge(icon, centre, min(84, area.h, area.w), CREAM, RED)
                if _LANDED < progress < 1 and not self._is_still:
                    share = (progress - _LANDED) / (1 - _LANDED)
                    on_its_way = thrown(place, self.totals[side].box.midleft, share, 46)
                    flying.append((item.points, on_its_way, side))
        for points, centre, side in flying:  # Last, so that they pass over every card.
            _draw_coins(canvas, points, centre, side)


def _draw_card(canvas: Canvas, card: Card, centre: Point, share: float, width: float) -> None:
    """It turns face up on its way."""
    face = canvas.cards.still(card, width, ornate=True)
    if share < 1:
        shown = face if share > 0.4 else canvas.cards.still(None, width)
        squeeze = min(1, abs(share - 0.4) / 0.3)
        face = transform.scale(shown, (max(2, round(shown.width * squeeze)), shown.height))
    canvas.image(face, centre)


def _draw_coins(canvas: Canvas, points: int, centre: Point, side: ChairSide) -> None:
    if points > 2:
        draw_points(canvas, points, centre, side_marker(side).bright)
    else:
        for coin in range(points):
            canvas.picture("coin", (centre[0] - coin * 34, centre[1]), 44)
