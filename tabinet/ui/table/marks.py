"""Draws the cards with what marks them: frames for groups and hints, and the plain table's small sums."""

from collections.abc import Collection, Sequence

from pygame import FRect

from tabinet.rules import Card
from tabinet.rules.adding import Sum
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import box_at, card_box, clamp
from tabinet.ui.render.theme import CREAM, GREEN, INK, RED, Colour, Marker, marker
from tabinet.ui.table.board import Board
from tabinet.ui.table.sprites import Pose, Sprite
from tabinet.ui.table.steps import StepKind
from tabinet.ui.table.strip import addend_marker, counts_on_track, current_sum, written

_FRAME_ROUNDNESS = 0.12
_CROWDED = 80  # A card width.


def _markers(board: Board) -> dict[Card, Marker]:
    """Each group has its colour. Beside the track, each card of the sum has that of its counters."""
    selection, options = board.selection, board.options
    if board.step.kind is StepKind.GATHERED:
        return {}
    if options.is_unaided and not board.step.selection:
        return dict.fromkeys(selection.picks, marker(0))
    if counts_on_track(options):
        finished = dict.fromkeys(selection.picks, Marker("check", (150, 226, 160), GREEN))
        return finished | {
            card: addend_marker(index) for index, card in enumerate(current_sum(selection).cards)
        }
    return {card: marker(index) for index, made in enumerate(selection.sums) for card in made.cards}


def draw_lying_cards(
    canvas: Canvas, board: Board, lying: Sequence[Sprite], glowing: Collection[Card]
) -> None:
    markers = _markers(board)
    marks_groups = not (counts_on_track(board.options) or board.options.is_unaided)
    has_shapes = marks_groups and len(board.selection.sums) > 1
    for sprite in lying:
        if sprite.card in markers:
            _draw_pick(canvas, sprite, markers[sprite.card], has_shape=has_shapes)
            continue
        if sprite.card in glowing:
            _draw_frame(canvas, sprite.pose, canvas.accent, 6)
        elif sprite.card and sprite.card == board.choice.card and not board.choice.picks:
            _draw_frame(canvas, sprite.pose, marker(0).deep if canvas.light else marker(0).bright, 3)
        sprite.draw(canvas)


def draw_sums(canvas: Canvas, board: Board) -> None:
    """A label by each sum of two or more cards, the latest first. One that finds no room is left out."""
    selection, options = board.selection, board.options
    if board.step.kind is StepKind.GATHERED or options.is_learner:
        return
    if selection is board.others_picks:
        return  # Only the guest's hidden card would say how these are grouped.
    size, taken = (21 if board.grid.width > _CROWDED else 17), list[FRect]()
    top = (
        min((y for _x, y in board.grid.centres.values()), default=0)
        - card_box((0, 0), board.grid.width).h / 2
    )
    for index, made in reversed(list(enumerate(selection.sums))):
        if len(made.terms) > 1 or (made.target and not made.is_complete):
            signs = size * (3.4 if made.is_complete else 2.3)
            width = canvas.text_width(written(made), size, bold=True) + signs
            if box := _label_place(board, made, top, width, size * 1.75 * canvas.text_zoom, taken):
                taken.append(box)
                _draw_label(canvas, box, made, marker(index), size)


def _label_place(
    board: Board, made: Sum, top_row: float, width: float, height: float, taken: list[FRect]
) -> FRect | None:
    """Above the sum's cards if they lie side by side, and otherwise above one of them."""
    cards = sorted(map(board.grid.box_of, made.cards), key=lambda box: (box.y, box.x))
    if board.grid.width <= _CROWDED:  # Between close rows a label would hide values.
        cards = [FRect((box.x, top_row), box.size) for box in cards]
    whole = cards[0].unionall(cards)
    is_together = whole.h < cards[0].h + 1 and whole.w < cards[0].w * (len(cards) + 0.7)
    for anchor in [whole, *cards] if is_together else cards:
        y = anchor.y - board.grid.width * 0.06 - height / 2
        for shift in (0, 0.3, -0.3):
            box = box_at((anchor.centerx + shift * width, y), width, height)
            if box.inflate(4, 0).collidelist(taken) < 0:
                return box
    return None


def _draw_label(canvas: Canvas, box: FRect, made: Sum, colours: Marker, size: float) -> None:
    canvas.panel(box.inflate(3, 3), INK, box.h)
    canvas.panel(box, CREAM, box.h)
    canvas.icon(colours.shape, (box.x + size * 0.95, box.centery), size * 0.85, colours.deep)
    words = FRect(box.x + size * 1.6, box.y, box.w - size * (3.3 if made.is_complete else 2.2), box.h)
    canvas.text(written(made), words, size, RED if made.is_wrong else INK, bold=True)
    if made.is_complete:
        canvas.icon("check", (box.right - size, box.centery), size, GREEN)


def _draw_frame(canvas: Canvas, pose: Pose, colour: Colour, extra: float) -> None:
    card = pose.box
    edge = clamp(card.w * 0.085, 7, 10) + extra
    canvas.panel(card.inflate(edge, edge), colour, card.w * _FRAME_ROUNDNESS)


def _draw_pick(canvas: Canvas, sprite: Sprite, colours: Marker, *, has_shape: bool) -> None:
    """Cards lie close together, so the frame takes some of the card's own margin too."""
    card, colour = sprite.pose.box, colours.deep if canvas.light else colours.bright
    _draw_frame(canvas, sprite.pose, colour, 0)
    sprite.draw(canvas)
    canvas.ring(card.inflate(4, 4), colour, card.w * 0.1, 5)
    if has_shape:  # For those who cannot tell the groups' colours apart.
        size = clamp(card.w * 0.22, 20, 26)
        canvas.badge(colours.shape, (card.x + size / 2, card.bottom - size / 2), size, colours.deep)
