"""Draws the cards with what marks them: group frames, markers and hints."""

from collections.abc import Collection, Sequence

from pygame import FRect

from tabinet.play.steps import Kind
from tabinet.rules import Card
from tabinet.ui.art.pictures import HAND_TIP
from tabinet.ui.old_table.board import Board
from tabinet.ui.old_table.sprites import Pose, Sprite
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.card_images import SMALL_WIDTH
from tabinet.ui.render.geometry import Point, box_at, clamp
from tabinet.ui.render.theme import GOLD, INK, WHITE, Colour, marker


def draw_lying_cards(
    canvas: Canvas, board: Board, lying: Sequence[Sprite], glowing: Collection[Card]
) -> None:
    selection = board.selection
    groups = () if board.step.kind is Kind.GATHERED else (*selection.groups, selection.rest)
    terms = {term.card: (index, term.value) for index, group in enumerate(groups) for term in group}
    for sprite in lying:
        if sprite.card in terms:
            colours = marker(terms[sprite.card][0])
            _draw_frame(canvas, sprite.pose, colours.deep if canvas.light else colours.bright, 0, 0.12)
        elif sprite.card in glowing:
            _draw_frame(canvas, sprite.pose, INK if canvas.light else GOLD, 6, 0.14)
        sprite.draw(canvas)
    for sprite in lying:
        if sprite.card in terms:
            group, value = terms[sprite.card]
            shows_value = sprite.card.is_ace and not selection.rules.is_small
            _draw_tag(canvas, sprite.pose, group, value if shows_value else None)


def _draw_frame(canvas: Canvas, pose: Pose, colour: Colour, extra: float, roundness: float) -> None:
    card = pose.box
    edge = clamp(card.w * 0.085, 7, 10) + extra
    canvas.panel(card.inflate(edge, edge), colour, card.w * roundness)


def _draw_tag(canvas: Canvas, pose: Pose, group: int, value: int | None) -> None:
    """The group's shape, and for an ace the value that it has there."""
    card = pose.box
    size = clamp(card.w * 0.28, 22, 34)
    # Small cards lie in close rows, where a tag above one would seem to belong to its neighbour.
    y = card.bottom - size * 0.55 if card.w <= SMALL_WIDTH else card.top - size * 0.28
    tag = box_at((card.centerx, y), size * (1 if value is None else 2), size)
    canvas.panel(tag.inflate(3, 3), WHITE if canvas.light else INK, size)
    canvas.panel(tag, marker(group).bright, size)
    canvas.icon(marker(group).shape, (tag.x + size / 2, tag.centery), size * 0.6, INK)
    if value is not None:
        canvas.text(str(value), FRect(tag.x + size * 0.8, tag.y, size * 1.1, size), size * 0.72, bold=True)


def draw_pointing_hand(canvas: Canvas, tip: Point, height: float = 72) -> None:
    canvas.picture("hand", tip, height, HAND_TIP)
