"""Draws who sits at the table: faces, names, last moves, and the labels of piles and the stock."""

from pygame import FRect

from tabinet.resources.texts import _, pgettext
from tabinet.rules import Move
from tabinet.ui.parts.faces import draw_face, draw_side_sign
from tabinet.ui.parts.messages import draw_balloon
from tabinet.ui.render.canvas import Align, Canvas
from tabinet.ui.render.geometry import box_at, card_box, clamp
from tabinet.ui.render.theme import CREAM, GOLD, INK, MINT, MOSS, PINE, mix, side_marker
from tabinet.ui.table.board import Board
from tabinet.ui.table.layout import SeatPlace
from tabinet.ui.table.options import Seating, Sitter
from tabinet.ui.table.poses import pile_of, place_of, spread_seats
from tabinet.ui.table.reactions import OpponentReactions
from tabinet.ui.table.steps import StepKind

_NARROWEST_MOVE_CARD = 28


def _mover(board: Board) -> int | None:
    step = board.step
    if step.kind is StepKind.REST:
        return None if step.sight.is_over else step.sight.turn
    return step.seat


def draw_seats(canvas: Canvas, board: Board, seating: Seating, reactions: OpponentReactions) -> None:
    mover = _mover(board)
    for seat, sitter in enumerate(seating.sitters):
        place = place_of(board.layout, seat, board.bottom)
        side = seating.sides[board.sight.side_of(seat)].marker
        if seat == mover:
            canvas.ring(box_at(place.face, place.size + 22, place.size + 22), canvas.inks.main, 99, 4)
        mood = reactions.moods.get(seat, "alert" if seat == mover else "calm")
        draw_face(canvas, sitter.picture, place.face, place.size + 8, mood if sitter.level else "calm", side)
        x, y = place.face
        draw_side_sign(canvas, side, (x - place.size * 0.36, y + place.size * 0.38), 28)
        is_asked = seat == mover and not sitter.level and not board.is_busy and seat == board.options.player
        _draw_name(canvas, place, sitter, is_asked=is_asked)
        turns = (turn for turn in reversed(board.sight.history) if turn.seat == seat and turn.move.card)
        if last := next(turns, None):
            is_beside = place.facing == 0 and place.last_move.x > place.face[0]
            draw_move(canvas, place.last_move, last.move, keeps_left=is_beside)
    if speech := reactions.speech:
        _draw_speech(canvas, place_of(board.layout, speech.seat, board.bottom), speech.line.text)


def draw_trays(canvas: Canvas, board: Board, seating: Seating) -> None:
    """An open hand lies on a tray of its side's colour, or its cards would pass for the table's."""
    for seat in () if board.sight.offer_is_open else spread_seats(board.sight, board.bottom):
        tray = place_of(board.layout, seat, board.bottom).spread.inflate(12, 12)
        colour = side_marker(seating.sides[board.sight.side_of(seat)].marker).bright
        is_asked = seat == _mover(board)
        canvas.panel(tray, mix(PINE, colour, 0.3 if is_asked else 0), 14)
        canvas.ring(tray, colour, 14, 4 if is_asked else 2)


def _draw_name(canvas: Canvas, place: SeatPlace, sitter: Sitter, *, is_asked: bool) -> None:
    box, detail = place.name, _("your turn") if is_asked else sitter.detail
    colour = canvas.accent if is_asked else canvas.inks.soft
    align: Align = "left" if box.x > place.face[0] else "right" if box.right < place.face[0] else "centre"
    if box.h < 50:  # At the sides there is one line for both.
        both = f"{sitter.name}, {detail}"
        text = both if detail and canvas.text_width(both, 17, bold=True) <= box.w else sitter.name
        canvas.text(text, box, 20, colour if is_asked else canvas.inks.main, bold=True, may_cut=True)
        return
    name = FRect(box.x, box.centery - (31 if detail else 16), box.w, 32)
    canvas.text(sitter.name, name, 21, canvas.inks.main, align=align, bold=True, may_cut=True)
    below = FRect(box.x, name.bottom - 2, box.w, box.bottom - name.bottom + 4)
    canvas.text(detail, below, 16, colour, align=align, bold=is_asked, top=True)


