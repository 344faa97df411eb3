"""What lies around the cards: name plates, last moves, the counts of piles and stock, the cards seen."""

from typing import NamedTuple

from pygame import FRect

from tabinet.play.steps import Kind
from tabinet.resources.texts import _
from tabinet.rules import View
from tabinet.ui.old_table.board import Board
from tabinet.ui.old_table.layout import PILE_WIDTH, pile_centre
from tabinet.ui.old_table.poses import pile_of, place_of
from tabinet.ui.old_table.wording import cards_count, move_summary, rank_name, tablas_count
from tabinet.ui.render.canvas import Align, Canvas
from tabinet.ui.render.geometry import Point, box_at, card_box, columns
from tabinet.ui.render.theme import CREAM, GOLD, INK, MINT, MOSS, PINE, mix


class Sitter(NamedTuple):
    """Who sits in a seat, as its plate shows them."""

    name: str
    picture: str = ""  # Without one, the name's first letter is shown.
    detail: str = ""


def draw_face(canvas: Canvas, sitter: Sitter, centre: Point, size: float, mood: str = "calm") -> None:
    if sitter.picture:
        canvas.portrait(sitter.picture, centre, size, mood)
    else:
        canvas.disc(centre, size, GOLD)
        canvas.icon("person", centre, size * 0.6, INK)


def draw_seats(canvas: Canvas, board: Board, sitters: list[Sitter]) -> None:
    game, step = board.game, board.step
    mover = step.turn.seat if step.turn and step.kind is not Kind.DEALT else game.turn
    if step.kind is Kind.REST and game.is_over:
        mover = -1
    for seat, sitter in enumerate(sitters):
        place = place_of(board.layout, seat, board.viewer)
        score = board.scores[game.side_of(seat)] if board.app.settings.running_score else None
        _draw_plate(canvas, place.plate, sitter, score, _mood(board, seat), is_moving=seat == mover)
        last = next((turn for turn in reversed(game.history) if turn.seat == seat), None)
        if last and place.last_move:
            canvas.panel(place.last_move, PINE, 14)
            summary = move_summary(last, game.rules)
            canvas.text(summary, place.last_move.inflate(-12, -2), 18, CREAM)


def _mood(board: Board, seat: int) -> str:
    """Everyone reacts to a tablă until the next move."""
    game = board.game
    last = game.history[-1] if game.history else None
    if last is None or not last.is_tabla or board.step.kind is Kind.TAKEN or board.step.selection:
        return "calm"
    return "happy" if game.side_of(last.seat) == game.side_of(seat) else "sad"


def _draw_plate(
    canvas: Canvas, box: FRect, sitter: Sitter, score: int | None, mood: str, is_moving: bool
) -> None:
    canvas.panel(box, PINE, 18)
    if is_moving:
        canvas.ring(box, GOLD, 18, 4)
    align: Align = "left" if box.w > 200 else "centre"
    if align == "left":
        face, size = (box.x + 38, box.centery), 56
        name = FRect(box.x + 74, box.y + 10 if sitter.detail else box.centery - 14, box.w - 132, 28)
        detail = FRect(name.x, name.bottom, name.w, 26)
        points = FRect(box.right - 60, box.y + 10, 52, box.h - 20)
    else:  # The name has a line of its own, or most names would be cut.
        face, size = (box.x + 36, box.bottom - 35), 52
        name = FRect(box.x + 12, box.y + 7, box.w - 24, 26)
        points = FRect(box.x + 68, face[1] - (29 if sitter.detail else 20), box.w - 78, 40)
        detail = FRect(points.x, face[1] - 11 if score is None else points.bottom - 5, points.w, 22)
    draw_face(canvas, sitter, face, size if mood == "calm" else size + 6, mood)
    canvas.text(sitter.name, name, 21, CREAM, align=align, bold=True, may_cut=True)
    canvas.text(sitter.detail, detail, 16, GOLD if is_moving else MINT, align=align)
    if score is not None:
        canvas.text(str(score), points, 32, GOLD, bold=True)


def draw_stacks(canvas: Canvas, board: Board) -> None:
    game, layout = board.game, board.layout
    for side, pile in enumerate(game.piles):
        box = pile_of(layout, game, side, board.viewer)
        tablas = sum(tabla.side == side for tabla in game.face_up)
        if not pile:
            canvas.ring(card_box(pile_centre(box), PILE_WIDTH), _faint(canvas), 6, 2)
        lines = [cards_count(len(pile)), tablas_count(tablas)] if tablas else [cards_count(len(pile))]
        _draw_caption(canvas, box, "\n".join(lines))
    caption = _("{count} in stock").format(count=len(game.stock)) if game.stock else _("Last hand")
    if not game.stock:
        canvas.ring(card_box(layout.stock_centre, layout.stock_width), _faint(canvas), 6, 2)
    if layout.stock_width > PILE_WIDTH:
        canvas.text(
            caption, FRect(layout.stock.x, layout.stock.bottom - 28, layout.stock.w, 28), 18, canvas.on_cloth
        )
    else:
        _draw_caption(canvas, layout.stock, caption)


def _faint(canvas: Canvas) -> tuple[int, int, int]:
    return mix(canvas.soft_on_cloth, CREAM if canvas.light else MOSS, 0.55)


def _draw_caption(canvas: Canvas, stack: FRect, text: str) -> None:
    canvas.text(
        text, FRect(stack.x + 106, stack.y, stack.w - 100, stack.h), 16, canvas.on_cloth, align="left"
    )


def draw_played_spot(canvas: Canvas, box: FRect) -> None:
    canvas.ring(card_box(box.center, box.w - 18), _faint(canvas), 8, 2)


def draw_note(canvas: Canvas, box: FRect, text: str) -> None:
    pill = box_at(box.center, min(box.w, canvas.text_width(text, 20, bold=True) + 36), box.h)
    canvas.panel(pill, GOLD, 17)
    canvas.text(text, pill.inflate(-20, 0), 20, INK, bold=True)


def draw_cards_seen(canvas: Canvas, box: FRect, view: View, queen: str) -> None:
    """Four dots for each rank, filled for the cards that this seat has seen."""
    unseen = [card.value for card in view.unseen]
    ranks = [card for card in view.rules.pack if card.suit == "C"]
    row = box_at(box.center, min(box.w, 44 + 78 * len(ranks)), box.h)
    canvas.panel(row, PINE, 12)
    canvas.icon("eye", (row.x + 24, row.centery), 26, MINT)
    for card, cell in zip(
        ranks, columns(FRect(row.x + 44, row.y, row.w - 50, row.h), len(ranks), 0), strict=True
    ):
        seen = 4 - unseen.count(card.value)
        name = rank_name(card, queen, view.rules)
        canvas.text(name, FRect(cell.x, cell.y + 1, cell.w, 30), 23, GOLD if seen == 4 else CREAM, bold=True)
        for index in range(4):
            pitch = min(16, cell.w / 4.6)
            dot = box_at((cell.centerx + (index - 1.5) * pitch, cell.bottom - 13), pitch - 2, pitch - 2)
            canvas.panel(dot, GOLD, pitch) if index < seen else canvas.ring(dot, MINT, pitch, 1.5)
