"""The cards of the final count, laid out by side and by kind."""

from typing import NamedTuple

from pygame import FRect

from tabinet.resources.texts import _
from tabinet.rules import Card, Game
from tabinet.rules.scoring import Count
from tabinet.ui.old_table.grid import fit_cards
from tabinet.ui.old_table.wording import cards_count
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.theme import CREAM, GREEN, SAND, SOFT_INK, mix


class Heap(NamedTuple):
    """A side's points of one kind."""

    title: str
    width: int  # Its share of the row.
    cards: tuple[Card, ...]
    points: int
    remark: str = ""


def heaps(game: Game, count: Count) -> list[Heap]:
    ones = _("Cards: 1 point each") if game.rules.is_small else _("10, J, Q, K, A: 1 point each")
    found = [
        Heap(ones, 30, count.ones, len(count.ones)),
        Heap(_("Little cows"), 11, count.cows, count.cow_points),
        Heap(_("Tablas"), 11, count.tablas, len(count.tablas)),
    ]
    if game.rules.most_cards:
        found.append(Heap(_("Most cards"), 9, (), count.most_cards, cards_count(count.cards_taken)))
    return found


def heap_boxes(row: FRect, kinds: list[Heap]) -> list[FRect]:
    unit, boxes, x = (row.w - 8 * len(kinds)) / sum(heap.width for heap in kinds), [], row.x
    for heap in kinds:
        boxes.append(FRect(x, row.y, heap.width * unit, row.h))
        x = boxes[-1].right + 8
    return boxes


def draw_heap(canvas: Canvas, box: FRect, heap: Heap, counted: float, *, is_first: bool) -> None:
    """As `counted` runs from 0 to 1 the cards turn face up, and their points grow."""
    canvas.panel(box, mix(CREAM, SAND, 0.7), 14)
    is_tall = box.h > 130
    if is_tall:
        area, number = (
            FRect(box.x + 4, box.y + 4, box.w - 8, box.h - 46),
            FRect(box.x, box.bottom - 44, box.w, 42),
        )
    else:
        area, number = FRect(box.x + 2, box.y, box.w - 52, box.h), FRect(box.right - 54, box.y, 52, box.h)
    shown = round(counted * len(heap.cards))
    if heap.cards:
        width, centres = fit_cards(area, len(heap.cards), widest=66)
        for index, (card, centre) in enumerate(zip(heap.cards, centres, strict=False)):
            canvas.image(canvas.cards.still(card if index < shown else None, width, ornate=True), centre)
    canvas.text(heap.remark, area, 19, SOFT_INK)
    if counted > 0:
        points = round(counted * heap.points)
        canvas.text(
            str(points) if is_first else f"+\xa0{points}", number, 30 if is_tall else 24, GREEN, bold=True
        )