def draw_move(canvas: Canvas, room: FRect, move: Move, *, keeps_left: bool = False) -> None:
    """The played card, and after an arrow what it took. Cards that do not fit show as a number."""
    taken = sorted(move.taken, reverse=True)
    spare = room.w - 12 - 24
    width = clamp(spare / (len(taken) + 1) - 2, _NARROWEST_MOVE_CARD, 37 * canvas.text_zoom) // 1
    fitting = int(spare / (width + 2)) - 1
    shown = taken if len(taken) <= fitting else taken[: fitting - 1]
    box = box_at(room.center, 36 + (width + 2) * (1 + min(len(taken), fitting)) + 8 * (not taken), room.h)
    box.x = room.x if keeps_left else box.x
    canvas.panel(box, mix(PINE, MOSS, 0.25), 12)
    if not taken:
        canvas.icon("lay_down", (box.x + 20, box.centery), 24, MINT)
        canvas.card(move.card, (box.right - 7 - width / 2, box.centery), width)
        return
    canvas.card(move.card, (box.x + 7 + width / 2, box.centery), width)
    canvas.icon("arrow", (box.x + width + 19, box.centery), 18, MINT)
    for index, card in enumerate(shown):
        canvas.card(card, (box.x + 31 + width * 1.5 + index * (width + 2), box.centery), width)
    if rest := len(taken) - len(shown):
        canvas.text(f"+{rest}", FRect(box.right - width - 8, box.y, width + 6, box.h), 16, CREAM, bold=True)


def _draw_speech(canvas: Canvas, place: SeatPlace, text: str) -> None:
    room = place.speech
    box = box_at(room.center, min(room.w, canvas.text_width(text, 18) + 30), room.h * canvas.text_zoom)
    is_left_of_face = room.centerx < place.face[0]
    box.x = room.right - box.w if is_left_of_face else room.x
    tail = box.right - 2 if is_left_of_face else box.x + 2, clamp(place.face[1], box.y + 22, box.bottom - 22)
    draw_balloon(canvas, box, tail)
    canvas.text(text, box.inflate(-20, -4), 18, INK)


def draw_empty_places(canvas: Canvas, board: Board) -> None:
    sight, layout = board.sight, board.layout
    faint = mix(canvas.inks.soft, CREAM if canvas.light else MOSS, 0.5 if canvas.light else 0.7)
    for side in range(len(sight.piles)):
        canvas.ring(card_box(pile_of(layout, side, board.bottom), layout.pile_width - 4), faint, 7, 2)
    x, y = layout.stock
    if sight.stock_size:
        count = FRect(x + layout.stock_width / 2 + 8, y - 18, 44, 36)
        canvas.text(str(sight.stock_size), count, 21, canvas.inks.soft, bold=True)
    elif not sight.is_over:
        label = box_at((x + 8, y), 118 * canvas.text_zoom, 66)
        canvas.panel(label, PINE, 14)
        canvas.ring(label, GOLD, 14, 2)
        canvas.text(_("The last cards"), label.inflate(-14, -6), 19, GOLD, bold=True)


def draw_pile_marks(canvas: Canvas, board: Board, seating: Seating) -> None:
    """Whose pile it is, how many tablas it has, and who took last: they get what is left at the end."""
    sight, layout = board.sight, board.layout
    for index, side in enumerate(seating.sides):
        pile = card_box(pile_of(layout, index, board.bottom), layout.pile_width)
        draw_side_sign(canvas, side.marker, (pile.right, pile.bottom - 6), 28)
        if (tablas := sum(tabla.side == index for tabla in sight.face_up)) > 1:
            count = box_at((pile.x - 20, pile.y + 4), 40, 28)
            canvas.panel(count, GOLD, 14)
            canvas.text(f"×{tablas}", count, 18, INK, bold=True)
        if index == sight.last_capturer:
            canvas.badge("take", (pile.right, pile.y + 6), 32, CREAM, INK)
            if len(seating.sides) == 2:
                caption = box_at((pile.centerx - 8, pile.bottom + 20), 170, 26)
                canvas.text(pgettext("pile", "took last"), caption, 16, canvas.inks.soft)
