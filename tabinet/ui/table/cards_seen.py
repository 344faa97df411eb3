"""The memory aid: four dots for each rank, filled for the cards that the screen has shown."""

from collections import Counter

from pygame import FRect

from tabinet.play.sight import Sight
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import box_at, columns
from tabinet.ui.render.theme import CREAM, GOLD, MINT, PINE


def _row(box: FRect, ranks: int) -> FRect:
    return box_at(box.center, min(box.w, 44 + 78 * ranks), box.h)


def rank_places(box: FRect, ranks: int) -> list[FRect]:
    row = _row(box, ranks)
    return columns(FRect(row.x + 44, row.y, row.w - 50, row.h), ranks, 0)


def draw_cards_seen(canvas: Canvas, box: FRect, sight: Sight, queen: str) -> None:
    seen = Counter(card.value for card in sight.seen)
    ranks = [card for card in sight.rules.pack if card.suit == "C"]
    names = {"Q": queen, "A": "1" if sight.rules.is_small else "A"}
    row = _row(box, len(ranks))
    canvas.panel(row, PINE, 12)
    canvas.icon("eye", (row.x + 24, row.centery), 26, MINT)
    for card, cell in zip(ranks, rank_places(box, len(ranks)), strict=True):
        colour, pitch = GOLD if seen[card.value] == 4 else CREAM, min(16, cell.w / 4.6)
        heading = FRect(cell.x, cell.y + 1, cell.w, 30)
        canvas.write(names.get(card.rank, card.rank), heading, "strong", colour)
        for index in range(4):
            dot = box_at((cell.centerx + (index - 1.5) * pitch, cell.bottom - 12), pitch - 2, pitch - 2)
            canvas.panel(dot, GOLD, pitch) if index < seen[card.value] else canvas.ring(dot, MINT, pitch, 1.5)
